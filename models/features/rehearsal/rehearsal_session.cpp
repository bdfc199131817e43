#include "models/features/rehearsal/rehearsal_session.h"

#include "models/features/common/wording.h"
#include "models/features/rehearsal/page_news.h"

namespace linkdesk::features {

using services::RehearsalLinks;
using services::ServiceResult;

namespace {

bool servesAlike(const RehearsalLinks &one, const RehearsalLinks &other)
{
    return std::ranges::equal(one.links, other.links, [&](const links::Link &a, const links::Link &b) {
        return a.code == b.code && a.version == b.version && a.effectiveExpiresAt == b.effectiveExpiresAt
               && a.heldUntil == b.heldUntil && a.clicksLeft() == b.clicksLeft()
               && one.fallbackOf(a) == other.fallbackOf(b);
    });
}

/// The one that launches next, or else one that is running. Without either, all links.
RehearsalChoice likeliestOf(const QList<links::Campaign> &campaigns, Instant now)
{
    RehearsalChoice choice;
    std::optional<Instant> soonest;
    for (const links::Campaign &campaign : campaigns) {
        const links::CampaignSettings &settings = campaign.settings;
        const Instant launch = settings.startsAt > now ? *settings.startsAt : Instant::max();
        if (campaign.links > 0 && settings.endsAt.value_or(Instant::max()) > now && (!soonest || launch < *soonest)) {
            soonest = launch;
            choice.campaign = settings.name;
        }
    }
    return choice;
}

} // namespace

RehearsalSession::RehearsalSession(const ViewContext &context, SamePageCheck &samePages)
    : m_context(context)
    , m_samePages(samePages)
    , m_rehearsal(context.makeRehearsal())
    , m_run(m_rehearsal.get(), context.tracer)
{
    connect(m_rehearsal.get(), &services::Rehearsal::visited, this,
            [this](const services::Visit &visit) { m_log.add(visit, rehearsed().zone); });
    connect(&m_run, &CheckRun::finished, this, [this] {
        if (const QList<links::CheckResult> results = m_run.newResults(); !results.isEmpty())
            m_sender.add(results, m_run.news());
        tellTime();
        if (m_wantsRefresh)
            refresh();
        emit changed();
    });
    connect(&m_ticking, &QTimer::timeout, this, [this] {
        if (followsNow())
            tellTime();
    });
    m_ticking.start(std::chrono::seconds(1));
    connect(&samePages, &SamePageCheck::changed, this, &RehearsalSession::changed);
    connectSender();
}

void RehearsalSession::connectSender()
{
    const auto refreshAfterwards = [this] { m_whenStored.prepend([this] { refresh(); }); };
    connect(&m_sender, &CheckSender::outdated, this, refreshAfterwards);
    connect(&m_sender, &CheckSender::failed, this, &RehearsalSession::failed);
    connect(&m_sender, &CheckSender::stored, this, [this, refreshAfterwards](const PageNews &news) {
        m_samePages.follow(news);
        // A failure may have ended the sign-off.
        if (signOff().signature.state == links::Signature::State::SignedOff)
            refreshAfterwards();
        m_context.catalog.refresh();
        emit resultsStored();
    });
    connect(&m_sender, &CheckSender::rested, this, [this] {
        for (const auto waiting = std::exchange(m_whenStored, {}); const auto &work : waiting)
            work();
        emit changed();
    });
}

void RehearsalSession::open(const RehearsalChoice &choice)
{
    if (m_choice && (m_choice->campaign != choice.campaign || m_choice->codes != choice.codes))
        emit subjectChanged();
    m_choice = choice;
    m_loading = Loading::Pending;
    m_pretended.reset();
    m_run.forgetResults();
    m_log.clear();
    copy();
}

void RehearsalSession::refresh()
{
    m_wantsRefresh = isBusy();
    if (m_wantsRefresh)
        return;
    // Ahead of what else waits, so that it cannot take the place of a reading that has more to do.
    if (m_sender.isSending()) {
        m_whenStored.prepend([this] { refresh(); });
        return;
    }
    if (m_choice) {
        copy();
        return;
    }
    m_context.shortener().listCampaigns(m_copying.reply<QList<links::Campaign>>([this](const auto &campaigns) {
        if (campaigns)
            open(likeliestOf(*campaigns, m_context.clock.now()));
        else
            fail(campaigns.error().message);
    }));
}

QString RehearsalSession::title() const
{
    if (m_choice && !m_choice->campaign.isEmpty())
        return tr("Rehearse %1").arg(m_choice->campaign);
    if (m_choice && !m_choice->codes.isEmpty())
        return tr("Rehearse %1")
            .arg(m_choice->codes.size() == 1 ? u'/' + m_choice->codes.first() : linksText(m_choice->codes.size()));
    return tr("Rehearse all links");
}

void RehearsalSession::copy(const std::function<void()> &then)
{
    // What is read must include what has just been sent.
    if (m_sender.isSending()) {
        m_whenStored.append([this, then] { copy(then); });
        return;
    }
    const auto finish = [this, then](const RehearsalLinks &rehearsed, bool isNew) {
        m_loading = Loading::Done;
        m_run.setRehearsed(rehearsed);
        tellTime();
        if (then)
            then();
        if (isNew)
            emit recopied();
        if (m_wantsRefresh)
            refresh();
        emit changed();
    };
    const auto serve = [this, finish, isMereRefresh = !then](const ServiceResult<RehearsalLinks> &read) {
        if (isMereRefresh && m_run.isRunning()) {
            // Taking the links would cancel the check that has begun meanwhile.
            m_wantsRefresh = true;
        } else if (!read) {
            fail(read.error().message);
        } else if (m_loading == Loading::Done && servesAlike(*read, rehearsed())) {
            finish(*read, false);
        } else {
            m_rehearsal->start(
                *read, m_copying.reply<Done>([this, finish, rehearsed = *read](const ServiceResult<Done> &started) {
                    if (started)
                        finish(rehearsed, true);
                    else
                        fail(started.error().message);
                }));
        }
    };
    loadRehearsalLinks(m_context.shortener(), *m_choice, m_context.preferences.zone(),
                       m_copying.reply<RehearsalLinks>(serve));
    emit changed();
}

void RehearsalSession::fail(const QString &reason)
{
    m_loading = Loading::Failed;
    m_failure = reason;
    emit changed();
}

Instant RehearsalSession::moment() const
{
    return m_run.isRunning() ? m_run.launch() : m_pretended.value_or(m_context.clock.now());
}

void RehearsalSession::setMoment(std::optional<Instant> moment)
{
    m_pretended = moment;
    tellTime();
}

void RehearsalSession::tellTime()
{
    m_rehearsal->setMoment(moment());
    emit momentChanged();
}

void RehearsalSession::setStandIn(bool isOn)
{
    m_hasStandIn = isOn;
    m_rehearsal->setStandIn(isOn);
    emit changed();
}

void RehearsalSession::checkAll()
{
    copy([this] { check(rehearsed().links); });
}

void RehearsalSession::check(const QList<links::Link> &links)
{
    // A service that does not count tests apart would take the question for a reader's click.
    const bool asksRealLinks = m_context.can(services::Ability::TestVisits) && !m_context.shortener().outage();
    m_run.check(links, {m_context.clock.now(), {}, asksRealLinks});
    // The clock stays where the findings were made, so that a trace shows what they speak of.
    m_pretended = m_run.launch() > m_context.clock.now() ? std::optional(m_run.launch()) : std::nullopt;
    emit momentChanged();
    emit changed();
}

void RehearsalSession::checkWithTwins(const links::Link &link)
{
    const auto pagesOf = [](const links::Link &one) { return pagesAt(links::destinationUrlsOf(one.settings)); };
    const QSet<QString> pages = pagesOf(link);
    QList<links::Link> twins{link};
    for (const links::Link &other : rehearsed().links) {
        if (other.code != link.code && m_run.resultOf(other.code) != nullptr && pagesOf(other).intersects(pages))
            twins.append(other);
    }
    check(twins);
}

void RehearsalSession::cancel()
{
    m_run.cancel();
}

SignOff RehearsalSession::signOff() const
{
    SignOff signOff = m_run.signOff();
    signOff.isSample = m_context.workspace.info.isSample;
    return signOff;
}

void RehearsalSession::withCurrentResults(const std::function<void(const SignOff &)> &use)
{
    copy([this, use] { use(signOff()); });
}

bool RehearsalSession::storesChecks() const
{
    return m_context.workspace.allows(services::Ability::StoredChecks) && !m_context.shortener().outage();
}

bool RehearsalSession::canAccept() const
{
    return storesChecks() || !rehearsed().stored;
}

void RehearsalSession::accept(const QString &code, const Finding &finding, const QString &note)
{
    m_sender.add(m_run.accept(code, finding, note, m_context.workspace.info.callerName));
}

bool RehearsalSession::offersSigning() const
{
    return !rehearsed().campaignName.isEmpty() && storesChecks();
}

QString RehearsalSession::doubt() const
{
    if (m_sender.isHeldUp())
        return tr("Your latest results are not stored yet. Keep this workspace open until they are. %1")
            .arg(m_context.shortener().outage() ? QString() : m_sender.obstacle())
            .trimmed();
    return m_samePages.postponed().isEmpty()
               ? QString()
               : tr("A page was found gone or back, but other links to it could not be checked yet.");
}

bool RehearsalSession::isBeingFollowedUp() const
{
    return m_samePages.mayChange(rehearsed().campaignName);
}

bool RehearsalSession::awaitsResults() const
{
    const PageNews &news = m_samePages.postponed();
    const auto isBehind = [&](const links::Link &link) {
        const LinkCheck *result = m_run.resultOf(link.code);
        return result != nullptr && news.contradicts(link.settings, goneUrlsIn(result->findings));
    };
    return m_sender.isSending() || m_sender.isHeldUp() || isBeingFollowedUp()
           || (!news.isEmpty() && std::ranges::any_of(rehearsed().links, isBehind));
}

void RehearsalSession::sign()
{
    withCurrentResults([this](const SignOff &) {
        const links::Campaign *campaign = links::findCampaign(rehearsed().campaigns, rehearsed().campaignName);
        if (campaign == nullptr || awaitsResults())
            return;
        m_context.shortener().signOff(campaign->id, {this, [this](const ServiceResult<links::Campaign> &signedOff) {
                                                         if (signedOff)
                                                             m_context.catalog.take(*signedOff);
                                                         else
                                                             emit failed(tr("The campaign was not signed off"),
                                                                         signedOff.error().message);
                                                         refresh();
                                                     }});
    });
}

bool RehearsalSession::canApplyFixes() const
{
    return m_context.workspace.allows(services::Ability::Edit) && !m_context.shortener().outage();
}

void RehearsalSession::applyFix(const links::Link &link, const links::LinkSettings &settings)
{
    m_context.shortener().editLink(link, settings, {this, [this, link](const ServiceResult<links::Link> &edited) {
                                                        if (edited)
                                                            emit fixApplied(*edited, link.settings);
                                                        else
                                                            emit fixRefused(edited.error().message);
                                                        m_run.cancel();
                                                        copy([this, code = link.code] {
                                                            if (const links::Link *fresh = rehearsed().find(code))
                                                                check({*fresh});
                                                        });
                                                    }});
    emit changed();
}

} // namespace linkdesk::features
