#include "app/providers/linkdesk/rest_shortener.h"

#include "app/providers/common/api_protocol.h"
#include "app/providers/common/api_requests.h"
#include "app/providers/linkdesk/api_json.h"
#include "models/core/text.h"
#include "models/domain/clicks/stats_json.h"
#include "models/domain/links/checks_json.h"
#include "models/domain/links/link_json.h"
#include "models/domain/links/overview.h"

namespace linkdesk::providers {
namespace {

template <typename T>
QJsonObject bulkBody(const QList<services::Keyed<T>> &items, QJsonObject (*write)(const T &))
{
    QJsonArray array;
    for (const auto &[value, key] : items) {
        QJsonObject object = write(value);
        object.insert("idempotencyKey"_L1, key);
        array.append(object);
    }
    return {{u"links"_s, array}};
}

QJsonObject changeOf(const links::Link &link, const links::LinkSettings &settings)
{
    return changedFields(toJson(link.settings), toJson(settings));
}

} // namespace

RestShortener::RestShortener(const QString &address, const QString &key, std::chrono::milliseconds timeout,
                             std::optional<std::chrono::milliseconds> infoTimeout)
    : m_transport(address, linkdeskProtocol(key), timeout)
    , m_infoTimeout(infoTimeout)
{
    links::ServiceInfo firstRelease;
    adaptTo(firstRelease);
}

void RestShortener::adaptTo(links::ServiceInfo &info)
{
    using enum services::Ability;
    m_capabilities.abilities = {
        ListAllLinks,  BulkCreate, Transfer,     Edit,       Pause,         Delete,
        Restore,       History,    PrivateLinks, StartDates, FallbackPages, CampaignEnds,
        ClicksInLists, TestVisits, Reports,      ManageKeys, Owners,        ClicksStayInCampaign};
    using links::Feature;
    for (const auto &[feature, ability] : {std::pair{Feature::CampaignRestore, RestoreCampaigns},
                                           {Feature::UtmCampaign, KeepUtmCampaign},
                                           {Feature::Invitations, Invite},
                                           {Feature::Settings, TeamSettings},
                                           {Feature::PrintedCodes, PrintedCodes},
                                           {Feature::BulkEdits, BulkEdit},
                                           {Feature::ListFilters, ListFilters},
                                           {Feature::CampaignHold, CampaignHolds},
                                           {Feature::Rules, Rules},
                                           {Feature::Variants, Variants},
                                           {Feature::Aliases, FurtherAliases},
                                           {Feature::ClickLimit, ClickLimits},
                                           {Feature::Missed, MissedCodes},
                                           {Feature::Checks, StoredChecks},
                                           {Feature::Overview, Overview},
                                           {Feature::Steps, Quarters},
                                           {Feature::Narrowing, Narrowing},
                                           {Feature::ClickTable, ClickTable},
                                           {Feature::Sent, SentCounts},
                                           {Feature::SharedReports, SharedReports}}) {
        if (info.features.contains(feature))
            m_capabilities.abilities.append(ability);
    }
    info.rules.ownRules = [abilities = m_capabilities.abilities](const links::LinkSettings &settings,
                                                                 FieldErrors &errors) {
        services::checkRoutingIsOffered(abilities, Tr::tr("This version of the service"), settings, errors);
    };
}

template <typename T>
void RestShortener::call(const net::ApiRequest &request, std::optional<T> (*read)(const QJsonObject &),
                         const Reply<T> &reply)
{
    m_transport.send(request, net::parsing(read, reply));
}

void RestShortener::fetchInfo(const Reply<links::ServiceInfo> &reply)
{
    call({.method = "GET", .path = u"/api/info"_s, .timeout = m_infoTimeout}, links::serviceInfoFromJson,
         reply.through(this, [this, reply](auto info) {
             if (info)
                 adaptTo(*info);
             reply(info);
         }));
}

void RestShortener::createLink(const links::LinkDraft &draft, const QString &idempotencyKey,
                               const Reply<links::Link> &reply)
{
    call({"POST", u"/api/links"_s, toJson(draft), {{"Idempotency-Key", idempotencyKey.toUtf8()}}}, links::linkFromJson,
         reply);
}

void RestShortener::createLinks(const QList<services::Keyed<links::LinkDraft>> &drafts,
                                const Reply<services::LinkResults> &reply)
{
    call({"POST", u"/api/links/bulk"_s, bulkBody(drafts, links::toJson)}, resultsFromJson, reply);
}

void RestShortener::transferLinks(const QList<services::Keyed<links::Link>> &links,
                                  const Reply<services::LinkResults> &reply)
{
    call({"POST", u"/api/links/transfer"_s, bulkBody(links, links::toTransferJson)}, resultsFromJson, reply);
}

void RestShortener::editLink(const links::Link &link, const links::LinkSettings &settings,
                             const Reply<links::Link> &reply)
{
    call({"PATCH",
          linkPath(link.code),
          changeOf(link, settings),
          {{"If-Match", '"' + QByteArray::number(link.version) + '"'}}},
         links::linkFromJson, reply);
}

void RestShortener::editLinks(const QList<services::LinkEdit> &edits, services::PastDates pastDates,
                              const Reply<services::LinkResults> &reply)
{
    QJsonArray items;
    for (const auto &[link, settings] : edits)
        items.append(
            QJsonObject{{u"code"_s, link.code}, {u"version"_s, link.version}, {u"change"_s, changeOf(link, settings)}});
    const QJsonObject body{{u"edits"_s, items}, {u"allowPastDates"_s, pastDates == services::PastDates::Allowed}};
    call({"POST", u"/api/link-edits"_s, body}, resultsFromJson, reply);
}

void RestShortener::setPaused(const QString &code, bool isPaused, const Reply<Done> &reply)
{
    call({"PATCH", linkPath(code), QJsonObject{{u"disabled"_s, isPaused}}}, doneFromJson, reply);
}

void RestShortener::setDeleted(const QString &code, bool isDeleted, const Reply<Done> &reply)
{
    call(isDeleted ? net::ApiRequest{"DELETE", linkPath(code)}
                   : net::ApiRequest{"POST", linkPath(code) + u"/restore"_s, QJsonObject()},
         doneFromJson, reply);
}

void RestShortener::fetchHistory(const QString &code, const Reply<QList<links::Revision>> &reply)
{
    call({"GET", linkPath(code) + u"/history"_s}, revisionsFromJson, reply);
}

void RestShortener::listCampaigns(const Reply<Campaigns> &reply)
{
    call(campaignsRequest(), links::campaignsFromJson, reply);
}

void RestShortener::saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                                 const Reply<links::Campaign> &reply)
{
    links::Campaign edited = campaign;
    edited.settings = settings;
    // A campaign from another workspace may have a hold. Its links then bring their starts along.
    edited.settings.holdsLinks = settings.holdsLinks && can(services::Ability::CampaignHolds);
    if (!can(services::Ability::StoredChecks)) {
        edited.settings.languages = campaign.settings.languages;
        edited.settings.mustContain = campaign.settings.mustContain;
    }
    if (!can(services::Ability::SentCounts)) {
        edited.settings.sent = campaign.settings.sent;
        edited.settings.repeatOf = campaign.settings.repeatOf;
    }
    const QJsonObject body = changedFields(toJson(campaign), toJson(edited));
    call(campaign.id == 0 ? net::ApiRequest{"POST", u"/api/campaigns"_s, body}
                          : net::ApiRequest{"PATCH", u"/api/campaigns/%1"_s.arg(campaign.id), body},
         savedCampaignFromJson, reply);
}

