#include "ui/drafts/draft_edit.h"

#include "models/core/text.h"
#include "models/features/drafts/draft.h"
#include "ui/theme/colors.h"
#include "ui/theme/fonts.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>

namespace linkdesk::ui {

namespace {

constexpr qsizetype maxCharactersShown = 12'000;

} // namespace

DraftEdit::DraftEdit()
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(QFontInfo(fontFor(TextStyle::Small)).pointSizeF());
    setFont(fixed);
    setTabChangesFocus(true);
    // A drop replaces the draft wherever on the page it lands.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setPlaceholderText(tr("Paste a newsletter here, or type an SMS"));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isFilling)
            return;
        // toPlainText() would turn a no-break space, which costs an SMS its GSM-7, into a plain one.
        m_text = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
        m_shown = {0, m_text.size()};
        emit typed(m_text);
    });
}

void DraftEdit::setDraft(const QString &text, bool isEditable)
{
    isEditable = isEditable && text.size() <= maxCharactersShown;
    if (isReadOnly() == isEditable) {
        setReadOnly(!isEditable);
        setTextInteractionFlags(textInteractionFlags() | Qt::TextSelectableByKeyboard);
    }
    if (text == m_text)
        return;
    m_text = text;
    m_marks.clear();
    showAround(0);
    if (isEditable)
        moveCursor(QTextCursor::End);
}

void DraftEdit::setMarks(const QList<Mark> &marks)
{
    m_marks = marks;
    showMarks();
}

void DraftEdit::reveal(Span span)
{
    if (span.begin < m_shown.begin || span.end > m_shown.end)
        showAround(span.begin);
    if (isReadOnly()) {
        setTextCursor(cursorFor({span.begin, span.begin}));
        centerCursor();
    }
}

void DraftEdit::showAround(qsizetype position)
{
    const QScopedValueRollback filling(m_isFilling, true);
    const qsizetype lastBegin = std::max<qsizetype>(m_text.size() - maxCharactersShown, 0);
    const qsizetype begin = std::clamp<qsizetype>(position - maxCharactersShown / 3, 0, lastBegin);
    m_shown = {begin, std::min(begin + maxCharactersShown, m_text.size())};
    setPlainText(m_text.sliced(m_shown.begin, m_shown.size()));
    showMarks();
}

void DraftEdit::showMarks()
{
    const Colors colors = Colors::current();
    QList<QTextEdit::ExtraSelection> selections;
    for (const Mark &mark : std::as_const(m_marks)) {
        if (mark.span.end <= m_shown.begin || mark.span.begin >= m_shown.end)
            continue;
        QTextCharFormat format;
        format.setBackground(mark.isChosen ? colors.of(mark.tone) : colors.tintOf(mark.tone));
        format.setForeground(mark.isChosen ? colors.onAccent : colors.of(mark.tone));
        selections.append({cursorFor(mark.span), format});
    }
    setExtraSelections(selections);
}

QTextCursor DraftEdit::cursorFor(Span span)
{
    // The document makes one character of a Windows line break.
    const auto positionOf = [this](qsizetype inText) {
        const QStringView before =
            QStringView(m_text).sliced(m_shown.begin, std::clamp(inText, m_shown.begin, m_shown.end) - m_shown.begin);
        return static_cast<int>(before.size() - before.count(u"\r\n"));
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(span.begin));
    cursor.setPosition(positionOf(span.end), QTextCursor::KeepAnchor);
    return cursor;
}

void DraftEdit::insertFromMimeData(const QMimeData *source)
{
    const QTextCursor cursor = textCursor();
    const bool keepsSome = cursor.selectionEnd() - cursor.selectionStart() < document()->characterCount() - 1;
    if (const QString text = source->text(); keepsSome && text.size() < maxCharactersShown
                                             && !features::Draft::looksLikeSource(text)
                                             && !features::Draft::hidesItsLinks(text, source->html()))
        QPlainTextEdit::insertFromMimeData(source);
    else
        emit pasted(*source);
}

void DraftEdit::keyPressEvent(QKeyEvent *event)
{
    // The page replaces, copies or brings back the whole draft.
    const bool takesAll = !textCursor().hasSelection()
                          || (!showsAll() && textCursor().selectionStart() == 0
                              && textCursor().selectionEnd() == document()->characterCount() - 1);
    const bool isForPage = (event->matches(QKeySequence::Paste) && isReadOnly())
                           || (event->matches(QKeySequence::Undo) && !document()->isUndoAvailable())
                           || (event->matches(QKeySequence::Copy) && takesAll);
    if (isForPage)
        event->ignore();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void DraftEdit::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showMarks();
}

} // namespace linkdesk::ui
