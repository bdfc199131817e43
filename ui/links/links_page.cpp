#include "ui/links/links_page.h"

#include "ui/links/composer_panel.h"
#include "ui/links/details_panel.h"
#include "ui/links/history_panel.h"
#include "ui/links/link_browser.h"
#include "ui/links/link_table.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toast.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace linkdesk::ui {

using links::Link;

LinksPage::LinksPage(views::ViewContext context)
    : m_context(std::move(context))
    , m_exporter(m_context, this)
    , m_operations(m_context)
    , m_menu(new LinkMenu(m_exporter, m_operations, m_context.workspace.isReadOnly(), this))
    , m_browser(new LinkBrowser(m_context, m_menu))
    , m_composer(new ComposerPanel(m_context))
    , m_editor(new ComposerPanel(m_context))
    , m_details(new DetailsPanel(m_context, m_menu))
    , m_history(new HistoryPanel(m_context))
    , m_toast(new Toast(m_browser))
{
    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_browser, 1);
    for (const QList<SidePanel *> all = panels(); SidePanel * panel : all)
        row->addWidget(panel);
    setLayout(row);
    showPanel(nullptr);
    connectBrowser();
    connectPanels();
    connectCommands();

    connect(&m_refreshTimer, &QTimer::timeout, this, &LinksPage::refresh);
    m_refreshTimer.start(std::chrono::milliseconds(1500));
}

LinksPage::~LinksPage()
{
    // They refer to the context, which would be gone by the time that QWidget deleted them.
    qDeleteAll(panels());
    delete m_browser;
}

void LinksPage::connectBrowser()
{
    connect(m_browser, &LinkBrowser::newLinkRequested, this, [this] { compose(); });
    connect(m_browser, &LinkBrowser::exportRequested, this, &LinksPage::exportList);
    connect(m_browser, &LinkBrowser::sampleRequested, this, &LinksPage::sampleRequested);
    connect(m_browser, &LinkBrowser::thisComputerRequested, this, &LinksPage::thisComputerRequested);
    connect(m_browser->table(), &LinkTable::selectionChosen, this, &LinksPage::showSelection);
    connect(m_browser->table(), &LinkTable::selectionRefreshed, this, &LinksPage::updateMenu);
}

void LinksPage::connectPanels()
{
    for (ComposerPanel *form : {m_composer, m_editor}) {
        connect(&form->composer(), &views::Composer::saved, this,
                [this, form](const Link &link, bool isNew) { onSaved(form, link, isNew); });
    }
    connect(m_details, &DetailsPanel::copyRequested, this, [this] { m_exporter.copy(selection(), false); });
    connect(m_details, &DetailsPanel::openRequested, this, [this] { m_exporter.openAsTest(m_details->link()); });
    connect(m_details, &DetailsPanel::linkChanged, this, &LinksPage::updateMenu);
    for (const QList<SidePanel *> all = panels(); SidePanel * panel : all) {
        connect(panel, &SidePanel::closeRequested, this, [this, panel] {
            if (panel == m_details)
                m_browser->table()->selectLink({});
            showSelection();
        });
    }
}

void LinksPage::connectCommands()
{
    const auto openEditor = [this](void (views::Composer::*load)(const Link &), const Link &link) {
        showPanel(m_editor);
        if (m_editor->composer().isSending())
            m_toast->present(tr("This link is still being saved"));
        else
            (m_editor->composer().*load)(link);
        m_editor->begin();
    };
    connect(m_menu, &LinkMenu::editRequested, this,
            [openEditor](const Link &link) { openEditor(&views::Composer::edit, link); });
    connect(m_menu, &LinkMenu::duplicateRequested, this,
            [openEditor](const Link &link) { openEditor(&views::Composer::duplicate, link); });
    connect(m_menu, &LinkMenu::historyRequested, this, [this](const Link &link) {
        showPanel(m_history);
        m_history->showLink(link);
    });
    connect(&m_exporter, &LinkExporter::announced, m_toast,
            [this](const QString &heading, const QString &detail) { m_toast->present(heading, detail); });
    connect(m_toast, &Toast::buttonClicked, this, &LinksPage::undo);
    connect(&m_operations, &views::LinkOperations::finished, this, [this](const views::LinkOperations::Report &report) {
        m_undoable = report;
        m_toast->present(report.heading(), report.detail(), report.done.isEmpty() ? QString() : tr("Undo"));
        refresh();
    });
}

