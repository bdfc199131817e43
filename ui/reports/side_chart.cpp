#include "ui/reports/side_chart.h"

#include "ui/charts/chart_painter.h"
#include "ui/charts/click_chart.h"
#include "ui/charts/series_style.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

void LineLegend::setLines(const QStringList &names)
{
    m_names = names;
    setAccessibleName(names.join(u", "));
    setVisible(!names.isEmpty());
    updateGeometry();
    update();
}

QSize LineLegend::sizeHint() const
{
    const QFontMetrics metrics(fontFor(TextStyle::Small));
    int width = 0;
    for (const QString &name : m_names)
        width += std::min(metrics.horizontalAdvance(name), 130) + 34;
    return {width, metrics.height() + 4};
}

void LineLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const PaintStyle paint = PaintStyle::ofWindow();
    const int share = width() / static_cast<int>(std::max<qsizetype>(m_names.size(), 1));
    const int left = paintLineLegend(painter, rect().adjusted(width() - share, 0, 0, 0),
                                     m_names.value(m_names.size() - 1), baselinePen(paint.colors), paint);
    if (m_names.size() > 1)
        paintLineLegend(painter, QRect(0, 0, left - 10, height()), m_names.first(), QPen(paint.colors.accent, 2),
                        paint);
}

SideChart::SideChart(const QString &name)
    : m_title(makeLabel({}, TextStyle::Strong))
    , m_legend(new LineLegend)
    , m_chart(new ClickChart(false))
{
    setRole(this, FrameRole::Card);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_chart->setObjectName(name);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setMinimumHeight(120);
    QVBoxLayout *column = makeColumn(2, {16, 14, 16, 12});
    column->addWidget(m_title);
    column->addWidget(m_legend);
    column->addWidget(m_chart, 1);
    setLayout(column);
}

void SideChart::setChart(const std::optional<features::Chart> &chart)
{
    setVisible(chart.has_value());
    if (!chart)
        return;
    m_title->setText(chart->title());
    setMinimumWidth(m_title->sizeHint().width() + 34);
    m_chart->setAccessibleName(chart->title());
    m_legend->setLines(chart->isRunningTotal ? QStringList{chart->series.first().name, chart->series.last().name}
                                             : QStringList());
    m_chart->setChart(*chart);
}

} // namespace linkdesk::ui
