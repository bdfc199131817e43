#include "ui/reports/range_bar.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/widgets/inputs/date_field.h"
#include "ui/widgets/inputs/menu_button.h"
#include "ui/widgets/inputs/zone_picker.h"

#include <QMenu>

namespace linkdesk::ui {

using namespace std::chrono;
using features::ReportRange;
using RangeKind = ReportRange::Kind;

RangeBar::RangeBar(features::ReportSession &session, const Clock &clock)
    : m_session(session)
    , m_range(new MenuButton(ButtonRole::Normal))
    , m_firstDay(new DateField(
          [&session, &clock] { return toDateTime(clock.now(), session.zone()).date().addYears(-1).addDays(1); }))
    , m_lastDay(new DateField([this] { return m_firstDay->date(); }))
    , m_step(new ComboBox(tr("Step")))
    , m_zone(new ZonePicker)
{
    m_range->setObjectName(u"range"_s);
    m_range->setAccessibleName(tr("Range"));
    QHBoxLayout *days = makeRow(8);
    for (const auto &[field, name, label] :
         {std::tuple{m_firstDay, u"firstDay"_s, tr("First day")}, {m_lastDay, u"lastDay"_s, tr("Last day")}}) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setFixedWidth(fontMetrics().horizontalAdvance(u"30 Mmm 2000"_s) + 52);
        connect(field, &DateField::dateEdited, this, &RangeBar::takeDays);
        days->addWidget(field);
    }
    m_step->setObjectName(u"step"_s);
    // After the first, in the order of Step.
    m_step->addItems(
        {tr("Automatic"), tr("By quarter hour"), tr("By hour"), tr("By day"), tr("By week"), tr("By month")});
    m_step->setToolTip(tr("The chart's step. Automatic takes one that suits the range."));
    m_zone->setObjectName(u"reportZone"_s);

    setLayout(makeRow(8));
    for (QWidget *part : std::initializer_list<QWidget *>{m_range, m_days = makeGroup(days, false), m_step, m_zone})
        layout()->addWidget(part);

    connect(m_range->menu(), &QMenu::aboutToShow, this, &RangeBar::fillMenu);
    connect(m_step, &QComboBox::activated, this, [this](int index) {
        m_session.setStep(index == 0 ? std::nullopt : std::optional(static_cast<clicks::Step>(index - 1)));
    });
    connect(m_zone, &ZonePicker::zonePicked, this, [this](const QTimeZone &zone) {
        if (zone.isValid())
            m_session.setZone(zone);
        else
            emit mistyped(features::unknownZoneText());
    });
    connect(&session, &features::ReportSession::changed, this, &RangeBar::showState);
    connect(&session, &features::ReportSession::requestChanged, this, [this] {
        m_zone->setZone(m_session.zone());
        emit mistyped({});
    });
    m_zone->setZone(session.zone());
    showState();
}

void RangeBar::fillMenu()
{
    QMenu *menu = m_range->menu();
    const auto add = [&](const ReportRange &range) {
        QAction *action = menu->addAction(features::rangeCaption(range, m_session.subjects().first().subject.kind),
                                          this, [this, range] { m_session.setRange(range); });
        action->setCheckable(true);
        action->setChecked(range == m_session.range());
    };
    menu->clear();
    if (m_session.range().kind == RangeKind::SinceLaunch) {
        for (const int length : {1, 3, 7, 30, 90, 365})
            add({.kind = RangeKind::SinceLaunch, .length = days(length)});
        return;
    }
    add({RangeKind::Life});
    using enum ReportRange::Kind;
    for (const QList<RangeKind> &group : QList<QList<RangeKind>>{
             {Today, Yesterday, ThisWeek, LastWeek, ThisMonth, LastMonth, ThisQuarter, LastQuarter, ThisYear, LastYear},
             {Last7Days, Last30Days, Last90Days, Last365Days}}) {
        menu->addSeparator();
        for (const RangeKind kind : group)
            add({kind});
    }
    menu->addSeparator();
    menu->addAction(tr("Custom dates…"), this, &RangeBar::beginCustom);
}

void RangeBar::beginCustom()
{
    const features::Period shown = m_session.reports().isEmpty()
                                       ? ReportRange().resolve({}, Clock().now(), m_session.zone())
                                       : m_session.reports().first().period;
    m_firstDay->setDate(toDateTime(shown.from, m_session.zone()).date());
    m_lastDay->setDate(toDateTime(shown.to - 1ms, m_session.zone()).date());
    takeDays();
    m_firstDay->setFocus();
    m_firstDay->selectAll();
}

void RangeBar::takeDays()
{
    const QDate first = m_firstDay->date();
    const QDate last = m_lastDay->date();
    const bool isSound = first.isValid() && last.isValid() && first <= last;
    setInvalid(m_firstDay, !first.isValid());
    setInvalid(m_lastDay, !last.isValid() || (first.isValid() && !isSound));
    if (isSound)
        m_session.setRange({RangeKind::Days, first, last});
    else
        emit mistyped(first.isValid() && last.isValid()
                          ? tr("The last day lies before the first. The report still has the dates from before.")
                          : tr("That is not a date yet. The report still has the dates from before."));
}

void RangeBar::showState()
{
    const ReportRange &range = m_session.range();
    const bool isLoaded = m_session.loading() == features::Loading::Done;
    m_range->setCaption(features::rangeCaption(range, m_session.subjects().first().subject.kind));
    m_days->setVisible(range.kind == RangeKind::Days);

    // A step that the range or the service does not allow gives way to another, which the box then shows.
    const std::optional<clicks::Step> chosen = m_session.spec().step;
    m_step->setCurrentIndex(chosen ? static_cast<int>(isLoaded ? m_session.content().chart.step : *chosen) + 1 : 0);
}

} // namespace linkdesk::ui
