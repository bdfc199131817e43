#include "ui/drafts/drafts_page.h"

#include "models/core/save_file.h"
#include "models/domain/links/reach.h"
#include "models/features/common/wording.h"
#include "ui/drafts/draft_edit.h"
#include "ui/drafts/draft_table.h"
#include "ui/drafts/item_details.h"
#include "ui/drafts/tag_bar.h"
#include "ui/widgets/feedback/list_card.h"
#include "ui/widgets/feedback/toast.h"
#include "ui/widgets/feedback/workspace_banner.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/shortcuts.h"
#include "ui/widgets/layout/text_block.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>

namespace linkdesk::ui {

using features::DraftSession;

DraftsPage::DraftsPage(const features::ViewContext &context)
    : m_context(context)
    , m_session(context)
    , m_rows(m_session)
    , m_content(new QWidget(this))
    , m_toast(new Toast(m_content))
    , m_saver(*m_toast)
{
    m_failure = new Banner;
    m_failure->setObjectName(u"draftFailure"_s);
    m_warning = new Banner;
    m_warning->setObjectName(u"draftWarning"_s);
    QVBoxLayout *column = makePageColumn();
    m_content->setLayout(column);
    column->setSpacing(12);
    column->addLayout(buildHeading());
    column->addWidget(new TagBar(m_session, context.catalog));
    column->addWidget(new WorkspaceBanner(context, WorkspaceBanner::Scope::Links, m_content));
    column->addWidget(m_failure);
    column->addWidget(m_warning);
    column->addLayout(buildBody(), 1);
    // In a small window it is squeezed, rather than pushing the window wider.
    m_content->setMinimumSize(1, 1);
    setLayout(makeColumn(0));
    layout()->addWidget(m_content);
    connectSession();
    showState();
}

DraftsPage::~DraftsPage()
{
    // Its parts refer to the session, which would be gone by the time that QWidget deleted them.
    delete m_content;
}

QLayout *DraftsPage::buildHeading()
{
    m_title = new TextBlock(TextStyle::Title, 1);
    QPushButton *open = makeButton(tr("Open…"));
    m_save = makeButton(tr("Save as…"));
    m_check = makeButton({});
    m_shorten = makeButton({}, ButtonRole::Primary);
    m_title->setObjectName(u"draftTitle"_s);
    open->setObjectName(u"openDraft"_s);
    m_save->setObjectName(u"saveDraft"_s);
    m_check->setObjectName(u"checkDraft"_s);
    m_shorten->setObjectName(u"shortenDraft"_s);
    connect(open, &QPushButton::clicked, this, &DraftsPage::askForDraft);
    connect(m_save, &QPushButton::clicked, this, &DraftsPage::save);
    connect(m_shorten, &QPushButton::clicked, this, &DraftsPage::shortenOrCopy);
    auto *byKeys = new QAction(this);
    byKeys->setShortcut(keysFor(Shortcut::ShortenDraft));
    addAction(byKeys);
    connect(byKeys, &QAction::triggered, m_shorten, &QPushButton::click);
    connect(m_check, &QPushButton::clicked, this,
            [this] { m_session.isCancellable() ? m_session.cancel() : m_session.checkAgain(); });

    QHBoxLayout *row = makeRow(8);
    row->addWidget(m_title, 1, Qt::AlignVCenter);
    for (QPushButton *button : {open, m_save, m_check, m_shorten})
        row->addWidget(button);
    return row;
}

QLayout *DraftsPage::buildBody()
{
    m_text = new DraftEdit;
    m_text->setObjectName(u"draft"_s);
    m_text->setAccessibleName(tr("The newsletter's HTML, or the SMS text"));
    m_note = new TextBlock(TextStyle::Small, 6);
    m_note->setObjectName(u"draftNote"_s);
    QVBoxLayout *source = makeColumn(8);
    source->addWidget(m_text, 1);
    source->addWidget(m_note);

    m_table = new DraftTable(m_rows);
    m_table->setObjectName(u"draftTable"_s);
    m_card = new ListCard(m_table, u"draftStatus"_s);
    m_details = new ItemDetails(m_session);
    m_tally = makeParagraph({});
    m_tally->setObjectName(u"draftTally"_s);
    m_tally->setContentsMargins(10, 6, 10, 2);
    m_card->layout()->addWidget(m_details);
    m_card->layout()->addWidget(m_tally);

    QHBoxLayout *row = makeRow(14);
    row->addLayout(source, 3);
    row->addWidget(m_card, 5);
    return row;
}

void DraftsPage::connectSession()
{
    connect(m_text, &DraftEdit::typed, &m_session, &DraftSession::type);
    connect(m_text, &DraftEdit::typed, this, [this] { m_wasCopied = false; });
    connect(m_text, &DraftEdit::pasted, this, &DraftsPage::take);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &rows) {
                if (!rows.isEmpty() && m_rows.itemAt(rows.first().top()) != m_chosen)
                    choose(m_rows.itemAt(rows.first().top()));
            });
    connect(&m_rows, &QAbstractItemModel::modelReset, this, [this] {
        if (const int row = m_rows.rowOf(m_chosen); row >= 0)
            m_table->selectRow(row);
    });
    connect(&m_session, &DraftSession::aboutToOpen, this, [this] {
        m_wasCopied = false;
        choose(-1);
    });
    connect(&m_session, &DraftSession::draftChanged, this, &DraftsPage::showDraft);
    connect(&m_session, &DraftSession::changed, this, &DraftsPage::showState);
    connect(&m_session, &DraftSession::shortened, this, [this](qsizetype count) {
        copy(tr("Shortened %1, and copied the draft").arg(features::linksText(count)), true);
    });
    connect(&m_session, &DraftSession::mended, this, [this] {
        m_toast->present(tr("Changed the draft"), {}, {{tr("Undo"), [this] { m_session.undo(); }}});
    });
    connect(&m_session, &DraftSession::failed, this, [this](const QString &heading, const QString &reason) {
        m_failure->present({features::Tone::Error, heading + u". "_s + reason});
    });
}

