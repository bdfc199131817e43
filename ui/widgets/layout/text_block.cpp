#include "ui/widgets/layout/text_block.h"

#include "models/core/text.h"
#include "ui/theme/colors.h"
#include "ui/widgets/layout/painting.h"
#include "ui/widgets/layout/parts.h"

#include <QEvent>
#include <QPainter>

namespace linkdesk::ui {
namespace {

using features::Tone;

constexpr int signSize = 12;

} // namespace

TextBlock::TextBlock(TextStyle style, int maxLines)
    : m_maxLines(maxLines)
{
    setTextFormat(Qt::PlainText);
    setFont(fontFor(style));
    setSizePolicy(QSizePolicy::Preferred, maxLines > 1 ? QSizePolicy::Preferred : QSizePolicy::Fixed);
}

void TextBlock::setNote(const features::StatusMessage &note)
{
    m_tone = note.tone;
    m_isAddress = false;
    setText(note.text);
    update();
}

void TextBlock::setAddress(const QString &url)
{
    m_tone.reset();
    m_isAddress = true;
    setText(url);
    update();
}

int TextBlock::heightForWidth(int width) const
{
    QTextLayout layout;
    layOut(layout, width);
    return std::max(1, layout.lineCount()) * (fontMetrics().height() + 2);
}

QSize TextBlock::sizeHint() const
{
    return {indentation() + fontMetrics().horizontalAdvance(text()) + 2, minimumSizeHint().height()};
}

QSize TextBlock::minimumSizeHint() const
{
    return {1, fontMetrics().height() + 2};
}

bool TextBlock::event(QEvent *event)
{
    if (QTextLayout layout; event->type() == QEvent::ToolTip)
        setToolTip(layOut(layout, width()) ? QString() : literalToolTip(text().left(1000)));
    return QLabel::event(event);
}

void TextBlock::paintEvent(QPaintEvent *)
{
    const Colors colors = Colors::current();
    const QColor color = m_tone ? colors.of(*m_tone) : colors.text;
    QPainter painter(this);
    if (indentation() > 0)
        paintSign(painter, QRectF(0, 1 + (fontMetrics().height() - signSize) / 2.0, signSize, signSize), tone());

    QTextLayout layout;
    if (!layOut(layout, width())) {
        const int lastLineStart = layout.lineAt(m_maxLines - 1).textStart();
        const QString rest =
            fontMetrics().elidedText(text().mid(lastLineStart, 500), Qt::ElideRight, width() - indentation() - 2);
        layout.setText(text().left(lastLineStart) + rest);
        layOut(layout, width());
    }
    painter.setPen(color);
    layout.draw(&painter, QPointF(indentation(), 1));
}

int TextBlock::indentation() const
{
    return text().isEmpty() || tone() < Tone::Good ? 0 : signSize + 5;
}

bool TextBlock::layOut(QTextLayout &layout, int width) const
{
    if (layout.text().isEmpty())
        layout.setText(text().replace(u'\n', QChar::LineSeparator));
    layout.setFont(font());
    QTextOption option;
    option.setWrapMode(m_isAddress || m_maxLines == 1 ? QTextOption::WrapAnywhere
                                                      : QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    if (const auto query = static_cast<int>(layout.text().indexOf(u'?')); m_isAddress && query >= 0) {
        QTextLayout::FormatRange range{query, static_cast<int>(layout.text().size()) - query, {}};
        range.format.setForeground(Colors::current().accent);
        layout.setFormats({range});
    }

    layout.beginLayout();
    int laidOut = 0;
    for (int number = 0; number < m_maxLines && laidOut < layout.text().size(); ++number) {
        QTextLine line = layout.createLine();
        line.setLineWidth(width - indentation());
        line.setPosition(QPointF(0, number * (fontMetrics().height() + 2)));
        laidOut = line.textStart() + line.textLength();
    }
    layout.endLayout();
    return laidOut >= layout.text().size();
}

TextBlock *makeNote(const QString &name, int keptLines)
{
    auto *note = new TextBlock(TextStyle::Small, 6);
    note->setObjectName(name);
    note->setMinimumHeight(
        std::max(keptLines * note->minimumSizeHint().height(), note->minimumSizeHint().height() + 6));
    return note;
}

} // namespace linkdesk::ui
