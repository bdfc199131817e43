#include "app/offline/mirrored_shortener.h"

#include "app/offline/local_links.h"
#include "models/domain/clicks/stats_json.h"

#include <QUrl>

namespace linkdesk::offline {
namespace {

using services::ServiceError;
using services::ServiceResult;

constexpr int maxReportsKept = 100;

QString reportName(const QString &subject, const clicks::StatsQuery &query)
{
    return u"report %1 %2 %3 %4"_s.arg(subject, query.rangeName, clicks::stepNames[query.step],
                                       QString::fromUtf8(query.zone.id()));
}

/// These are part of the stored format.
QString storedNameOf(const clicks::Subject &subject)
{
    if (subject.kind == clicks::Subject::Kind::Everything)
        return u"/api/stats"_s;
    return u"/api/%1/%2/stats"_s.arg(subject.kind == clicks::Subject::Kind::Link ? u"links"_s : u"campaigns"_s,
                                     QString::fromLatin1(QUrl::toPercentEncoding(subject.id)));
}

template <typename T>
QJsonObject documentOf(const T &value)
{
    if constexpr (requires { value.begin(); })
        return {{u"items"_s, toJsonArray(value)}};
    else
        return toJson(value);
}

} // namespace

MirroredShortener::MirroredShortener(std::unique_ptr<services::Shortener> service, std::shared_ptr<LocalStore> store,
                                     const Clock &clock, LinkKeeper keeper)
    : OutageGuard(std::move(service))
    , m_store(std::move(store))
    , m_clock(clock)
{
    if (keeper == LinkKeeper::Mirror)
        m_mirror.emplace([this](const auto &query, const auto &reply) { OutageGuard::listLinks(query, reply); },
                         *m_store, clock);
    connect(this, &Shortener::outageChanged, this, [this] {
        if (m_mirror && !outage())
            m_mirror->start();
    });
    // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it thinks a captured this can be null
    connect(m_store.get(), &LocalStore::repaired, this, [this] { fetchInfo({this, [](const auto &) {}}); });
}

void MirroredShortener::askAgeOfCopy(const Reply<Instant> &reply)
{
    m_store->ask(
        [](LocalDatabase &database) -> ServiceResult<Instant> {
            if (const auto pass = database.document(u"pass"_s))
                return pass->savedAt;
            return ServiceError();
        },
        reply);
}

void MirroredShortener::forgetCopy(LocalStore &store)
{
    store.tell([](LocalDatabase &database) {
        for (const QString &statement :
             {u"PRAGMA secure_delete = ON"_s, u"DELETE FROM links"_s, u"DELETE FROM documents"_s})
            database.run(statement);
    });
    store.discardSetAsideFiles();
}

template <typename T>
Reply<T> MirroredShortener::kept(const QString &name, std::optional<T> (*read)(const QJsonObject &),
                                 const Reply<T> &reply)
{
    const auto readCopy = [name, read](LocalDatabase &database) -> ServiceResult<T> {
        const auto document = database.document(name);
        std::optional<T> value = document ? read(document->content) : std::nullopt;
        if (!value)
            return ServiceError();
        if constexpr (std::is_same_v<T, clicks::Stats>)
            value->copiedAt = document->savedAt;
        return *value;
    };
    return reply.through(this, [this, name, reply, readCopy](const ServiceResult<T> &value) {
        if (value) {
            m_store->tell([name, value, now = m_clock.now()](LocalDatabase &database) {
                database.keep(name, {documentOf(*value), now});
                database.execute(
                    u"DELETE FROM documents WHERE name IN (SELECT name FROM documents WHERE name LIKE 'report %' ORDER BY rowid DESC LIMIT -1 OFFSET ?)"_s,
                    maxReportsKept);
            });
        }
        if (value || !outage())
            reply(value);
        else
            m_store->ask<T>(readCopy,
                            {reply.context(), [reply, value](const auto &copy) { reply(copy ? copy : value); }});
    });
}

void MirroredShortener::fetchInfo(const Reply<links::ServiceInfo> &reply)
{
    const auto onInfo = [this, reply](ServiceResult<links::ServiceInfo> info) {
        if (info)
            adaptTo(*info);
        if (info && !outage()) {
            if (m_mirror)
                m_mirror->start();
            // They are fetched now so that the copy has them, whichever pages are opened.
            listCampaigns({this, [](const auto &) {}});
            listChannels({this, [](const auto &) {}});
        }
        reply(info);
    };
    OutageGuard::fetchInfo(kept(u"info"_s, links::serviceInfoFromJson, reply.through(this, onInfo)));
}

void MirroredShortener::fetchLink(const QString &code, const Reply<links::Link> &reply)
{
    const auto readCopy = [code, now = m_clock.now()](LocalDatabase &database) {
        return LocalLinks(database).find(code, now);
    };
    OutageGuard::fetchLink(code, reply.through(this, [this, reply, readCopy](const auto &link) {
        if (link && m_mirror)
            m_mirror->keep({*link});
        if (link || !outage())
            reply(link);
        else
            m_store->ask(readCopy, reply);
    }));
}

void MirroredShortener::listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply)
{
    const auto readCopy = [query, now = m_clock.now()](LocalDatabase &database) {
        return LocalLinks(database).list(query, now);
    };
    if (LocalLinks::isOwnCursor(query.cursor) && (m_mirror || outage())) {
        m_store->ask(readCopy, reply);
        return;
    }
    OutageGuard::listLinks(query, reply.through(this, [this, reply, readCopy, query](const auto &page) {
        if (page && m_mirror)
            m_mirror->keep(page->items);
        // The copy cannot go on from a cursor of the service's.
        if (page || !outage() || !query.cursor.isEmpty())
            reply(page);
        else
            m_store->ask(readCopy, reply);
    }));
}

