#include "models/sheets/link_tables.h"
#include "tests/fuzz/fuzz_target.h"

namespace linkdesk::fuzz {

void run(std::string_view input)
{
    static const sheets::ImportOptions options{QTimeZone("Europe/Berlin"), {}, {}, {{}, links::AliasRules::standard()}};
    const auto sheet = sheets::readSheet(QByteArray(input.data(), static_cast<qsizetype>(input.size())));
    const auto layout = sheet ? sheets::detectLayout(*sheet) : sheet.error();
    const auto plan = layout ? sheets::planImport(*sheet, *layout, options) : layout.error();
    if (!plan)
        return;
    QSet<QString> keys;
    for (const sheets::PlannedRow &row : *plan) {
        if (row.error() != nullptr)
            continue;
        require(bool(links::normalizeDestination(row.body().value("longUrl").toString())),
                "a good row has a destination");
        require(!keys.contains(row.idempotencyKey), "no two rows share a key");
        keys.insert(row.idempotencyKey);
    }
    const sheets::Table back =
        sheets::handBackTable(*sheet, *layout, *plan, QList<Result<QString>>(plan->size(), Error()));
    require(back.rows.size() == plan->size() + 1, "every row is handed back");
}

} // namespace linkdesk::fuzz
