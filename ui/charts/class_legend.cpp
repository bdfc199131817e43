#include "ui/charts/class_legend.h"

#include "models/core/text.h"
#include "models/views/wording.h"
#include "ui/charts/hourly_chart.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace linkdesk::ui {

ClassLegend::ClassLegend()
{
    const QList<std::pair<QString, QString>> classes{
        {tr("People"), tr("Clicks from a browser. Someone who clicks twice counts twice.")},
        {tr("Bots and previews"), tr("Crawlers, link previews, mail scanners and scripts such as curl.")},
        {tr("Tests"), tr("Visits that were marked as tests, such as those opened from this window.")},
        {tr("After the end"), tr("People who came when the link had already ended.")}};
    QVBoxLayout *column = makeColumn(6, {18, 0, 0, 0});
    for (const auto &[name, meaning] : classes) {
        QLabel *label = makeMutedLabel(name, TextStyle::Body);
        QLabel *count = m_counts.emplace_back(makeLabel({}, m_counts.isEmpty() ? TextStyle::Strong : TextStyle::Body));
        label->setToolTip(meaning);
        count->setObjectName(u"classCount%1"_s.arg(m_counts.size() - 1));
        QHBoxLayout *row = makeRow(8);
        row->addWidget(label, 1);
        row->addWidget(count);
        column->addLayout(row);
    }
    setLayout(column);
}

void ClassLegend::setCounts(const std::optional<stats::ClickCounts> &counts)
{
    const stats::ClickCounts shown = counts.value_or(stats::ClickCounts());
    for (qsizetype i = 0; const qint64 count : {shown.people, shown.bots, shown.tests, shown.late})
        m_counts[i++]->setText(counts ? views::numberText(count) : u"–"_s);
}

void ClassLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QList<QColor> colors = classColors();
    for (qsizetype i = 0; i < m_counts.size(); ++i) {
        painter.setBrush(colors[i]);
        painter.drawRoundedRect(QRect(0, m_counts[i]->geometry().center().y() - 4, 10, 10), 2, 2);
    }
}

} // namespace linkdesk::ui
