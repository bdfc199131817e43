#pragma once

#include "models/links/expiry.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace linkdesk::ui {

class DateField;
class ZonePicker;

/// Picks when a link ends: a preset, or a date and a time on the wall clock of a named zone.
class ExpiryEditor : public QWidget
{
    Q_OBJECT

public:
    ExpiryEditor();

    void setChoice(const links::ExpiryChoice &choice);
    void setInvalid(bool isInvalid);

signals:
    void choiceEdited(const linkdesk::links::ExpiryChoice &choice);

private:
    void onEdited();

    QComboBox *m_preset;
    QWidget *m_custom;
    DateField *m_date;
    QLineEdit *m_time;
    ZonePicker *m_zone;
};

} // namespace linkdesk::ui
