#include "ui/links/composer_panel.h"

#include "models/core/text.h"
#include "models/views/wording.h"
#include "ui/links/expiry_editor.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/line_edits.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/switch.h"
#include "ui/widgets/verdict_view.h"

#include <QKeyEvent>

namespace linkdesk::ui {
namespace {

using views::Composer;

void showText(QLineEdit *edit, const QString &text)
{
    if (edit->text() != text)
        edit->setText(text);
}

} // namespace

ComposerPanel::ComposerPanel(const views::ViewContext &context)
    : SidePanel({})
    , m_composer(context)
{
    setObjectName(u"composer"_s);
    buildFields(context.rules().baseUrl);
    buildFoot();
    connectFields();
    showState();
}

void ComposerPanel::begin(const QString &destination)
{
    m_destination->setFocus();
    if (!destination.isEmpty())
        retype(m_destination, destination);
}

void ComposerPanel::buildFields(const QString &baseUrl)
{
    m_destination = new QLineEdit;
    m_destination->setObjectName(u"destination"_s);
    m_destination->setPlaceholderText(tr("Paste a web address"));
    m_destinationVerdict = new VerdictView(m_destination, tr("Use https://"));
    body()->addWidget(makeFieldLabel(tr("Destination"), m_destination));
    body()->addWidget(m_destination);
    body()->addWidget(m_destinationVerdict);

    m_alias = new PrefixEdit(views::withoutScheme(baseUrl) + u'/');
    m_alias->setObjectName(u"alias"_s);
    m_aliasVerdict = new VerdictView(m_alias);
    m_private = new Switch(tr("Private, with a code no one can guess"));
    m_private->setObjectName(u"private"_s);
    body()->addWidget(makeFieldLabel(tr("Short link"), m_alias));
    body()->addWidget(m_alias);
    body()->addWidget(m_aliasVerdict);
    body()->addWidget(m_private);
    body()->addSpacing(12);

    m_expiry = new ExpiryEditor;
    m_expiryNote = new TextBlock(TextStyle::Small, 3);
    m_expiryNote->setObjectName(u"expiryNote"_s);
    m_expiryNote->setMinimumHeight(2 * m_expiryNote->minimumSizeHint().height());
    body()->addWidget(makeFieldLabel(tr("Ends"), m_expiry));
    body()->addWidget(m_expiry);
    body()->addWidget(m_expiryNote);

    m_title = new QLineEdit;
    m_title->setObjectName(u"title"_s);
    m_title->setPlaceholderText(tr("Optional. Visitors never see it"));
    m_titleNote = new TextBlock(TextStyle::Small, 2);
    body()->addWidget(makeFieldLabel(tr("Title"), m_title));
    body()->addWidget(m_title);
    body()->addWidget(m_titleNote);

    m_landing = new TextBlock(TextStyle::Body, 5);
    m_landing->setObjectName(u"landing"_s);
    m_landingBox = makeFrame(FrameRole::Well);
    m_landingBox->setLayout(makeColumn(4, {16, 12, 16, 12}));
    m_landingBox->layout()->addWidget(makeMutedLabel(tr("Visitors land on")));
    m_landingBox->layout()->addWidget(m_landing);
    body()->addWidget(m_landingBox);
    body()->addStretch(1);
}

void ComposerPanel::buildFoot()
{
    m_failure = new Banner;
    m_failure->setObjectName(u"composerFailure"_s);
    m_obstacle = makeParagraph({});
    m_obstacle->setObjectName(u"obstacle"_s);
    m_create = makeButton(tr("Create and copy"), ButtonRole::Primary);
    m_create->setObjectName(u"create"_s);

    QHBoxLayout *row = makeRow(8);
    row->addWidget(m_obstacle, 1);
    row->addWidget(m_create);
    QVBoxLayout *column = makeColumn(8);
    column->addWidget(m_failure);
    column->addLayout(row);
    foot()->addLayout(column);
}

void ComposerPanel::connectFields()
{
    connect(m_destination, &QLineEdit::textEdited, &m_composer, &Composer::setDestination);
    connect(m_alias, &QLineEdit::textEdited, &m_composer, &Composer::setAlias);
    connect(m_title, &QLineEdit::textEdited, &m_composer, &Composer::setTitle);
    connect(m_private, &Switch::clicked, &m_composer, &Composer::setPrivate);
    connect(m_expiry, &ExpiryEditor::choiceEdited, &m_composer, &Composer::setExpiry);
    connect(m_destinationVerdict, &VerdictView::offerTaken, this,
            [this](const QString &text) { retype(m_destination, text); });
    connect(m_aliasVerdict, &VerdictView::offerTaken, this, [this](const QString &text) { retype(m_alias, text); });
    connect(m_create, &QPushButton::clicked, this, &ComposerPanel::submit);
    connect(&m_composer, &Composer::changed, this, &ComposerPanel::showState);

    m_destination->installEventFilter(this);
    m_alias->installEventFilter(this);
}

void ComposerPanel::showState()
{
    const Composer::Input &input = m_composer.input();
    const Composer::Feedback feedback = m_composer.feedback();
    showText(m_destination, input.destination.text);
    showText(m_alias, input.isPrivate ? QString() : input.alias.text);
    showText(m_title, input.title);
    const bool isEditing = m_composer.editedLink().has_value();
    heading()->setText(isEditing ? tr("Edit link") : tr("New link"));
    m_create->setText(isEditing ? tr("Save") : tr("Create and copy"));
    m_private->setHidden(isEditing);
    m_alias->setEnabled(!input.isPrivate && !isEditing);
    m_alias->setPlaceholderText(input.isPrivate ? u"••••••••••"_s : tr("your-alias"));
    m_private->setChecked(input.isPrivate);
    m_expiry->setChoice(input.expiry);
    // What is typed while the link is on its way would be wiped by its arrival.
    for (QLineEdit *edit : {m_destination, m_alias, m_title})
        edit->setReadOnly(m_composer.isSending());
    m_expiry->setDisabled(m_composer.isSending());
    m_private->setDisabled(m_composer.isSending());

    m_destinationVerdict->setVerdict(feedback.destination);
    m_aliasVerdict->setVerdict(feedback.alias);
    m_expiry->setInvalid(feedback.expiry.note.tone == views::Tone::Error);
    m_expiryNote->setNote(feedback.expiry.note);
    m_titleNote->setNote(feedback.title.note);
    m_landing->setAddress(feedback.landing);
    m_landingBox->setVisible(!feedback.landing.isEmpty());
    m_failure->present({views::Tone::Error, feedback.failure});
    m_obstacle->setText(m_composer.isSending() ? tr("Saving the link…") : feedback.obstacle);
    m_create->setEnabled(feedback.obstacle.isEmpty());
    m_create->setAccessibleDescription(feedback.obstacle);
}

void ComposerPanel::submit()
{
    // These two are about to be disabled, which would send the focus out of the form.
    const QWidget *focused = window()->focusWidget();
    if (m_composer.feedback().obstacle.isEmpty() && (focused == m_private || m_expiry->isAncestorOf(focused)))
        m_create->setFocus();
    m_composer.submit();
}

void ComposerPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        submit();
    else
        SidePanel::keyPressEvent(event);
}

bool ComposerPanel::eventFilter(QObject *watched, QEvent *event)
{
    // Going to the browser for the rest of an address, or to the context menu, is not moving on from the field.
    if (event->type() != QEvent::FocusOut)
        return false;
    const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
    if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason)
        watched == m_alias ? m_composer.finishAlias() : m_composer.finishDestination();
    return false;
}

} // namespace linkdesk::ui
