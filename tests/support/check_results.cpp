#include "tests/support/check_results.h"

#include "models/domain/links/checks_json.h"
#include "models/domain/links/link_json.h"

#include <QJsonArray>
#include <QTest>

namespace linkdesk::test {

links::StoredFinding gonePage(const QString &url)
{
    return {"dead-page", "dead-page " + url, links::Grade::Fails, "The page is gone.", "Change the address.", url};
}

links::CheckResult resultFor(const ApiClient &service, const QString &code, const QList<links::StoredFinding> &findings)
{
    const links::Link link = links::linkFromJson(service.link(code).json()).value();
    const QList<links::Campaign> campaigns = links::campaignsFromJson(service.get("/api/campaigns").json()).value();
    const links::Campaign *campaign = links::findCampaign(campaigns, link.settings.campaign);
    return {.code = code,
            .version = link.version,
            .basis = links::checkBasisOf(link, campaign != nullptr ? campaign->settings : links::CampaignSettings()),
            .checkedAt = instantFromJson(service.get("/api/info")["now"]).value(),
            .landsOn = link.settings.longUrl,
            .title = "Sale",
            .personas = {"desktop"},
            .languages = {"de"},
            .findings = findings};
}

QStringList storeResults(const ApiClient &service, const QList<links::CheckResult> &results)
{
    const Response answer = service.post("/api/checks", {{"results", toJsonArray(results)}});
    [&] { QCOMPARE(answer.status, 200); }();
    return stringsFromJson(answer["stale"]);
}

} // namespace linkdesk::test
