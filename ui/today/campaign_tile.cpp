#include "ui/today/campaign_tile.h"

#include "models/core/text.h"
#include "ui/theme/colors.h"
#include "ui/widgets/layout/painting.h"
#include "ui/widgets/layout/parts.h"

#include <QPainter>

namespace linkdesk::ui {
namespace {

constexpr int padding = 16;
constexpr int gap = 8;

int lineHeight(TextStyle style)
{
    return QFontMetrics(fontFor(style)).height() + 2;
}

} // namespace

CampaignTile::CampaignTile()
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void CampaignTile::setCard(const features::CampaignCard &card)
{
    m_card = card;
    QStringList parts{card.name, card.progress, card.signature.text, card.figure + u' ' + card.caption};
    parts.removeAll(QString());
    setAccessibleName(parts.join(u", "));
    setAccessibleDescription(card.signatureDetail);
    setToolTip(literalToolTip(QString(card.name + u'\n' + card.signatureDetail).trimmed()));
    update();
}

QSize CampaignTile::sizeHint() const
{
    return {200, 2 * padding + lineHeight(TextStyle::Strong) + 2 * lineHeight(TextStyle::Small) + gap
                     + lineHeight(TextStyle::Figure)};
}

void CampaignTile::paintEvent(QPaintEvent *)
{
    const Colors colors = Colors::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colors.accent : underMouse() ? colors.muted : colors.line);
    painter.setBrush(colors.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7.5, 7.5);

    const QRect inner = rect().adjusted(padding, padding, -padding, -padding);
    const int pillWidth = m_card.signature.text.isEmpty() ? 0 : pillSize(m_card.signature).width();
    if (pillWidth > 0)
        paintPill(painter, {inner.right() + 1 - pillWidth, inner.top(), pillWidth, lineHeight(TextStyle::Strong)},
                  m_card.signature);

    // Bars keep their width, so that a campaign's second day does not fill the chart.
    const int chartWidth = inner.width() * 2 / 5 * static_cast<int>(m_card.days.size()) / links::Overview::chartDays;
    int top = inner.top();
    const auto line = [&](const QString &text, TextStyle style, const QColor &color, int taken) {
        paintLine(painter, {inner.left(), top, inner.width() - taken - gap, lineHeight(style)},
                  Qt::AlignLeft | Qt::AlignVCenter, text, fontFor(style), color);
        top += lineHeight(style);
    };
    line(m_card.name, TextStyle::Strong, colors.text, pillWidth);
    line(m_card.progress, TextStyle::Small, colors.muted, 0);
    top += gap;
    const QRect chart(inner.right() + 1 - chartWidth, top + 4, chartWidth, inner.bottom() - top - 4);
    line(m_card.figure, TextStyle::Figure, colors.text, chartWidth);
    line(m_card.caption, TextStyle::Small, colors.muted, chartWidth);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintSparkline(painter, chart, m_card.days);
}

} // namespace linkdesk::ui