void LinksPage::compose(const QString &destination)
{
    if (workspace().isReadOnly()) {
        m_toast->present(tr("Your key can only read"), tr("Ask an admin for an editor's key."));
        return;
    }
    m_browser->table()->selectLink({});
    showPanel(m_composer);
    if (isVisible())
        m_composer->begin(destination);
}

views::Composer &LinksPage::composer() const
{
    return m_composer->composer();
}

void LinksPage::exportList()
{
    m_exporter.saveTable(m_browser->query());
}

void LinksPage::focusSearch()
{
    if (isVisible())
        m_browser->focusSearch();
}

void LinksPage::sortByNextOrder(views::LinkListModel::Column column)
{
    m_browser->sortByNextOrder(column);
}

void LinksPage::refresh()
{
    if (!isVisible() || window()->isMinimized())
        return;
    m_browser->refresh();
    if (!m_details->isHidden())
        m_details->refresh();
}

void LinksPage::keyPressEvent(QKeyEvent *event)
{
    // These arrive here only if no text field has the focus to take them.
    if (event->matches(QKeySequence::Copy) && !selection().isEmpty()) {
        m_exporter.copy(selection(), false);
    } else if (event->matches(QKeySequence::Paste)) {
        compose(QGuiApplication::clipboard()->text().trimmed());
    } else if (event->matches(QKeySequence::Undo)) {
        // The key undoes only what the toast is offering to undo, never something long forgotten.
        m_toast->clickButton();
    } else if (event->matches(QKeySequence::Cancel)) {
        m_browser->table()->selectLink({});
        showSelection();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LinksPage::showEvent(QShowEvent *)
{
    updateMenu();
    refresh();
}

void LinksPage::hideEvent(QHideEvent *)
{
    // No key pressed on another page may delete a link that cannot be seen.
    m_menu->setSelection({});
}

QList<SidePanel *> LinksPage::panels() const
{
    return {m_composer, m_editor, m_details, m_history};
}

void LinksPage::showPanel(SidePanel *panel)
{
    // The page takes the focus from a panel that closes, so that keys still reach it while the list is empty.
    if (const QWidget *focused = window()->focusWidget();
        focused != nullptr && isAncestorOf(focused) && !m_browser->isAncestorOf(focused))
        (m_browser->table()->isVisible() ? static_cast<QWidget *>(m_browser->table()) : this)->setFocus();
    // The others are hidden first, or the window would grow to fit two.
    for (const QList<SidePanel *> all = panels(); SidePanel * other : all) {
        if (other != panel)
            other->hide();
    }
    if (panel != nullptr)
        panel->show();
    m_browser->setFormOpen(panel == m_composer || panel == m_editor);
    updateMenu();
}

void LinksPage::showSelection()
{
    if (const QList<Link> chosen = m_browser->table()->selectedLinks(); chosen.size() == 1)
        showDetails(chosen.first());
    else
        showPanel(nullptr);
}

void LinksPage::showDetails(const Link &link)
{
    m_details->showLink(link);
    showPanel(m_details);
}

QList<Link> LinksPage::selection() const
{
    // The link in the panel stays the subject even when a search has taken its row away.
    return m_details->isHidden() ? m_browser->table()->selectedLinks() : QList{m_details->link()};
}

void LinksPage::updateMenu()
{
    const QList<Link> links = isVisible() && m_editor->isHidden() ? selection() : QList<Link>();
    m_menu->setSelection(links);
    m_browser->showSelectionCount(links.size());
}

void LinksPage::onSaved(const ComposerPanel *form, const Link &link, bool isNew)
{
    // If the user has moved on while it was being saved, the panel and the selection stay theirs.
    if (!form->isHidden()) {
        showDetails(link);
        if (isNew)
            m_browser->reveal(link.code);
    }
    refresh();
    if (isNew)
        m_exporter.copy({link}, false);
    else
        m_toast->present(tr("Saved /%1").arg(link.code));
}

void LinksPage::undo()
{
    if (const auto report = std::exchange(m_undoable, std::nullopt))
        m_operations.undo(*report);
}

} // namespace linkdesk::ui
