#include "server/maintenance/sample_data.h"

#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/expiry.h"
#include "models/domain/reports/chart_note.h"
#include "models/domain/reports/report_spec.h"
#include "server/clicks/batch_counter.h"
#include "server/clicks/click_batch.h"
#include "server/links/code_allocator.h"
#include "server/maintenance/sample_shop.h"
#include "server/maintenance/sample_week.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/channel_table.h"
#include "server/storage/tables/document_table.h"
#include "server/storage/tables/link_table.h"
#include "server/storage/tables/settings_table.h"

#include <QRandomGenerator>
#include <cmath>

namespace linkdesk::maintenance {
namespace {

using namespace std::chrono;
using clicks::ClickClass;
using storage::LinkRecord;

/// Writes the sample shop's campaigns and links, and plays its visitors.
class SampleWriter
{
public:
    SampleWriter(storage::Database &db, const SampleSize &size, Instant now, const QTimeZone &zone)
        : m_db(db)
        , m_size(size)
        , m_now(now)
        , m_zone(zone)
        , m_utcOffset(zone.offsetFromUtc(toDateTime(now, zone)))
    {}

    bool isEmpty() { return storage::LinkTable(m_db).isEmpty() && storage::CampaignTable(m_db).all().isEmpty(); }

    void write()
    {
        constexpr int linksAtOnce = 5000;
        QMap<qint64, int> clicksLeftByLink;
        for (int first = 0; first < m_size.links; first += linksAtOnce) {
            QList<std::pair<LinkRecord, SampleLink>> written;
            m_db.write([&] {
                QList<qint64> ids;
                for (int number = first; number < std::min(first + linksAtOnce, m_size.links); ++number) {
                    const SampleLink sample = sampleLink(number);
                    written.append({insert(sample, number), sample});
                    ids.append(written.last().first.id);
                }
                storage::LinkTable(m_db).index(ids);
            });
            for (const auto &[link, sample] : std::as_const(written)) {
                visit(link, sample);
                if (sample.clicksLeft)
                    clicksLeftByLink.insert(link.id, *sample.clicksLeft);
            }
        }
        flushClicks();
        for (const auto &[linkId, left] : clicksLeftByLink.asKeyValueRange())
            limit(linkId, left);
        m_db.write([this] {
            playSampleWeek(m_db, m_now);
            shareReports();
        });
    }

private:
    Instant midnight(int daysFromToday) const
    {
        return links::endOfDay(toDateTime(m_now, m_zone).date().addDays(daysFromToday - 1), m_zone);
    }

    links::Campaign campaignFor(const SampleCampaign &sample)
    {
        storage::CampaignTable table(m_db);
        if (auto existing = table.findByName(sample.name))
            return *existing;
        const links::CampaignSettings settings{.name = sample.name,
                                               .startsAt = midnight(sample.firstDay),
                                               .endsAt = sample.lastDay ? std::optional(midnight(*sample.lastDay + 1))
                                                                        : std::nullopt,
                                               .timeZone = QString::fromUtf8(m_zone.id()),
                                               .fallbackUrl = sample.fallbackUrl,
                                               .holdsLinks = sample.firstDay > 0,
                                               .sent = sample.sent};
        return {table.insert(settings), settings};
    }

