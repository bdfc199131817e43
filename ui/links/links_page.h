#pragma once

#include "models/views/link_list_model.h"

#include <QTimer>
#include <QWidget>

namespace linkdesk::ui {

class ComposerPanel;
class DetailsPanel;
class LinkBrowser;
class Toast;

/// The list of a workspace's links, with either the form for a new one or the selected one beside it.
class LinksPage : public QWidget
{
    Q_OBJECT

public:
    explicit LinksPage(views::ViewContext context);
    ~LinksPage() override;

    void compose(const QString &destination = {});
    void focusSearch();
    void sortByNextOrder(views::LinkListModel::Column column);
    void refresh();
    bool hasSelection() const;
    void copySelected();
    void openSelected();

signals:
    void selectionChanged();
    void sampleRequested();
    void thisComputerRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void showDetails(const links::Link &link);
    void showPanel(QWidget *panel);
    void onCreated(const links::Link &link);

    const views::ViewContext m_context;
    LinkBrowser *m_browser;
    ComposerPanel *m_composer;
    DetailsPanel *m_details;
    Toast *m_toast;
    QTimer m_refreshTimer;
};

} // namespace linkdesk::ui
