#include "ui/links/rule_editor.h"

#include "models/core/text.h"
#include "models/features/common/code_names.h"
#include "models/features/common/routing_wording.h"
#include "ui/widgets/feedback/verdict_view.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/inputs/list_edit.h"
#include "ui/widgets/inputs/moment_editor.h"
#include "ui/widgets/inputs/tick_box.h"
#include "ui/widgets/layout/parts.h"

#include <QFormLayout>

namespace linkdesk::ui {

using features::RuleForm;

namespace {

QStringList deviceNames()
{
    QStringList names;
    for (std::size_t os = 0; os < links::osNames.names.size(); ++os)
        names.append(features::osName(static_cast<links::Os>(os)));
    return names;
}

} // namespace

RuleEditor::RuleEditor(const Clock &clock)
    : m_devices(new TickBox)
    , m_languages(new ListEdit(features::CodeNames::ofLanguages().allNames()))
    , m_countries(new ListEdit(features::CodeNames::ofCountries().allNames()))
    , m_from(new MomentEditor(MomentEditor::Role::Start, clock))
    , m_until(new MomentEditor(MomentEditor::Role::End, clock))
    , m_destination(makeLineEdit(u"ruleDestination"_s, tr("Paste a web address")))
    , m_verdict(new VerdictView(m_destination))
{
    setObjectName(u"ruleEditor"_s);
    m_devices->setObjectName(u"ruleDevices"_s);
    m_languages->setObjectName(u"ruleLanguages"_s);
    m_languages->setPlaceholderText(tr("Any language"));
    m_countries->setObjectName(u"ruleCountries"_s);
    m_countries->setPlaceholderText(tr("Any country"));
    m_from->setOpenCaption(tr("The link's start"));
    m_until->setOpenCaption(tr("The link's end"));
    m_from->hideZone();
    m_until->hideZone();

    auto *rows = new QFormLayout(this);
    rows->setContentsMargins(0, 4, 0, 0);
    rows->setSpacing(6);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto &[words, field] :
         std::initializer_list<std::pair<QString, QWidget *>>{{tr("Visitors on"), m_devices},
                                                              {tr("who read"), m_languages},
                                                              {tr("and are in"), m_countries},
                                                              {tr("from"), m_from},
                                                              {tr("until"), m_until},
                                                              {tr("go to"), m_destination}}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QLabel *label = makeFieldLabel(words, field);
        label->setMinimumHeight(m_destination->sizeHint().height());
        rows->addRow(label, field);
    }
    rows->addRow(m_verdict);
    setFocusProxy(m_devices);
    connectFields();
}

template <typename T>
void RuleEditor::change(T RuleForm::*field, const T &value)
{
    RuleForm rule = m_rule;
    rule.*field = value;
    emit edited(rule);
}

void RuleEditor::connectFields()
{
    using features::TypedText;
    connect(m_devices, &TickBox::toggledEntry, this, [this](const QString &name, bool isTicked) {
        QList<links::Os> systems = m_rule.os;
        const auto os = static_cast<links::Os>(deviceNames().indexOf(name));
        systems.removeAll(os);
        if (isTicked)
            systems.append(os);
        std::ranges::sort(systems);
        change(&RuleForm::os, systems);
    });
    connect(m_languages, &ListEdit::listEdited, this,
            [this](const QString &text) { change(&RuleForm::languages, TypedText{text}); });
    connect(m_countries, &ListEdit::listEdited, this,
            [this](const QString &text) { change(&RuleForm::countries, TypedText{text}); });
    connect(m_destination, &QLineEdit::textEdited, this,
            [this](const QString &text) { change(&RuleForm::destination, TypedText{text}); });
    for (const auto &[edit, field] :
         std::initializer_list<std::pair<QLineEdit *, TypedText RuleForm::*>>{{m_languages, &RuleForm::languages},
                                                                              {m_countries, &RuleForm::countries},
                                                                              {m_destination, &RuleForm::destination}})
        connect(edit, &QLineEdit::editingFinished, this, [this, typed = field] {
            change(typed, TypedText{(m_rule.*typed).text, true});
        });
    connect(m_from, &MomentEditor::choiceEdited, this,
            [this](const links::ExpiryChoice &choice) { change(&RuleForm::from, choice); });
    connect(m_until, &MomentEditor::choiceEdited, this,
            [this](const links::ExpiryChoice &choice) { change(&RuleForm::until, choice); });
    connect(m_verdict, &VerdictView::offerTaken, this, [this](const QString &text) { retype(m_destination, text); });
}

void RuleEditor::present(const RuleForm &rule, const features::RoutingFeedback::Route &feedback)
{
    m_rule = rule;
    QStringList ticked;
    std::ranges::transform(rule.os, std::back_inserter(ticked), features::osName);
    m_devices->setEntries(deviceNames(), ticked, ticked.isEmpty() ? tr("Any device") : ticked.join(u", "));
    showText(m_languages, rule.languages.text);
    showText(m_countries, rule.countries.text);
    showText(m_destination, rule.destination.text);
    m_from->setChoice(rule.from);
    m_until->setChoice(rule.until);
    m_verdict->setVerdict(feedback.destination);
}

} // namespace linkdesk::ui
