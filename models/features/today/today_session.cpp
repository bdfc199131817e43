#include "models/features/today/today_session.h"

#include "models/features/common/wording.h"
#include "models/features/today/today_items.h"

namespace linkdesk::features {

using links::Overview;
using services::Ability;
using services::ServiceResult;

TodaySession::TodaySession(const ViewContext &context)
    : m_context(context)
    , m_dismissals(context.preferences, context.workspace.id,
                   context.workspace.kind != services::Workspace::Kind::Sample)
{
    connect(&context.shortener(), &services::Shortener::outageChanged, this, &TodaySession::refresh);
    connect(&context.shortener(), &services::Shortener::relisted, this, &TodaySession::refresh);
    connect(&context.preferences, &services::Preferences::zoneChanged, this, &TodaySession::refresh);
    connect(&m_operations, &LinkOperations::finished, this, &TodaySession::refresh);
    connect(&m_waiting, &WaitingLinks::changed, this, &TodaySession::update);
    connect(&context.catalog, &Catalog::changed, this, &TodaySession::update);
}

void TodaySession::refresh()
{
    services::Shortener &shortener = m_context.shortener();
    if (m_context.can(Ability::Overview)) {
        shortener.fetchOverview(m_context.preferences.zone(),
                                m_overviewCall.reply<Overview>([this](const auto &overview) { take(overview); }));
    } else {
        shortener.listLinks({.limit = 1}, m_overviewCall.reply<links::LinkPage>([this](const auto &page) {
            take(page ? ServiceResult<Overview>(Overview{.hasLinks = !page->items.isEmpty()})
                      : ServiceResult<Overview>(page.error()));
        }));
    }
    // Finding the nearest aliases can take longer than all the rest, so the page does not wait for it.
    if (m_context.can(Ability::MissedCodes)) {
        shortener.listMissedCodes(m_missedCall.reply<QList<links::MissedCode>>([this](const auto &missed) {
            m_missedFailure = missed ? QString() : missed.error().message;
            if (missed)
                m_missed = *missed;
            update();
        }));
    }
}

void TodaySession::retry()
{
    m_context.shortener().reconnect();
    refresh();
}

void TodaySession::take(const ServiceResult<Overview> &overview)
{
    const bool isFirst = m_loading == Loading::Pending;
    m_loading = overview ? Loading::Done : Loading::Failed;
    m_failure = overview ? QString() : overview.error().message;
    if (overview) {
        m_overview = *overview;
        m_toldAt = m_context.can(Ability::Overview) ? std::optional(m_context.clock.now()) : std::nullopt;
    }
    update();
    if (isFirst)
        emit opened();
}

void TodaySession::update()
{
    if (m_loading == Loading::Pending)
        return;
    // An older service, and the offline copy, still have the campaigns.
    if (!m_toldAt)
        m_overview.pickCampaigns(m_context.catalog.campaigns(), m_context.clock.now());

    const QList<TodayItem> all =
        needsIn(m_overview, m_missed.value_or(QList<links::MissedCode>()), m_waiting.items(), m_context);
    const bool knowsMissed = !m_context.can(Ability::MissedCodes) || (m_missed && m_missedFailure.isEmpty());
    if (m_loading == Loading::Done && m_toldAt && knowsMissed && !isCut())
        m_dismissals.keepOnly(all);
    m_needs.clear();
    m_dismissed.clear();
    for (const TodayItem &item : all)
        (m_dismissals.covers(item) ? m_dismissed : m_needs).append(item);
    m_changes = changesIn(m_overview, m_context);
    emit changed();
}

QList<CampaignCard> TodaySession::campaigns() const
{
    const Calendar calendar{m_context.clock.now(), m_context.preferences.zone()};
    QList<CampaignCard> cards;
    for (const Overview::Glance &glance : m_overview.campaigns)
        cards.append(CampaignCard::of(glance, calendar, m_context.can(Ability::ClicksInLists),
                                      m_context.can(Ability::StoredChecks)));
    return cards;
}

bool TodaySession::isCut() const
{
    return m_overview.gone.hasMore || m_overview.late.hasMore || m_overview.endingCampaigns.hasMore
           || m_overview.ending.hasMore || m_overview.runningOut.hasMore || m_overview.threats.hasMore;
}

QString TodaySession::blindSpots() const
{
    QStringList sentences;
    if (!m_context.can(Ability::Overview))
        sentences.append(tr("This version of the service cannot tell of dead pages, late visitors, links that are "
                            "about to end, threats or colleagues' changes."));
    else if (!m_context.can(Ability::History))
        sentences.append(tr("This service does not tell of late visitors, click limits, threats or colleagues' "
                            "changes. Dead pages are known from the checks made on this computer."));
    if (!m_context.can(Ability::MissedCodes))
        sentences.append(tr("It does not count mistyped aliases."));
    else if (!m_missedFailure.isEmpty())
        sentences.append(tr("Mistyped aliases could not be looked up. %1").arg(m_missedFailure));
    if (isCut())
        sentences.append(tr("There is more than can be listed. It moves up as these are mended."));
    return sentences.join(u' ');
}

TodaySession::Summary TodaySession::summary() const
{
    const auto unlessItems = [this](Tone tone, const QString &text) {
        return m_needs.isEmpty() ? StatusMessage{tone, text} : StatusMessage();
    };
    if (m_loading == Loading::Failed) {
        const QString age = m_toldAt ? tr("What is shown is %1.")
                                           .arg(ageText(*m_toldAt, m_context.clock.now(), m_context.preferences.zone()))
                                     : tr("Dead pages, lost visitors and colleagues' changes are not known.");
        return {{Tone::Warning, tr("Linkdesk could not look just now")}, m_failure + u' ' + age, true};
    }
    const bool awaitsMissed = m_context.can(Ability::MissedCodes) && !m_missed && m_missedFailure.isEmpty();
    if (m_loading == Loading::Pending || awaitsMissed)
        return {unlessItems(Tone::Neutral, tr("Looking…"))};
    if (isEmpty())
        return {{Tone::Neutral, tr("No links yet")}, tr("Once there are some, this page shows what needs you.")};
    if (const QString unknown = blindSpots(); !unknown.isEmpty())
        return {unlessItems(Tone::Neutral, tr("Not everything can be seen from here")), unknown,
                !m_missedFailure.isEmpty()};
    if (!m_needs.isEmpty())
        return {};
    if (!m_dismissed.isEmpty())
        return {{Tone::Good, tr("Nothing new needs you")}};
    return {{Tone::Good, tr("Nothing needs you today")},
            tr("No mistyped alias or late visitor was seen, and no link is about to end without a fallback page. A "
               "page that is gone shows here once a check has found it.")};
}

void TodaySession::dismiss(const TodayItem &item)
{
    m_dismissals.add(item);
    update();
}

void TodaySession::bringBack(const TodayItem &item)
{
    m_dismissals.remove({item});
    update();
}

void TodaySession::bringAllBack()
{
    m_dismissals.remove(m_dismissed);
    update();
}

void TodaySession::addAlias(const TodayAction &action)
{
    // The nearest alias may itself be a further one, which only a search by path finds.
    m_context.shortener().listLinks(
        {.path = u'/' + action.code}, m_aliasCall.reply<links::LinkPage>([this, action](const auto &page) {
            if (!page) {
                emit aliasFailed(page.error().message);
                return;
            }
            const auto link = std::ranges::find_if(page->items, [&](const links::Link &one) {
                return one.state != links::LinkState::Deleted
                       && (one.code == action.code || one.settings.aliases.contains(action.code));
            });
            if (link == page->items.end()) {
                emit aliasFailed(tr("/%1 no longer exists.").arg(action.code));
            } else if (!link->settings.aliases.contains(action.text)) {
                LinkEdit edit{*link, link->settings};
                edit.settings.aliases.append(action.text);
                m_operations.edit({edit}, tr("/%1 now leads there too.").arg(action.text));
            }
        }));
}

void TodaySession::revert(const TodayAction &action)
{
    m_operations.revert({{action.links.first(), action.settings}});
}

} // namespace linkdesk::features
