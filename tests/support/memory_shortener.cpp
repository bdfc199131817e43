#include "tests/support/memory_shortener.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/checks_json.h"

namespace linkdesk::test {

using services::ServiceError;
using services::ServiceResult;

MemoryShortener::MemoryShortener(const Clock &clock)
    : m_clock(clock)
    , m_rules{"https://go.example", links::AliasRules::standard({})}
{
    using enum services::Ability;
    offered.abilities = {ListAllLinks,    BulkCreate, Edit,          Pause,
                         PrivateLinks,    StartDates, FallbackPages, CampaignEnds,
                         KeepUtmCampaign, ManageKeys, StoredChecks};
}

ServiceResult<links::Link> MemoryShortener::find(const QString &code) const
{
    if (!m_links.contains(code))
        return ServiceError{ServiceError::Refused, "There is no such link.", ServiceError::Reason::NoSuchLink};
    links::Link link = m_links[code];
    const Campaigns campaigns = m_campaigns.values();
    const links::Campaign *campaign = links::findCampaign(campaigns, link.settings.campaign);
    link.effectiveExpiresAt =
        link.settings.expiresAt || campaign == nullptr ? link.settings.expiresAt : campaign->settings.endsAt;
    link.state = links::Lifetime{link.settings.startsAt, link.effectiveExpiresAt, link.disabled}.stateAt(m_clock.now());
    link.goneUrls = links::stillGone(m_checks.value(code).goneUrls(), link.settings,
                                     campaign != nullptr ? campaign->settings.fallbackUrl : QString());
    return link;
}

ServiceResult<links::Link> MemoryShortener::create(const services::KeyedDraft &draft)
{
    if (const auto earlier = m_codesByKey.constFind(draft.idempotencyKey); earlier != m_codesByKey.cend()) {
        if (earlier->first == draft.value)
            return find(earlier->second);
        return ServiceError{ServiceError::Refused, "The key is used.", ServiceError::Reason::IdempotencyKeyReused};
    }
    const std::optional<QString> &alias = draft.value.customAlias;
    links::Link link{.code = alias.value_or(QString("code%1").arg(m_links.size())),
                     .codeKind = alias ? links::CodeKind::Alias : links::CodeKind::Generated,
                     .settings = draft.value.settings,
                     .createdAt = m_clock.stamp()};
    link.shortUrl = m_rules.baseUrl + '/' + link.code;
    FieldErrors errors;
    m_rules.checkSettings(link.settings, errors);
    if (!errors.isEmpty())
        return ServiceError{.kind = ServiceError::Refused, .message = errors.messages().first(), .fields = errors};
    if (m_links.contains(link.code))
        return ServiceError{ServiceError::Refused, "The alias is taken.", ServiceError::Reason::AliasTaken};

    m_links.insert(link.code, link);
    lapseSignOff(link.code);
    m_codesByKey.insert(draft.idempotencyKey, {draft.value, link.code});
    return find(link.code);
}

void MemoryShortener::fetchInfo(const Reply<links::ServiceInfo> &reply)
{
    answer(reply, [&] { return info(); });
}

void MemoryShortener::createLink(const links::LinkDraft &draft, const QString &key, const Reply<links::Link> &reply)
{
    answer(reply, [&] { return create({draft, key}); });
}

void MemoryShortener::createLinks(const QList<services::KeyedDraft> &drafts, const Reply<services::LinkResults> &reply)
{
    answer(reply, [&] {
        services::LinkResults results;
        for (const services::KeyedDraft &draft : drafts)
            results.append(create(draft));
        return results;
    });
}

void MemoryShortener::fetchLink(const QString &code, const Reply<links::Link> &reply)
{
    answer(reply, [&] { return find(code); });
}

void MemoryShortener::listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply)
{
    answer(reply, [&] {
        Links found;
        for (const links::Link &stored : std::as_const(m_links)) {
            const links::Link link = *find(stored.code);
            if ((link.code + link.settings.title + link.settings.longUrl).contains(query.search, Qt::CaseInsensitive)
                && (query.campaign.isEmpty() || nameKey(query.campaign) == nameKey(link.settings.campaign))
                && query.state.value_or(link.state) == link.state)
                found.append(link);
        }
        const qsizetype next = query.cursor.toInt() + query.limit;
        return links::LinkPage{found.mid(query.cursor.toInt(), query.limit),
                               next < found.size() ? QString::number(next) : QString(), found.size()};
    });
}

