#include "ui/links/routing_section.h"

#include "ui/links/route_cards.h"
#include "ui/links/route_preview.h"
#include "ui/links/rule_editor.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

#include <QBoxLayout>
#include <QPushButton>

namespace linkdesk::ui {

using features::RoutingForm;
using features::RuleForm;
using services::Ability;

namespace {

QString routingCaption(const features::ViewContext &context)
{
    QStringList parts;
    for (const auto &[ability, name] : {std::pair{Ability::Rules, RoutingSection::tr("rules")},
                                        {Ability::Variants, RoutingSection::tr("split")},
                                        {Ability::FurtherAliases, RoutingSection::tr("more aliases")},
                                        {Ability::ClickLimits, RoutingSection::tr("click limit")}}) {
        if (context.can(ability))
            parts.append(name);
    }
    const QString caption = parts.join(u", ");
    return caption.left(1).toUpper() + caption.mid(1);
}

void showNote(TextBlock *note, const features::Verdict &verdict)
{
    note->setNote(verdict.note);
    note->setVisible(!verdict.note.text.isEmpty());
}

} // namespace

RoutingSection::RoutingSection(const features::ViewContext &context, features::Composer &composer)
    : Disclosure(u"routingFields"_s, routingCaption(context))
    , m_context(context)
    , m_composer(composer)
{
    content()->setSpacing(8);
    buildRules();
    buildSplit();
    content()->addWidget(m_preview = new RoutePreview);
    buildAliasesAndLimit();
    if (routingCaption(context).isEmpty())
        hide();
}

QLineEdit *RoutingSection::limitField() const
{
    return m_limit;
}

void RoutingSection::buildRules()
{
    m_rulesNote = makeNote(u"rulesNote"_s);
    m_addRule = makeButton(tr("Add a rule"), ButtonRole::Chip);
    m_addRule->setObjectName(u"addRule"_s);
    m_addRule->setToolTip(tr("Sends some visitors elsewhere, by device, language, country or time"));
    QVBoxLayout *column = makeColumn(6);
    column->addLayout(m_ruleColumn = makeColumn(6));
    column->addWidget(m_rulesNote);
    column->addWidget(m_addRule, 0, Qt::AlignLeft);
    content()->addWidget(makeGroup(column, m_context.can(Ability::Rules)));
    connect(m_addRule, &QPushButton::clicked, this, [this] {
        rearrangeRules(m_composer.form().routing.rules.size(), [this](QList<RuleForm> &rules) {
            rules.append(RuleForm::of({}, m_context.clock.now(), m_context.preferences.zone()));
        });
    });
}

void RoutingSection::buildSplit()
{
    m_splitNote = makeNote(u"splitNote"_s);
    m_addVariant = makeButton({}, ButtonRole::Chip);
    m_addVariant->setObjectName(u"addVariant"_s);
    m_addVariant->setToolTip(tr("Sends a share of the visitors whom no rule fits to another page"));
    QVBoxLayout *column = makeColumn(6);
    column->addLayout(m_variantColumn = makeColumn(6));
    column->addWidget(m_splitNote);
    column->addWidget(m_addVariant, 0, Qt::AlignLeft);
    content()->addWidget(makeGroup(column, m_context.can(Ability::Variants)));
    connect(m_addVariant, &QPushButton::clicked, this, [this] {
        change(&RoutingForm::addVariant);
        emit rearranged(m_variantCards.at(m_composer.form().routing.variants.size() - 1));
    });
}

void RoutingSection::buildAliasesAndLimit()
{
    m_aliases = makeLineEdit(u"furtherAliases"_s);
    m_aliasesNote = makeNote(u"furtherAliasesNote"_s);
    m_limit = makeLineEdit(u"clickLimit"_s, tr("None"));
    m_limitNote = makeNote(u"clickLimitNote"_s);
    for (const auto &[ability, label, field, note] :
         {std::tuple{Ability::FurtherAliases, tr("Also answers to"), m_aliases, m_aliasesNote},
          {Ability::ClickLimits, tr("Click limit"), m_limit, m_limitNote}}) {
        QVBoxLayout *column = makeColumn(4);
        column->addWidget(makeFieldLabel(label, field));
        column->addWidget(field);
        column->addWidget(note);
        content()->addWidget(makeGroup(column, m_context.can(ability)));
    }
    connect(m_aliases, &QLineEdit::textEdited, this,
            [this](const QString &text) { change([&](RoutingForm &form) { form.aliases = {text}; }); });
    connect(m_aliases, &QLineEdit::editingFinished, this,
            [this] { change([](RoutingForm &form) { form.aliases.isFinished = true; }); });
    connect(m_limit, &QLineEdit::textEdited, this,
            [this](const QString &text) { change([&](RoutingForm &form) { form.clickLimit = text; }); });
}

void RoutingSection::addRuleCard()
{
    const qsizetype index = m_ruleCards.size();
    RuleCard *card = m_ruleCards.emplace_back(new RuleCard);
    card->setObjectName(u"rule%1"_s.arg(index + 1));
    m_ruleColumn->addWidget(card);
    connect(card, &RuleCard::editToggled, this, [this, index, card] {
        rearrangeRules(m_openRule == index ? -1 : index);
        if (m_openRule < 0)
            emit rearranged(card);
    });
    connect(card, &RuleCard::raiseRequested, this, [this, index] {
        rearrangeRules(-1, [index](QList<RuleForm> &rules) { rules.swapItemsAt(index, index - 1); });
        emit rearranged(m_ruleCards.at(index - 1));
    });
    connect(card, &RuleCard::removeRequested, this, [this, index] {
        rearrangeRules(-1, [index](QList<RuleForm> &rules) { rules.remove(index); });
        emit rearranged(m_addRule);
    });
}

void RoutingSection::addVariantCard()
{
    const qsizetype index = m_variantCards.size();
    VariantCard *card = m_variantCards.emplace_back(new VariantCard);
    card->setObjectName(u"variant%1"_s.arg(index + 1));
    m_variantColumn->addWidget(card);
    connect(card, &VariantCard::edited, this, [this, index](const features::VariantForm &variant) {
        if (index < m_composer.form().routing.variants.size())
            change([&](RoutingForm &form) { form.variants[index] = variant; });
    });
    connect(card, &VariantCard::endSplitRequested, this, [this, index] {
        m_composer.endSplit(index);
        emit rearranged(m_addVariant);
    });
    connect(card, &VariantCard::removeRequested, this, [this, index] {
        change([index](RoutingForm &form) { form.variants.remove(index); });
        emit rearranged(m_addVariant);
    });
}

void RoutingSection::change(const std::function<void(RoutingForm &)> &edit)
{
    RoutingForm form = m_composer.form().routing;
    edit(form);
    m_composer.setRouting(form);
}

void RoutingSection::rearrangeRules(qsizetype open, const std::function<void(QList<RuleForm> &)> &edit)
{
    // The editor loses the focus as it moves, and what it then reports is no longer about this rule.
    m_openRule = -1;
    if (m_editor != nullptr)
        m_editor->hide();
    m_openRule = open;
    change([&](RoutingForm &form) {
        form.finish();
        if (edit)
            edit(form.rules);
    });
    if (open >= 0)
        emit rearranged(m_editor);
}

void RoutingSection::begin()
{
    m_openRule = -1;
    setOpen(!m_composer.form().routing.isEmpty());
    present(m_composer.feedback());
    emit rearranged(nullptr);
}

void RoutingSection::showRules(const features::RoutingFeedback &feedback)
{
    const QList<RuleForm> rules = m_composer.form().routing.rules;
    if (m_openRule >= rules.size())
        m_openRule = -1;
    if (m_openRule >= 0 && m_editor == nullptr) {
        m_editor = new RuleEditor(m_context.clock);
        connect(m_editor, &RuleEditor::edited, this, [this](const RuleForm &rule) {
            if (m_openRule >= 0)
                change([&](RoutingForm &form) { form.rules[m_openRule] = rule; });
        });
    }
    while (m_ruleCards.size() < rules.size())
        addRuleCard();
    for (qsizetype i = 0; i < m_ruleCards.size(); ++i) {
        if (i < rules.size())
            m_ruleCards[i]->present(feedback.rules[i], i == 0, i == m_openRule ? m_editor : nullptr);
        m_ruleCards[i]->setVisible(i < rules.size());
    }
    if (m_openRule >= 0)
        m_editor->present(rules[m_openRule], feedback.rules[m_openRule]);
    if (m_editor != nullptr)
        m_editor->setVisible(m_openRule >= 0);
    showNote(m_rulesNote, feedback.allRules);
    m_addRule->setEnabled(rules.size() < links::maxRules);
}

void RoutingSection::present(const features::LinkFeedback &feedback)
{
    const RoutingForm form = m_composer.form().routing;
    const features::RoutingFeedback &routing = feedback.routing;
    showRules(routing);
    while (m_variantCards.size() < form.variants.size())
        addVariantCard();
    for (qsizetype i = 0; i < m_variantCards.size(); ++i) {
        if (i < form.variants.size())
            m_variantCards[i]->present(form.variants[i], routing.variants[i]);
        m_variantCards[i]->setVisible(i < form.variants.size());
    }
    showNote(m_splitNote, routing.split);
    m_addVariant->setText(form.variants.isEmpty() ? tr("Split between pages") : tr("Add a variant"));
    m_addVariant->setEnabled(form.variants.size() < links::maxVariants);

    const auto isUnfinished = [](const features::RoutingFeedback::Route &route) {
        return route.url.isEmpty() || !route.terms.obstacle.isEmpty();
    };
    const bool canTry = !form.rules.isEmpty() && !feedback.preview.isEmpty()
                        && std::ranges::none_of(routing.rules + routing.variants, isUnfinished);
    if (canTry)
        m_preview->present(feedback.preview.first().settings, m_context.clock.now(), m_context.preferences.zone());
    m_preview->setVisible(canTry);

    showText(m_aliases, form.aliases.text);
    showText(m_limit, form.clickLimit);
    for (const auto &[field, note, verdict] :
         {std::tuple{m_aliases, m_aliasesNote, routing.aliases}, {m_limit, m_limitNote, routing.clickLimit}}) {
        note->setNote(verdict.note);
        field->setAccessibleDescription(verdict.note.text);
        setInvalid(field, verdict.note.tone == features::Tone::Error);
    }
    if (!routing.obstacle().isEmpty())
        setOpen(true);
}

} // namespace linkdesk::ui
