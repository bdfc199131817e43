#include "models/features/common/workspace_notice.h"

#include "models/domain/links/reach.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

using services::Workspace;

WorkspaceNotice::WorkspaceNotice(const ViewContext &context, Scope scope)
    : m_context(context)
    , m_scope(scope)
{
    connect(&context.shortener(), &services::Shortener::outageChanged, this, &WorkspaceNotice::changed);
    connect(&context.shortener(), &services::Shortener::relisted, this, &WorkspaceNotice::changed);
    connect(&context.shortener(), &services::Shortener::firstDomainLearned, this, &WorkspaceNotice::changed,
            Qt::QueuedConnection);
    connect(&context.workspaces, &services::Workspaces::changed, this, &WorkspaceNotice::changed);
    connect(&m_aging, &QTimer::timeout, this, &WorkspaceNotice::changed);
    m_aging.start(std::chrono::seconds(10));
}

WorkspaceNotice::Content WorkspaceNotice::content() const
{
    Content shown = situation();
    // The keychain may have answered after the context's copy of the workspace was made.
    const QList<Workspace> all = m_context.workspaces.all();
    const auto workspace = std::ranges::find(all, m_context.workspace.id, &Workspace::id);
    if (workspace == all.end() || workspace->unsavedKey.isEmpty())
        return shown;
    const QStringList sentences{workspace->notice, tr("Copy it to a safe place: you need it at the next start."),
                                shown.message.text};
    shown.message = {Tone::Warning, sentences.join(u' ').trimmed()};
    shown.keyToCopy = workspace->unsavedKey;
    return shown;
}

WorkspaceNotice::Content WorkspaceNotice::situation() const
{
    const Workspace &workspace = m_context.workspace;
    if (const auto outage = workspace.outage()) {
        const QString copy =
            outage->copiedAt ? tr("Offline. This is the copy %1.")
                                   .arg(ageText(*outage->copiedAt, m_context.clock.now(), m_context.preferences.zone()))
                             : tr("Offline. This is only what had been loaded.");
        return {
            {Tone::Warning, copy + u' ' + outage->cause}, tr("Retry"), [this] { m_context.shortener().reconnect(); }};
    }
    if (workspace.kind == Workspace::Kind::Sample)
        return {{Tone::Warning, tr("This is sample data: made-up links and clicks. Nothing you do here is kept.")},
                tr("Leave the sample"),
                [this] { m_context.workspaces.open(m_context.workspaces.thisComputer().id); }};
    if (workspace.info.hasUntrustedProxy && workspace.kind == Workspace::Kind::Team)
        return {{Tone::Warning, tr("Visits reach this service through a proxy that it does not trust. So mail scanners "
                                   "count as people, and visitors and "
                                   "countries are not known. Ask whoever runs it to set --trusted-proxy.")}};
    if (m_scope == Scope::Figures)
        return {};
    if (workspace.kind == Workspace::Kind::ThisComputer)
        return {{Tone::Info,
                 tr("These links work only on this computer, while Linkdesk is open. Do not send them to readers.")},
                tr("Get links for readers…"),
                m_context.showWelcome};

    QStringList sentences{links::reachWarning(m_context.rules().baseUrl)};
    if (workspace.isReadOnly())
        sentences.prepend(tr("Your key can read links and clicks, but not change them."));
    if (!m_context.can(services::Ability::ListAllLinks))
        sentences.prepend(tr("This service cannot list or change links, so these are the ones made on this computer."));
    const std::optional<Instant> listedAt = m_context.shortener().listedAt();
    if (!listedAt)
        return {{Tone::Info, sentences.join(u' ').trimmed()}};

    const QDateTime local = toDateTime(*listedAt, m_context.preferences.zone());
    const bool isToday = local.date() == toDateTime(m_context.clock.now(), m_context.preferences.zone()).date();
    sentences.prepend(
        m_context.lackOf({{services::Ability::ClicksInLists, tr("clicks in a list. Select a link to see its own")}}));
    sentences.prepend(
        tr("As %1 had them at %2.").arg(m_context.serviceName(), isToday ? timeText(local.time()) : momentText(local)));
    return {{Tone::Info, sentences.join(u' ').simplified()}, tr("Refresh"), [this] { m_context.shortener().relist(); }};
}

} // namespace linkdesk::features