void RestShortener::deleteCampaign(qint64 id, const Reply<Done> &reply)
{
    call({"DELETE", u"/api/campaigns/%1"_s.arg(id)}, doneFromJson, reply);
}

void RestShortener::restoreCampaign(qint64 id, const Reply<links::Campaign> &reply)
{
    call({"POST", u"/api/campaigns/%1/restore"_s.arg(id), QJsonObject()}, savedCampaignFromJson, reply);
}

void RestShortener::listChannels(const Reply<Channels> &reply)
{
    call({"GET", u"/api/channels"_s}, links::channelsFromJson, reply);
}

void RestShortener::saveChannels(const Channels &channels, const Reply<Done> &reply)
{
    call({"PUT", u"/api/channels"_s, QJsonObject{{u"items"_s, toJsonArray(channels)}}}, doneFromJson, reply);
}

void RestShortener::fetchLink(const QString &code, const Reply<links::Link> &reply)
{
    call({"GET", linkPath(code)}, links::linkFromJson, reply);
}

void RestShortener::listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply)
{
    call(listRequest(query), links::linkPageFromJson, reply);
}

void RestShortener::listLabels(const Reply<links::LinkLabels> &reply)
{
    call({"GET", u"/api/labels"_s}, links::linkLabelsFromJson, reply);
}

