#pragma once

#include "models/services/workspaces.h"

#include <QPushButton>

namespace linkdesk::ui {

/// Names the current workspace and its address, and opens a menu of the others.
class WorkspaceButton : public QPushButton
{
    Q_OBJECT

public:
    explicit WorkspaceButton(services::Workspaces &workspaces);

    QSize sizeHint() const override;

signals:
    void addTeamRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void fillMenu();

    services::Workspaces &m_workspaces;
};

} // namespace linkdesk::ui
