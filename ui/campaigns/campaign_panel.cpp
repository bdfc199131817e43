#include "ui/campaigns/campaign_panel.h"

#include "models/core/text.h"
#include "models/features/common/code_names.h"
#include "models/features/common/signature_wording.h"
#include "models/features/common/wording.h"
#include "ui/widgets/feedback/verdict_view.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/inputs/list_edit.h"
#include "ui/widgets/inputs/moment_editor.h"
#include "ui/widgets/inputs/sent_editor.h"
#include "ui/widgets/inputs/switch.h"
#include "ui/widgets/inputs/zone_picker.h"
#include "ui/widgets/layout/data_table.h"
#include "ui/widgets/layout/disclosure.h"
#include "ui/widgets/layout/parts.h"

#include <QHeaderView>

namespace linkdesk::ui {

using Input = features::CampaignForm::Input;
using features::Tone;
using services::Ability;

CampaignPanel::CampaignPanel(const features::ViewContext &context, QMenu *campaignMenu)
    : FormPanel({}, u"saveCampaign"_s)
    , m_context(context)
    , m_form(context)
    , m_ownEndRows({tr("Link"), tr("Ends")})
    , m_figures(makeParagraph({}, TextStyle::Body))
    , m_name(makeLineEdit(u"campaignName"_s, tr("Such as Autumn sale")))
    , m_nameNote(makeNote(u"campaignNameNote"_s))
    , m_zone(new ZonePicker)
    , m_zoneNote(makeNote(u"zoneNote"_s))
    , m_start(new MomentEditor(MomentEditor::Role::Start, context.clock))
    , m_startNote(makeNote(u"startNote"_s))
    , m_holdsLinks(new Switch(tr("Hold its links back until then")))
    , m_end(new MomentEditor(MomentEditor::Role::End, context.clock))
    , m_endNote(makeNote(u"expiryNote"_s, 2))
    , m_fallback(makeLineEdit(u"fallback"_s, tr("Optional")))
    , m_fallbackVerdict(new VerdictView(m_fallback))
{
    m_zone->setObjectName(u"campaignZone"_s);
    m_start->hideZone();
    m_start->setOpenCaption(tr("Not set"));
    m_end->hideZone();
    m_holdsLinks->setObjectName(u"holdLinks"_s);

    QVBoxLayout *fields = makeColumn(4);
    addField(fields, tr("Name"), m_name, m_nameNote);
    addField(fields, tr("Time zone"), m_zone);
    fields->addWidget(m_zoneNote);
    addField(fields, tr("Starts"), m_start, m_holdsLinks);
    fields->addWidget(m_startNote);
    addField(fields, tr("Ends"), m_end, m_endNote);
    fields->addWidget(m_ownEnds = buildOwnEnds());
    QVBoxLayout *fallback = makeColumn(4);
    addField(fallback, tr("Fallback page"), m_fallback, m_fallbackVerdict);
    fields->addWidget(makeGroup(fallback, context.can(Ability::FallbackPages) && context.can(Ability::CampaignEnds)));
    fields->addWidget(buildChecks());
    fields->addWidget(buildSent());
    if (!context.serviceName().isEmpty())
        fields->addWidget(makeParagraph(tr("%1 has no campaigns. Their names and dates are kept on this computer, and "
                                           "a new link takes its campaign's end as its own. "
                                           "Where the service has tags, each tag is a campaign.")
                                            .arg(context.serviceName())));

    body()->addWidget(m_summary = buildSummary(campaignMenu));
    body()->addWidget(m_fields = makeGroup(fields));
    body()->addStretch();
    connectFields();
    showState();
}

void CampaignPanel::focusName()
{
    m_name->setFocus();
}

void CampaignPanel::focusFallback()
{
    focusField(m_fallback);
}

QWidget *CampaignPanel::buildSummary(QMenu *campaignMenu)
{
    QPushButton *show = makeButton(tr("Show links"));
    QPushButton *add = makeButton(tr("Add links"));
    QPushButton *more = makeButton(tr("More"), ButtonRole::Menu);
    show->setObjectName(u"campaignLinks"_s);
    add->setObjectName(u"addLinks"_s);
    m_figures->setObjectName(u"campaignFigures"_s);
    more->setObjectName(u"campaignMore"_s);
    more->setMenu(campaignMenu);
    connect(show, &QPushButton::clicked, this, &CampaignPanel::linksRequested);
    connect(add, &QPushButton::clicked, this, &CampaignPanel::newLinksRequested);

    QHBoxLayout *buttons = makeRow(8);
    for (QPushButton *one : {show, add, more})
        buttons->addWidget(one);
    buttons->addStretch();
    if (m_context.workspace.isReadOnly())
        add->hide();
    QVBoxLayout *column = makeColumn(8, {0, 0, 0, 12});
    column->addWidget(m_figures);
    column->addWidget(m_signature = makeNote(u"campaignSignature"_s));
    column->addLayout(buttons);
    return makeGroup(column);
}

QWidget *CampaignPanel::buildOwnEnds()
{
    m_ownEndsText = makeParagraph({}, TextStyle::Body);
    m_ownEndsText->setObjectName(u"ownEndsText"_s);
    m_ownEndsTable = new DataTable(m_ownEndRows, tr("Links with an end of their own"), 0);
    m_ownEndsTable->setObjectName(u"ownEnds"_s);
    m_movesOwnEnds = new Switch(tr("Let these end with the campaign too"));
    m_movesOwnEnds->setObjectName(u"moveOwnEnds"_s);
    QVBoxLayout *column = makeColumn(6, {0, 0, 0, 12});
    column->addWidget(m_ownEndsText);
    column->addWidget(m_movesOwnEnds);
    column->addWidget(m_ownEndsTable);
    return makeGroup(column);
}

QWidget *CampaignPanel::buildChecks()
{
    m_checks = new Disclosure(u"campaignChecks"_s, tr("What its pages are checked for"));
    m_languages = new ListEdit(features::CodeNames::ofLanguages().allNames());
    m_languages->setObjectName(u"campaignLanguages"_s);
    m_languages->setPlaceholderText(tr("Such as German, French"));
    m_languagesNote = makeNote(u"campaignLanguagesNote"_s);
    m_mustContain = makeLineEdit(u"mustContain"_s, tr("Such as Add to basket"));
    m_mustContainNote = makeNote(u"mustContainNote"_s);
    addField(m_checks->content(), tr("Visitors' languages"), m_languages, m_languagesNote);
    addField(m_checks->content(), tr("Text that each page must have"), m_mustContain, m_mustContainNote);
    if (!m_context.can(Ability::StoredChecks))
        m_checks->hide();

    connect(m_languages, &ListEdit::listEdited, this,
            [this](const QString &text) { change([&](Input &input) { input.languages = {text}; }); });
    connect(m_languages, &QLineEdit::editingFinished, this,
            [this] { change([](Input &input) { input.languages.isFinished = true; }); });
    connect(m_mustContain, &QLineEdit::textEdited, this,
            [this](const QString &text) { change([&](Input &input) { input.mustContain = text; }); });
    return m_checks;
}

QWidget *CampaignPanel::buildSent()
{
    m_sentFold = new Disclosure(u"campaignSent"_s, tr("Numbers sent, for the click-through rate"));
    m_sentFold->content()->addWidget(m_sent = new SentEditor);
    m_sentFold->content()->addWidget(m_sentNote = makeNote(u"sentNote"_s));
    if (!m_context.can(Ability::SentCounts))
        m_sentFold->hide();
    connect(m_sent, &SentEditor::edited, this,
            [this](const features::TypedCounts &counts) { change([&](Input &input) { input.sent = counts; }); });
    return m_sentFold;
}

void CampaignPanel::connectFields()
{
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString &text) { change([&](Input &input) { input.name = text; }); });
    connect(m_zone, &ZonePicker::zonePicked, this, [this](const QTimeZone &zone) {
        change([&](Input &input) {
            input.start.zone = input.end.zone = zone;
            input.unknownZone.clear();
        });
    });
    for (const auto &editor : {std::pair{m_start, &Input::start}, {m_end, &Input::end}}) {
        connect(editor.first, &MomentEditor::choiceEdited, this,
                [this, field = editor.second](links::ExpiryChoice choice) {
                    choice.zone = m_form.input().end.zone;
                    change([&](Input &input) { input.*field = choice; });
                });
    }
    connect(m_fallback, &QLineEdit::textEdited, this,
            [this](const QString &text) { change([&](Input &input) { input.fallback = {text}; }); });
    connect(m_fallbackVerdict, &VerdictView::offerTaken, this,
            [this](const QString &text) { retype(m_fallback, text); });
    connect(m_movesOwnEnds, &Switch::clicked, this,
            [this](bool isOn) { change([&](Input &input) { input.movesOwnEnds = isOn; }); });
    connect(m_holdsLinks, &Switch::clicked, this,
            [this](bool isOn) { change([&](Input &input) { input.holdsLinks = isOn; }); });
    connect(&m_form, &features::CampaignForm::changed, this, &CampaignPanel::showState);
    connect(&m_context.catalog, &features::Catalog::changed, this, &CampaignPanel::showState);
}

