#pragma once

#include "models/features/common/view_context.h"
#include "models/features/rehearsal/same_page_check.h"
#include "models/features/today/today_item.h"
#include "ui/shell/page.h"

#include <QStackedWidget>

class QMimeData;

namespace linkdesk::ui {

class CampaignsPage;
class DraftsPage;
class ImportPage;
class LinksPage;
class RehearsalPage;
class ReportsPage;
class TodayPage;

/// The pages of one open workspace, and the ways that lead from one to another. Each is built when it is first needed.
class WorkspacePages : public QStackedWidget
{
    Q_OBJECT

public:
    WorkspacePages(const features::Environment &environment, const services::Workspace &workspace);
    ~WorkspacePages() override;

    const services::Workspace &workspace() const { return m_context.workspace; }
    bool has(Page page) const;
    void showPage(Page page);
    /// Asks the service for its links and campaigns again, and stays on the page.
    void reload();
    /// Goes to the search of the page that is on screen. False if that is not a page with its own.
    bool focusOwnSearch();

    /// Each of these brings its page to the front.
    TodayPage &today();
    LinksPage &links();
    ImportPage &importing();
    CampaignsPage &campaigns();
    DraftsPage &drafts();
    ReportsPage &reports();
    RehearsalPage &rehearsal();

    LinksPage &linksInBackground() const { return *m_links; }
    qsizetype needCount() const;

signals:
    void pageShown(linkdesk::ui::Page page);
    void needCountChanged();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectToday();
    /// Has the pages show results that none of them has made.
    void showNewResults();
    void carryOut(const features::TodayAction &action);
    /// Waits until the catalog has the campaign, as Today may have heard of it first.
    void withCampaign(qint64 id, const std::function<void(CampaignsPage &)> &use);
    void raise(QWidget *widget, Page page);
    /// The page that takes what is dropped, if one does.
    std::optional<Page> pageFor(const QMimeData &dropped) const;

    features::Catalog m_catalog;
    features::ViewContext m_context;
    features::SamePageCheck m_samePages{m_context};
    TodayPage *m_today;
    LinksPage *m_links;
    /// Each takes the focus when it is first shown.
    bool m_hasShownToday = false;
    bool m_hasShownLinks = false;
    ImportPage *m_import = nullptr;
    CampaignsPage *m_campaigns = nullptr;
    DraftsPage *m_drafts = nullptr;
    ReportsPage *m_reports = nullptr;
    RehearsalPage *m_rehearsal = nullptr;
};

} // namespace linkdesk::ui
