#include "models/domain/clicks/time_buckets.h"
#include "server/api/routes.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/check_table.h"
#include "server/storage/tables/counter_reader.h"

namespace linkdesk::api {
namespace {

using links::Campaign;
using links::CampaignSettings;

using storage::allTime;

QJsonObject withCounts(storage::Database &db, Campaign campaign, const storage::QuarterRange &range = allTime)
{
    campaign.links = storage::CampaignTable(db).countLinks(campaign.id);
    campaign.clicks = storage::CounterReader(db).ofCampaign(campaign.id, range);
    return toJson(campaign);
}

Problem nameTaken(const Campaign &namesake)
{
    return {409, u"campaign-name-taken"_s,
            Tr::tr("There already is a campaign named '%1'.").arg(namesake.settings.name)};
}

/// The settings after the call's body has been laid over them, if they are sound.
ProblemOr<CampaignSettings> settingsAfter(const ApiContext &context, const Call &call, const Campaign &before)
{
    JsonReader reader(call.body);
    CampaignSettings after = before.settings;
    readSettings(reader, after);
    checkSettings(after, context.rules.keeping(before.settings.fallbackUrl), reader.errors());
    after.utmCampaign = utmCampaignOf(after);
    storage::CampaignTable table(call.db);
    if (after.endsAt && !before.settings.endsAt) {
        if (const QString code = table.permanentLinkIn(before.id); !code.isEmpty()) {
            reader.errors().add(u"endsAt"_s,
                                Tr::tr("The link '%1' redirects permanently, which cannot go with an end.").arg(code));
        }
    }
    if (after.holdsLinksUntil() && !before.settings.holdsLinksUntil()) {
        if (const QString code = table.permanentLinkIn(before.id); !code.isEmpty()) {
            reader.errors().add(u"holdsLinks"_s,
                                Tr::tr("The link '%1' redirects permanently, which cannot go with a start.").arg(code));
        }
    }
    if (const auto problem = problemWith(reader))
        return *problem;
    if (const auto namesake = table.findByName(after.name); namesake && namesake->id != before.id)
        return nameTaken(*namesake);
    return after;
}

/// Creates the campaign, or changes the one that the call names.
Answer saveCampaign(const ApiContext &context, Call &call)
{
    const bool isNew = call.parameter.isEmpty();
    ProblemOr<Campaign> before = Campaign();
    ProblemOr<CampaignSettings> after = Problem();
    const auto judge = [&] {
        before = isNew ? ProblemOr<Campaign>(Campaign()) : campaignOf(call);
        after = before ? settingsAfter(context, call, *before) : before.error();
        return static_cast<bool>(after);
    };

    // Judged once before the lock is taken, as the threat check may wait on the network, and once under it.
    if (!judge())
        return after.error();
    if (!after->fallbackUrl.isEmpty() && after->fallbackUrl != before->settings.fallbackUrl) {
        if (const QString finding = context.threats.checkFully(after->fallbackUrl).finding; !finding.isEmpty())
            return Problem::invalid({u"fallbackUrl"_s, finding});
    }
    call.db.write([&] {
        if (!judge())
            return;
        storage::CampaignTable table(call.db);
        if (isNew)
            before->id = table.insert(*after);
        else
            table.update(*before, *after, context.clock.stamp());
        if (links::endsSignOff(before->settings, *after))
            before->signature.lapse();
    });
    if (!after)
        return after.error();
    return {withCounts(call.db, {.id = before->id, .settings = *after, .signature = before->signature}),
            isNew ? 201 : 200};
}

Answer listCampaigns(const ApiContext &, Call &call)
{
    JsonReader reader = call.query();
    std::optional<Instant> from;
    std::optional<Instant> to;
    reader.read("from"_L1, from);
    reader.read("to"_L1, to);
    if (from && to && *to <= *from)
        reader.errors().add(u"to"_s, Tr::tr("The end must lie after the start."));
    if (const auto problem = problemWith(reader))
        return *problem;

    const storage::QuarterRange range{from ? clicks::quarterOf(*from) : allTime.first,
                                      to ? clicks::quarterOf(*to - std::chrono::milliseconds(1)) + 1 : allTime.end};
    QJsonArray items;
    call.db.read([&] {
        for (const QList<Campaign> campaigns = storage::CampaignTable(call.db).all();
             const Campaign &campaign : campaigns)
            items.append(withCounts(call.db, campaign, range));
    });
    return itemsAnswer(items);
}

Answer showCampaign(const ApiContext &, Call &call)
{
    const ProblemOr<Campaign> campaign = campaignOf(call);
    return campaign ? Answer(withCounts(call.db, *campaign)) : Answer(campaign.error());
}

Answer deleteCampaign(const ApiContext &context, Call &call)
{
    Answer answer(204);
    call.db.write([&] {
        storage::CampaignTable table(call.db);
        const ProblemOr<Campaign> campaign = campaignOf(call);
        if (!campaign) {
            answer = campaign.error();
        } else if (table.countLinks(campaign->id) != 0) {
            answer = Problem{409, u"campaign-not-empty"_s,
                             Tr::tr("This campaign still has links. Move or delete them first.")};
        } else {
            table.setDeleted(*campaign, true, context.clock.stamp());
        }
    });
    return answer;
}

Answer signOff(const ApiContext &context, Call &call)
{
    const ProblemOr<Campaign> campaign = campaignOf(call);
    if (!campaign)
        return campaign.error();

    storage::CampaignTable table(call.db);
    qint64 token = 0;
    QString obstacle;
    call.db.write([&] { token = table.beginSignOff(campaign->id); });
    call.db.read([&] { obstacle = storage::CheckTable(call.db).obstacleToSignOff(campaign->id, context.clock.now()); });
    if (obstacle.isEmpty()) {
        call.db.write([&] {
            if (!table.finishSignOff(campaign->id, token, call.caller.name, context.clock.stamp()))
                obstacle = Tr::tr("The campaign was changed just now. Check it again.");
        });
    }
    return obstacle.isEmpty() ? showCampaign(context, call) : Answer(Problem{409, u"not-ready"_s, obstacle});
}

Answer restoreCampaign(const ApiContext &context, Call &call)
{
    std::optional<Problem> problem;
    call.db.write([&] {
        storage::CampaignTable table(call.db);
        const std::optional<Campaign> deleted = table.findDeleted(call.parameter.toLongLong());
        if (!deleted)
            return;
        const QString finding = context.threats.checkLocally(deleted->settings.fallbackUrl).finding;
        if (const auto namesake = table.findByName(deleted->settings.name))
            problem = nameTaken(*namesake);
        else if (!finding.isEmpty())
            problem = Problem::invalid({u"fallbackUrl"_s, finding});
        else
            table.setDeleted(*deleted, false, context.clock.stamp());
    });
    return problem ? Answer(*problem) : showCampaign(context, call);
}

} // namespace

ProblemOr<Campaign> campaignOf(const Call &call)
{
    if (auto campaign = storage::CampaignTable(call.db).findById(call.parameter.toLongLong()))
        return std::move(*campaign);
    return Problem{404, u"campaign-not-found"_s,
                   Tr::tr("There is no campaign with the id '%1'.").arg(abridged(call.parameter))};
}

void addCampaignRoutes(Router &router, const ApiContext &context)
{
    using enum links::Access;
    router.add({"GET", "/api/campaigns", Viewer, withClicks(context, listCampaigns)});
    router.add({"POST", "/api/campaigns", Editor, with(context, saveCampaign), Route::Body::Json});
    router.add({"GET", "/api/campaigns/{id}", Viewer, withClicks(context, showCampaign)});
    router.add({"PATCH", "/api/campaigns/{id}", Editor, with(context, saveCampaign), Route::Body::Json});
    router.add({"DELETE", "/api/campaigns/{id}", Editor, with(context, deleteCampaign)});
    router.add({"POST", "/api/campaigns/{id}/restore", Editor, with(context, restoreCampaign)});
    router.add({"POST", "/api/campaigns/{id}/sign-off", Editor, with(context, signOff)});
}

} // namespace linkdesk::api