void CampaignPanel::change(const std::function<void(Input &)> &apply)
{
    Input input = m_form.input();
    apply(input);
    m_form.setInput(input);
}

void CampaignPanel::showState()
{
    const Input &input = m_form.input();
    const features::CampaignForm::Feedback feedback = m_form.feedback();
    const links::Campaign *known = m_context.catalog.campaign(m_form.campaign().id);
    heading()->setText(known != nullptr ? known->settings.name : tr("New campaign"));
    m_summary->setVisible(known != nullptr);
    if (known != nullptr) {
        const QString count = features::linksText(known->links);
        m_figures->setText(m_context.can(Ability::ClicksInLists)
                               ? tr("%1. Clicks by people: %2").arg(count, features::numberText(known->clicks.people))
                               : count);
    }

    lock(m_fields, m_form.isSending() || m_context.workspace.isReadOnly());
    showText(m_name, input.name);
    showText(m_fallback, input.fallback.text);
    if (!input.unknownZone.isEmpty())
        m_zone->setUnknownZone(input.unknownZone);
    else if (input.end.zone.isValid() && (m_zone->zone() != input.end.zone || m_zone->currentText().isEmpty()))
        m_zone->setZone(input.end.zone);
    m_start->setChoice(input.start);
    m_end->setChoice(input.end);
    m_nameNote->setNote(feedback.name.note);
    m_zoneNote->setNote(feedback.zone.note);
    m_zoneNote->setVisible(!feedback.zone.note.text.isEmpty());
    setInvalid(m_name, feedback.name.note.tone == Tone::Error);
    m_holdsLinks->setChecked(input.holdsLinks);
    m_holdsLinks->setVisible(m_context.can(Ability::CampaignHolds) && input.start.preset != links::ExpiryPreset::Never);
    m_startNote->setNote(feedback.start.note);
    m_endNote->setNote(feedback.end.note);
    m_end->setInvalid(feedback.end.note.tone == Tone::Error);
    m_fallbackVerdict->setVerdict(feedback.fallback);
    showOwnEnds(feedback);
    showChecks(feedback);
    m_sent->setCounts(m_context.catalog.channelNames(), input.sent);
    m_sentNote->setNote(feedback.sent.note);
    if (feedback.sent.note.tone == Tone::Error)
        m_sentFold->setOpen(true);

    QString obstacle = known != nullptr && !m_form.isChanged() ? tr("Nothing to save") : feedback.obstacle;
    if (m_context.workspace.isReadOnly())
        obstacle = tr("Your key can only read");
    setNeedsButton(feedback.switchesLinks);
    showFoot(known != nullptr ? tr("Save") : tr("Create campaign"), obstacle, feedback.failure,
             m_form.isSending() ? tr("Saving…") : QString());
}

