#pragma once

#include "models/views/link_list_model.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace linkdesk::ui {

class Banner;
class CampaignFilter;
class LinkTable;
class Placeholder;

/// The middle of the Links page: its heading, the search and filter, and the list in its four states.
class LinkBrowser : public QWidget
{
    Q_OBJECT

public:
    LinkBrowser(const views::ViewContext &context, QMenu *linkMenu);

    LinkTable *table() const { return m_table; }
    const links::LinkQuery &query() const { return m_model.query(); }
    void showSelectionCount(qsizetype count);
    void focusSearch();
    void sortByNextOrder(views::LinkListModel::Column column) { m_model.sortByNextOrder(column); }
    /// While a form is open, its button is the primary one.
    void setFormOpen(bool isOpen);
    void refresh();
    /// Drops any search or order that could hide a new link, and selects it.
    void reveal(const QString &code);

signals:
    void newLinkRequested();
    void exportRequested();
    void sampleRequested();
    void thisComputerRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *buildHeading(QMenu *linkMenu);
    QLayout *buildFilters();
    QWidget *buildList();
    Banner *buildWorkspaceBanner();
    void applyFilters();
    void clearFilters();
    void showStatus();

    const views::ViewContext &m_context;
    views::LinkListModel m_model;
    QTimer m_typingPause;
    QPushButton *m_selected = nullptr;
    QPushButton *m_newLink = nullptr;
    QLabel *m_total = nullptr;
    QLineEdit *m_search = nullptr;
    CampaignFilter *m_campaign = nullptr;
    QComboBox *m_state = nullptr;
    Banner *m_staleBanner = nullptr;
    QStackedWidget *m_tableOrStatus = nullptr;
    LinkTable *m_table = nullptr;
    Placeholder *m_status = nullptr;
};

} // namespace linkdesk::ui