void RestShortener::listMissedCodes(const Reply<QList<links::MissedCode>> &reply)
{
    call({"GET", u"/api/missed"_s}, links::missedCodesFromJson, reply);
}

void RestShortener::fetchOverview(const QTimeZone &zone, const Reply<links::Overview> &reply)
{
    call({"GET", u"/api/overview"_s + queryOf({{"tz", QString::fromUtf8(zone.id())}})}, links::overviewFromJson, reply);
}

void RestShortener::checkAlias(const QString &alias, const QString &destination,
                               const Reply<links::AliasAvailability> &reply)
{
    const QString page = destination.section(u'?', 0, 0).left(500);
    call({"GET", u"/api/aliases/"_s + escaped(alias) + queryOf({{"longUrl", page}})}, aliasAnswerFromJson, reply);
}

void RestShortener::fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                               const Reply<clicks::Stats> &reply)
{
    call(statsRequest(subject, query), clicks::statsFromJson, reply);
}

void RestShortener::fetchCampaignClicks(const clicks::StatsQuery &query, const Reply<Campaigns> &reply)
{
    call(campaignsRequest(query), links::campaignsFromJson, reply);
}

void RestShortener::fetchClickTable(const clicks::Subject &subject, const clicks::StatsQuery &query,
                                    const Reply<clicks::ClickTablePage> &reply)
{
    call(clickTableRequest(subject, query), clicks::clickTablePageFromJson, reply);
}

void RestShortener::listNotes(const Reply<QList<reports::ChartNote>> &reply)
{
    call({"GET", u"/api/notes"_s}, reports::chartNotesFromJson, reply);
}

void RestShortener::saveNote(const reports::ChartNote &note, const Reply<Done> &reply)
{
    call({"POST", u"/api/notes"_s, toJson(note)}, doneFromJson, reply);
}

void RestShortener::deleteNote(const QString &id, const Reply<Done> &reply)
{
    call({"DELETE", u"/api/notes"_s + queryOf({{"id", id}})}, doneFromJson, reply);
}

void RestShortener::listReports(const Reply<QList<reports::SavedReport>> &reply)
{
    call({"GET", u"/api/reports"_s}, reports::savedReportsFromJson, reply);
}

void RestShortener::saveReport(const reports::SavedReport &report, const Reply<Done> &reply)
{
    call({"POST", u"/api/reports"_s, toJson(report)}, doneFromJson, reply);
}

void RestShortener::deleteReport(const QString &name, const Reply<Done> &reply)
{
    call({"DELETE", u"/api/reports"_s + queryOf({{"name", name}})}, doneFromJson, reply);
}

void RestShortener::createKey(const QString &name, links::Access access, const Reply<QString> &reply)
{
    const QJsonObject body{{u"name"_s, name}, {u"access"_s, links::accessNames[access]}};
    call({"POST", u"/api/keys"_s, body}, secretFromJson, reply);
}

