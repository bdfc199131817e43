#pragma once

#include "models/features/rehearsal/daily_check.h"
#include "models/features/today/today_session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace linkdesk::ui {

class CampaignTile;
class ItemList;
class TextBlock;
class Toast;

/// The campaigns at a glance, what needs a person, and colleagues' changes. It shows a TodaySession.
class TodayPage : public QWidget
{
    Q_OBJECT

public:
    explicit TodayPage(const features::ViewContext &context);

    features::TodaySession &session() { return m_session; }
    features::DailyCheck &dailyCheck() { return m_dailyCheck; }
    void refresh();

signals:
    /// For those that another page carries out.
    void actionRequested(const linkdesk::features::TodayAction &action);
    /// With 0, all campaigns.
    void campaignRequested(qint64 id);
    void newLinkRequested();
    void draftRequested();
    void pasteRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *buildHeading();
    QWidget *buildCampaigns();
    QWidget *buildNeeds();
    QWidget *buildChanges();
    QWidget *buildDailyCheck();
    void act(const features::TodayAction &action);
    void dismiss(const features::TodayItem &item);
    void showSession();

    const features::ViewContext &m_context;
    features::TodaySession m_session{m_context};
    features::DailyCheck m_dailyCheck{m_context};
    QTimer m_refreshTimer;

    QLabel *m_date = nullptr;
    QWidget *m_campaigns = nullptr;
    QList<CampaignTile *> m_tiles;
    QPushButton *m_allCampaigns = nullptr;
    QPushButton *m_dismissed = nullptr;
    TextBlock *m_status = nullptr;
    TextBlock *m_statusDetail = nullptr;
    QPushButton *m_retry = nullptr;
    QWidget *m_summary = nullptr;
    ItemList *m_needs = nullptr;
    QWidget *m_changesCard = nullptr;
    ItemList *m_changes = nullptr;

    Toast *m_toast = nullptr;
};

} // namespace linkdesk::ui
