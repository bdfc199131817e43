#include "server/clicks/click_pipeline.h"

#include "models/domain/clicks/time_buckets.h"
#include "server/visits/header_signs.h"

#include <QCryptographicHash>
#include <QUuid>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace linkdesk::clicks {

using namespace std::chrono_literals;

namespace {

visits::Sighting sightingOf(const Visit &visit, const QByteArray &key, QCryptographicHash &hash)
{
    const support::Address household = visit.address->household();
    const std::array bits{qToBigEndian(household.high), qToBigEndian(household.low)};
    hash.reset();
    hash.addData(key);
    hash.addData(QByteArrayView(reinterpret_cast<const char *>(bits.data()), sizeof(bits)));
    const QByteArrayView digest = hash.resultView();
    return {qFromBigEndian<quint64>(digest.data()),
            visit.agent == 0 ? 0 : visits::scrambled(qFromBigEndian<quint64>(digest.data() + 8) ^ visit.agent),
            visit.key.linkId, visit.key.campaignId, visit.at};
}

} // namespace

ClickPipeline::ClickPipeline(storage::Store &store, const Clock &clock, Options options, bool hasOtherNodes,
                             bool tidies, support::Metrics &metrics)
    : m_clock(clock)
    , m_options(std::move(options))
    , m_metrics(metrics)
    , m_queue(metrics)
    , m_ownKey(QUuid::createUuid().toRfc4122())
    , m_keeper(store, clock, {hasOtherNodes, tidies, 2 * m_options.judgingTime})
{}

Result<> ClickPipeline::loadNetworks()
{
    Result<> loaded = m_dataCentres.addFile(u":/networks/data-centres.txt"_s);
    for (const QString &path : {u":/networks/scanners.txt"_s, m_options.origin.scannerNetworksPath}) {
        if (loaded && !path.isEmpty())
            loaded = m_scanners.addFile(path);
    }
    return loaded;
}

Visit ClickPipeline::identify(const http::Request &request)
{
    Visit visit{.click = classify(request, m_userAgents)};
    Click &click = visit.click;
    const visits::Origin origin = visits::originOf(request, m_options.origin);
    if (origin.untrustedProxy)
        m_keeper.noteUntrustedProxy(*origin.untrustedProxy);
    click.country = origin.country;
    if (!origin.address)
        return visit;

    const std::string_view userAgent = request.header("User-Agent").value_or("");
    const bool isProbe = click.reason == ClickReason::Head && userAgent.empty();
    visit.address = origin.address;
    visit.agent = isProbe ? 0 : visits::fingerprintOf(userAgent) | 1;
    visit.at = m_clock.ticking();
    if (click.clickClass == ClickClass::Test)
        return visit;
    if (m_scanners.contains(*origin.address)) {
        click.expose(BotKind::Scanner);
    } else if (click.clickClass != ClickClass::Bot) {
        if (const auto kind = visits::kindOfImpostor(request, userAgent, origin.isHttps))
            click.expose(*kind);
    }
    return visit;
}

void ClickPipeline::add(Visit visit)
{
    if (visit.address && visit.click.clickClass != ClickClass::Test)
        m_queue.add(std::move(visit));
    else
        m_queue.add(visit.key, std::move(visit.click));
}

void ClickPipeline::enrich(Visit &visit)
{
    if (!visit.address || std::exchange(visit.isEnriched, true))
        return;
    const visits::Place place = m_options.origin.locate ? m_options.origin.locate(*visit.address) : visits::Place();
    Click &click = visit.click;
    if (!visits::isKnown(click.country))
        click.country = place.country;
    if (place.system != 0 && !m_knowsNetworks && !m_knowsNetworks.exchange(true))
        m_keeper.noteKnownNetwork();
    if (click.clickClass == ClickClass::Test)
        return;
    if (m_scanners.hasSystem(place.system))
        click.expose(BotKind::Scanner);
    else if (click.clickClass != ClickClass::Bot && m_dataCentres.hasSystem(place.system))
        click.expose(BotKind::DataCentre);
}

ClickBatch ClickPipeline::take()
{
    const Steady::time_point now = Steady::now();

    ++m_takes;
    ClickBatch batch = m_queue.take(m_visits);
    for (Visit &visit : m_visits) {
        enrich(visit);
        batch.add(visit.key, visit.click);
        if (visit.click.clickClass == ClickClass::Person || visit.agent == 0)
            m_pending.push_back({std::move(visit), now});
    }
    if (!m_knowsNetworks && !m_pending.empty())
        m_keeper.noteQuarterWithoutNetworks(m_pending.back().visit.key.quarter);
    m_visits.clear();
    m_beingJudged = std::ssize(m_pending);
    m_takenClicks = batch.clickCount;
    if (!m_pending.empty()) {
        noteSightings(now);
        judge(batch, now);
    }
    if (m_judge.isFull() || now - m_agedAt > 5min) {
        m_judge.age();
        m_agedAt = now;
    }
    if (batch.isEmpty())
        stored();
    return batch;
}

void ClickPipeline::stored()
{
    m_metrics.clicksStored.add(std::exchange(m_takenClicks, 0));
    m_storedTakes = m_takes.load();
    m_beingJudged = std::ssize(m_pending);
}

void ClickPipeline::noteSightings(Steady::time_point now)
{
    QCryptographicHash hash(QCryptographicHash::Blake2s_128);
    std::vector<visits::Sighting> shared;
    std::pair<qint64, QByteArray> key{-1, {}};
    for (; m_sighted < m_pending.size(); ++m_sighted) {
        Pending &next = m_pending[m_sighted];
        if (const qint64 day = dayOfQuarter(next.visit.key.quarter); day != key.first)
            key = {day, m_keeper.keyOf(day)};
        next.hasSharedKey = !key.second.isEmpty();
        if (!next.hasSharedKey && now - next.since < 3s)
            break;
        next.sighting = sightingOf(next.visit, next.hasSharedKey ? key.second : m_ownKey, hash);
        m_judge.note(next.sighting);
        if (next.hasSharedKey)
            shared.push_back(next.sighting);
    }
    for (const std::vector<visits::Sighting> others = m_keeper.exchange(shared);
         const visits::Sighting &sighting : others)
        m_judge.note(sighting);
}

void ClickPipeline::judge(ClickBatch &batch, Steady::time_point now)
{
    // In a flood the verdicts come sooner, before the judge forgets the visits and memory runs out.
    // A sandbox's clock may have been moved on, or back.
    const auto isDue = [&, clockNow = m_clock.ticking()](const Pending &one) {
        return m_isInAHurry || now - one.since >= m_options.judgingTime
               || clockNow - one.visit.at >= m_options.judgingTime
               || m_pending.size() > visits::SweepJudge::maxSightings / 2;
    };
    for (; m_sighted > 0 && isDue(m_pending.front()); m_pending.pop_front(), --m_sighted) {
        auto &[visit, since, sighting, hasSharedKey] = m_pending.front();
        Click &click = visit.click;
        if (click.clickClass != ClickClass::Person)
            continue;
        if (m_judge.isScanner(sighting, click.device == Device::Phone || click.device == Device::Tablet)) {
            batch.add(visit.key, click, -1);
            m_limits.giveBack(visit.key.linkId);
            click.expose(BotKind::Scanner);
            batch.add(visit.key, click);
        } else if (hasSharedKey) {
            batch.counters[visit.key].visitors.push_back(sighting.visitor);
        }
    }
}

} // namespace linkdesk::clicks
