#pragma once

#include "models/services/preferences.h"
#include "models/services/secrets.h"
#include "models/services/workspaces.h"

namespace linkdesk::desktop {

/// The teams' services that the user has added: their addresses in the preferences, and their keys in the keychain.
class TeamWorkspaces : public QObject
{
    Q_OBJECT

public:
    TeamWorkspaces(services::Preferences &preferences, services::Secrets &secrets);

    const QList<services::Workspace> &all() const { return m_workspaces; }

    void open(const QString &id);
    /// Tries the key, and keeps the team only if that works. Replies with its id.
    void add(services::Team team, const QString &key, const services::Reply<QString> &reply);
    void remove(const QString &id);

signals:
    void changed();

private:
    services::Workspace *find(const QString &id);
    /// Replies with the workspace as it is once it is open.
    void connectTo(const services::Team &team, const QString &key, const services::Reply<services::Workspace> &reply);
    void keep(const services::Team &team, const QString &key, const services::Workspace &opened);
    void openWithKey(const QString &id, const QString &key);
    void fail(const QString &id, const services::ServiceError &error);

    services::Preferences &m_preferences;
    services::Secrets &m_secrets;
    QList<services::Team> m_teams;
    QList<services::Workspace> m_workspaces;
    /// By id. Where there is no keychain, this is the only copy.
    QHash<QString, QString> m_keys;
    /// Shorteners whose first call is under way.
    QList<std::shared_ptr<services::Shortener>> m_connecting;
};

} // namespace linkdesk::desktop