void DraftsPage::take(const QMimeData &source)
{
    if (const QList<QUrl> urls = source.urls(); urls.size() == 1 && urls.first().isLocalFile())
        m_session.openFile(urls.first().toLocalFile());
    else if (source.hasText() || source.hasHtml())
        m_session.paste(source.text(), source.html());
}

void DraftsPage::askForDraft()
{
    askForFile(this, tr("Drafts (*.html *.htm *.eml *.txt)"),
               [this](const QString &path) { m_session.openFile(path); });
}

void DraftsPage::showDraft()
{
    m_failure->present({});
    m_text->setDraft(m_session.draft().text(), m_session.isEditable());
    choose(m_chosen < m_session.items().size() ? m_chosen : -1);
}

void DraftsPage::showState()
{
    const QList<features::DraftItem> &items = m_session.items();
    const bool isEmpty = m_session.draft().text().isEmpty();
    m_title->setText(m_session.fileName().isEmpty() ? tr("Drafts") : m_session.fileName());
    m_text->setEnabled(m_session.shortening() == nullptr);
    showButtons();
    showMarks();
    showWarning();

    if (const features::DraftShortening *shortening = m_session.shortening()) {
        const QString made =
            tr("Made %1 of %2")
                .arg(features::numberText(shortening->madeCount()), features::linksText(m_session.tickedCount()));
        m_tally->setText(shortening->pauseReason().isEmpty() ? made
                                                             : QString(made + u" · "_s + shortening->pauseReason()));
    } else {
        m_tally->setText(features::tallyOf(m_session.review().checks()));
    }
    m_tally->setVisible(!items.isEmpty());

    if (!items.isEmpty())
        m_card->showView();
    else if (m_session.isReading() && isEmpty)
        m_card->showStatus({}, tr("Reading the draft…"));
    else if (!isEmpty)
        m_card->showStatus(tr("No links in this draft"),
                           tr("If it should have some, copy its HTML in your mailer, or save it as a file."));
    else
        m_card->showStatus(tr("Shorten a whole newsletter"),
                           tr("Paste, drop or open its HTML, a saved mail or an SMS. Its links are checked, and you "
                              "get it back with tagged short ones."),
                           {{tr("Open a file…"), [this] { askForDraft(); }},
                            {tr("Try a sample"), [this] { m_session.openSample(); }}});
}

void DraftsPage::showWarning()
{
    const auto fails = [](const auto &check) { return check.grade() == features::Grade::Fails; };
    const qsizetype failing = m_wasCopied ? std::ranges::count_if(m_session.review().checks(), fails) : 0;
    const qsizetype damaged = m_session.damagedCount();
    QStringList sentences;
    if (failing > 0)
        sentences.append(tr("Do not send it yet. Failed the check: %1.").arg(features::linksText(failing)));
    if (damaged > 1)
        sentences.append(tr("%1 addresses are damaged. Select one to see how.").arg(features::numberText(damaged)));
    const features::StatusMessage warning{failing > 0 ? features::Tone::Error : features::Tone::Warning,
                                          sentences.join(u' ')};
    // A single one has its button beside its finding.
    if (damaged > 1)
        m_warning->present(warning, {{tr("Mend all"), [this] { m_session.mendAll(); }}});
    else
        m_warning->present(warning);
}

void DraftsPage::showButtons()
{
    const qsizetype ticked = m_session.tickedCount();
    const bool isAtRest =
        !m_session.draft().text().isEmpty() && !m_session.isReading() && m_session.shortening() == nullptr;
    m_save->setEnabled(isAtRest);
    m_check->setText(m_session.isCancellable()  ? tr("Cancel")
                     : m_session.fetchesPages() ? tr("Check again")
                                                : tr("Check links"));
    m_check->setEnabled(!m_session.items().isEmpty() && (!m_session.isSample() || m_session.isCancellable()));
    m_shorten->setText(ticked == 0 ? tr("Copy") : tr("Shorten %1 and copy").arg(features::linksText(ticked)));
    m_shorten->setEnabled(isAtRest && (ticked == 0 || m_session.obstacle().isEmpty()));
}

