#pragma once

#include <QComboBox>
#include <QTimeZone>

namespace linkdesk::ui {

/// Picks a time zone from a list, or by typing any part of its name.
class ZonePicker : public QComboBox
{
    Q_OBJECT

public:
    ZonePicker();

    QTimeZone zone() const { return m_zone; }
    void setZone(const QTimeZone &zone);

signals:
    void zonePicked(const QTimeZone &zone);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void takeTypedName();

    QTimeZone m_zone = QTimeZone::utc();
};

} // namespace linkdesk::ui
