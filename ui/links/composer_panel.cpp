#include "ui/links/composer_panel.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/links/landing_box.h"
#include "ui/links/routing_section.h"
#include "ui/widgets/feedback/verdict_view.h"
#include "ui/widgets/inputs/campaign_box.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/inputs/moment_editor.h"
#include "ui/widgets/inputs/switch.h"
#include "ui/widgets/inputs/tick_box.h"
#include "ui/widgets/layout/disclosure.h"
#include "ui/widgets/layout/parts.h"

#include <QFormLayout>
#include <QKeyEvent>

namespace linkdesk::ui {

using features::Composer;
using features::LinkForm;
using features::Tone;
using services::Ability;

ComposerPanel::ComposerPanel(const features::ViewContext &context)
    : FormPanel({}, u"create"_s)
    , m_context(context)
    , m_composer(context)
{
    setObjectName(u"composer"_s);
    buildAddresses();
    buildCampaign();
    body()->addWidget(m_landing = new LandingBox);
    body()->addSpacing(4);
    buildRarerFields();
    buildUtmFields();
    body()->addWidget(m_routing = new RoutingSection(context, m_composer));
    body()->addStretch(1);

    connect(m_routing, &RoutingSection::rearranged, this, [this](QWidget *focus) {
        orderTabs();
        // The switch stands above the alias, but is the rarer choice.
        setTabOrder(m_alias, m_private);
        if (focus != nullptr)
            focusField(focus);
    });

    connect(&m_composer, &Composer::changed, this, &ComposerPanel::showForm);
    connect(&context.catalog, &features::Catalog::firstDomainLearned, this, &ComposerPanel::showForm,
            Qt::QueuedConnection);
    for (QLineEdit *edit : QList<QLineEdit *>{m_destination, m_alias, m_fallback})
        edit->installEventFilter(this);
    showForm();
}

void ComposerPanel::begin(const QString &destination)
{
    const LinkForm &form = m_composer.form();
    m_rarer->setOpen(!form.title.isEmpty() || !form.tags.isEmpty() || !form.fallback.text.isEmpty()
                     || form.start.asStart());
    m_routing->begin();
    m_context.catalog.refresh();
    focusField(m_destination);
    if (!destination.isEmpty())
        retype(m_destination, destination);
}

void ComposerPanel::focusFallback()
{
    m_rarer->setOpen(true);
    focusField(m_fallback);
}

void ComposerPanel::focusClickLimit()
{
    m_routing->setOpen(true);
    focusField(m_routing->limitField());
    m_routing->limitField()->selectAll();
}

void ComposerPanel::buildAddresses()
{
    m_destination = makeLineEdit(u"destination"_s, tr("Paste a web address"));
    m_destinationVerdict = new VerdictView(m_destination);
    addField(body(), tr("Destination"), m_destination, m_destinationVerdict);

    m_domain = new ComboBox(tr("Domain"));
    m_domain->setObjectName(u"domain"_s);
    m_domain->addItems(m_context.rules().domains);
    m_domain->setMaximumWidth(160);
    m_alias = new PrefixEdit;
    m_alias->setObjectName(u"alias"_s);
    m_aliasVerdict = new VerdictView(m_alias);
    m_private = new Switch(tr("Private code"));
    m_private->setObjectName(u"private"_s);
    m_private->setToolTip(tr("A long random code that no one can guess"));
    QHBoxLayout *labels = makeRow(8);
    labels->addWidget(makeFieldLabel(tr("Short link"), m_alias), 1);
    body()->addLayout(labels);
    QHBoxLayout *address = makeRow(4);
    address->addWidget(m_domain);
    address->addWidget(m_alias, 1);
    body()->addLayout(address);
    m_domain->setVisible(m_domain->count() > 1);
    connect(m_domain, &QComboBox::textActivated, &m_composer, &Composer::setDomain);
    // Added after the field, it also comes after it for the Tab key.
    labels->addWidget(m_private);
    body()->addWidget(m_aliasVerdict);

    connect(m_destination, &QLineEdit::textEdited, &m_composer, &Composer::setDestination);
    connect(m_alias, &QLineEdit::textEdited, &m_composer, &Composer::setAlias);
    connect(m_private, &Switch::clicked, this, [this](bool isOn) { m_composer.set(&LinkForm::isPrivate, isOn); });
    connect(m_destinationVerdict, &VerdictView::offerTaken, this,
            [this](const QString &text) { retype(m_destination, text); });
    connect(m_aliasVerdict, &VerdictView::offerTaken, this, [this](const QString &text) { retype(m_alias, text); });
}

void ComposerPanel::buildCampaign()
{
    m_campaign = new CampaignBox(m_context.catalog);
    m_campaign->setObjectName(u"campaign"_s);
    m_campaign->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_channels = new TickBox;
    m_channels->setObjectName(u"channels"_s);
    m_campaignVerdict = new VerdictView(m_campaign);
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->addWidget(makeFieldLabel(tr("Campaign"), m_campaign), 0, 0);
    grid->addWidget(makeFieldLabel(tr("Channel"), m_channels), 0, 1);
    grid->addWidget(m_campaign, 1, 0);
    grid->addWidget(m_channels, 1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 3);
    body()->addLayout(grid);
    body()->addWidget(m_campaignVerdict);

    m_expiry = new MomentEditor(MomentEditor::Role::End, m_context.clock);
    m_expiryNote = makeNote(u"expiryNote"_s, 2);
    addField(body(), tr("Ends"), m_expiry, m_expiryNote);

    connect(m_campaign, &CampaignBox::campaignEdited, &m_composer, &Composer::setCampaign);
    connect(m_campaignVerdict, &VerdictView::offerTaken, this, [this](const QString &offer) {
        links::Utm utm = m_composer.form().utm;
        utm.campaign = offer;
        if (m_composer.feedback().offersRetagging)
            m_composer.set(&LinkForm::utm, utm);
        else
            m_composer.setCampaign(offer);
    });
    connect(m_channels, &TickBox::toggledEntry, this, &ComposerPanel::tickChannel);
    connect(m_expiry, &MomentEditor::choiceEdited, this,
            [this](const links::ExpiryChoice &choice) { m_composer.setMoment(&LinkForm::expiry, choice); });
}

void ComposerPanel::buildRarerFields()
{
    const bool canStart = m_context.can(Ability::StartDates);
    const bool canFallBack = m_context.can(Ability::FallbackPages);
    const QStringList captions{tr("Title and tags"), tr("Title, tags and start"), tr("Title, tags and fallback page"),
                               tr("Title, tags, start and fallback page")};
    m_rarer = new Disclosure(u"moreFields"_s, captions[(canStart ? 1 : 0) + (canFallBack ? 2 : 0)]);
    body()->addWidget(m_rarer);
    m_title = makeLineEdit(u"title"_s, tr("Visitors never see it"));
    m_titleNote = makeNote(u"titleNote"_s);
    m_tags = makeLineEdit(u"tags"_s, tr("Separated by commas"));
    m_tagsNote = makeNote(u"tagsNote"_s);
    addField(m_rarer->content(), tr("Title"), m_title, m_titleNote);
    addField(m_rarer->content(), tr("Tags"), m_tags, m_tagsNote);

    m_start = new MomentEditor(MomentEditor::Role::Start, m_context.clock);
    m_startNote = makeNote(u"startNote"_s);
    m_fallback = makeLineEdit(u"fallback"_s, tr("The campaign's, if it has one"));
    m_fallbackVerdict = new VerdictView(m_fallback);
    const auto addIf = [this](bool isOffered, const QString &label, QWidget *field, QWidget *note) {
        QVBoxLayout *column = makeColumn(4);
        addField(column, label, field, note);
        m_rarer->content()->addWidget(makeGroup(column, isOffered));
    };
    addIf(canStart, tr("Starts"), m_start, m_startNote);
    addIf(canFallBack, tr("Fallback page"), m_fallback, m_fallbackVerdict);
    if (const QString lack = m_context.lackOf({{Ability::StartDates, tr("start dates")},
                                               {Ability::FallbackPages, tr("fallback pages")},
                                               {Ability::PrivateLinks, tr("private codes")}});
        !lack.isEmpty())
        m_rarer->content()->addWidget(makeParagraph(lack));

    connect(m_title, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_composer.set(&LinkForm::title, text); });
    connect(m_tags, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_composer.set(&LinkForm::tags, text); });
    connect(m_fallback, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_composer.set(&LinkForm::fallback, features::TypedText{text}); });
    connect(m_fallbackVerdict, &VerdictView::offerTaken, this,
            [this](const QString &text) { retype(m_fallback, text); });
    connect(m_start, &MomentEditor::choiceEdited, this,
            [this](const links::ExpiryChoice &choice) { m_composer.setMoment(&LinkForm::start, choice); });
}

