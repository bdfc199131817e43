#include "app/cli/commands.h"
#include "app/cli/sheet_input.h"
#include "models/core/clock.h"
#include "models/core/json.h"
#include "models/core/text.h"
#include "models/features/import/row_lookup.h"
#include "models/formats/sheets/link_tables.h"
#include "models/formats/sheets/new_names.h"
#include "models/services/importer.h"
#include "models/services/link_updater.h"

#include <QTextStream>

namespace linkdesk::cli {
namespace {

using console::printNote;
using sheets::PlannedRow;

struct ImportCall
{
    SheetInput input;
    sheets::ImportOptions options;
    QString out;
    services::EarlierLinks earlierLinks = services::EarlierLinks::Ask;
    QString domain;
    bool onlyChecks = false;
    /// Null for a check that names no service.
    std::shared_ptr<services::Shortener> shortener;
};

/// Prints one JSON line a row, and counts those that failed.
class RowPrinter
{
public:
    void print(const QJsonObject &row)
    {
        m_out << QString::fromUtf8(toBytes(row)) << '\n';
        ++m_rows;
    }

    void printError(int line, const QString &message)
    {
        print({{u"line"_s, line}, {u"error"_s, message}});
        ++m_failed;
    }

    /// Scripts count on one JSON line a row, so what becomes of a second code is a warning.
    static void printOtherCode(int line, const Result<QString> &result)
    {
        printLineWarning(line, result ? u"Its other link is %1"_s.arg(*result)
                                      : u"Its other code got no link. %1"_s.arg(result.error().message));
    }

    void printVerdict(const PlannedRow &row)
    {
        const Error *error = row.error();
        if (row.codeIndex > 0 && error == nullptr)
            return;
        if (row.codeIndex > 0)
            printOtherCode(row.line, *error);
        else if (error == nullptr)
            print(row.body());
        else if (row.needsDateOrder)
            printError(row.line, error->message + u" Say which with --date-order dmy or mdy."_s);
        else if (row.needsKeptCode)
            printError(
                row.line,
                error->message
                    + u" If this code is in print already, give --keep-codes, which a Linkdesk service takes."_s);
        else
            printError(row.line, error->message);
    }

    Result<> finish()
    {
        m_out.flush();
        if (m_failed != 0)
            return Error{u"%1 of %2 rows failed."_s.arg(m_failed).arg(m_rows)};
        return Done();
    }

private:
    QTextStream m_out{stdout};
    qsizetype m_rows = 0;
    qsizetype m_failed = 0;
};

/// Prints each row's warnings. It knows the service's campaigns and channels, or else the default presets.
class WarningPrinter
{
public:
    WarningPrinter() = default;
    WarningPrinter(const QList<links::Campaign> &campaigns, const QList<links::Channel> &channels)
        : m_campaigns(campaigns)
        , m_channels(channels)
        , m_hasNamedPresets(true)
    {}

