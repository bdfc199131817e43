#include "app/providers/assist/assisted_shortener.h"

#include "app/offline/local_links.h"
#include "app/offline/mirrored_shortener.h"
#include "app/providers/assist/check_book.h"
#include "app/providers/assist/click_counter.h"
#include "app/providers/assist/copy_overview.h"
#include "app/providers/assist/foreign_routing.h"
#include "app/providers/assist/refusals.h"
#include "app/providers/assist/report_book.h"
#include "app/providers/assist/sent_links.h"
#include "models/domain/links/overview.h"

namespace linkdesk::providers {

using links::Link;
using services::Ability;
using services::ServiceError;
using services::ServiceResult;

namespace {

/// What an edit that began with the link as it was shown makes of the link as it is now.
ServiceResult<links::LinkSettings> settingsAfterEdit(const Link &shown, links::LinkSettings wanted, const Link &current,
                                                     const Traits &traits)
{
    links::LinkSettings seen = shown.settings;
    const bool changesRules = wanted.rules != seen.rules;
    const bool changesRouting = changesRules || wanted.variants != seen.variants;
    // An earlier try of this edit may have got as far as the rules.
    const bool hasNewRules = changesRules && !mayHideRouting(current) && traits.routesAlike(current.settings, wanted);
    const bool wereUnread = traits.listLacksRules && mayHideRouting(shown);
    if (hasNewRules || wereUnread || traits.routesAlike(current.settings, seen)) {
        seen.rules = current.settings.rules;
        seen.variants = current.settings.variants;
    }
    if (seen != current.settings)
        return ServiceError{ServiceError::Refused,
                            AssistedShortener::tr("Someone has changed this link in the meantime."),
                            ServiceError::Reason::ChangedMeanwhile};
    if (!changesRouting) {
        wanted.rules = seen.rules;
        wanted.variants = seen.variants;
        return wanted;
    }

    ServiceError refusal{ServiceError::Refused};
    if (traits.routingAsSent && mayHideRouting(current))
        refusal.message =
            Tr::tr("This link has rules that only %1 shows, so its rules and split can be changed only there.")
                .arg(traits.capabilities.serviceName);
    else if (wereUnread && !hasNewRules && !seen.rules.isEmpty())
        refusal.message = Tr::tr("This link has rules at %1 that had not been loaded. Open it again to change them.")
                              .arg(traits.capabilities.serviceName);
    else
        return wanted;
    refusal.fields.add(changesRules ? QStringLiteral("rules") : QStringLiteral("variants"), refusal.message);
    return refusal;
}

} // namespace

AssistedShortener::AssistedShortener(std::unique_ptr<ServiceApi> api, const AccountAccess &access)
    : m_access(access)
    , m_api(std::move(api))
    , m_index(*m_api, access)
    , m_creator(*m_api, m_index, access)
{
    connect(&m_index, &LinkIndex::relisted, this, &Shortener::relisted);
    m_api->onFirstDomainLearned = [this](const links::ServiceInfo &info) { emit firstDomainLearned(info); };
}

template <typename T, typename Work>
void AssistedShortener::withBook(Work work, const Reply<T> &reply)
{
    m_access.store->ask(
        [work, traits = m_api->traits()](offline::LocalDatabase &database) {
            CampaignBook book(database, traits->tagFor);
            return work(book);
        },
        reply, offline::LocalStore::Durability::Original);
}

template <typename T, typename Work>
void AssistedShortener::withChecks(Work work, const Reply<T> &reply)
{
    m_access.store->ask(
        [work, traits = m_api->traits(), now = m_access.clock.now()](offline::LocalDatabase &database) {
            CampaignBook campaigns(database, traits->tagFor);
            CheckBook book(database, campaigns, now);
            return work(book);
        },
        reply, offline::LocalStore::Durability::Original);
}

void AssistedShortener::createLink(const links::LinkDraft &draft, const QString &idempotencyKey,
                                   const Reply<Link> &reply)
{
    m_creator.create({draft, idempotencyKey}, SafeCreator::Twin::Refuse, reply);
}

void AssistedShortener::createLinks(const QList<services::KeyedDraft> &drafts,
                                    const Reply<services::LinkResults> &reply)
{
    createRest(drafts, {}, reply);
}

void AssistedShortener::createRest(const QList<services::KeyedDraft> &drafts, const services::LinkResults &results,
                                   const Reply<services::LinkResults> &reply)
{
    if (results.size() == drafts.size()) {
        reply.later(results);
        return;
    }
    // A sheet may have been imported before, from another computer.
    m_creator.create(drafts[results.size()], SafeCreator::Twin::Adopt,
                     reply.through<Link>(this, [this, drafts, results, reply](const auto &link) {
                         using enum ServiceError::Reason;
                         const bool stopsAll =
                             !link && (link.error().reason == KeyRefused || link.error().reason == QuotaUsedUp);
                         if (!link && (link.error().isRetryable() || (stopsAll && results.isEmpty())))
                             reply(link.error());
                         else
                             createRest(drafts, results + services::LinkResults{link}, reply);
                     }));
}

void AssistedShortener::fetchLink(const QString &code, const Reply<Link> &reply)
{
    m_index.fetch(code, reply.through(this, [this, reply](const ServiceResult<Link> &link) {
        const bool isAnothers = !link && link.error().reason == ServiceError::Reason::AliasTaken;
        reply(isAnothers ? refusalBy(capabilities().serviceName, ServiceError::Reason::NoSuchLink) : link);
    }));
}

void AssistedShortener::listLabels(const Reply<links::LinkLabels> &reply)
{
    m_index.prepare(LinkIndex::Need::All, reply.after<Done>(this, [this, reply](Done) {
        m_access.store->ask([](offline::LocalDatabase &database) { return offline::LocalLinks(database).labels(); },
                            reply);
    }));
}

void AssistedShortener::fetchOverview(const QTimeZone &, const Reply<links::Overview> &reply)
{
    m_index.prepare(LinkIndex::Need::All, reply.after<Done>(this, [this, reply](Done) {
        m_access.store->ask(
            [traits = m_api->traits(), now = m_access.clock.now()](offline::LocalDatabase &database) {
                CampaignBook book(database, traits->tagFor);
                return overviewOfCopy(database, book, now);
            },
            reply);
    }));
}

void AssistedShortener::checkAlias(const QString &alias, const QString &destination,
                                   const Reply<links::AliasAvailability> &reply)
{
    using links::AliasAvailability;
    const bool asksService = m_api->traits()->looksAliasesUp;
    const QString slug = alias.section(u'@', 0, 0);
    const auto suggest =
        [slug, destination, domain = alias.section(u'@', 1), rules = m_api->traits()->aliases,
         year = toDateTime(m_access.clock.now(), QTimeZone::utc()).date().year()](offline::LocalDatabase &database) {
            QStringList free = links::aliasAlternatives(slug, destination, year, rules);
            free.removeIf([&](const QString &other) {
                return static_cast<bool>(offline::LocalLinks(database).find(links::codeOnDomain(other, domain), {}));
            });
            return AliasAvailability{AliasAvailability::Reason::Taken, Tr::tr("“%1” is already taken.").arg(slug),
                                     free.mid(0, 3)};
        };
    const Reply<Link> judge =
        reply.through<Link>(this, [this, reply, suggest, asksService](const ServiceResult<Link> &link) {
            if (link || link.error().reason == ServiceError::Reason::AliasTaken)
                m_access.store->ask(suggest, reply);
            else if (asksService && link.error().reason == ServiceError::Reason::NoSuchLink)
                reply(AliasAvailability{.message = tr("Not in use, as far as %1 shows").arg(capabilities().serviceName),
                                        .isCertain = false});
            else
                reply(link.error());
        });
    if (asksService && !m_api->traits()->aliases.check(slug))
        m_index.fetch(alias, judge);
    else
        m_index.find(alias, judge);
}

void AssistedShortener::editLink(const Link &link, const links::LinkSettings &settings, const Reply<Link> &reply)
{
    if (!can(Ability::Edit)) {
        refuse(reply);
        return;
    }
    // No such service can refuse an edit to a link that has changed, so it is read once more just before.
    fetchLink(link.code, reply.after<Link>(this, [this, link, settings, reply](const Link &current) {
        const auto wanted = settingsAfterEdit(link, settings, current, *m_api->traits());
        if (wanted)
            update(current, *wanted, reply);
        else
            reply(wanted.error());
    }));
}

void AssistedShortener::update(const Link &current, const links::LinkSettings &settings, const Reply<Link> &reply)
{
    struct Edit
    {
        links::LinkDraft chosen;
        /// These two as the service has them.
        Link before;
        links::LinkSettings after;
    };
    const auto prepare = [current, settings, rules = m_api->rules(),
                          now = m_access.clock.now()](CampaignBook &book) -> ServiceResult<Edit> {
        const auto wanted = settingsToSend(settings, current.settings, rules, book, now);
        if (!wanted)
            return wanted.error();
        Edit edit{{*wanted, current.codeKind == links::CodeKind::Alias ? std::optional(current.code) : std::nullopt},
                  current,
                  book.forService(*wanted)};
        edit.before.settings = book.forService(current.settings);
        edit.before.foreign->campaigns.clear();
        return edit;
    };
    withBook(prepare, reply.after<Edit>(this, [this, reply](const Edit &edit) {
        if (edit.after == edit.before.settings) {
            m_index.keep(edit.before, edit.chosen, reply);
            return;
        }
        m_api->update(edit.before, edit.after, reply.after<Link>(this, [this, edit, reply](Link edited) {
            edited.alteration = alterationOf(edited, {edit.after}, *m_api->traits());
            m_index.keep(edited, edit.chosen, reply);
        }));
    }));
}

void AssistedShortener::setDeleted(const QString &code, bool isDeleted, const Reply<Done> &reply)
{
    if (!isDeleted || !can(Ability::Delete)) {
        refuse(reply);
        return;
    }
    m_index.find(code, reply.after<Link>(this, [this, reply](const Link &link) {
        m_api->remove(link, {this, [this, reply, code = link.code](const ServiceResult<Done> &removed) {
                                 const bool isGone =
                                     removed || removed.error().reason == ServiceError::Reason::NoSuchLink;
                                 if (isGone)
                                     m_index.drop(code);
                                 reply(isGone ? Done() : removed);
                             }});
    }));
}

void AssistedShortener::listCampaigns(const Reply<Campaigns> &reply)
{
    m_index.prepare(LinkIndex::Need::All, reply.after<Done>(this, [this, reply](Done) {
        withBook([](CampaignBook &book) { return book.campaigns(); }, reply);
    }));
}

void AssistedShortener::saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                                     const Reply<links::Campaign> &reply)
{
    links::CampaignSettings kept = settings;
    kept.holdsLinks = false;
    withBook([id = campaign.id, kept](CampaignBook &book) { return book.save(id, kept); }, reply);
}

