#include "app/desktop/team_workspaces.h"

#include "app/client/rest_shortener.h"
#include "models/core/text.h"
#include "models/links/reach.h"
#include "models/views/wording.h"

#include <QUuid>

namespace linkdesk::desktop {
namespace {

using services::ServiceError;
using services::Team;
using services::Workspace;

Workspace closedWorkspace(const Team &team)
{
    return {.id = team.id,
            .kind = Workspace::Kind::Team,
            .name = views::withoutScheme(team.address),
            .address = team.address};
}

} // namespace

TeamWorkspaces::TeamWorkspaces(services::Preferences &preferences, services::Secrets &secrets)
    : m_preferences(preferences)
    , m_secrets(secrets)
    , m_teams(preferences.teams())
{
    std::ranges::transform(std::as_const(m_teams), std::back_inserter(m_workspaces), closedWorkspace);
}

void TeamWorkspaces::open(const QString &id)
{
    Workspace *workspace = find(id);
    if (workspace == nullptr || workspace->status == Workspace::Status::Open
        || workspace->status == Workspace::Status::Opening)
        return;
    workspace->status = Workspace::Status::Opening;
    if (m_keys.contains(id)) {
        openWithKey(id, m_keys[id]);
        return;
    }
    m_secrets.read(
        id, {this, [this, id](const auto &key) {
                 if (key && !key->isEmpty())
                     openWithKey(id, *key);
                 else
                     fail(id,
                          {ServiceError::Refused,
                           key ? tr("Its key is not in this computer's keychain.")
                               : tr("This computer has no keychain to keep its key in, or the keychain is locked.")});
             }});
}

void TeamWorkspaces::add(Team team, const QString &key, const services::Reply<QString> &reply)
{
    const auto known = std::ranges::find(std::as_const(m_teams), team.address, &Team::address);
    team.id = known != m_teams.cend() ? known->id : QUuid::createUuid().toString(QUuid::WithoutBraces);
    connectTo(team, key, {this, [this, team, key, reply](const auto &opened) {
                              if (!opened) {
                                  reply(opened.error());
                                  return;
                              }
                              keep(team, key, *opened);
                              reply(team.id);
                          }});
}

void TeamWorkspaces::remove(const QString &id)
{
    m_teams.removeIf([&](const Team &team) { return team.id == id; });
    m_workspaces.removeIf([&](const Workspace &workspace) { return workspace.id == id; });
    m_preferences.setTeams(m_teams);
    m_keys.remove(id);
    m_secrets.remove(id);
}

Workspace *TeamWorkspaces::find(const QString &id)
{
    const auto found = std::ranges::find(m_workspaces, id, &Workspace::id);
    return found == m_workspaces.end() ? nullptr : &*found;
}

void TeamWorkspaces::connectTo(const Team &team, const QString &key, const services::Reply<Workspace> &reply)
{
    if (links::exposesSecrets(team.address) && !team.allowsPlainHttp) {
        reply(ServiceError{
            ServiceError::Refused,
            tr("Over plain http, anyone on the network can read the key. Use https, or agree to that first.")});
        return;
    }
    const auto shortener = m_connecting.emplace_back(
        std::make_shared<client::RestShortener>(std::make_unique<client::Transport>(team.address, key)));
    shortener->fetchInfo({this, [this, team, reply, connecting = std::weak_ptr(shortener)](const auto &info) {
                              Workspace workspace = closedWorkspace(team);
                              workspace.shortener = connecting.lock();
                              m_connecting.removeOne(workspace.shortener);
                              if (!info) {
                                  reply(info.error());
                                  return;
                              }
                              workspace.status = Workspace::Status::Open;
                              workspace.info = *info;
                              reply(workspace);
                          }});
}

void TeamWorkspaces::keep(const Team &team, const QString &key, const Workspace &opened)
{
    if (Workspace *known = find(team.id)) {
        *known = opened;
        *std::ranges::find(m_teams, team.id, &Team::id) = team;
    } else {
        m_workspaces.append(opened);
        m_teams.append(team);
    }
    m_preferences.setTeams(m_teams);
    m_keys.insert(team.id, key);
    m_secrets.write(
        team.id, key,
        {this, [this, id = team.id](const auto &written) {
             if (Workspace *workspace = find(id); workspace != nullptr && !written) {
                 workspace->notice =
                     tr("This computer has no keychain that works, so the key is kept only until Linkdesk closes.");
                 emit changed();
             }
         }});
}

void TeamWorkspaces::openWithKey(const QString &id, const QString &key)
{
    const auto team = std::ranges::find(std::as_const(m_teams), id, &Team::id);
    if (team == m_teams.cend())
        return;
    connectTo(*team, key, {this, [this, id](const auto &opened) {
                               if (!opened) {
                                   fail(id, opened.error());
                               } else if (Workspace *workspace = find(id);
                                          workspace != nullptr && workspace->status == Workspace::Status::Opening) {
                                   *workspace = *opened;
                                   emit changed();
                               }
                           }});
}

void TeamWorkspaces::fail(const QString &id, const ServiceError &error)
{
    if (Workspace *workspace = find(id); workspace != nullptr && workspace->status == Workspace::Status::Opening) {
        workspace->status = Workspace::Status::Failed;
        workspace->failure = error.message;
        workspace->needsKey = error.kind == ServiceError::Refused;
        emit changed();
    }
}

} // namespace linkdesk::desktop
