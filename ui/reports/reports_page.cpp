#include "ui/reports/reports_page.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/reports/annotation_panel.h"
#include "ui/reports/chip_row.h"
#include "ui/reports/compare_panel.h"
#include "ui/reports/look_panel.h"
#include "ui/reports/range_bar.h"
#include "ui/reports/report_body.h"
#include "ui/reports/report_exporter.h"
#include "ui/reports/saved_panel.h"
#include "ui/reports/subject_picker.h"
#include "ui/widgets/feedback/placeholder.h"
#include "ui/widgets/feedback/toast.h"
#include "ui/widgets/feedback/workspace_banner.h"
#include "ui/widgets/inputs/menu_button.h"

#include <QKeyEvent>
#include <QLayout>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QWidgetAction>
#include <Qt>

namespace linkdesk::ui {

using namespace std::chrono_literals;
using features::Loading;
using features::Tone;

ReportsPage::ReportsPage(const features::ViewContext &context)
    : m_context(context)
    , m_session(context)
    , m_shared(context)
    , m_report(buildReport())
    , m_toast(new Toast(m_report))

    , m_compare(new ComparePanel(context, m_session))
    , m_look(new LookPanel(context.preferences, m_session))
    , m_annotations(new AnnotationPanel(context, m_session, m_shared, *m_toast))
    , m_saved(new SavedPanel(m_session, m_shared, *m_toast))
    , m_exporter(new ReportExporter(context, m_session, *m_toast, [this] { return m_look->options(); }))
{
    m_exporter->setParent(this);
    QMenu *exports = m_exportButtons.first()->menu();
    m_exporter->fill(*exports);
    exports->addAction(tr("L&ogo and Colour…"), this, [this] {
        m_opener = m_exportButtons.first();
        showPanel(m_look);
    });

    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_report, 1);
    for (SidePanel *panel : std::initializer_list<SidePanel *>{m_compare, m_look, m_annotations, m_saved}) {
        row->addWidget(panel);
        connect(panel, &SidePanel::closeRequested, this, [this] { showPanel(nullptr); });
    }
    setLayout(row);
    showPanel(nullptr);

    m_timeout.setSingleShot(true);
    m_refreshTimer.setSingleShot(true);
    connect(&m_shared, &features::SharedReports::written, &m_session, &features::ReportSession::reload);
    connect(&m_timeout, &QTimer::timeout, this, &ReportsPage::showState);
    connect(&m_refreshTimer, &QTimer::timeout, this, &ReportsPage::refreshInTime);
    connect(&m_session, &features::ReportSession::requestChanged, this, [this] { m_timeout.start(300ms); });
    connect(&m_session, &features::ReportSession::changed, this, &ReportsPage::showState);
    showState();
}

QWidget *ReportsPage::buildReport()
{
    QLayout *heading = buildHeading();
    auto *rangeBar = new RangeBar(m_session, m_context.clock);

    m_subtitle = makeParagraph({});
    m_subtitle->setObjectName(u"reportRange"_s);
    m_subtitle->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout *controls = makeRow(8);
    controls->addWidget(rangeBar);
    controls->addWidget(makePanelButton(u"compare"_s, tr("Compare…"), [this] { return m_compare; }));
    controls->addStretch();
    controls->addWidget(m_subtitle, 1);

    connect(rangeBar, &RangeBar::mistyped, this, [this](const QString &message) {
        m_mistake = message;
        showAdvice();
    });

    m_advice = new Banner;
    m_advice->setObjectName(u"reportAdvice"_s);
    m_status = new Placeholder;
    m_status->setObjectName(u"reportStatus"_s);
    m_body = new ReportBody(m_session);
    QVBoxLayout *scrolled = makeColumn(0, {24, 0, 14, 20});
    scrolled->addWidget(m_body);
    m_bodyOrStatus = new QStackedWidget;
    m_bodyOrStatus->addWidget(m_status);
    m_bodyOrStatus->addWidget(makeScrolling(scrolled));

    auto *report = new QWidget;
    QVBoxLayout *top = makeColumn(14, {24, 20, 24, 14});
    top->addLayout(heading);
    top->addLayout(controls);
    top->addWidget(new ChipRow(m_session, m_shared, m_context.catalog));
    top->addWidget(new WorkspaceBanner(m_context, WorkspaceBanner::Scope::Figures, report));
    top->addWidget(m_advice);
    QVBoxLayout *column = makeColumn(0);
    column->addLayout(top);
    column->addWidget(m_bodyOrStatus, 1);
    report->setLayout(column);
    return report;
}

