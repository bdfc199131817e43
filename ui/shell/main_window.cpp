#include "ui/shell/main_window.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/drafts/drafts_page.h"
#include "ui/help/help_menu.h"
#include "ui/import/import_page.h"
#include "ui/links/links_page.h"
#include "ui/settings/settings_page.h"
#include "ui/settings/welcome_page.h"
#include "ui/shell/damage_notice.h"
#include "ui/shell/paste_router.h"
#include "ui/shell/workspace_pages.h"
#include "ui/shell/workspace_view.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/shortcuts.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <Qt>

namespace linkdesk::ui {

MainWindow::MainWindow(const features::Environment &environment)
    : m_workspaces(environment.workspaces)
    , m_preferences(environment.preferences)
    , m_sidebar(new Sidebar(environment.workspaces))
    , m_workspaceView(new WorkspaceView({environment.workspaces, environment.preferences, environment.clock,
                                         environment.tracer, environment.makeRehearsal, [this] { showWelcome(); }}))
    , m_welcome(new WelcomePage(environment.workspaces))
    , m_pages(new QStackedWidget)
{
    services::Workspaces &workspaces = environment.workspaces;
    m_pages->addWidget(m_workspaceView);
    auto *settings = new SettingsPage(workspaces, m_preferences, environment.clock);
    m_pages->addWidget(settings);
    m_pages->addWidget(m_welcome);
    QVBoxLayout *column = makeColumn(0);
    column->addWidget(new DamageNotice(m_preferences, workspaces));
    column->addWidget(m_pages, 1);
    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_sidebar);
    row->addLayout(column, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(row);
    buildMenus();
    menuBar()->addMenu(new HelpMenu(environment, this));
    showPage(Page::Today);

    const auto addTeam = [this, settings](const services::Workspace &workspace) {
        showPage(Page::Settings);
        settings->beginAddingTeam(workspace);
    };
    connectWelcome(addTeam);
    connect(m_workspaceView, &WorkspaceView::keyRequested, this, addTeam);
    connect(m_sidebar, &Sidebar::addTeamRequested, this, &MainWindow::showWelcome);
    connect(settings, &SettingsPage::welcomeRequested, this, &MainWindow::showWelcome);
    connect(m_workspaceView, &WorkspaceView::pageShown, m_sidebar, &Sidebar::setPage);
    connect(m_workspaceView, &WorkspaceView::changed, this, [this] {
        if (const WorkspacePages *pages = m_workspaceView->pages())
            m_sidebar->setPageOffered(Page::Reports, pages->has(Page::Reports));
    });
    for (const auto signal : {&WorkspaceView::changed, &WorkspaceView::needCountChanged}) {
        connect(m_workspaceView, signal, this, [this] {
            const WorkspacePages *pages = m_workspaceView->pages();
            m_sidebar->setNeedCount(pages != nullptr ? pages->needCount() : 0);
        });
    }
    connect(m_sidebar, &Sidebar::pageChosen, this, &MainWindow::showPage);
    connect(&workspaces, &services::Workspaces::changed, this,
            [this, &workspaces] { setWindowTitle(tr("%1 – Linkdesk").arg(workspaces.current().name)); });

    new PasteRouter(*this, [this](const QMimeData &pasted) {
        if (m_pages->currentWidget() == m_welcome || m_workspaceView->pages() == nullptr)
            return false;
        showPage(Page::Drafts);
        m_workspaceView->pages()->drafts().take(pasted);
        return true;
    });

    setMinimumSize(940, 480);
    if (!restoreGeometry(m_preferences.windowGeometry()))
        resize(QSize(1360, 860).boundedTo(screen()->availableSize() - QSize(0, 40)));
}

MainWindow::~MainWindow()
{
    m_preferences.setWindowGeometry(saveGeometry());
}

void MainWindow::connectWelcome(const std::function<void(const services::Workspace &)> &addTeam)
{
    connect(m_welcome, &WelcomePage::connected, this, [this] { composeWhenOpen({}); });
    connect(m_welcome, &WelcomePage::tryRequested, this, [this](const QString &destination) {
        m_workspaces.open(m_workspaces.thisComputer().id);
        composeWhenOpen(destination);
    });
    connect(m_welcome, &WelcomePage::sampleRequested, this, &MainWindow::showSample);
    connect(m_welcome, &WelcomePage::addressFormRequested, this, [addTeam] { addTeam({}); });
    connect(m_welcome, &WelcomePage::left, this, [this] { showPage(Page::Links); });
    connect(m_workspaceView, &WorkspaceView::changed, this, [this] {
        if (m_pendingForm && m_pendingForm->first == m_workspaces.current().id)
            composeWhenOpen(QString(m_pendingForm->second));
    });
}

void MainWindow::composeWhenOpen(const QString &destination)
{
    showPage(Page::Links);
    m_pendingForm = {m_workspaces.current().id, destination};
    if (WorkspacePages *pages = m_workspaceView->pages()) {
        m_pendingForm.reset();
        if (!pages->workspace().isReadOnly())
            pages->links().compose(destination);
    }
}

void MainWindow::showWelcome()
{
    m_welcome->setCanLeave(!m_preferences.lastWorkspace().isEmpty()
                           || m_workspaces.current().kind == services::Workspace::Kind::Sample);
    showPage(Page::Welcome);
}

void MainWindow::showSample()
{
    m_workspaces.openSample();
    showPage(Page::Today);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride || !editsText(*static_cast<QKeyEvent *>(event), focusWidget()))
        return QMainWindow::event(event);
    event->accept();
    return true;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    qsizetype waiting = 0;
    for (const auto all = findChildren<features::LinkOperations *>(); const features::LinkOperations *operations : all)
        waiting += operations->waiting();
    if (waiting == 0 || m_quitsAnyway)
        return;
    event->ignore();
    auto *box = new QMessageBox(QMessageBox::Warning, windowTitle(), tr("Links are still being changed"),
                                QMessageBox::Cancel, this);
    box->setInformativeText(tr("If you quit now, up to %1 will stay unchanged, and there is no Undo for the others.")
                                .arg(features::linksText(waiting)));
    connect(
        box->addButton(tr("Quit anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
        [this] {
            m_quitsAnyway = true;
            close();
        },
        Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::buildMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addPageAction(file, tr("&New Link"), keysFor(Shortcut::NewLink), Page::Links,
                  [](WorkspacePages &pages) { pages.links().compose(); });
    addPageAction(file, tr("&Import…"), keysFor(Shortcut::Import), Page::Import);
    addPageAction(file, tr("&Open a Draft…"), {}, Page::Drafts,
                  [](WorkspacePages &pages) { pages.drafts().askForDraft(); });
    addPageAction(file, tr("&Export…"), {}, Page::Links, [](WorkspacePages &pages) { pages.links().exportList(); });
    addPageAction(file, tr("&Bring My Links Over…"), {}, Page::Import,
                  [](WorkspacePages &pages) { pages.importing().offerSources(); });
    file->addAction(tr("&Add a Service…"), this, &MainWindow::showWelcome);
    file->addAction(tr("Open Sample &Data"), this, &MainWindow::showSample);
    file->addSeparator();
    file->addAction(tr("&Settings"), keysFor(Shortcut::Settings), this, [this] { showPage(Page::Settings); })
        ->setMenuRole(QAction::PreferencesRole);
    file->addAction(tr("&Quit"), keysFor(Shortcut::Quit), this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    QMenu *link = menuBar()->addMenu(tr("&Link"));
    connect(m_workspaceView, &WorkspaceView::changed, link, [this, link] {
        const WorkspacePages *pages = m_workspaceView->pages();
        link->clear();
        link->addActions(pages != nullptr ? pages->linksInBackground().linkActions() : QList<QAction *>());
        link->setEnabled(pages != nullptr);
    });

    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Today"), keysFor(Shortcut::ShowToday), this, [this] { showPage(Page::Today); });
    view->addAction(tr("&Links"), keysFor(Shortcut::ShowLinks), this, [this] { showPage(Page::Links); });
    addPageAction(view, tr("&Campaigns"), keysFor(Shortcut::ShowCampaigns), Page::Campaigns);
    addPageAction(view, tr("&Drafts"), keysFor(Shortcut::ShowDrafts), Page::Drafts);
    addPageAction(view, tr("Re&hearsal"), keysFor(Shortcut::ShowRehearsal), Page::Rehearsal);
    addPageAction(view, tr("Re&ports"), keysFor(Shortcut::ShowReports), Page::Reports);
    view->addSeparator();
    view->addAction(tr("&Search"), keysFor(Shortcut::Search), this, [this] {
        if (WorkspacePages *pages = m_workspaceView->pages(); pages != nullptr && !pages->focusOwnSearch()) {
            showPage(Page::Links);
            pages->links().focusSearch();
        }
    });
    view->addAction(tr("&Refresh"), keysFor(Shortcut::Refresh), this, [this] {
        if (WorkspacePages *pages = m_workspaceView->pages())
            pages->reload();
    });
    QMenu *sort = view->addMenu(tr("S&ort By"));
    using Model = features::LinkListModel;
    for (const auto &order : {std::pair{tr("&Link"), Model::LinkColumn},
                              {tr("&End"), Model::EndsColumn},
                              {tr("&Clicks"), Model::ClicksColumn}})
        addPageAction(sort, order.first, {}, Page::Links,
                      [order](WorkspacePages &pages) { pages.links().sortByNextOrder(order.second); });

    if (runsOnMac()) {
        QMenu *windows = menuBar()->addMenu(tr("Window"));
        windows->addAction(tr("Minimise"), keysFor(Shortcut::Minimise), this, &QWidget::showMinimized);
        windows->addAction(tr("Close"), keysFor(Shortcut::Close), this, &QWidget::close);
    }
}

void MainWindow::addPageAction(QMenu *menu, const QString &text, const QKeySequence &keys, Page page,
                               std::function<void(WorkspacePages &)> act)
{
    QAction *action = menu->addAction(text, keys, this, [this, page, act = std::move(act)] {
        showPage(page);
        if (act)
            act(*m_workspaceView->pages());
    });
    action->setEnabled(false);
    connect(m_workspaceView, &WorkspaceView::changed, action, [this, action, page] {
        action->setEnabled(m_workspaceView->pages() != nullptr && m_workspaceView->pages()->has(page));
    });
}

void MainWindow::showPage(Page page)
{
    m_sidebar->setVisible(page != Page::Welcome);
    if (page == Page::Welcome) {
        m_pages->setCurrentWidget(m_welcome);
        return;
    }
    // Whoever leaves the welcome page by a menu has chosen this computer.
    if (m_pages->currentWidget() == m_welcome && m_preferences.lastWorkspace().isEmpty()
        && m_workspaces.current().kind == services::Workspace::Kind::ThisComputer)
        m_workspaces.open(m_workspaces.current().id);
    m_sidebar->setPage(page);
    m_pages->setCurrentIndex(page == Page::Settings ? 1 : 0);
    if (page != Page::Settings)
        m_workspaceView->showPage(page);
}

} // namespace linkdesk::ui
