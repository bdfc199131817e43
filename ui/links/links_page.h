#pragma once

#include "models/features/links/change_planner.h"
#include "models/features/links/composer.h"
#include "models/features/links/link_list_model.h"
#include "models/features/links/waiting_links.h"
#include "ui/links/link_exporter.h"
#include "ui/links/link_menu.h"

#include <QTimer>
#include <QWidget>

namespace linkdesk::ui {

class Toast;

class ComposerPanel;
class CopyPanel;
class DetailsPanel;
class HistoryPanel;
class LinkBrowser;
class OutboxPanel;
class QrPanel;
class ReplacePanel;
class SelectionPanel;
class SidePanel;

/// The list of a workspace's links, and the one panel that is open beside it.
class LinksPage : public QWidget
{
    Q_OBJECT

public:
    explicit LinksPage(const features::ViewContext &context);

    void compose(const QString &destination = {});
    features::Composer &composer() const;
    void exportList();
    void showCampaign(const QString &name);
    void editFallback(const QString &code);
    void editClickLimit(const QString &code);
    /// These fetch the link first.
    void editLink(const QString &code);
    void showLink(const QString &code);
    void showHistory(const QString &code);
    /// In the form for one link, or in the one for many.
    void edit(const QList<links::Link> &links);
    /// Opens find and replace on these links, with the text as what is looked for.
    void replaceIn(const QList<links::Link> &links, const QString &text);
    void showOutbox();
    /// Makes a link of the address on the clipboard, or asks for an import of the cells there.
    void paste();
    void copyElsewhere(const QList<links::Link> &links);
    void focusSearch();
    void sortByNextOrder(features::LinkListModel::Column column);
    void refresh();
    /// As that, and a service with a quota is asked even if it is not due.
    void reload();
    /// Hears of a change to links that another page has made.
    void noteChange(const features::LinkOperations::Report &report) { m_menu->noteChange(report); }
    QList<QAction *> linkActions() const { return m_menu->actions(); }

signals:
    /// With the cells that were pasted, if any.
    void importRequested(const QString &cells);
    /// It has saved, changed or deleted some.
    void linksChanged();
    void rehearsalRequested(const QList<linkdesk::links::Link> &links);
    void reportRequested(const QList<linkdesk::links::Link> &links);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectBrowser();
    void connectPanels();
    void connectCommands();
    void connectChanges();
    void connectOutbox();
    void withLink(const QString &code, const std::function<void(const links::Link &)> &use);
    /// In the selection if that has several links, and otherwise in all that the list matches.
    void findAndReplace();
    /// Opens the second form, and has it loaded unless it is still sending.
    void openEditor(const std::function<void(features::Composer &)> &load);
    QList<SidePanel *> panels() const;
    void showPanel(SidePanel *panel);
    /// Shows the details of the one selected link, or else no panel.
    void showSelection();
    void showDetails(const links::Link &link);
    void designQrCode(const links::Link &link);
    features::LinkSelection selection() const;
    /// Asks first where the copies go, if their campaign has ended.
    void duplicate(const QList<links::Link> &links);
    void updateMenu();
    void onSaved(const ComposerPanel *form, const QList<links::Link> &links, bool areNew);

    const features::ViewContext &m_context;
    features::WaitingLinks m_waiting{m_context};
    features::LinkFetcher m_fetcher{m_context};
    LinkBrowser *m_browser;
    Toast *m_toast;
    LinkExporter m_exporter;
    features::LinkOperations m_operations;
    features::ChangePlanner m_planner{m_context};
    LinkMenu *m_menu;
    ComposerPanel *m_composer;
    /// A form of its own, so that editing or duplicating a link leaves a half-made new one alone.
    ComposerPanel *m_editor;
    DetailsPanel *m_details;
    HistoryPanel *m_history;
    SelectionPanel *m_selectionEditor;
    ReplacePanel *m_replacer;
    CopyPanel *m_copy;
    OutboxPanel *m_outbox;
    QrPanel *m_qr;
    QTimer m_refreshTimer;
};

} // namespace linkdesk::ui