void MemoryShortener::checkAlias(const QString &alias, const QString &, const Reply<links::AliasAvailability> &reply)
{
    using links::AliasAvailability;
    answer(reply, [&] {
        return m_links.contains(alias) ? AliasAvailability{AliasAvailability::Reason::Taken, "The alias is taken."}
                                       : AliasAvailability();
    });
}

ServiceResult<links::Link> MemoryShortener::edit(const services::LinkEdit &change)
{
    links::Link &stored = m_links[change.link.code];
    if (stored.version != change.link.version)
        return ServiceError{ServiceError::Refused, "It has changed.", ServiceError::Reason::ChangedMeanwhile};
    lapseSignOff(stored.code);
    stored.settings = change.settings;
    lapseSignOff(stored.code);
    ++stored.version;
    return find(stored.code);
}

void MemoryShortener::editLink(const links::Link &link, const links::LinkSettings &settings,
                               const Reply<links::Link> &reply)
{
    answer(reply, [&] { return edit({link, settings}); });
}

void MemoryShortener::editLinks(const QList<services::LinkEdit> &edits, services::PastDates,
                                const Reply<services::LinkResults> &reply)
{
    answer(reply, [&]() -> ServiceResult<services::LinkResults> {
        services::LinkResults results;
        for (const services::LinkEdit &one : edits) {
            const links::Link stored = m_links.value(one.link.code);
            const bool isRepeat = stored.version == one.link.version + 1 && stored.settings == one.settings;
            results.append(isRepeat ? find(stored.code) : edit(one));
        }
        if (answersToLose == 0)
            return results;
        --answersToLose;
        return ServiceError{.message = "No answer came."};
    });
}

void MemoryShortener::setPaused(const QString &code, bool isPaused, const Reply<Done> &reply)
{
    answer(reply, [&] {
        m_links[code].disabled = isPaused;
        ++m_links[code].version;
        lapseSignOff(code);
        return Done();
    });
}

void MemoryShortener::listCampaigns(const Reply<Campaigns> &reply)
{
    answer(reply, [&] { return m_campaigns.values(); });
}

void MemoryShortener::saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                                   const Reply<links::Campaign> &reply)
{
    answer(reply, [&] {
        links::Campaign saved{campaign.id != 0 ? campaign.id : ++m_lastId, settings};
        saved.settings.utmCampaign = utmCampaignOf(settings);
        const links::Campaign before = m_campaigns.value(saved.id);
        saved.signature = before.signature;
        if (links::endsSignOff(before.settings, settings))
            saved.signature.lapse();
        return *m_campaigns.insert(saved.id, saved);
    });
}

void MemoryShortener::deleteCampaign(qint64 id, const Reply<Done> &reply)
{
    answer(reply, [&] {
        m_campaigns.remove(id);
        return Done();
    });
}

void MemoryShortener::listChannels(const Reply<Channels> &reply)
{
    answer(reply, [&] { return m_channels; });
}

void MemoryShortener::saveChannels(const Channels &channels, const Reply<Done> &reply)
{
    answer(reply, [&] {
        m_channels = channels;
        return Done();
    });
}

void MemoryShortener::fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                                 const Reply<clicks::Stats> &reply)
{
    answer(reply, [&] {
        clicks::Stats stats = *clicks::emptyStats(query, m_clock.now());
        for (auto visit = visits.cbegin(); visit != visits.cend(); ++visit) {
            if ((subject.id.isEmpty() || subject.id == visit.key()) && *visit >= stats.from && *visit < stats.to)
                clicks::addClicks(stats, *visit, {.people = 1});
        }
        return stats;
    });
}