void DraftsPage::showMarks()
{
    // What has just been typed is not in the session yet.
    if (m_session.isReading())
        return;
    const features::SmsCost cost = m_session.smsCost();
    QList<DraftEdit::Mark> marks;
    for (qsizetype index = 0; const features::DraftItem &item : m_session.items()) {
        const bool fails = m_session.review().checks()[index].grade() == features::Grade::Fails;
        const bool isChosen = index++ == m_chosen;
        for (const qsizetype occurrence : item.occurrences)
            marks.append({m_session.draft().occurrences()[occurrence].span,
                          fails ? features::Tone::Error : features::Tone::Info, isChosen});
    }
    for (const Span span : cost.costly)
        marks.append({span, features::Tone::Warning, true});
    m_text->setMarks(marks);
    if (m_session.isSample())
        m_note->setNote({features::Tone::Neutral, tr("The sample's shop is made up, so its pages are not checked.")});
    else if (!m_text->showsAll())
        m_note->setNote({features::Tone::Neutral, tr("This is a part of a long draft. Select a link to go to it.")});
    else
        m_note->setNote(cost.note);
    m_note->setVisible(!m_note->text().isEmpty());
}

void DraftsPage::choose(qsizetype item)
{
    m_chosen = item;
    m_details->showItem(item);
    if (item >= 0)
        m_text->reveal(m_session.items()[item].first.span);
    showMarks();
}

void DraftsPage::shortenOrCopy()
{
    m_failure->present({});
    if (m_session.tickedCount() == 0) {
        copy(tr("Copied the draft"), false);
        return;
    }
    // The text and the button are disabled meanwhile, and the results are what to look at next.
    m_table->setFocus();
    m_session.shorten();
}

void DraftsPage::copy(const QString &heading, bool offersUndo)
{
    const features::Draft &draft = m_session.draft();
    auto *copied = new QMimeData;
    copied->setText(draft.textToCopy());
    if (draft.hasHtml())
        copied->setHtml(draft.textToCopy());
    QGuiApplication::clipboard()->setMimeData(copied);
    m_wasCopied = true;
    showWarning();
    const MessageAction undo{tr("Undo"), [this] { m_session.undo(); }};
    if (draft.isCopiedInPart())
        m_failure->present(
            {features::Tone::Warning,
             tr("This mail's HTML is in several pieces, and only the first was copied. To keep them all, save it.")});
    const QString reach = links::reachWarning(m_context.rules().baseUrl);
    m_toast->present(heading, reach.isEmpty() ? tr("Look at the list's results before you send it.") : reach,
                     offersUndo ? QList{undo} : QList<MessageAction>());
}

void DraftsPage::save()
{
    const QStringList endings{u"txt"_s, u"html"_s, u"eml"_s};
    const QString name =
        m_session.fileName().isEmpty() ? tr("Draft") : QFileInfo(m_session.fileName()).completeBaseName();
    const qsizetype ticked = m_session.tickedCount();
    const QString caveat = ticked == 0 ? QString() : tr("Not shortened yet: %1.").arg(features::linksText(ticked));
    m_saver.askForPath(ticked == 0 ? tr("%1 with short links").arg(name) : name,
                       {endings[static_cast<qsizetype>(m_session.draft().format())]},
                       [this, caveat, bytes = m_session.draft().bytes()](const QString &path) {
                           m_saver.write(
                               path, [path, bytes] { return saveFile(path, bytes); }, caveat);
                       });
}

std::optional<features::DraftResults> DraftsPage::resultsFor(const QString &campaign) const
{
    if (campaign.isEmpty() || nameKey(m_session.campaign()) != nameKey(campaign) || !m_session.fetchesPages()
        || m_session.review().isRunning() || m_session.items().isEmpty())
        return std::nullopt;
    return features::resultsOfDraft(m_session.fileName().isEmpty() ? tr("Pasted text") : m_session.fileName(),
                                    m_session.items(), m_session.review().checks());
}

void DraftsPage::showEvent(QShowEvent *)
{
    m_text->setFocus();
    m_context.catalog.refresh();
}

void DraftsPage::keyPressEvent(QKeyEvent *event)
{
    const QMimeData *pasted = event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->mimeData() : nullptr;
    if (pasted != nullptr)
        take(*pasted);
    else if (event->matches(QKeySequence::Copy) && !m_session.draft().text().isEmpty())
        copy(tr("Copied the draft"), false);
    else if (event->matches(QKeySequence::Undo))
        m_session.undo();
    else
        QWidget::keyPressEvent(event);
}

} // namespace linkdesk::ui