void AssistedShortener::deleteCampaign(qint64 id, const Reply<Done> &reply)
{
    withBook([id](CampaignBook &book) { return book.remove(id); }, reply);
}

void AssistedShortener::listChannels(const Reply<Channels> &reply)
{
    withBook([](CampaignBook &book) { return book.channels(); }, reply);
}

void AssistedShortener::saveChannels(const Channels &channels, const Reply<Done> &reply)
{
    withBook([channels](CampaignBook &book) { return book.saveChannels(channels); }, reply);
}

void AssistedShortener::fetchChecks(const QStringList &codes, const Reply<links::StoredChecks> &reply)
{
    withChecks([codes](CheckBook &book) { return book.fetch(codes); }, reply);
}

void AssistedShortener::saveChecks(const QList<links::CheckResult> &results, const Reply<QStringList> &reply)
{
    withChecks([results](CheckBook &book) { return book.save(results); }, reply);
}

void AssistedShortener::acceptFinding(const links::Acceptance &acceptance, const Reply<Done> &reply)
{
    withChecks([acceptance](CheckBook &book) { return book.accept(acceptance); }, reply);
}

void AssistedShortener::signOff(qint64 campaignId, const Reply<links::Campaign> &reply)
{
    // A colleague may have added or changed a link at the service.
    m_index.prepare(LinkIndex::Need::Current, reply.after<Done>(this, [this, campaignId, reply](Done) {
        withChecks([campaignId](CheckBook &book) { return book.signOff(campaignId); }, reply);
    }));
}

