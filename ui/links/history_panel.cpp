#include "ui/links/history_panel.h"

#include "models/core/text.h"
#include "models/features/common/caller_wording.h"
#include "models/features/links/history_wording.h"
#include "ui/theme/colors.h"
#include "ui/widgets/feedback/placeholder.h"
#include "ui/widgets/layout/parts.h"

#include <QPlainTextEdit>
#include <QStackedWidget>

namespace linkdesk::ui {

HistoryPanel::HistoryPanel(const features::ViewContext &context)
    : SidePanel({})
    , m_context(context)
    , m_textOrStatus(new QStackedWidget)
    , m_text(new QPlainTextEdit)
    , m_status(new Placeholder)
    , m_note(new TextBlock(TextStyle::Small, 16))
    , m_revert(makeButton(tr("Revert this change")))
{
    m_text->setObjectName(u"history"_s);
    m_text->setAccessibleName(tr("History"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->document()->setDocumentMargin(0);
    m_textOrStatus->addWidget(m_status);
    m_textOrStatus->addWidget(m_text);
    body()->addWidget(m_textOrStatus);
    m_text->setUndoRedoEnabled(false);
    connect(&m_writing, &QTimer::timeout, this, &HistoryPanel::writeMore);

    m_note->setObjectName(u"revertNote"_s);
    m_revert->setObjectName(u"revert"_s);
    QVBoxLayout *column = makeColumn(8);
    column->addWidget(m_note);
    column->addWidget(m_revert, 0, Qt::AlignRight);
    foot()->addWidget(makeGroup(column, context.workspace.allows(services::Ability::Edit)));
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, &HistoryPanel::showChosenEntry);
    connect(m_revert, &QPushButton::clicked, this, [this] {
        m_text->setFocus();
        m_revert->setEnabled(false);
        emit revertRequested(m_reversal, m_link);
    });
    orderTabs();
}

void HistoryPanel::showLink(const QString &code)
{
    m_code = code;
    m_writing.stop();
    m_revisions.clear();
    showChosenEntry();
    heading()->setText(tr("History of /%1").arg(code));
    m_status->present({}, tr("Loading the history…"));
    m_textOrStatus->setCurrentWidget(m_status);
    const auto showFailure = [this](const services::ServiceError &error) {
        m_status->present(tr("The history could not be loaded"), error.message, {{tr("Retry"), [this] { reload(); }}});
    };
    // Reverting needs the link as it is now.
    m_fetcher.fetchOne(code, [this, showFailure](const services::ServiceResult<links::Link> &link) {
        if (!link) {
            showFailure(link.error());
            return;
        }
        m_fetcher.fetchHistory(m_code, [this, showFailure, link = *link](const auto &revisions) {
            if (revisions)
                showRevisions(link, *revisions);
            else
                showFailure(revisions.error());
        });
    });
}

void HistoryPanel::showRevisions(const links::Link &link, const QList<links::Revision> &revisions)
{
    m_link = link;
    m_revisions = revisions;
    m_entryEnds.clear();
    m_text->clear();
    m_writing.start();
    writeMore();
    m_text->moveCursor(QTextCursor::Start);
    m_textOrStatus->setCurrentWidget(m_text);
    showChosenEntry();
}

void HistoryPanel::showChosenEntry()
{
    const qsizetype entry =
        std::ranges::upper_bound(m_entryEnds, m_text->textCursor().position()) - m_entryEnds.begin();
    const bool isChange = entry < std::min(m_entryEnds.size(), m_revisions.size());
    m_reversal = isChange ? features::Reversal::of(m_revisions[entry], m_link, m_context) : features::Reversal();
    m_note->setNote({m_reversal.note.tone, QString(m_reversal.note.text).replace(u'\n', QChar::LineSeparator)});
    m_revert->setEnabled(m_reversal.isPossible());

    QList<QTextEdit::ExtraSelection> marks;
    if (isChange && m_context.workspace.allows(services::Ability::Edit)) {
        QTextEdit::ExtraSelection mark{QTextCursor(m_text->document())};
        mark.cursor.setPosition(entry == 0 ? 0 : m_entryEnds[entry - 1]);
        mark.cursor.setPosition(m_entryEnds[entry] - 1, QTextCursor::KeepAnchor);
        mark.format.setBackground(Colors::current().accentTint);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append(mark);
    }
    m_text->setExtraSelections(marks);
}

void HistoryPanel::writeMore()
{
    constexpr int entriesAtOnce = 50;
    const QTimeZone zone = m_context.preferences.zone();
    QTextCharFormat strong;
    strong.setFontWeight(QFont::DemiBold);
    QTextCursor cursor(m_text->document());
    const auto addEntry = [&](const QString &by, Instant at, const QString &text) {
        cursor.insertText(features::bylineText(by, at, zone) + u'\n', strong);
        cursor.insertText(text.trimmed() + u"\n\n"_s, {});
    };
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (int count = 0; count < entriesAtOnce && m_entryEnds.size() < m_revisions.size(); ++count) {
        const links::Revision &revision = m_revisions.at(m_entryEnds.size());
        addEntry(features::callerText(revision.by), revision.at,
                 features::changesText(revision.changes, zone) + u'\n' + revision.reason);
        m_entryEnds.append(cursor.position());
    }
    if (m_entryEnds.size() == m_revisions.size()) {
        addEntry(features::callerText(m_link.owner), m_link.createdAt, tr("Created"));
        m_writing.stop();
    }
    cursor.endEditBlock();
}

} // namespace linkdesk::ui
