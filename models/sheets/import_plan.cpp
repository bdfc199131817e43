#include "models/sheets/import_plan.h"

#include "models/core/text.h"
#include "models/links/link_json.h"
#include "models/sheets/row_reader.h"

#include <QCryptographicHash>

namespace linkdesk::sheets {
namespace {

/// The order of each date column whose own dates prove one, and only one.
QMap<Field, DateOrder> provedOrders(const Sheet &sheet, const Layout &layout)
{
    QMap<Field, DateOrder> orders;
    for (const Field field : {Field::Starts, Field::Ends, Field::EffectiveEnd, Field::Created}) {
        QSet<QString> cells;
        for (qsizetype row = layout.headingRow + 1; row < sheet.rows.size() && layout.columns.contains(field); ++row)
            cells.insert(sheet.rows[row].cells.value(layout.columns[field]));
        QList<DateOrder> proved;
        for (const QString &cell : std::as_const(cells)) {
            if (const auto order = links::orderProvedBy(cell); order && !proved.contains(*order))
                proved.append(*order);
        }
        if (proved.size() == 1)
            orders.insert(field, proved.first());
    }
    return orders;
}

qsizetype filledWidth(const QStringList &cells)
{
    const auto last =
        std::find_if(cells.rbegin(), cells.rend(), [](QStringView cell) { return !cell.trimmed().isEmpty(); });
    return cells.rend() - last;
}

} // namespace

QJsonObject PlannedRow::body() const
{
    if (const auto *link = std::get_if<links::Link>(&outcome))
        return toTransferJson(*link);
    return toJson(std::get<links::LinkDraft>(outcome));
}

QString PlannedRow::fingerprint() const
{
    return QString::fromLatin1(
        QCryptographicHash::hash(toBytes(body()), QCryptographicHash::Sha256).first(18).toBase64());
}

links::LinkSettings PlannedRow::settings() const
{
    if (const auto *link = std::get_if<links::Link>(&outcome))
        return link->settings;
    return error() != nullptr ? links::LinkSettings() : std::get<links::LinkDraft>(outcome).settings;
}

QString PlannedRow::code() const
{
    if (const auto *link = std::get_if<links::Link>(&outcome))
        return link->code;
    return error() != nullptr ? QString() : std::get<links::LinkDraft>(outcome).customAlias.value_or(QString());
}

Result<QList<PlannedRow>> planImport(const Sheet &sheet, const Layout &layout, const ImportOptions &options)
{
    if (sheet.rows.size() - layout.headingRow - 1 > maxRows)
        return tooManyRows();
    const QStringList headings = sheet.rows.value(layout.headingRow).cells;
    const qsizetype width = (layout.headingRow < 0 ? sheet.rows.value(0).cells : headings).size();
    const auto orders = options.dateOrder ? QMap<Field, DateOrder>() : provedOrders(sheet, layout);
    QList<PlannedRow> plan;
    QHash<QString, int> lineOfCode;
    QHash<QString, int> occurrences;
    for (qsizetype index = layout.headingRow + 1; index < sheet.rows.size(); ++index) {
        const Row &row = sheet.rows[index];
        if (row.cells == headings)
            continue;
        RowReader reader(row, layout, options, orders);
        PlannedRow &planned = plan.emplace_back(PlannedRow{index, row.line});
        if (layout.isExport())
            planned.outcome = reader.exportedLink();
        else
            planned.outcome = reader.draft();

        // An unquoted separator in one cell shifts all the others, and could turn part of an address into an alias.
        if (sheet.format.separator && filledWidth(row.cells) > width) {
            planned.outcome = Error{Tr::tr("The row has more cells than there are headings. A cell with a separator in "
                                           "it needs quotation marks.")};
        } else if (!reader.fault().isEmpty()) {
            planned.outcome = Error{reader.fault()};
            planned.needsDateOrder = reader.needsDateOrder();
            planned.suspect = reader.faultyField();
        } else if (const QString code = planned.code(); !code.isEmpty() && lineOfCode.contains(code)) {
            planned.outcome =
                Error{Tr::tr("Alias: “%1” repeats line %2.").arg(code, QString::number(lineOfCode[code]))};
        } else {
            lineOfCode.insert(code, row.line);
            const QString hash = planned.fingerprint();
            planned.idempotencyKey = u"import:%1:%2"_s.arg(hash, QString::number(++occurrences[hash]));
        }
    }
    if (plan.isEmpty())
        return Error{Tr::tr("There are no rows under the headings.")};
    return plan;
}

} // namespace linkdesk::sheets
