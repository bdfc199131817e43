#include "models/domain/links/checks_json.h"
#include "server/api/routes.h"
#include "server/storage/sql/write_turns.h"
#include "server/storage/tables/check_table.h"
#include "server/storage/tables/link_table.h"

#include <QDeadlineTimer>
#include <QJsonArray>

namespace linkdesk::api {
namespace {

using Effect = storage::CheckTable::Effect;

void limitCount(JsonReader &reader, const QString &field, qsizetype count)
{
    if (count > links::maxChecksAtOnce)
        reader.errors().add(field,
                            Tr::tr("One call takes at most %1; this has %2.").arg(links::maxChecksAtOnce).arg(count));
}

Answer lookUpChecks(Call &call)
{
    JsonReader reader(call.body);
    QStringList codes;
    reader.require("codes"_L1);
    reader.read("codes"_L1, codes);
    limitCount(reader, u"codes"_s, codes.size());
    if (const auto problem = problemWith(reader))
        return *problem;

    codes.removeDuplicates();
    links::StoredChecks checks;
    call.db.read([&] { checks = storage::CheckTable(call.db).currentOf(codes); });
    return toJson(checks);
}

QList<links::CheckResult> readResults(JsonReader &reader)
{
    QJsonArray items;
    reader.require("results"_L1);
    reader.read("results"_L1, items);
    limitCount(reader, u"results"_s, items.size());
    QList<links::CheckResult> results;
    for (qsizetype i = 0; i < items.size() && reader.errors().isEmpty(); ++i) {
        const QString place = Tr::tr("Result %1").arg(i + 1);
        if (toBytes(items.at(i).toObject()).size() > links::maxResultBytes)
            reader.errors().add(u"results"_s,
                                Tr::tr("%1 is larger than %2 KiB.").arg(place).arg(links::maxResultBytes / 1024));
        else
            reader.readPart("results"_L1, place + u", "_s, items.at(i),
                            [&](JsonReader &part) { results.append(links::readCheckResult(part)); });
    }
    return results;
}

Answer saveChecks(const ApiContext &context, Call &call)
{
    JsonReader reader(call.body);
    QList<links::CheckResult> results = readResults(reader);
    if (const auto problem = problemWith(reader))
        return *problem;

    QJsonArray stale;
    while (!results.isEmpty()) {
        call.db.write([&] {
            storage::CheckTable table(call.db);
            const QDeadlineTimer turn(storage::longTurn);
            do {
                const links::CheckResult result = results.takeFirst();
                const auto link = storage::LinkTable(call.db).findByCode(result.code);
                if (!link || table.save(*link, result, call.caller.name, context.clock.now()) == Effect::Stale)
                    stale.append(result.code);
            } while (!results.isEmpty() && !turn.hasExpired());
        });
    }
    return QJsonObject{{u"stale"_s, stale}};
}

Answer acceptFinding(const ApiContext &context, Call &call)
{
    JsonReader reader(call.body);
    const links::Acceptance acceptance = links::readAcceptance(reader);
    if (const auto problem = problemWith(reader))
        return *problem;

    std::optional<Effect> effect;
    call.db.write([&] {
        if (const auto link = storage::LinkTable(call.db).findByCode(acceptance.code))
            effect = storage::CheckTable(call.db).save(*link, acceptance, call.caller.name, context.clock.now());
    });
    if (!effect)
        return Problem::noSuchLink(acceptance.code);
    if (effect == Effect::Stale)
        return Problem{412, u"version-stale"_s, links::staleAcceptanceText()};
    if (effect == Effect::Full)
        return Problem::invalid({u"key"_s, links::tooManyAcceptancesText()});
    return {204};
}

} // namespace

void addCheckRoutes(Router &router, const ApiContext &context)
{
    using enum links::Access;
    router.add({"POST", "/api/checks/lookup", Viewer, lookUpChecks, Route::Body::Json});
    router.add({"POST", "/api/checks", Editor, with(context, saveChecks), Route::Body::BulkJson});
    router.add({"POST", "/api/acceptances", Editor, with(context, acceptFinding), Route::Body::Json});
}

} // namespace linkdesk::api
