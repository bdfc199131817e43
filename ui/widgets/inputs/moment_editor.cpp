#include "ui/widgets/inputs/moment_editor.h"

#include "models/core/text.h"
#include "models/domain/links/written_dates.h"
#include "models/features/common/wording.h"
#include "ui/widgets/inputs/date_field.h"
#include "ui/widgets/inputs/zone_picker.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

using links::ExpiryPreset;

MomentEditor::MomentEditor(Role role, const Clock &clock)
    : m_preset(new ComboBox(role == Role::End ? tr("Ends") : tr("Starts")))
    , m_custom(new QWidget)
    , m_date(new DateField([this, role, &clock] {
        const QDate today =
            toDateTime(clock.now(), m_zone->zone().isValid() ? m_zone->zone() : QTimeZone::utc()).date();
        // What is being set up may have started a little while ago.
        return role == Role::End ? today : today.addMonths(-1);
    }))
    , m_time(new QLineEdit)
    , m_zone(new ZonePicker)
{
    const bool isEnd = role == Role::End;
    // In the order of ExpiryPreset.
    const QStringList captions{
        isEnd ? tr("Never") : tr("At once"), tr("Tonight"),   tr("Tomorrow night"), tr("In 7 days"), tr("In 30 days"),
        tr("At the end of the month"),       tr("On a date…")};
    for (int preset = 0; preset < captions.size(); ++preset) {
        if (isEnd || preset == 0 || preset == static_cast<int>(ExpiryPreset::Custom))
            m_preset->addItem(captions[preset], preset);
    }
    const QString name = isEnd ? u"expiry"_s : u"start"_s;
    m_preset->setObjectName(name + u"Preset"_s);
    m_date->setObjectName(name + u"Date"_s);
    m_date->setAccessibleName(isEnd ? tr("End date") : tr("Start date"));
    m_time->setObjectName(name + u"Time"_s);
    m_time->setAccessibleName(isEnd ? tr("End time") : tr("Start time"));
    m_zone->setObjectName(name + u"Zone"_s);

    QHBoxLayout *wallClock = makeRow(8);
    wallClock->addWidget(m_date, 7);
    wallClock->addWidget(m_time, 3);
    QVBoxLayout *custom = makeColumn(8);
    custom->addLayout(wallClock);
    custom->addWidget(m_zone);
    m_custom->setLayout(custom);
    setLayout(makeColumn(8));
    layout()->addWidget(m_preset);
    layout()->addWidget(m_custom);
    setFocusProxy(m_preset);

    connect(m_preset, &QComboBox::currentIndexChanged, this, &MomentEditor::onEdited);
    connect(m_date, &DateField::dateEdited, this, &MomentEditor::onEdited);
    connect(m_time, &QLineEdit::textEdited, this, &MomentEditor::onEdited);
    connect(m_zone, &ZonePicker::zonePicked, this, &MomentEditor::onEdited);
}

void MomentEditor::hideZone()
{
    m_zone->hide();
}

void MomentEditor::setOpenCaption(const QString &caption)
{
    if (m_preset->itemText(0) != caption)
        m_preset->setItemText(0, caption);
}

void MomentEditor::setChoice(const links::ExpiryChoice &choice)
{
    // Setting a value that an editor already has would still disturb what is being typed into it.
    const QSignalBlocker blocker(this);
    m_preset->setCurrentIndex(m_preset->findData(static_cast<int>(choice.preset)));
    if (m_date->date() != choice.date)
        m_date->setDate(choice.date);
    if (links::readTimeOfDay(m_time->text()) != choice.time)
        m_time->setText(features::timeText(choice.time));
    if (choice.zone.isValid() && (m_zone->zone() != choice.zone || m_zone->currentText().isEmpty()))
        m_zone->setZone(choice.zone);
    m_custom->setVisible(choice.preset == ExpiryPreset::Custom);
}

void MomentEditor::setInvalid(bool isInvalid)
{
    ui::setInvalid(m_date, isInvalid && m_zone->zone().isValid());
    ui::setInvalid(m_time, isInvalid && m_zone->zone().isValid());
}

void MomentEditor::onEdited()
{
    emit choiceEdited({static_cast<ExpiryPreset>(m_preset->currentData().toInt()), m_date->date(),
                       links::readTimeOfDay(m_time->text()), m_zone->zone()});
}

} // namespace linkdesk::ui