    void print(const PlannedRow &row)
    {
        if (row.error() != nullptr)
            return;
        const links::LinkSettings settings = row.settings();
        m_campaigns.add(settings.campaign, row.line);
        m_channels.add(settings.channel, row.line);
        if (!settings.channel.isEmpty() && std::holds_alternative<links::LinkDraft>(row.outcome)
            && !std::exchange(m_hasNamedPresets, true))
            printLineWarning(row.line, u"With no service to ask, channels get the UTM values of the default presets. "
                                       "Give --server for your team's."_s);
        if (const QString warning = sheets::warningWithSlips(row, m_campaigns, m_channels); !warning.isEmpty())
            printLineWarning(row.line, warning);
    }

private:
    sheets::NewNames m_campaigns;
    sheets::NewNames m_channels{links::usualChannels()};
    bool m_hasNamedPresets = false;
};

/// Gives the options the service's presets.
Result<WarningPrinter> fetchPresets(services::Shortener &shortener, sheets::ImportOptions &options)
{
    const auto campaigns = await<QList<links::Campaign>>([&](const auto &reply) { shortener.listCampaigns(reply); });
    const auto channels = campaigns
                              ? await<QList<links::Channel>>([&](const auto &reply) { shortener.listChannels(reply); })
                              : campaigns.error();
    if (!channels)
        return Error{channels.error().message};
    options.presets = sheets::Presets(*channels, *campaigns, options.now);
    return WarningPrinter(*campaigns, *channels);
}

void printPause(int seconds, const QString &reason)
{
    printNote(u"%1 Going on in %2 s."_s.arg(reason, QString::number(seconds)));
}

Result<> report(const sheets::ImportPlan &plan, const services::Importer &importer)
{
    const QString choices =
        u" If the rows are in the order that they had then, give --earlier-links in-order. Or put each row's link in a "
        "column headed '%1', or give --earlier-links new."_s.arg(sheets::resultHeadings().constFirst());
    RowPrinter printer;
    for (qsizetype i = 0; i < plan.size(); ++i) {
        const int line = plan.source(i).line;
        if (plan.entry(i).codeIndex > 0)
            printer.printOtherCode(line, plan.entry(i).isGood ? importer.results()[i] : *plan.read(i).error());
        else if (!plan.entry(i).isGood)
            printer.printVerdict(plan.read(i));
        else if (const Result<QString> &result = importer.results()[i])
            printer.print({{u"line"_s, line}, {u"shortUrl"_s, *result}});
        else
            printer.printError(line,
                               result.error().message + (importer.undecidedRows().contains(i) ? choices : QString()));
    }
    return printer.finish();
}

Result<> check(ImportCall call, const LoadedSheet &loaded)
{
    Result<WarningPrinter> warnings = call.shortener ? fetchPresets(*call.shortener, call.options) : WarningPrinter();
    if (!warnings) {
        printNote(u"The service's presets could not be fetched. %1"_s.arg(warnings.error().message));
        warnings = WarningPrinter();
    }
    RowPrinter printer;
    const auto plan = sheets::ImportPlan::make(loaded.sheet, loaded.layout, call.options, [&](const PlannedRow &row) {
        warnings->print(row);
        printer.printVerdict(row);
    });
    return plan ? printer.finish() : plan.error();
}

Result<> update(const ImportCall &call, const sheets::ImportPlan &plan)
{
    QEventLoop loop;
    services::LinkUpdater updater(*call.shortener, plan);
    QObject::connect(&updater, &services::LinkUpdater::finished, &loop, &QEventLoop::quit);
    QObject::connect(&updater, &services::LinkUpdater::waiting, &loop, printPause);
    updater.compare();
    loop.exec();
    if (!updater.failure().isEmpty())
        return Error{updater.failure()};
    if (!call.onlyChecks) {
        updater.apply();
        loop.exec();
    }
    if (!updater.failure().isEmpty())
        printNote(updater.failure());

    RowPrinter printer;
    const QList<Result<QString>> results = updater.results();
    for (qsizetype i = 0; i < plan.size(); ++i) {
        const int line = plan.source(i).line;
        if (!plan.entry(i).isGood) {
            printer.printVerdict(plan.read(i));
        } else if (const Result<services::RowChange> &change = *updater.changeAt(i);
                   change && (results[i] || call.onlyChecks)) {
            printer.print({{u"line"_s, line},
                           {u"shortUrl"_s, change->before.shortUrl},
                           {u"changes"_s, toJsonArray(change->changes())}});
            if (const QString warning = change->warning(); !warning.isEmpty())
                printLineWarning(line, warning);
        } else {
            printer.printError(line, results[i].error().message);
        }
    }
    Result<> outcome = printer.finish();
    const Result<> written =
        call.out.isEmpty() ? Done() : sheets::writeTable(sheets::handBackTable(plan, results), call.out);
    return written ? outcome : written;
}

/// Prints what is to be said about the links that the rows have already. Returns those links by row, unless some row
/// is in doubt or the service has failed: the importer then has to look for itself.
std::optional<QMap<qsizetype, QString>> findExistingLinks(const ImportCall &call, const sheets::ImportPlan &plan)
{
    QEventLoop loop;
    features::RowLookup lookup(*call.shortener);
    QObject::connect(&lookup, &features::RowLookup::finished, &loop, &QEventLoop::quit);
    lookup.request(plan, call.earlierLinks, services::RowMatcher::Scope::BeforeSending);
    if (lookup.isBusy())
        loop.exec();
    for (qsizetype row = 0; row < plan.size(); ++row) {
        if (const QString remark = lookup.remarkOn(row); !remark.isEmpty())
            printLineWarning(plan.source(row).line, remark);
    }
    QMap<qsizetype, QString> shortUrls;
    for (const auto &[row, result] : lookup.results()) {
        if (!result)
            return std::nullopt;
        shortUrls.insert(row, *result);
    }
    return lookup.failure().isEmpty() ? std::optional(shortUrls) : std::nullopt;
}

Result<> send(const ImportCall &call, const sheets::ImportPlan &plan)
{
    const std::optional<QMap<qsizetype, QString>> existing = findExistingLinks(call, plan);
    QEventLoop loop;
    services::Importer importer(*call.shortener, existing ? plan.afterMatching() : plan, call.earlierLinks);
    for (const auto shortUrls = existing.value_or(QMap<qsizetype, QString>());
         const auto &[row, shortUrl] : shortUrls.asKeyValueRange())
        importer.skip(row, shortUrl);
    QObject::connect(&importer, &services::Importer::finished, &loop, &QEventLoop::quit);
    QObject::connect(&importer, &services::Importer::waiting, &loop, printPause);
    importer.setDomain(call.domain);
    importer.start();
    loop.exec();
    for (const auto &[row, alteration] : importer.alterations().asKeyValueRange())
        printLineWarning(plan.source(row).line, alteration);

    if (!importer.failure().isEmpty())
        printNote(importer.failure());
    Result<> outcome = report(plan, importer);
    if (!call.out.isEmpty()) {
        if (Result<> written = sheets::writeTable(sheets::handBackTable(plan, importer.results()), call.out); !written)
            return written;
    }
    return outcome;
}

/// Fails if the service, or the key, cannot do what the sheet asks for.
Result<> checkAbilities(const ImportCall &call, const sheets::Layout &layout, const links::ServiceInfo &info)
{
    if (call.options.purpose == sheets::Purpose::Update)
        return call.shortener->can(services::Ability::Edit) ? Result<>(Done())
                                                            : Error{u"This service cannot change its links."_s};
    const bool keepsCodes = call.options.keepsCodes && !layout.isExport();
    if (const QString &name = call.shortener->capabilities().serviceName;
        !name.isEmpty() && (layout.isExport() || keepsCodes))
        return Error{
            u"%1 cannot take links over with their codes, states and dates. Only a Linkdesk service can."_s.arg(name)};
    if (!call.domain.isEmpty() && !info.rules.domains.contains(call.domain))
        return Error{u"--domain must be one of this account's: %1."_s.arg(
            info.rules.domains.isEmpty() ? u"it has no choice"_s : info.rules.domains.join(u", "))};
    if (layout.isExport() && info.access != links::Access::Admin)
        return Error{
            u"An export keeps its codes and dates, so importing one takes an admin's key. To change the links that exist, give --update."_s};
    if (keepsCodes && !info.features.contains(links::Feature::PrintedCodes))
        return Error{
            u"This service cannot take over codes that are in print. That needs a newer Linkdesk service. Without --keep-codes, the codes that are valid aliases still come along."_s};
    if (keepsCodes && info.access != links::Access::Admin)
        return Error{u"--keep-codes takes an admin's key."_s};
    return Done();
}

Result<> runImport(ImportCall call)
{
    const bool updates = call.options.purpose == sheets::Purpose::Update;
    const Result<LoadedSheet> loaded = loadSheet(call.input, call.options.purpose);
    if (!loaded)
        return loaded.error();
    if (call.onlyChecks && !updates)
        return check(call, *loaded);
    const auto info = infoOf(*call.shortener);
    if (const Result<> able = info ? checkAbilities(call, loaded->layout, *info) : info.error(); !able)
        return able.error();
    if (call.domain == info->rules.domains.value(0))
        call.domain.clear();
    call.options.domain = call.domain;
    if (call.options.keepsCodes)
        printNote(u"Past clicks stay behind: each link starts at zero here."_s);
    call.options.rules = info->rules;
    call.options.now = info->now;
    Result<WarningPrinter> warnings = fetchPresets(*call.shortener, call.options);
    if (!warnings)
        return warnings.error();
    warnIfUnreachable(info->rules.baseUrl);
    const auto plan = sheets::ImportPlan::make(loaded->sheet, loaded->layout, call.options,
                                               [&](const PlannedRow &row) { warnings->print(row); });
    if (!plan)
        return plan.error();
    return updates ? update(call, *plan) : send(call, *plan);
}

console::Command::Action prepareImport(console::Options &options)
{
    // Scripts set LINKDESK_CAMPAIGN and LINKDESK_CHANNEL for other commands, and their imports must not change with
    // them.
    const auto forAllRows = [&](const char *name) {
        return options.isOnCommandLine(name) ? options.text(name).simplified() : QString();
    };
    ImportCall call{.input = SheetInput::from(options),
                    .options = {.zone = zoneFrom(options).value_or(QTimeZone::systemTimeZone()),
                                .now = Clock().now(),
                                .rules = {{}, links::AliasRules::standard()},
                                .keepsCodes = options.flag("keep-codes"),
                                .purpose = options.flag("update") ? sheets::Purpose::Update : sheets::Purpose::NewLinks,
                                .campaign = forAllRows("campaign"),
                                .channel = forAllRows("channel")},
                    .out = outPathFrom(options),
                    .earlierLinks =
                        options.choice("earlier-links", services::EarlierLinks::Ask, services::earlierLinksNames),
                    .onlyChecks = options.flag("check")};
    if (!options.text("date-order").isEmpty())
        call.options.dateOrder = options.choice("date-order", links::DateOrder::DayFirst, links::dateOrderNames);
    call.domain = options.text("domain").toLower();
    const bool isOwn = options.text(providerOption.name, u"linkdesk"_s).toLower() == u"linkdesk";
    if (!call.onlyChecks || options.flag("update")) {
        call.shortener = shortenerFrom(options);
    } else if (isOwn && !options.text(serverOption.name).isEmpty() && options.mistake().isEmpty()) {
        // A check needs no service, so one that cannot be used does not stop it.
        call.shortener = shortenerFrom(options);
        if (const QString mistake = options.takeMistake(); !mistake.isEmpty()) {
            printNote(u"The service's presets are not fetched. %1"_s.arg(mistake));
            call.shortener.reset();
        }
    } else if (!isOwn) {
        links::ServiceInfo info;
        if (const auto shortener = shortenerFrom(options))
            shortener->adaptTo(info);
        call.options.rules = info.rules;
    }
    if (call.onlyChecks && !call.out.isEmpty())
        options.refuse(u"--check makes no links, so it has none to write to --out."_s);
    if (options.flag("update") && call.options.keepsCodes)
        options.refuse(u"--update makes no links, so it cannot go with --keep-codes."_s);
    return [call] { return runImport(call); };
}

} // namespace

console::Command importCommand()
{
    return {u"import"_s,
            u"Makes a link of each row of a CSV, TSV or .xlsx file. Running it again makes no duplicates."_s,
            {serverOption,
             providerOption,
             dataOption,
             plainHttpOption,
             {"check", "", "Only prints each row's body or error. Needs no server."},
             {"update", "", "Changes the links that the rows name, and makes none. With --check, only shows how."},
             {"campaign", "NAME", "For all rows, in place of their cells. Not read from the environment."},
             {"channel", "NAME", "For all rows, in place of their cells. Not read from the environment."},
             {"sheet", "NAME", "Of a workbook. Default: the one that has addresses."},
             {"column", "FIELD=HEADING",
              "Such as destination=Page. With no heading, leaves the field out. May be repeated."},
             {"keep-codes", "", "Takes over codes that are in print, even if they are no valid aliases."},
             {"domain", "HOST", "One of the account's short domains at another shortener. Default: its first."},
             {"zone", "ZONE", "The zone of dates that name none. Default: this computer's."},
             {"date-order", "dmy|mdy", "Needed only if no date in a column settles it."},
             {"encoding", "NAME", "Such as utf-8, utf-16le, windows-1252, macintosh or shift_jis. Default: detected."},
             {"separator", "CHAR", "Default: detected."},
             {"earlier-links", "in-order|new", "For rows whose links an earlier version told apart by order alone."},
             {"out", "FILE", "Writes the sheet back with its short links, as .csv or .xlsx."}},
            prepareImport,
            u"FILE"_s};
}

} // namespace linkdesk::cli