void ComposerPanel::buildUtmFields()
{
    auto *section = new Disclosure(u"utmFields"_s, tr("UTM values"));
    auto *rows = new QFormLayout;
    rows->setSpacing(8);
    for (const links::UtmParameter &parameter : links::utmParameters) {
        QLineEdit *edit = m_utm.emplace_back(makeLineEdit(parameter.name));
        rows->addRow(makeFieldLabel(parameter.name, edit), edit);
        connect(edit, &QLineEdit::textEdited, this, [this, value = parameter.value](const QString &text) {
            links::Utm utm = m_composer.form().utm;
            utm.*value = text;
            m_composer.set(&LinkForm::utm, utm);
        });
    }
    section->content()->addLayout(rows);
    body()->addWidget(section);
}

void ComposerPanel::tickChannel(const QString &name, bool isTicked)
{
    // A link that exists has one channel.
    QStringList names = m_composer.editedLink() ? QStringList() : m_composer.form().channels;
    names.removeAll(name);
    m_composer.setChannels(isTicked ? names + QStringList{name} : names);
}

void ComposerPanel::showForm()
{
    const LinkForm &form = m_composer.form();
    const bool isEditing = m_composer.editedLink().has_value();
    heading()->setText(isEditing || m_composer.isCorrecting() ? tr("Edit link")
                       : form.isSet()                         ? tr("New links")
                                                              : tr("New link"));

    showText(m_destination, form.destination.text);
    showText(m_alias, form.isPrivate ? QString() : form.alias.text);
    showText(m_title, form.title);
    showText(m_tags, form.tags);
    showText(m_fallback, form.fallback.text);
    for (qsizetype i = 0; i < m_utm.size(); ++i) {
        const bool isOfChannel = form.isSet() && i < 2;
        showText(m_utm[i], isOfChannel ? tr("Each channel's own") : form.utm.*links::utmParameters.at(i).value);
        m_utm[i]->setDisabled(isOfChannel);
    }
    m_alias->setEnabled(!form.isPrivate && !isEditing);
    m_alias->setPrefix(
        (m_domain->count() > 1 ? QString() : features::withoutScheme(m_context.rules().baseUrlOf(form.domain))) + u'/');
    m_domain->setItemText(0, m_context.rules().domains.value(0));
    // A link may be on a domain that is no longer offered.
    if (m_domain->count() > 1 && !form.domain.isEmpty() && m_domain->findText(form.domain) < 0)
        m_domain->addItem(form.domain);
    m_domain->setCurrentIndex(std::max(0, m_domain->findText(form.domain)));
    lock(m_domain, (isEditing && m_context.rules().domainsHaveOwnCodes) || m_composer.isSending());
    m_alias->setPlaceholderText(form.isPrivate ? u"••••••••••"_s : tr("your-alias"));
    m_private->setHidden(isEditing || !m_context.can(Ability::PrivateLinks));
    m_private->setChecked(form.isPrivate);
    m_campaign->setCampaign(form.campaign);
    QStringList presets;
    std::ranges::transform(m_context.catalog.channels(), std::back_inserter(presets), &links::Channel::name);
    m_channels->setEntries(presets, form.channels,
                           form.isSet() ? tr("%1 channels").arg(form.channels.size())
                                        : form.channels.value(0, tr("None")));
    m_expiry->setOpenCaption(form.campaign.trimmed().isEmpty() ? tr("Never") : tr("With the campaign"));
    m_expiry->setChoice(form.expiry);
    m_start->setChoice(form.start);

    // What is typed while the link is on its way would be wiped by its arrival.
    for (QLineEdit *edit :
         QList<QLineEdit *>{m_destination, m_alias, m_title, m_tags, m_fallback, m_campaign->lineEdit()} + m_utm)
        edit->setReadOnly(m_composer.isSending());
    for (QWidget *field : std::initializer_list<QWidget *>{m_private, m_channels, m_expiry, m_start, m_routing})
        lock(field, m_composer.isSending());
    showFeedback();
}

