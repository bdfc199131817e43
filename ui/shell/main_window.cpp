#include "ui/shell/main_window.h"

#include "models/core/text.h"
#include "models/core/version.h"
#include "ui/links/links_page.h"
#include "ui/settings/settings_page.h"
#include "ui/shell/workspace_view.h"
#include "ui/widgets/parts.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

namespace linkdesk::ui {

MainWindow::MainWindow(services::Workspaces &workspaces, services::Preferences &preferences, const Clock &clock)
    : m_preferences(preferences)
    , m_sidebar(new Sidebar(workspaces))
    , m_workspaceView(new WorkspaceView(workspaces, preferences, clock))
    , m_pages(new QStackedWidget)
{
    // In the order of Page.
    m_pages->addWidget(m_workspaceView);
    auto *settings = new SettingsPage(workspaces, preferences, clock);
    m_pages->addWidget(settings);
    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_sidebar);
    row->addWidget(m_pages, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(row);
    buildMenus(workspaces);
    showPage(Page::Links);

    const auto addTeam = [this, settings](const QString &address) {
        showPage(Page::Settings);
        settings->beginAddingTeam(address);
    };
    connect(m_workspaceView, &WorkspaceView::keyRequested, this, addTeam);
    connect(m_sidebar, &Sidebar::addTeamRequested, this, [addTeam] { addTeam({}); });
    connect(m_sidebar, &Sidebar::pageChosen, this, &MainWindow::showPage);
    connect(&workspaces, &services::Workspaces::changed, this,
            [this, &workspaces] { setWindowTitle(tr("%1 – Linkdesk").arg(workspaces.current().name)); });

    setMinimumSize(940, 480);
    if (!restoreGeometry(preferences.windowGeometry()))
        resize(QSize(1360, 860).boundedTo(screen()->availableSize() - QSize(0, 40)));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_preferences.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::buildMenus(services::Workspaces &workspaces)
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addLinksAction(file, tr("&New Link"), QKeySequence::New, [](LinksPage &page) { page.compose(); });
    addLinksAction(file, tr("&Export…"), {}, &LinksPage::exportList);
    file->addAction(tr("Open Sample &Data"), this, [this, &workspaces] {
        workspaces.openSample();
        showPage(Page::Links);
    });
    file->addSeparator();
    file->addAction(tr("&Settings"), Qt::CTRL | Qt::Key_Comma, this, [this] { showPage(Page::Settings); })
        ->setMenuRole(QAction::PreferencesRole);
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    QMenu *link = menuBar()->addMenu(tr("&Link"));
    connect(m_workspaceView, &WorkspaceView::changed, link, [this, link] {
        const LinksPage *page = m_workspaceView->linksPage();
        link->clear();
        link->addActions(page != nullptr ? page->linkActions() : QList<QAction *>());
        link->setEnabled(page != nullptr);
    });

    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Links"), Qt::CTRL | Qt::Key_1, this, [this] { showPage(Page::Links); });
    view->addSeparator();
    addLinksAction(view, tr("&Search"), QKeySequence::Find, &LinksPage::focusSearch);
    addLinksAction(view, tr("&Refresh"), QKeySequence::Refresh, &LinksPage::refresh);
    QMenu *sort = view->addMenu(tr("S&ort By"));
    using Model = views::LinkListModel;
    for (const auto &order : {std::pair{tr("&Link"), Model::LinkColumn},
                              {tr("&End"), Model::EndsColumn},
                              {tr("&Clicks"), Model::ClicksColumn}})
        addLinksAction(sort, order.first, {}, [order](LinksPage &page) { page.sortByNextOrder(order.second); });

    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Linkdesk"), this, &MainWindow::showAbout)
        ->setMenuRole(QAction::AboutRole);
}

void MainWindow::addLinksAction(QMenu *menu, const QString &text, const QKeySequence &keys,
                                std::function<void(LinksPage &)> act)
{
    QAction *action = menu->addAction(text, keys, this, [this, act = std::move(act)] {
        showPage(Page::Links);
        act(*m_workspaceView->linksPage());
    });
    action->setEnabled(false);
    connect(m_workspaceView, &WorkspaceView::changed, action,
            [this, action] { action->setEnabled(m_workspaceView->linksPage() != nullptr); });
}

void MainWindow::showPage(Page page)
{
    m_sidebar->setPage(page);
    m_pages->setCurrentIndex(static_cast<int>(page));
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Linkdesk"), tr("Linkdesk %1").arg(productVersion()),
                                QMessageBox::Close, this);
    box->setInformativeText(
        tr("Short links for campaigns.\nFree software under the GNU GPL, version 3. Built with Qt %1.")
            .arg(QString::fromLatin1(qVersion())));
    box->setIconPixmap(windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace linkdesk::ui
