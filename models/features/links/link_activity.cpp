#include "models/features/links/link_activity.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"

namespace linkdesk::features {

using namespace std::chrono_literals;

LinkActivity::LinkActivity(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
{
    connect(&context.preferences, &services::Preferences::zoneChanged, this, &LinkActivity::restart);
}

void LinkActivity::show(const links::Link &link)
{
    if (std::exchange(m_link, link).code != link.code)
        restart();
    else
        emit changed();
}

void LinkActivity::setSpan(std::chrono::hours span)
{
    m_span = span;
    restart();
}

void LinkActivity::restart()
{
    m_linkCall.cancel();
    m_statsCall.cancel();
    m_destinationsCall.cancel();
    m_destinations.reset();
    m_loading = Loading::Pending;
    m_failure.clear();
    refresh();
    emit changed();
}

void LinkActivity::refresh()
{
    if (m_link.code.isEmpty() || m_statsCall.isPending())
        return;
    m_context.shortener().fetchLink(m_link.code, m_linkCall.reply<links::Link>([this](const auto &link) {
        if (link)
            show(*link);
    }));
    fetchDestinations();
    const clicks::StatsQuery query{.from = m_context.clock.now() - m_span + 1h,
                                   .zone = m_context.preferences.zone(),
                                   .rangeName = u"last %1 hours"_s.arg(m_span.count()),
                                   .wantsShares = false};
    m_context.shortener().fetchStats(
        clicks::Subject::link(m_link.code), query, m_statsCall.reply<clicks::Stats>([this](const auto &stats) {
            m_failure = stats ? QString() : stats.error().message;
            if (stats)
                m_stats = *stats;
            m_loading = stats || m_loading == Loading::Done ? Loading::Done : Loading::Failed;
            emit changed();
        }));
}

void LinkActivity::fetchDestinations()
{
    if (m_link.foreign || (m_link.settings.rules.isEmpty() && m_link.settings.variants.isEmpty())
        || m_destinationsCall.isPending())
        return;
    const Instant earliest = m_context.clock.now() - std::chrono::days(clicks::maxSteps - 2);
    const clicks::StatsQuery query{.from = std::clamp(m_link.createdAt, earliest, m_context.clock.now()),
                                   .step = clicks::Step::Day,
                                   .rangeName = u"all time"_s};
    m_context.shortener().fetchStats(
        clicks::Subject::link(m_link.code), query, m_destinationsCall.reply<clicks::Stats>([this](const auto &stats) {
            if (stats && std::exchange(m_destinations, stats->destinations) != stats->destinations)
                emit changed();
        }));
}

} // namespace linkdesk::features
