#include "models/features/rehearsal/rehearsal_loader.h"

#include "models/core/text.h"
#include "models/services/all_links.h"

#include <memory>

namespace linkdesk::features {

namespace {

using services::ServiceError;
using LinksReply = services::Reply<services::Shortener::Links>;

ServiceError tooManyToRehearse()
{
    return {ServiceError::Refused,
            Tr::tr("A rehearsal takes up to %1 links. Choose a smaller campaign, or select some under Links.")
                .arg(QLocale().toString(services::RehearsalLinks::maxLinks))};
}

void fetchEach(services::Shortener &shortener, const QStringList &codes, const LinksReply &reply)
{
    const auto found = std::make_shared<std::optional<services::Shortener::Links>>(std::in_place);
    for (const QString &code : codes) {
        shortener.fetchLink(code, {reply.context(), [found, reply, count = codes.size()](
                                                        const services::ServiceResult<links::Link> &link) {
                                       if (!*found)
                                           return;
                                       if (!link) {
                                           found->reset();
                                           reply(link.error());
                                       } else if ((**found += *link).size() == count) {
                                           reply(**found);
                                       }
                                   }});
    }
}

void fetchChosen(services::Shortener &shortener, const RehearsalChoice &choice, const LinksReply &reply)
{
    if (choice.codes.size() > services::RehearsalLinks::maxLinks) {
        reply(tooManyToRehearse());
        return;
    }
    if (!choice.codes.isEmpty()) {
        fetchEach(shortener, choice.codes, reply);
        return;
    }
    const links::LinkQuery query{.campaign = choice.campaign, .limit = 1};
    shortener.listLinks(
        query, {reply.context(), [&shortener, query, reply](const services::ServiceResult<links::LinkPage> &page) {
                    if (!page || page->total > services::RehearsalLinks::maxLinks)
                        reply(page ? tooManyToRehearse() : page.error());
                    else
                        services::fetchAllLinks(shortener, query, reply);
                }});
}

} // namespace

void loadRehearsalLinks(services::Shortener &shortener, const RehearsalChoice &choice, const QTimeZone &zone,
                        const services::Reply<services::RehearsalLinks> &reply)
{
    using services::Shortener;
    const auto rehearsed = std::make_shared<services::RehearsalLinks>(services::RehearsalLinks{.zone = zone});
    const auto takeLinks = [&shortener, rehearsed, reply](const Shortener::Links &found) {
        rehearsed->links = found;
        std::ranges::sort(rehearsed->links, {}, &links::Link::code);
        if (!shortener.can(services::Ability::StoredChecks) || shortener.outage()) {
            reply(*rehearsed);
            return;
        }
        QStringList codes;
        std::ranges::transform(found, std::back_inserter(codes), &links::Link::code);
        shortener.fetchChecks(
            codes, {reply.context(), [rehearsed, reply](const services::ServiceResult<links::StoredChecks> &stored) {
                        if (stored)
                            rehearsed->stored = *stored;
                        reply(*rehearsed);
                    }});
    };
    const auto takeChannels = [&shortener, choice, rehearsed, reply,
                               takeLinks](const services::ServiceResult<Shortener::Channels> &channels) {
        // An offline copy may lack them, and they serve only one finding.
        rehearsed->channels = channels ? *channels : Shortener::Channels();
        fetchChosen(shortener, choice, reply.after<Shortener::Links>(reply.context(), takeLinks));
    };
    shortener.listCampaigns(reply.after<Shortener::Campaigns>(reply.context(), [&shortener, choice, rehearsed, reply,
                                                                                takeChannels](const Shortener::Campaigns
                                                                                                  &campaigns) {
        rehearsed->campaigns = campaigns;
        if (const links::Campaign *campaign = links::findCampaign(campaigns, choice.campaign)) {
            rehearsed->campaignName = campaign->settings.name;
            rehearsed->zone = findZone(campaign->settings.timeZone).value_or(rehearsed->zone);
        } else if (!choice.campaign.isEmpty()) {
            reply(ServiceError{ServiceError::Refused, Tr::tr("There is no campaign named “%1”.").arg(choice.campaign)});
            return;
        }
        shortener.listChannels({reply.context(), takeChannels});
    }));
}

} // namespace linkdesk::features