void MemoryShortener::createKey(const QString &name, links::Access access, const Reply<QString> &reply)
{
    answer(reply, [&] { return "key of " + m_keys.insert(name, {name, access})->name; });
}

void MemoryShortener::listKeys(const Reply<QList<services::KeyInfo>> &reply)
{
    answer(reply, [&] { return m_keys.values(); });
}

void MemoryShortener::revokeKey(const QString &name, const Reply<Done> &reply)
{
    answer(reply, [&] {
        m_keys.remove(name);
        return Done();
    });
}

links::CheckRecord::Stamp MemoryShortener::stampOf(const QString &code) const
{
    const links::Link link = *find(code);
    const Campaigns campaigns = m_campaigns.values();
    const links::Campaign *campaign = links::findCampaign(campaigns, link.settings.campaign);
    return links::CheckRecord::Stamp::of(link, campaign != nullptr ? campaign->settings : links::CampaignSettings());
}

void MemoryShortener::lapseSignOff(const QString &code)
{
    for (links::Campaign &campaign : m_campaigns) {
        if (nameKey(campaign.settings.name) == nameKey(m_links.value(code).settings.campaign))
            campaign.signature.lapse();
    }
}

template <typename T>
links::CheckRecord::Effect MemoryShortener::take(const T &value)
{
    using enum links::CheckRecord::Effect;
    if (!m_links.contains(value.code))
        return Stale;
    const links::CheckRecord::Stamp stamp = stampOf(value.code);
    const auto effect = m_checks[value.code].take(value, stamp, "Tester", m_clock.now());
    if (effect == EndsSignOff)
        lapseSignOff(value.code);
    return effect;
}

void MemoryShortener::fetchChecks(const QStringList &codes, const Reply<links::StoredChecks> &reply)
{
    answer(reply, [&] {
        links::StoredChecks checks;
        for (const QString &code : codes) {
            if (m_links.contains(code))
                m_checks.value(code).addCurrentTo(checks, stampOf(code));
        }
        return checks;
    });
}

void MemoryShortener::saveChecks(const QList<links::CheckResult> &results, const Reply<QStringList> &reply)
{
    answer(reply, [&] {
        QStringList stale;
        for (const links::CheckResult &result : results) {
            if (take(links::fittedToLimits(result)) == links::CheckRecord::Effect::Stale)
                stale.append(result.code);
        }
        return stale;
    });
}

void MemoryShortener::acceptFinding(const links::Acceptance &acceptance, const Reply<Done> &reply)
{
    answer(reply, [&]() -> ServiceResult<Done> {
        if (take(acceptance) == links::CheckRecord::Effect::Stale)
            return ServiceError{ServiceError::Refused, links::staleAcceptanceText(),
                                ServiceError::Reason::ChangedMeanwhile};
        return Done();
    });
}

void MemoryShortener::signOff(qint64 campaignId, const Reply<links::Campaign> &reply)
{
    answer(reply, [&]() -> ServiceResult<links::Campaign> {
        QString obstacle = links::nothingToSignOffText();
        for (const links::Link &link : std::as_const(m_links)) {
            if (!m_campaigns.contains(campaignId)
                || nameKey(link.settings.campaign) != nameKey(m_campaigns[campaignId].settings.name))
                continue;
            obstacle = m_checks.value(link.code).obstacleToSignOff(link, stampOf(link.code));
            if (!obstacle.isEmpty())
                break;
        }
        if (!obstacle.isEmpty())
            return ServiceError{ServiceError::Refused, obstacle};
        m_campaigns[campaignId].signature = {links::Signature::State::SignedOff, "Tester", m_clock.stamp()};
        return m_campaigns[campaignId];
    });
}

} // namespace linkdesk::test
