#pragma once

#include "models/core/instant.h"

#include <QSlider>

namespace linkdesk::ui {

/// A slider along a campaign's life, with room before its start and after its end. Its value counts minutes.
class Timeline : public QSlider
{
    Q_OBJECT

public:
    Timeline();

    void setPeriod(std::optional<Instant> start, std::optional<Instant> end, Instant now, const QTimeZone &zone);
    void setMoment(Instant moment);

    QSize sizeHint() const override { return {300, 28 + fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {100, sizeHint().height()}; }

signals:
    void moved(linkdesk::Instant moment);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    int valueOf(Instant moment) const;
    int positionOf(int minutes) const;

    Instant m_origin;
    std::optional<Instant> m_start;
    std::optional<Instant> m_end;
    QTimeZone m_zone;
};

} // namespace linkdesk::ui