void ComposerPanel::showFeedback()
{
    const LinkForm &form = m_composer.form();
    features::LinkFeedback feedback = m_composer.feedback();
    if (feedback.campaign.note.text.isEmpty() && !m_composer.editedLink() && !m_composer.isCorrecting()
        && !form.isSet())
        feedback.campaign.note.text = tr("Tick several channels to get a tagged link for each");

    m_destinationVerdict->setVerdict(feedback.destination);
    m_aliasVerdict->setVerdict(feedback.alias);
    m_campaignVerdict->setVerdict(feedback.campaign);
    m_fallbackVerdict->setVerdict(feedback.fallback);
    m_expiry->setInvalid(feedback.expiry.note.tone == Tone::Error);
    m_start->setInvalid(feedback.start.note.tone == Tone::Error);
    for (const auto &[note, verdict] : {std::pair{m_expiryNote, feedback.expiry},
                                        {m_titleNote, feedback.title},
                                        {m_tagsNote, feedback.tags},
                                        {m_startNote, feedback.start}})
        note->setNote(verdict.note);
    if (!(feedback.title.obstacle + feedback.tags.obstacle + feedback.start.obstacle + feedback.fallback.obstacle)
             .isEmpty())
        m_rarer->setOpen(true);
    m_landing->present(feedback.preview);
    m_routing->present(feedback);

    QString caption =
        form.isSet() ? tr("Create %1").arg(features::linksText(form.channels.size())) : tr("Create and copy");
    if (m_composer.editedLink())
        caption = tr("Save");
    else if (m_context.workspace.outage())
        caption = tr("Send when online");
    showFoot(caption, feedback.obstacle, feedback.failure, m_composer.isSending() ? tr("Saving the link…") : QString());
}

void ComposerPanel::submit()
{
    m_composer.submit();
}

bool ComposerPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (movesOn(*event))
        m_composer.finish(watched == m_alias      ? &LinkForm::alias
                          : watched == m_fallback ? &LinkForm::fallback
                                                  : &LinkForm::destination);
    return false;
}

} // namespace linkdesk::ui
