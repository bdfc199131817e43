#pragma once

#include "models/features/reports/report_content.h"

#include <QWidget>
#include <functional>

namespace linkdesk::ui {

struct PaintStyle;

/// A card that paints one part of a report, and tells a screen reader the same in words.
class FigureCard : public QWidget
{
    Q_OBJECT

public:
    explicit FigureCard(const QString &name);

    /// The others of its row decide its type.
    void showHeadline(const features::Headline &headline, const QList<features::Headline> &row);
    /// Rows that can be picked take a click, or the arrow keys and Enter.
    void showRanking(const features::Ranking &ranking, bool canBePicked = false);
    void showWeek(const features::WeekGrid &week);
    void showBreakdown(const features::Breakdown &breakdown);

signals:
    void picked(linkdesk::features::Ranking::Kind kind, const QString &key);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QList<features::RankedRow> pickableRows() const;
    qsizetype rowAt(QPoint point) const;
    /// -1 for none.
    void pointAt(qsizetype row);
    void pick(qsizetype row);
    void present(int height, const QString &title, const QStringList &lines,
                 std::function<void(QPainter &, const PaintStyle &)> paint);

    std::function<void(QPainter &, const PaintStyle &)> m_paint;
    std::optional<features::WeekGrid> m_week;
    bool m_isHeadline = false;
    features::Ranking m_pickable;
    qsizetype m_pointed = -1;
};

} // namespace linkdesk::ui