void AssistedShortener::fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                                   const Reply<clicks::Stats> &reply)
{
    countClicks(*m_api, m_index, m_access, subject, query, reply);
}

void AssistedShortener::fetchCampaignClicks(const clicks::StatsQuery &, const Reply<Campaigns> &reply)
{
    // A link can have several tags, so their clicks would not add up to the total. Each has a report of its own.
    if (can(Ability::Reports))
        reply.later(Campaigns());
    else
        refuse(reply);
}

void AssistedShortener::listNotes(const Reply<QList<reports::ChartNote>> &reply)
{
    m_access.store->ask([](offline::LocalDatabase &database) { return ReportBook(database).listNotes(); }, reply);
}

void AssistedShortener::saveNote(const reports::ChartNote &note, const Reply<Done> &reply)
{
    m_access.store->ask([note](offline::LocalDatabase &database) { return ReportBook(database).saveNote(note); }, reply,
                        offline::LocalStore::Durability::Original);
}

void AssistedShortener::deleteNote(const QString &id, const Reply<Done> &reply)
{
    m_access.store->ask([id](offline::LocalDatabase &database) { return ReportBook(database).deleteNote(id); }, reply,
                        offline::LocalStore::Durability::Original);
}

void AssistedShortener::listReports(const Reply<QList<reports::SavedReport>> &reply)
{
    m_access.store->ask([](offline::LocalDatabase &database) { return ReportBook(database).listReports(); }, reply);
}

void AssistedShortener::saveReport(const reports::SavedReport &report, const Reply<Done> &reply)
{
    m_access.store->ask([report](offline::LocalDatabase &database) { return ReportBook(database).saveReport(report); },
                        reply, offline::LocalStore::Durability::Original);
}

void AssistedShortener::deleteReport(const QString &name, const Reply<Done> &reply)
{
    m_access.store->ask([name](offline::LocalDatabase &database) { return ReportBook(database).deleteReport(name); },
                        reply, offline::LocalStore::Durability::Original);
}

std::unique_ptr<services::Shortener> assist(std::unique_ptr<ServiceApi> api, const AccountAccess &access)
{
    auto assisted = std::make_unique<AssistedShortener>(std::move(api), access);
    if (!access.usesCopy)
        return assisted;
    return std::make_unique<offline::MirroredShortener>(std::move(assisted), access.store, access.clock,
                                                        offline::MirroredShortener::LinkKeeper::Adapter);
}

} // namespace linkdesk::providers