QLayout *ReportsPage::buildHeading()
{
    m_subject = new MenuButton(ButtonRole::Title);
    m_subject->setObjectName(u"reportSubject"_s);
    m_subject->setAccessibleName(tr("What the report is about"));
    auto *picker = new SubjectPicker(m_context, true);
    picker->setFixedSize(320, 360);
    auto *holder = new QWidgetAction(m_subject);
    holder->setDefaultWidget(picker);
    m_subject->menu()->addAction(holder);
    connect(picker, &SubjectPicker::picked, this, [this](const SubjectPicker::Choice &choice) {
        m_subject->menu()->close();
        m_session.open(choice);
    });

    QPushButton *exportAs = m_exportButtons.emplace_back(makeButton(tr("Export"), ButtonRole::Menu));
    QPushButton *copy = m_exportButtons.emplace_back(makeButton(tr("Copy as image"), ButtonRole::Primary));
    exportAs->setObjectName(u"exportReport"_s);
    exportAs->setMenu(new QMenu(exportAs));

    copy->setObjectName(u"copyImage"_s);
    connect(copy, &QPushButton::clicked, this, [this] { m_exporter->copySlide(); });

    QHBoxLayout *row = makeRow(8);
    row->addWidget(m_subject);
    row->addStretch();
    row->addWidget(makePanelButton(u"annotate"_s, tr("Annotate…"), [this] { return m_annotations; }));
    if (m_shared.areOffered())
        row->addWidget(makePanelButton(u"savedReports"_s, tr("Save…"), [this] { return m_saved; }));
    row->addWidget(exportAs);
    row->addWidget(copy);
    return row;
}

QPushButton *ReportsPage::makePanelButton(const QString &name, const QString &caption,
                                          const std::function<SidePanel *()> &panel)
{
    QPushButton *button = m_panelButtons.emplace_back(makeButton(caption));
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, button, panel] {
        m_opener = button;
        showPanel(panel());
    });
    return button;
}

void ReportsPage::showPanel(SidePanel *panel)
{
    if (isVisible())
        setFocus();
    // Beside a panel, there is no room for these.
    m_subtitle->setVisible(panel == nullptr);
    for (QPushButton *button : std::as_const(m_panelButtons))
        button->setVisible(panel == nullptr);
    SidePanel::showOnly(panel, {m_compare, m_look, m_annotations, m_saved});
    if (isVisible() && panel == nullptr && m_opener != nullptr)
        m_opener->setFocus();
}

void ReportsPage::showState()
{
    const Loading loading = m_session.loading();
    const auto subjects = m_session.subjects();
    m_subject->setCaption(
        subjects.size() == 1
            ? subjects.first().name
            : tr("%1 and %2 more").arg(subjects.first().name, features::numberText(subjects.size() - 1)));
    for (QPushButton *button : std::as_const(m_exportButtons))
        button->setEnabled(loading == Loading::Done);
    if (loading == Loading::Pending && m_timeout.isActive())
        return;

    if (loading == Loading::Done)
        m_body->showContent();
    else if (loading == Loading::Pending)
        m_status->present({}, tr("Loading the clicks…"));
    else
        m_status->present(tr("The clicks could not be loaded"), m_session.failure(),
                          {{tr("Retry"), [this] { m_session.refresh(); }}});
    m_bodyOrStatus->setCurrentIndex(loading == Loading::Done ? 1 : 0);
    m_subtitle->setText(loading == Loading::Done ? m_session.content().subtitle : QString());
    showAdvice();

    // A year of hours is much to fetch, and changes little.
    const qsizetype steps =
        m_session.reports().isEmpty() ? 0 : m_session.reports().first().stats.series.size() * subjects.size();
    std::chrono::milliseconds rest = 2s + steps * 3ms + m_context.catalog.restAfterListing();
    for (const features::Report &report : m_session.reports())
        rest += report.stats.source.value_or(clicks::Source()).rest;
    m_refreshTimer.start(m_context.pollInterval(rest));
}