void RestShortener::listKeys(const Reply<QList<services::KeyInfo>> &reply)
{
    call({"GET", u"/api/keys"_s}, keysFromJson, reply);
}

void RestShortener::revokeKey(const QString &name, const Reply<Done> &reply)
{
    call({"DELETE", u"/api/keys/"_s + escaped(name)}, doneFromJson, reply);
}

void RestShortener::invite(const QString &name, links::Access access, const Reply<QString> &reply)
{
    const QJsonObject body{{u"name"_s, name}, {u"access"_s, links::accessNames[access]}};
    call({"POST", u"/api/invitations"_s, body}, invitationFromJson, reply);
}

void RestShortener::fetchSettings(const Reply<links::TeamSettings> &reply)
{
    call({"GET", u"/api/settings"_s}, links::teamSettingsFromJson, reply);
}

void RestShortener::saveSettings(const links::TeamSettingsEdit &edit, const Reply<links::TeamSettings> &reply)
{
    call({"PATCH", u"/api/settings"_s, toPatch(edit)}, links::teamSettingsFromJson, reply);
}

void RestShortener::fetchChecks(const QStringList &codes, const Reply<links::StoredChecks> &reply)
{
    if (can(services::Ability::StoredChecks))
        fetchRestOfChecks(codes, {}, reply);
    else
        refuse(reply);
}

void RestShortener::saveChecks(const QList<links::CheckResult> &results, const Reply<QStringList> &reply)
{
    if (can(services::Ability::StoredChecks))
        saveRestOfChecks(results, {}, reply);
    else
        refuse(reply);
}

void RestShortener::acceptFinding(const links::Acceptance &acceptance, const Reply<Done> &reply)
{
    if (can(services::Ability::StoredChecks))
        call({"POST", u"/api/acceptances"_s, toJson(acceptance)}, doneFromJson, reply);
    else
        refuse(reply);
}

void RestShortener::signOff(qint64 campaignId, const Reply<links::Campaign> &reply)
{
    if (can(services::Ability::StoredChecks))
        call({"POST", u"/api/campaigns/%1/sign-off"_s.arg(campaignId), QJsonObject()}, savedCampaignFromJson, reply);
    else
        refuse(reply);
}

void RestShortener::fetchRestOfChecks(const QStringList &codes, const links::StoredChecks &found,
                                      const Reply<links::StoredChecks> &reply)
{
    if (codes.isEmpty()) {
        reply.later(found);
        return;
    }
    const QJsonObject body{{u"codes"_s, QJsonArray::fromStringList(codes.mid(0, links::maxChecksAtOnce))}};
    const auto next = [this, rest = codes.mid(links::maxChecksAtOnce), found, reply](const links::StoredChecks &more) {
        fetchRestOfChecks(rest, {found.results + more.results, found.acceptances + more.acceptances}, reply);
    };
    call({"POST", u"/api/checks/lookup"_s, body}, links::storedChecksFromJson,
         reply.after<links::StoredChecks>(this, next));
}

void RestShortener::saveRestOfChecks(const QList<links::CheckResult> &results, const QStringList &stale,
                                     const Reply<QStringList> &reply)
{
    constexpr qsizetype bytesAtOnce = 2'000'000;
    if (results.isEmpty()) {
        reply.later(stale);
        return;
    }
    QJsonArray items;
    for (qsizetype bytes = 0;
         bytes < bytesAtOnce && items.size() < std::min<qsizetype>(results.size(), links::maxChecksAtOnce);) {
        const QJsonObject item = toJson(links::fittedToLimits(results.at(items.size())));
        bytes += toBytes(item).size();
        items.append(item);
    }
    const auto next = [this, rest = results.mid(items.size()), stale, reply](const QStringList &more) {
        saveRestOfChecks(rest, stale + more, reply);
    };
    call({"POST", u"/api/checks"_s, QJsonObject{{u"results"_s, items}}}, staleCodesFromJson,
         reply.after<QStringList>(this, next));
}

} // namespace linkdesk::providers
