#pragma once

#include "models/views/composer.h"
#include "models/views/link_list_model.h"
#include "ui/links/link_exporter.h"
#include "ui/links/link_menu.h"

#include <QTimer>

namespace linkdesk::ui {

class ComposerPanel;
class DetailsPanel;
class HistoryPanel;
class LinkBrowser;
class SidePanel;
class Toast;

/// The list of a workspace's links, and the one panel that is open beside it.
class LinksPage : public QWidget
{
    Q_OBJECT

public:
    explicit LinksPage(views::ViewContext context);
    ~LinksPage() override;

    const services::Workspace &workspace() const { return m_context.workspace; }
    void compose(const QString &destination = {});
    views::Composer &composer() const;
    void exportList();
    void focusSearch();
    void sortByNextOrder(views::LinkListModel::Column column);
    void refresh();
    QList<QAction *> linkActions() const { return m_menu->actions(); }

signals:
    void sampleRequested();
    void thisComputerRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectBrowser();
    void connectPanels();
    void connectCommands();
    QList<SidePanel *> panels() const;
    void showPanel(SidePanel *panel);
    /// Shows the details of the one selected link, or else no panel.
    void showSelection();
    void showDetails(const links::Link &link);
    QList<links::Link> selection() const;
    void updateMenu();
    void onSaved(const ComposerPanel *form, const links::Link &link, bool isNew);
    void undo();

    const views::ViewContext m_context;
    LinkExporter m_exporter;
    views::LinkOperations m_operations;
    std::optional<views::LinkOperations::Report> m_undoable;
    LinkMenu *m_menu;
    LinkBrowser *m_browser;
    ComposerPanel *m_composer;
    /// A form of its own, so that editing or duplicating a link leaves a half-made new one alone.
    ComposerPanel *m_editor;
    DetailsPanel *m_details;
    HistoryPanel *m_history;
    Toast *m_toast;
    QTimer m_refreshTimer;
};

} // namespace linkdesk::ui