void ReportsPage::showAdvice()
{
    if (!m_mistake.isEmpty() || m_session.loading() != Loading::Done) {
        m_advice->present({Tone::Warning, m_mistake});
        return;
    }
    const features::Report &report = m_session.reports().first();
    const clicks::Subject subject = report.needsFallback;
    const QString age = features::ageText(report.asOf, m_context.clock.now(), m_session.zone());
    const bool isAlone = m_session.reports().size() == 1;
    QStringList sentences;
    QList<MessageAction> steps;
    if (!m_session.failure().isEmpty()) {
        m_advice->present({Tone::Error, tr("These figures are %1. %2").arg(age, m_session.failure())},
                          {{tr("Retry"), [this] { m_session.refresh(); }}});
        return;
    }
    const bool isInOtherZone = !report.request.unknownZone.isEmpty();
    if (isInOtherZone)
        sentences.append(features::standInZoneText(report.request.unknownZone, report.request.zone));
    // The first note is on how it counts. The others say that the steps are not those that were asked for.
    if (report.stats.source)
        sentences += report.stats.source->notes.mid(1);
    if (!report.whyNotCompared.isEmpty())
        sentences.append(tr("Not compared. %1").arg(report.whyNotCompared));
    if (report.stats.copiedAt)
        sentences.append(tr("These figures are %1.").arg(age));
    if (isAlone && report.peopleOutside > 0)
        sentences.append(
            tr("Clicks by people outside the campaign's dates: %1.").arg(features::numberText(report.peopleOutside)));
    if (isAlone && report.turnedAway > 0) {
        const links::Campaign *other =
            subject == report.request.subject ? nullptr : m_context.catalog.campaign(subject.id.toLongLong());
        const QString count = features::numberText(report.turnedAway);
        sentences.append(other != nullptr ? tr("Visitors after the end of “%1”: %2.").arg(other->settings.name, count)
                                          : tr("Visitors after the end: %1.").arg(count));
        sentences.append(tr("Where there is no fallback page, they are turned away."));
        if (m_context.workspace.allows(services::Ability::Edit))
            steps.append({tr("Add a fallback page"), [this, subject] { emit fallbackRequested(subject); }});
    }
    m_advice->present({isInOtherZone ? Tone::Warning : Tone::Info, sentences.join(u' ')}, steps);
}

void ReportsPage::refreshInTime()
{
    if (isVisible() && !window()->isMinimized())
        m_session.refresh();
    else
        m_refreshTimer.start(m_context.pollInterval(2s));
}

void ReportsPage::showEvent(QShowEvent *)
{
    setFocus();
    m_shared.refresh();
    // Whoever has opened the page may be about to ask for another subject.
    m_refreshTimer.start(0ms);
}

void ReportsPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        m_exporter->copySlide();
    else if (event->matches(QKeySequence::Cancel))
        showPanel(nullptr);
    else if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        m_bodyOrStatus->findChild<QScrollArea *>()->verticalScrollBar()->triggerAction(
            event->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub : QScrollBar::SliderPageStepAdd);
    else
        QWidget::keyPressEvent(event);
}

} // namespace linkdesk::ui