    LinkRecord insert(const SampleLink &sample, int number)
    {
        const links::Campaign campaign = campaignFor(sample.campaign);
        LinkRecord link{.code = sample.alias.isEmpty() ? m_codes.nextGenerated(m_db, {}) : sample.alias,
                        .codeKind = sample.alias.isEmpty() ? links::CodeKind::Generated : links::CodeKind::Alias,
                        .settings = {.longUrl = sample.longUrl,
                                     .title = sample.title,
                                     .campaign = campaign.settings.name,
                                     .channel = sample.channel,
                                     .tags = sample.tags,
                                     .rules = sample.rules,
                                     .variants = sample.variants,
                                     .aliases = sample.aliases},
                        .campaignId = campaign.id,
                        .campaignEnd = campaign.settings.endsAt,
                        .disabled = sample.isPaused,
                        .owner = u"sample data"_s,
                        .createdAt = midnight(sample.createdOnDay) - seconds(number % 20'000),
                        .changedAt = m_now};
        storage::LinkTable(m_db).insert(link);
        return link;
    }

    /// People an hour: a rush after each week's mailing that dies away, on top of a daily rhythm.
    double rateAt(Instant time, Instant launch, double popularity) const
    {
        const double hourOfDay =
            duration<double, hours::period>((time + m_utcOffset) - floor<days>(time + m_utcOffset)).count();
        const double rhythm = 0.08 + std::exp(-std::pow((hourOfDay - 15) / 5.5, 2));
        const double sinceLaunch = duration<double, hours::period>(time - launch - 9h).count();
        if (sinceLaunch < 0)
            return 0;
        const double rush = std::exp(-std::fmod(sinceLaunch, 7 * 24) / 3.5) * (sinceLaunch < 7 * 24 ? 22 : 11);
        return popularity * (rhythm + rush);
    }

    void visit(const LinkRecord &link, const SampleLink &sample)
    {
        const Instant launch = midnight(sample.campaign.firstDay);
        const Instant from = std::max(launch, m_now - days(m_size.days));
        const Instant to = sample.isPaused ? m_now - days(3) : m_now;
        if (from >= to)
            return;
        const qint64 channelId = storage::ChannelTable(m_db).idOf(link.settings.channel);
        // A quiet link is visited in a few quarters picked at random, so that a million of them do not take all night.
        const qint64 stride = std::max<qint64>(1, std::llround(0.25 / sample.popularity));
        for (qint64 quarter = clicks::quarterOf(from) + m_random.bounded(stride); quarter <= clicks::quarterOf(to);
             quarter += stride) {
            const Instant time = clicks::startOfQuarter(quarter);
            const double expected = rateAt(time, launch, sample.popularity) * static_cast<double>(stride) / 4;
            const storage::CounterKey key{link.id, quarter, link.campaignId, channelId};
            if (link.endsAt() && time >= *link.endsAt()) {
                add(key, {ClickClass::Late}, expected / 40);
                continue;
            }
            addPeople(key, sample, expected);
            using clicks::BotKind;
            for (const auto &[kind, share] : {std::pair{BotKind::Scanner, sample.channel == u"Newsletter" ? 0.2 : 0.01},
                                              {BotKind::Preview, 0.04},
                                              {BotKind::DataCentre, 0.015},
                                              {BotKind::Other, 0.02}})
                add(key, {.clickClass = ClickClass::Bot, .botKind = kind}, expected * share);
            add(key, {ClickClass::Test}, expected * 0.002);
        }
    }

    void addPeople(const storage::CounterKey &key, const SampleLink &sample, double expected)
    {
        using clicks::Device;
        const std::string referrer = sample.referrer.toStdString();
        for (const auto &[device, isReferred, share] : {std::tuple{Device::Phone, false, 0.42},
                                                        {Device::Phone, true, 0.2},
                                                        {Device::Desktop, true, 0.3},
                                                        {Device::Tablet, false, 0.08}}) {
            clicks::Click click{ClickClass::Person, device, isReferred ? referrer : std::string()};
            if (!sample.rules.isEmpty() || !sample.variants.isEmpty()) {
                const links::Visitor visitor{.os = device == Device::Phone && !isReferred ? links::Os::Ios
                                                                                          : links::Os::Other,
                                             .lot = m_random.bounded(links::Visitor::lots)};
                const links::Destination destination =
                    links::destinationFor({.rules = sample.rules, .variants = sample.variants}, visitor);
                if (destination.kind != links::Destination::Kind::Own)
                    click.destination = destination.name.toStdString();
            }
            add(key, click, expected * share);
        }
    }

    void shareReports()
    {
        const auto holiday = storage::CampaignTable(m_db).findByName(u"Holiday reads"_s);
        const reports::ChartNote note{u"sample"_s, midnight(-21) + 9h, u"Reminder sent"_s,
                                      holiday ? static_cast<int>(holiday->id) : 0};
        storage::DocumentTable(m_db, storage::DocumentKind::ChartNote).put(note.id, toJson(note));
        const reports::SavedReport weekly{u"Monday meeting"_s,
                                          {.range = {reports::ReportRange::Kind::LastWeek},
                                           .step = clicks::Step::Day,
                                           .baseline = {reports::Baseline::Kind::PeriodBefore}}};
        storage::DocumentTable(m_db, storage::DocumentKind::SavedReport).put(weekly.name, toJson(weekly));
    }

    /// Once its clicks are counted.
    void limit(qint64 linkId, int clicksLeft)
    {
        m_db.write([&] {
            storage::LinkTable table(m_db);
            const LinkRecord before = *table.findById(linkId);
            LinkRecord after = before;
            after.settings.clickLimit = static_cast<int>(before.clicks.people) + clicksLeft;
            table.update(before, after);
        });
    }

    void add(const storage::CounterKey &key, clicks::Click click, double expected)
    {
        constexpr qsizetype countersAtOnce = 100'000;
        const auto count = static_cast<qint64>(expected * (0.7 + m_random.bounded(0.6)) + m_random.generateDouble());
        if (count == 0)
            return;
        constexpr std::string_view countries = "DEDEDEDEDEDEDEDEDEATATCHCHNLFRGB";
        click.country =
            visits::countryOf(countries.substr(std::size_t(2) * m_random.bounded(quint32(countries.size() / 2)), 2));
        m_batch.add(key, click, count);
        if (click.clickClass == ClickClass::Person) {
            const auto later = static_cast<qint64>(0.22 * static_cast<double>(count) + m_random.generateDouble());
            m_batch.counters[key].add(storage::Dimension::Visitor, storage::firstVisit, count - later);
            m_batch.counters[key].add(storage::Dimension::Visitor, storage::laterVisit, later);
        }
        if (m_batch.counters.size() >= countersAtOnce)
            flushClicks();
    }

    void flushClicks()
    {
        m_db.write([this] { m_counter.add(rowsOf(std::exchange(m_batch, {}))); });
    }

    storage::Database &m_db;
    SampleSize m_size;
    Instant m_now;
    QTimeZone m_zone;
    seconds m_utcOffset;
    links::CodeAllocator m_codes{links::CodeMode::Keyed};
    clicks::BatchCounter m_counter{m_db};
    clicks::ClickBatch m_batch;
    QRandomGenerator m_random{2026};
};

} // namespace

Result<> fillWithSampleData(storage::Store &store, const SampleSize &size, Instant now, const QTimeZone &zone)
{
    return storage::withDatabase(store, [&](storage::Database &db) -> Result<> {
        SampleWriter writer(db, size, now, zone);
        if (!writer.isEmpty())
            return Error{Tr::tr("This store already has links or campaigns. Sample data goes only into an empty one.")};
        db.write([&] {
            storage::SettingsTable(db).set(storage::Setting::HasSampleData, true);
            storage::SettingsTable(db).set(storage::Setting::NetworksKnownSince, Instant());
        });
        writer.write();
        return Done();
    });
}

} // namespace linkdesk::maintenance
