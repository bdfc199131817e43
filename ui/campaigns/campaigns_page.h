#pragma once

#include "models/features/campaigns/campaign_repeater.h"
#include "models/features/common/table_model.h"
#include "models/features/links/link_operations.h"
#include "ui/links/link_exporter.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace linkdesk::ui {

class Toast;

class Banner;
class CampaignPanel;
class ChannelsPanel;
class DataTable;
class ListCard;
class RepeatPanel;
class SidePanel;

/// The list of a workspace's campaigns, with the selected one or the channels beside it.
class CampaignsPage : public QWidget
{
    Q_OBJECT

public:
    explicit CampaignsPage(const features::ViewContext &context);

    void createCampaign();
    void select(qint64 id);
    void editFallback(qint64 id);

signals:
    void linksRequested(const QString &campaign);
    void newLinksRequested(const QString &campaign);
    void rehearsalRequested(const QString &campaign);
    void reportRequested(const linkdesk::links::Campaign &campaign);
    void copyElsewhereRequested(const QList<linkdesk::links::Link> &links);
    void campaignSaved();
    void linksChanged(const linkdesk::features::LinkOperations::Report &report);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *buildList();
    void fillMenu();
    void connectPanels();
    void connectRepeating();
    void repeat(const links::Campaign &campaign);
    void showCampaigns();
    void showPanel(SidePanel *panel);
    void closePanel();
    /// Asks first if a report would be lost for good.
    void offerToRemove(const links::Campaign &campaign);
    void remove(const links::Campaign &campaign);

    links::Campaign selected() const;

    const features::ViewContext &m_context;
    features::TableModel m_rows;
    features::LinkOperations m_operations;
    features::CampaignRepeater m_repeater{m_context};
    qint64 m_selectedId = 0;
    QTimer m_refreshTimer;

    QLabel *m_total = nullptr;
    QPushButton *m_new = nullptr;
    DataTable *m_table = nullptr;
    ListCard *m_card = nullptr;
    QWidget *m_repeatTable = nullptr;
    Banner *m_failures = nullptr;
    QWidget *m_list;
    Toast *m_toast;
    LinkExporter m_exporter;
    QMenu *m_menu;
    CampaignPanel *m_panel;
    ChannelsPanel *m_channels;
    RepeatPanel *m_repeatPanel;
};

} // namespace linkdesk::ui
