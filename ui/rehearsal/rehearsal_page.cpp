#include "ui/rehearsal/rehearsal_page.h"

#include "models/features/common/wording.h"
#include "ui/exports/sign_off_export.h"
#include "ui/rehearsal/clock_card.h"
#include "ui/rehearsal/phone_panel.h"
#include "ui/rehearsal/requests_card.h"
#include "ui/rehearsal/results_bar.h"
#include "ui/rehearsal/trace_panel.h"
#include "ui/widgets/feedback/list_card.h"
#include "ui/widgets/feedback/workspace_banner.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/inputs/menu_button.h"
#include "ui/widgets/layout/data_table.h"
#include "ui/widgets/layout/shortcuts.h"

#include <QAbstractItemModel>
#include <QKeyEvent>
#include <QLayout>
#include <QMenu>
#include <QProgressBar>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::ui {

using features::Loading;
using features::RehearsalSession;

RehearsalPage::RehearsalPage(const features::ViewContext &context, features::SamePageCheck &samePages)
    : m_context(context)
    , m_session(context, samePages)
    , m_rows(m_session)
    , m_inspector(m_session, context.tracer)
    , m_phoneAccess(m_session, context.clock)
    , m_list(buildList())
    , m_toast(new Toast(m_list))
    , m_saver(*m_toast)
    , m_trace(new TracePanel(m_session, m_inspector, *m_toast))
    , m_phone(new PhonePanel(m_phoneAccess))
{
    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_list, 1);
    row->addWidget(m_trace);
    row->addWidget(m_phone);
    connect(m_phone, &SidePanel::closeRequested, this, [this] { showPanel(nullptr); });
    connect(m_trace, &SidePanel::closeRequested, this, [this] { showPanel(nullptr); });
    setLayout(row);
    // A workspace that is left keeps its pages, where nobody would see that phones can still get in.
    connect(&context.workspaces, &services::Workspaces::changed, this, [this] {
        if (m_context.workspaces.current().id != m_context.workspace.id)
            m_phoneAccess.stop();
    });
    connectTable();

    connect(&m_session, &RehearsalSession::changed, this, &RehearsalPage::showState);
    connect(&m_session.run(), &features::CheckRun::changed, this, &RehearsalPage::showProgress);
    connect(&m_session, &RehearsalSession::fixApplied, this,
            [this](const links::Link &edited, const links::LinkSettings &before) {
                m_toast->present(tr("Changed the real /%1").arg(edited.code), {},
                                 {{tr("Undo"), [this, edited, before] { m_session.applyFix(edited, before); }}});
            });
    connect(&m_session, &RehearsalSession::failed, this,
            [this](const QString &heading, const QString &reason) { m_toast->present(heading, reason); });
    connect(m_trace, &TracePanel::editRequested, this, &RehearsalPage::editRequested);
    connect(m_results, &ResultsBar::replaceRequested, this, &RehearsalPage::replaceRequested);
    connect(&m_session, &RehearsalSession::fixRefused, this,
            [this](const QString &reason) { m_toast->present(tr("Nothing was changed"), reason); });
    showPanel(nullptr);
    showState();
}

RehearsalPage::~RehearsalPage()
{
    // They refer to the session, which would be gone by the time that QWidget deleted them.
    delete m_trace;
    delete m_phone;
    delete m_list;
}