void MirroredShortener::listLabels(const Reply<links::LinkLabels> &reply)
{
    OutageGuard::listLabels(reply.through(this, [this, reply](const auto &labels) {
        if (labels || !outage())
            reply(labels);
        else
            m_store->ask([](LocalDatabase &database) { return LocalLinks(database).labels(); }, reply);
    }));
}

void MirroredShortener::editLinks(const QList<services::LinkEdit> &edits, services::PastDates pastDates,
                                  const Reply<services::LinkResults> &reply)
{
    // Most of these are not in view, and the next pass may be hours away.
    OutageGuard::editLinks(edits, pastDates, reply.through(this, [this, reply](const auto &results) {
        if (results && m_mirror) {
            Links edited;
            for (const ServiceResult<links::Link> &link : *results) {
                if (link)
                    edited.append(*link);
            }
            m_mirror->keep(edited);
        }
        reply(results);
    }));
}

void MirroredShortener::checkAlias(const QString &alias, const QString &destination,
                                   const Reply<links::AliasAvailability> &reply)
{
    using links::AliasAvailability;
    const auto onAnswer = [this, alias, reply](const ServiceResult<AliasAvailability> &answer) {
        // A code is never given out again, so the copy can tell that one is taken. It cannot tell that one is free.
        const auto readCopy = [alias, answer](LocalDatabase &database) -> ServiceResult<AliasAvailability> {
            if (LocalLinks(database).find(alias, {}))
                return AliasAvailability{AliasAvailability::Reason::Taken, Tr::tr("“%1” is already taken.").arg(alias)};
            return answer;
        };
        if (answer || !m_mirror)
            reply(answer);
        else
            m_store->ask(readCopy, reply);
    };
    OutageGuard::checkAlias(alias, destination, reply.through(this, onAnswer));
}

void MirroredShortener::listCampaigns(const Reply<Campaigns> &reply)
{
    OutageGuard::listCampaigns(
        kept(m_mirror ? u"campaigns"_s : u"counted campaigns"_s, links::campaignsFromJson, reply));
}

void MirroredShortener::listChannels(const Reply<Channels> &reply)
{
    OutageGuard::listChannels(kept(m_mirror ? u"channels"_s : u"listed channels"_s, links::channelsFromJson, reply));
}

void MirroredShortener::fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                                   const Reply<clicks::Stats> &reply)
{
    OutageGuard::fetchStats(subject, query,
                            kept(reportName(storedNameOf(subject), query), clicks::statsFromJson, reply));
}

void MirroredShortener::fetchCampaignClicks(const clicks::StatsQuery &query, const Reply<Campaigns> &reply)
{
    OutageGuard::fetchCampaignClicks(query, kept(reportName(u"campaigns"_s, query), links::campaignsFromJson, reply));
}

void MirroredShortener::listNotes(const Reply<QList<reports::ChartNote>> &reply)
{
    OutageGuard::listNotes(kept(u"listed notes"_s, reports::chartNotesFromJson, reply));
}

void MirroredShortener::listReports(const Reply<QList<reports::SavedReport>> &reply)
{
    OutageGuard::listReports(kept(u"listed reports"_s, reports::savedReportsFromJson, reply));
}

} // namespace linkdesk::offline
