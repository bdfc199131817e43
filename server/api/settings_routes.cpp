#include "server/api/routes.h"
#include "server/storage/tables/settings_table.h"

namespace linkdesk::api {
namespace {

void readTeamSettings(JsonReader &reader, links::TeamSettings &settings)
{
    reader.read("name"_L1, settings.name);
    reader.read("homeUrl"_L1, settings.homeUrl);
    reader.read("notFoundUrl"_L1, settings.notFoundUrl);
}

/// Normalises the address of a team's page in place, or reports its fault. An empty one clears the page.
void checkTeamPage(const ApiContext &context, const QString &field, QString &url, FieldErrors &errors)
{
    if (url.isEmpty())
        return;
    context.rules.checkUrlField(field, url, errors);
    if (errors.has(field))
        return;
    // Any path there may be, or become, an unknown code.
    if (context.rules.pathOf(url))
        errors.add(field, Tr::tr("This address is on the link service itself, so visitors could go round in circles. "
                                 "Use a page of your website."));
    else if (const QString finding = context.threats.checkFully(url).finding; !finding.isEmpty())
        errors.add(field, finding);
}

Answer showSettings(Call &call)
{
    return toJson(storage::SettingsTable(call.db).team());
}

Answer changeSettings(const ApiContext &context, Call &call)
{
    // The change is judged before the lock is taken, as the threat check may wait on the network.
    JsonReader reader(call.body);
    links::TeamSettings change;
    readTeamSettings(reader, change);
    links::checkTextField(u"name"_s, change.name, links::maxNameLength, reader.errors());
    checkTeamPage(context, u"homeUrl"_s, change.homeUrl, reader.errors());
    checkTeamPage(context, u"notFoundUrl"_s, change.notFoundUrl, reader.errors());
    if (const auto problem = problemWith(reader))
        return *problem;

    QJsonObject checked = toJson(change);
    for (const QStringList fields = checked.keys(); const QString &field : fields) {
        if (!call.body.contains(field))
            checked.remove(field);
    }
    links::TeamSettings settings;
    call.db.write([&] {
        storage::SettingsTable table(call.db);
        settings = table.team();
        JsonReader checkedReader(checked);
        readTeamSettings(checkedReader, settings);
        table.setTeam(settings);
        call.db.afterCommit([&] { context.teamPages.update(settings); });
    });
    return toJson(settings);
}

} // namespace

void addSettingsRoutes(Router &router, const ApiContext &context)
{
    router.add({"GET", "/api/settings", links::Access::Viewer, showSettings});
    router.add({"PATCH", "/api/settings", links::Access::Admin, with(context, changeSettings), Route::Body::Json});
}

} // namespace linkdesk::api
