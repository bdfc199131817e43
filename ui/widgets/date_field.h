#pragma once

#include <QDate>
#include <QLineEdit>

namespace linkdesk::ui {

/// A date that is typed or pasted in any usual form, or picked from a calendar.
/// QDateEdit would drop the keys that do not suit its sections, and so silently arrive at another date.
class DateField : public QLineEdit
{
    Q_OBJECT

public:
    DateField();

    /// Invalid while the text is no date.
    QDate date() const;
    void setDate(QDate date);

signals:
    void dateEdited();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showCalendar();
};

} // namespace linkdesk::ui
