#pragma once

#include "models/features/links/link_activity.h"
#include "ui/widgets/layout/side_panel.h"

class QMenu;
class QStackedWidget;

namespace linkdesk::ui {

class ClassLegend;
class ClickChart;
class DestinationList;
class Pill;
class Placeholder;
class QrButton;

/// The selected link: where it leads, how long it works, and its clicks by the hour.
class DetailsPanel : public SidePanel
{
    Q_OBJECT

public:
    DetailsPanel(const features::ViewContext &context, QMenu *linkMenu);

    void showLink(const links::Link &link) { m_activity.show(link); }
    const links::Link &link() const { return m_activity.link(); }
    void refresh() { m_activity.refresh(); }

signals:
    void copyRequested();
    void openRequested();
    void editRequested();
    void qrDesignRequested();
    void changeRequested(const linkdesk::services::LinkEdit &edit);
    void linkChanged();

private:
    void buildFacts();
    void buildChart();
    void showFacts();
    void showRouting();
    void showClicks();

    const features::ViewContext &m_context;
    features::LinkActivity m_activity;
    Pill *m_state = nullptr;
    TextBlock *m_title = nullptr;
    TextBlock *m_shortUrl = nullptr;
    QrButton *m_qrButton = nullptr;
    TextBlock *m_destination = nullptr;
    QWidget *m_onlyDestination = nullptr;
    DestinationList *m_destinations = nullptr;
    TextBlock *m_aliases = nullptr;
    TextBlock *m_limit = nullptr;
    TextBlock *m_labels = nullptr;
    TextBlock *m_start = nullptr;
    TextBlock *m_end = nullptr;
    QStackedWidget *m_chartOrStatus = nullptr;
    ClickChart *m_chart = nullptr;
    Placeholder *m_status = nullptr;
    ClassLegend *m_legend = nullptr;
    QLabel *m_chartTitle = nullptr;
    TextBlock *m_chartNote = nullptr;
};

} // namespace linkdesk::ui
