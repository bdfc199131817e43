#pragma once

#include "app/desktop/embedded_service.h"
#include "models/services/preferences.h"
#include "models/services/workspaces.h"

namespace linkdesk::desktop {

/// "This computer" and the sample data, each on an embedded service. One that has been opened stays running, so that
/// its links keep working while the window shows the other.
class DesktopWorkspaces final : public services::Workspaces
{
    Q_OBJECT

public:
    DesktopWorkspaces(QString dataFolder, Clock &clock, services::Preferences &preferences);

    QList<services::Workspace> all() const override;
    services::Workspace current() const override { return m_current->workspace; }
    services::Workspace thisComputer() const override { return m_local.workspace; }

    void open(const QString &id) override;
    void openSample() override { open(m_sample.workspace.id); }
    void moveToPort(quint16 port) override;

private:
    struct Hosted
    {
        services::Workspace workspace;
        EmbeddedService service;
    };

    void setStatus(Hosted &hosted, services::Workspace::Status status);
    void connectTo(Hosted &hosted, const EmbeddedService::Outcome &outcome);

    QString m_dataFolder;
    services::Preferences &m_preferences;
    Hosted m_local;
    Hosted m_sample;
    Hosted *m_current = &m_local;
    /// A port that the user has asked for, until it has proved to work.
    std::optional<quint16> m_wantedPort;
};

} // namespace linkdesk::desktop
