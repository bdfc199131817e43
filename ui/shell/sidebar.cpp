#include "ui/shell/sidebar.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/shell/workspace_button.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/pill.h"

#include <QAbstractButton>
#include <Qt>

namespace linkdesk::ui {

Sidebar::Sidebar(services::Workspaces &workspaces)
    : m_badge(new Pill)
{
    setRole(this, FrameRole::Sidebar);
    setFixedWidth(200);
    QVBoxLayout *column = makeColumn(2, {12, 16, 12, 16});
    const auto addPage = [&](Page page, const QString &name, const QString &caption) {
        QPushButton *button = makeButton(caption, ButtonRole::Nav);
        button->setObjectName(name);
        button->setCheckable(true);
        m_pages.addButton(button, static_cast<int>(page));
        column->addWidget(button);
    };
    auto *switcher = new WorkspaceButton(workspaces);
    connect(switcher, &WorkspaceButton::addTeamRequested, this, &Sidebar::addTeamRequested);
    column->addWidget(switcher);
    column->addSpacing(12);
    addPage(Page::Today, u"showToday"_s, tr("Today"));
    addPage(Page::Links, u"showLinks"_s, tr("Links"));
    addPage(Page::Campaigns, u"showCampaigns"_s, tr("Campaigns"));
    addPage(Page::Drafts, u"showDrafts"_s, tr("Drafts"));
    addPage(Page::Rehearsal, u"showRehearsal"_s, tr("Rehearsal"));
    addPage(Page::Reports, u"showReports"_s, tr("Reports"));
    column->addStretch();
    addPage(Page::Settings, u"showSettings"_s, tr("Settings"));
    setLayout(column);

    QHBoxLayout *badgeRow = makeRow(0, {0, 0, 8, 0});
    badgeRow->addStretch();
    badgeRow->addWidget(m_badge);
    m_pages.button(static_cast<int>(Page::Today))->setLayout(badgeRow);
    m_badge->setObjectName(u"todayBadge"_s);
    m_badge->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_badge->hide();

    connect(&m_pages, &QButtonGroup::idClicked, this, [this](int id) { emit pageChosen(static_cast<Page>(id)); });
}

void Sidebar::setPage(Page page)
{
    QAbstractButton *current = m_pages.button(static_cast<int>(page == Page::Import ? Page::Links : page));
    current->setChecked(true);
    // Tab stops at the current page alone, and the arrow keys lead to the others.
    for (const QList<QAbstractButton *> buttons = m_pages.buttons(); QAbstractButton * button : buttons)
        button->setFocusPolicy(button == current ? Qt::TabFocus : Qt::NoFocus);
}

void Sidebar::setPageOffered(Page page, bool isOffered)
{
    m_pages.button(static_cast<int>(page))->setVisible(isOffered);
}

void Sidebar::setNeedCount(qsizetype count)
{
    m_badge->setNote({features::Tone::Error, features::numberText(count)});
    m_badge->setVisible(count > 0);
    m_pages.button(static_cast<int>(Page::Today))
        ->setAccessibleDescription(count > 0 ? tr("Things that need you: %1").arg(count) : QString());
}

} // namespace linkdesk::ui
