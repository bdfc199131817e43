#include "models/core/version.h"
#include "server/api/routes.h"
#include "server/storage/tables/settings_table.h"
#include "server/visits/day_keeper.h"

#include <QFile>

namespace linkdesk::api {
namespace {

Answer describeApi(Call &)
{
    QFile file(u":/api/openapi.json"_s);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{500, u"internal"_s, Tr::tr("This build lacks its OpenAPI document.")};
    return {200, file.readAll().replace("@VERSION@", productVersion().toLatin1())};
}

Answer describeService(const ApiContext &context, Call &call)
{
    const auto isSample = storage::SettingsTable(call.db).get<bool>(storage::Setting::HasSampleData);
    return toJson(links::ServiceInfo{.version = productVersion(),
                                     .now = context.clock.stamp(),
                                     .callerName = call.caller.name,
                                     .access = call.caller.access,
                                     .sandbox = context.isSandbox,
                                     .rules = context.rules,
                                     .createLimit = context.createLimit,
                                     .isSample = isSample.value_or(false),
                                     .features = links::featuresNamed(links::featureNames.all()),
                                     .teamName = storage::SettingsTable(call.db).team().name,
                                     .hasUntrustedProxy = call.caller.access == links::Access::Admin
                                                          && visits::DayKeeper::hasMetUntrustedProxy(call.db),
                                     .lacksCountries = context.lacksCountries});
}

Answer setClock(const ApiContext &context, Call &call)
{
    // JsonReader cannot tell a body of {} from {"now": null}, and only the second should release the clock.
    JsonReader reader(call.body);
    std::optional<Instant> now;
    reader.read("now"_L1, now);
    if (!reader.has("now"_L1))
        reader.errors().add(u"now"_s, Tr::tr("Is required."));
    if (now && *now < Instant(std::chrono::days(2)))
        reader.errors().add(u"now"_s, Tr::tr("Must lie after 2 January 1970."));
    if (const auto problem = problemWith(reader))
        return *problem;
    if (now)
        context.clock.stopAt(*now);
    else
        context.clock.release();
    return QJsonObject{{u"now"_s, toRfc3339(context.clock.now())}, {u"stopped"_s, now.has_value()}};
}

} // namespace

void addServiceRoutes(Router &router, const ApiContext &context, std::function<support::Gauges()> gauges)
{
    using enum links::Access;
    router.add({"GET", "/api/info", Viewer, with(context, describeService)});
    router.add({"GET", "/api/openapi.json", Viewer, describeApi});
    router.add({"GET", "/metrics", Viewer, [&context, gauges = std::move(gauges)](Call &) {
                    Answer answer(200, QByteArray::fromStdString(support::toPrometheusText(context.metrics, gauges())));
                    answer.contentType = "text/plain; version=0.0.4; charset=utf-8";
                    return answer;
                }});
    if (context.isSandbox)
        router.add({"PUT", "/api/sandbox/clock", Admin, with(context, setClock), Route::Body::Json});
}

} // namespace linkdesk::api