QWidget *RehearsalPage::buildList()
{
    auto *list = new QWidget;
    m_banner = new Banner;
    m_banner->setObjectName(u"rehearsalBanner"_s);
    m_table = new DataTable(m_rows, tr("Rehearsed links"), features::RehearsalRows::FindingColumn);
    m_table->setObjectName(u"rehearsalTable"_s);
    m_card = new ListCard(m_table, u"rehearsalStatus"_s);
    m_progress = makeProgressBar();
    m_tally = makeParagraph({});
    m_tally->setObjectName(u"tally"_s);
    QHBoxLayout *status = makeRow(8, {10, 6, 10, 2});
    status->addWidget(m_progress);
    status->addWidget(m_tally, 1);
    m_card->layout()->addWidget(makeGroup(status));

    QVBoxLayout *column = makePageColumn();
    column->setSpacing(12);
    column->addLayout(buildHeading());
    column->addWidget(new WorkspaceBanner(m_context, WorkspaceBanner::Scope::Figures, list));
    column->addWidget(m_banner);
    column->addWidget(m_clock = new ClockCard(m_session, m_context.clock));
    column->addWidget(m_results = new ResultsBar(m_session, m_rows));
    column->addWidget(m_card, 3);
    auto *requests = new RequestsCard(m_session, m_phoneAccess);
    connect(requests, &RequestsCard::phoneRequested, this, &RehearsalPage::showPhone);
    column->addWidget(m_log = requests, 1);
    list->setLayout(column);
    // Beside a panel in a small window it is squeezed, rather than pushing the window wider.
    list->setMinimumSize(1, 1);
    return list;
}

QLayout *RehearsalPage::buildHeading()
{
    m_title = new MenuButton(ButtonRole::Title);
    m_save = makeButton(tr("Save results…"));
    m_checkAll = makeButton({}, ButtonRole::Primary);
    m_title->setObjectName(u"rehearsalSubject"_s);
    m_title->setAccessibleName(tr("What is rehearsed"));
    m_save->setObjectName(u"saveResults"_s);
    m_checkAll->setObjectName(u"checkAll"_s);
    connect(m_title->menu(), &QMenu::aboutToShow, this, &RehearsalPage::fillChoices);
    connect(m_save, &QPushButton::clicked, this, &RehearsalPage::saveResults);
    connect(m_checkAll, &QPushButton::clicked, this, [this] {
        if (m_session.run().isRunning()) {
            m_session.cancel();
            return;
        }
        // The list would follow the selected link, and so scroll the worst results out of sight.
        if (!m_trace->isHidden())
            showPanel(nullptr);
        m_table->scrollToTop();
        m_session.checkAll();
    });

    QHBoxLayout *row = makeRow(8);
    row->addWidget(m_title);
    row->addStretch();
    for (QPushButton *button : {m_save, m_checkAll})
        row->addWidget(button);
    return row;
}

void RehearsalPage::connectTable()
{
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &chosen) {
                if (const QString code = chosen.isEmpty() ? QString() : m_rows.rows()[chosen.first().top()].id;
                    !code.isEmpty() && code != m_inspector.code()) {
                    m_phoneAccess.select(code);
                    if (m_phone->isHidden()) {
                        m_inspector.inspect(code);
                        showPanel(m_trace);
                    }
                }
            });
    connect(&m_rows, &QAbstractItemModel::modelReset, this, [this] {
        if (const int row = m_rows.rowOf(m_phone->isHidden() ? m_inspector.code() : m_phoneAccess.code()); row >= 0)
            m_table->selectRow(row);
        else if (!m_trace->isHidden())
            showPanel(nullptr);
    });
}

void RehearsalPage::fillChoices()
{
    QMenu *menu = m_title->menu();
    menu->clear();
    for (const links::Campaign &campaign : m_context.catalog.campaigns())
        menu->addAction(literalCaption(campaign.settings.name), this,
                        [this, name = campaign.settings.name] { m_session.open({name}); });
    menu->addSeparator();
    menu->addAction(tr("All links"), this, [this] { m_session.open({}); });
}

void RehearsalPage::showState()
{
    const qsizetype count = m_session.rehearsed().links.size();
    const bool isReady = m_session.loading() == Loading::Done && count > 0;
    m_title->setCaption(m_session.title());
    m_checkAll->setText(m_session.run().isRunning() ? tr("Cancel") : tr("Check all links"));
    m_checkAll->setEnabled(isReady);
    m_clock->setVisible(isReady);
    m_results->setVisible(isReady);
    m_log->setVisible(isReady);
    showProgress();

    const QString address = features::withoutScheme(m_session.rehearsal().address());
    if (!isReady)
        m_banner->present({});
    else if (m_session.hasStandIn())
        m_banner->present(
            {features::Tone::Warning, tr("The stand-in landing page is on: a browser that opens a link at %1 sees it "
                                         "instead of the real page. Checks still go to the real one.")
                                          .arg(address)});
    else
        m_banner->present({features::Tone::Info, tr("A copy of %1 runs at %2. Visits to it stay out of your reports.")
                                                     .arg(features::linksText(count), address)});

    if (isReady)
        m_card->showView();
    else if (m_session.loading() == Loading::Pending)
        m_card->showStatus({}, tr("Copying the links…"));
    else if (m_session.loading() == Loading::Failed)
        m_card->showStatus(tr("The rehearsal could not start"), m_session.failure(),
                           {{tr("Retry"), [this] { m_session.refresh(); }}});
    else
        m_card->showStatus(
            tr("No links to rehearse"),
            tr("Make some under Links. Here you can then try them at any date, and check where they land."));
}

