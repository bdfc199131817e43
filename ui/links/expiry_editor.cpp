#include "ui/links/expiry_editor.h"

#include "models/core/text.h"
#include "models/links/written_dates.h"
#include "models/views/wording.h"
#include "ui/widgets/combo_box.h"
#include "ui/widgets/date_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/zone_picker.h"

namespace linkdesk::ui {

using links::ExpiryPreset;

ExpiryEditor::ExpiryEditor()
    : m_preset(new ComboBox(tr("Ends")))
    , m_custom(new QWidget)
    , m_date(new DateField)
    , m_time(new QLineEdit)
    , m_zone(new ZonePicker)
{
    // In the order of ExpiryPreset.
    m_preset->addItems({tr("Never"), tr("Tonight"), tr("Tomorrow night"), tr("In 7 days"), tr("In 30 days"),
                        tr("At the end of the month"), tr("On a date…")});
    m_preset->setObjectName(u"expiryPreset"_s);

    m_date->setObjectName(u"expiryDate"_s);
    m_date->setAccessibleName(tr("End date"));
    m_time->setObjectName(u"expiryTime"_s);
    m_time->setAccessibleName(tr("End time"));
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
    connect(m_date, &DateField::dateEdited, this, &ExpiryEditor::onEdited);
    connect(m_time, &QLineEdit::textEdited, this, &ExpiryEditor::onEdited);
    connect(m_zone, &ZonePicker::zonePicked, this, &ExpiryEditor::onEdited);
}

void ExpiryEditor::setChoice(const links::ExpiryChoice &choice)
{
    // Setting a value that an editor already has would still disturb what is being typed into it.
    const QSignalBlocker blocker(this);
    m_preset->setCurrentIndex(static_cast<int>(choice.preset));
    if (m_date->date() != choice.date)
        m_date->setDate(choice.date);
    if (links::readTimeOfDay(m_time->text()) != choice.time)
        m_time->setText(views::timeText(choice.time));
    if (choice.zone.isValid() && (m_zone->zone() != choice.zone || m_zone->currentText().isEmpty()))
        m_zone->setZone(choice.zone);
    m_custom->setVisible(choice.preset == ExpiryPreset::Custom);
}

void ExpiryEditor::setInvalid(bool isInvalid)
{
    ui::setInvalid(m_date, isInvalid && m_zone->zone().isValid());
    ui::setInvalid(m_time, isInvalid && m_zone->zone().isValid());
}

void ExpiryEditor::onEdited()
{
    emit choiceEdited({static_cast<ExpiryPreset>(m_preset->currentIndex()), m_date->date(),
                       links::readTimeOfDay(m_time->text()), m_zone->zone()});
}

} // namespace linkdesk::ui