void CampaignPanel::showOwnEnds(const features::CampaignForm::Feedback &feedback)
{
    const QTimeZone zone = m_context.preferences.zone();
    QList<features::TableRow> rows;
    for (const links::Link &link : feedback.ownEnds)
        rows.append({link.code,
                     {{u'/' + link.code, features::Cell::Strong},
                      {features::shortExpiryText(link.effectiveExpiresAt, m_context.clock.now(), zone)}}});
    m_ownEndRows.setRows(rows);
    m_ownEndsTable->setFixedHeight(m_ownEndsTable->heightFor(std::min(m_ownEndRows.rowCount(), 4)));
    m_ownEndsText->setText(m_context.can(Ability::Edit)
                               ? tr("These links have an end of their own, and would keep it.")
                               : tr("This service cannot change a link, so the new end applies only to new ones."));
    m_movesOwnEnds->setChecked(m_form.input().movesOwnEnds);
    m_movesOwnEnds->setVisible(feedback.canMoveOwnEnds);
    m_ownEnds->setVisible(!rows.isEmpty());
}

void CampaignPanel::showChecks(const features::CampaignForm::Feedback &feedback)
{
    const links::Campaign *known = m_context.catalog.campaign(m_form.campaign().id);
    const links::Signature signature = known != nullptr ? known->signature : links::Signature();
    m_signature->setNote({features::signatureNote(signature).tone,
                          features::signatureSentence(signature, m_context.preferences.zone())});
    m_signature->setVisible(m_context.can(Ability::StoredChecks));

    showText(m_languages, m_form.input().languages.text);
    showText(m_mustContain, m_form.input().mustContain);
    m_languagesNote->setNote(feedback.languages.note);
    m_mustContainNote->setNote(feedback.mustContain.note);
    setInvalid(m_languages, feedback.languages.note.tone == Tone::Error);
    setInvalid(m_mustContain, feedback.mustContain.note.tone == Tone::Error);
    if (feedback.languages.note.tone == Tone::Error || feedback.mustContain.note.tone == Tone::Error)
        m_checks->setOpen(true);
}

void CampaignPanel::submit()
{
    if (!m_context.workspace.isReadOnly() && m_form.isChanged())
        m_form.submit();
}

} // namespace linkdesk::ui