void RehearsalPage::showProgress()
{
    const features::CheckRun &run = m_session.run();
    m_progress->setVisible(run.isRunning());
    if (run.isRunning()) {
        m_tally->parentWidget()->show();
        m_progress->setRange(0, static_cast<int>(run.total()));
        m_progress->setValue(static_cast<int>(run.done()));
        m_tally->setText(tr("Checked %1 of %2, as at the launch")
                             .arg(features::numberText(run.done()), features::numberText(run.total())));
        m_results->present(nullptr);
        m_save->setEnabled(false);
        return;
    }
    const features::SignOff signOff = m_session.signOff();
    const bool hasResults = m_session.loading() == Loading::Done && !signOff.checks.isEmpty();
    m_save->setEnabled(hasResults && !m_session.isBeingFollowedUp());
    m_results->present(&signOff);
    m_tally->setText(hasResults ? signOff.tally() : QString());
    m_tally->parentWidget()->setVisible(hasResults);
}

void RehearsalPage::showPanel(SidePanel *panel)
{
    if (panel != m_trace) {
        m_inspector.inspect({});
        m_table->clearSelection();
    }
    // A search may take the selected link out of the list while it is being typed.
    if (panel == nullptr && m_table->isVisible() && !m_results->isAncestorOf(focusWidget()))
        m_table->setFocus();
    SidePanel::showOnly(panel, {m_trace, m_phone});
    m_table->setColumnHidden(features::RehearsalRows::AnswerColumn, panel != nullptr);
    m_table->setColumnHidden(features::RehearsalRows::LandingColumn, panel != nullptr);
}

void RehearsalPage::showPhone()
{
    showPanel(m_phone);
    m_table->selectRow(m_rows.rowOf(m_phoneAccess.code()));
    m_phone->setFocus();
}

void RehearsalPage::saveResults()
{
    const auto write = [this](const QString &path, features::SignOff signOff) {
        const auto paper =
            QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4;
        if (const auto draft = checkedDraft(m_session.rehearsed().campaignName))
            signOff.addDraft(*draft);
        m_saver.write(
            path,
            [signOff, branding = Branding::of(m_context.preferences), paper, path] {
                return saveSignOff(signOff, branding, paper, path, sheets::systemSeparator());
            },
            signOff.unchecked.isEmpty()
                ? QString()
                : tr("Not checked as they are now: %1.").arg(features::linksText(signOff.unchecked.size())));
    };
    m_saver.askForPath(
        tr("Link check of %1").arg(m_session.rehearsed().title()), {u"pdf"_s, u"csv"_s, u"xlsx"_s},
        [this, write](const QString &path) { m_session.withCurrentResults(std::bind_front(write, path)); });
}

void RehearsalPage::focusSearch()
{
    m_results->focusSearch();
}

void RehearsalPage::showEvent(QShowEvent *)
{
    setFocus();
    m_context.catalog.refresh();
    m_session.refresh();
}

void RehearsalPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        showPanel(nullptr);
    else if (event->matches(QKeySequence::Undo))
        m_toast->undo();
    else if (event->keyCombination() == keysFor(Shortcut::EditLink)[0] && !m_inspector.code().isEmpty()
             && m_session.canApplyFixes())
        emit editRequested(m_inspector.code());
    else
        QWidget::keyPressEvent(event);
}

} // namespace linkdesk::ui
