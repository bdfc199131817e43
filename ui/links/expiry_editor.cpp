#include "ui/links/expiry_editor.h"

#include "models/core/text.h"
#include "models/views/wording.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/zone_picker.h"

#include <QCalendarWidget>
#include <QDateEdit>
#include <QTextCharFormat>

namespace linkdesk::ui {

using links::ExpiryPreset;

ExpiryEditor::ExpiryEditor()
    : m_preset(makeComboBox(tr("Ends")))
    , m_custom(new QWidget)
    , m_date(new QDateEdit)
    , m_time(new QTimeEdit)
    , m_zone(new ZonePicker)
{
    // In the order of ExpiryPreset.
    m_preset->addItems({tr("Never"), tr("Tonight"), tr("Tomorrow night"), tr("In 7 days"), tr("In 30 days"),
                        tr("At the end of the month"), tr("On a date…")});
    m_preset->setObjectName(u"expiryPreset"_s);

    // The date and the time are separate editors: one QDateTimeEdit would move 02:30 across this machine's clock
    // change.
    m_date->setObjectName(u"expiryDate"_s);
    m_date->setAccessibleName(tr("End date"));
    m_date->setDisplayFormat(tr("d MMM yyyy", "date format"));
    m_date->setCalendarPopup(true);
    m_date->calendarWidget()->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
        m_date->calendarWidget()->setWeekdayTextFormat(day, {});
    m_time->setObjectName(u"expiryTime"_s);
    m_time->setAccessibleName(tr("End time"));
    m_time->setDisplayFormat(views::timeFormat());
    m_time->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_zone->setObjectName(u"expiryZone"_s);

    QHBoxLayout *wallClock = makeRow(8);
    wallClock->addWidget(m_date, 3);
    wallClock->addWidget(m_time, 2);
    QVBoxLayout *custom = makeColumn(8);
    custom->addLayout(wallClock);
    custom->addWidget(m_zone);
    m_custom->setLayout(custom);
    setLayout(makeColumn(8));
    layout()->addWidget(m_preset);
    layout()->addWidget(m_custom);
    setFocusProxy(m_preset);

    connect(m_preset, &QComboBox::currentIndexChanged, this, &ExpiryEditor::onEdited);
    connect(m_date, &QDateEdit::dateChanged, this, &ExpiryEditor::onEdited);
    connect(m_time, &QTimeEdit::timeChanged, this, &ExpiryEditor::onEdited);
    connect(m_zone, &ZonePicker::zonePicked, this, &ExpiryEditor::onEdited);
}

void ExpiryEditor::setChoice(const links::ExpiryChoice &choice)
{
    // Setting a value that an editor already has would still disturb what is being typed into it.
    const QSignalBlocker blocker(this);
    m_preset->setCurrentIndex(static_cast<int>(choice.preset));
    if (m_date->date() != choice.date)
        m_date->setDate(choice.date);
    if (m_time->time() != choice.time)
        m_time->setTime(choice.time);
    if (m_zone->zone() != choice.zone || m_zone->currentText().isEmpty())
        m_zone->setZone(choice.zone);
    m_custom->setVisible(choice.preset == ExpiryPreset::Custom);
}

void ExpiryEditor::setInvalid(bool isInvalid)
{
    ui::setInvalid(m_date, isInvalid);
    ui::setInvalid(m_time, isInvalid);
}

void ExpiryEditor::onEdited()
{
    emit choiceEdited(
        {static_cast<ExpiryPreset>(m_preset->currentIndex()), m_date->date(), m_time->time(), m_zone->zone()});
}

} // namespace linkdesk::ui
