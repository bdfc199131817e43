#include "app/cli/commands.h"
#include "models/core/clock.h"
#include "models/core/json.h"
#include "models/core/text.h"
#include "models/sheets/importer.h"
#include "models/sheets/link_tables.h"

namespace linkdesk::cli {
namespace {

using console::printNote;
using sheets::PlannedRow;

struct ImportCall
{
    QString file;
    sheets::TextFormat format;
    sheets::ImportOptions options;
    QString out;
    /// Null for --check.
    std::shared_ptr<services::Shortener> shortener;
};

/// Prints one JSON line a row, and fails if any row has.
Result<> report(const QList<PlannedRow> &plan, const std::function<Result<QJsonObject>(qsizetype)> &resultOf)
{
    qsizetype failed = 0;
    QByteArray lines;
    for (qsizetype i = 0; i < plan.size(); ++i) {
        const Result<QJsonObject> result = resultOf(i);
        const QString hint = plan[i].needsDateOrder ? u" Say which with --date-order dmy or mdy."_s : QString();
        lines += toBytes(result ? *result
                                : QJsonObject{{u"line"_s, plan[i].line},
                                              {u"error"_s, QString(result.error().message + hint)}})
                 + '\n';
        failed += result ? 0 : 1;
    }
    console::printOut(QString::fromUtf8(lines));
    if (failed != 0)
        return Error{u"%1 of %2 rows failed."_s.arg(failed).arg(plan.size())};
    return Done();
}

Result<> send(const ImportCall &call, const sheets::Sheet &sheet, const sheets::Layout &layout,
              const QList<PlannedRow> &plan)
{
    QEventLoop loop;
    sheets::Importer importer(*call.shortener, plan);
    QObject::connect(&importer, &sheets::Importer::finished, &loop, &QEventLoop::quit);
    QObject::connect(&importer, &sheets::Importer::waiting, &loop, [](int seconds, const QString &reason) {
        printNote(u"%1 Going on in %2 s."_s.arg(reason, QString::number(seconds)));
    });
    importer.start();
    loop.exec();

    const QList<Result<QString>> &results = importer.results();
    if (!importer.failure().isEmpty())
        printNote(importer.failure());
    Result<> outcome = report(plan, [&](qsizetype i) -> Result<QJsonObject> {
        if (!results[i])
            return results[i].error();
        return QJsonObject{{u"line"_s, plan[i].line}, {u"shortUrl"_s, *results[i]}};
    });
    if (!call.out.isEmpty()) {
        if (Result<> written = sheets::writeTable(sheets::handBackTable(sheet, layout, plan, results), call.out);
            !written)
            return written;
    }
    return outcome;
}

Result<> runImport(ImportCall call)
{
    const auto bytes = sheets::loadSheetFile(call.file);
    const auto sheet = bytes ? sheets::readSheet(*bytes, call.format) : bytes.error();
    const auto layout = sheet ? sheets::detectLayout(*sheet) : sheet.error();
    if (!layout)
        return layout.error();
    if (!call.format.encoding && sheet->format.encoding == sheets::Encoding::Windows1252)
        printNote(u"The file is not UTF-8, and was read as Windows-1252."_s);
    if (const QStringList unused = sheets::unusedHeadings(*sheet, *layout); !unused.isEmpty() && !layout->isExport())
        printNote(u"These columns are not read: %1."_s.arg(unused.join(u", ")));

    if (call.shortener) {
        const auto info = await<services::ServiceInfo>([&](const auto &reply) { call.shortener->fetchInfo(reply); });
        if (!info)
            return Error{info.error().message};
        if (layout->isExport() && info->access != services::Access::Admin)
            return Error{u"An export keeps its codes and dates, so importing one takes an admin's key."_s};
        call.options.rules = info->rules;
        call.options.now = info->now;
        warnIfUnreachable(info->rules.baseUrl);
    }
    const auto plan = sheets::planImport(*sheet, *layout, call.options);
    if (!plan)
        return plan.error();
    if (call.shortener)
        return send(call, *sheet, *layout, *plan);
    return report(*plan, [&](qsizetype i) {
        const PlannedRow &row = plan->at(i);
        return row.error() != nullptr ? Result<QJsonObject>(*row.error()) : row.body();
    });
}

console::Command::Action prepareImport(console::Options &options)
{
    ImportCall call{.file = options.operand(),
                    .options = {.zone = zoneFrom(options).value_or(QTimeZone::systemTimeZone()),
                                .now = Clock().now(),
                                .rules = {{}, links::AliasRules::standard()}},
                    .out = outPathFrom(options)};
    if (!options.text("date-order").isEmpty())
        call.options.dateOrder = options.choice("date-order", links::DateOrder::DayFirst, links::dateOrderNames);
    if (!options.text("encoding").isEmpty())
        call.format.encoding = options.choice("encoding", sheets::Encoding::Utf8, sheets::encodingNames);
    if (const QString separator = options.text("separator"); separator.size() == 1 || separator == u"tab")
        call.format.separator = separator == u"tab" ? u'\t' : separator.front();
    else if (!separator.isEmpty())
        options.refuseValue("separator", u"one character or 'tab'"_s);
    if (!options.flag("check"))
        call.shortener = shortenerFrom(options);
    else if (!call.out.isEmpty())
        options.refuse(u"--check makes no links, so it has none to write to --out."_s);
    return [call] { return runImport(call); };
}

} // namespace

console::Command importCommand()
{
    return {u"import"_s,
            u"Makes a link of each row of a CSV, TSV or .xlsx file. Running it again makes no duplicates."_s,
            {serverOption,
             plainHttpOption,
             {"check", "", "Only prints each row's body or error. Needs no server."},
             {"zone", "ZONE", "The zone of dates that name none. Default: this computer's."},
             {"date-order", "dmy|mdy", "Needed only if no date in a column settles it."},
             {"encoding", "NAME", "utf-8, utf-16le, utf-16be, utf-32 or windows-1252. Default: detected."},
             {"separator", "CHAR", "Default: detected."},
             {"out", "FILE", "Writes the sheet back with its short links, as .csv or .xlsx."}},
            prepareImport,
            u"FILE"_s};
}

} // namespace linkdesk::cli
