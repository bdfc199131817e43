#include "models/formats/sheets/link_tables.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/printed_code.h"
#include "models/domain/links/routing_json.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QVariant>

namespace linkdesk::sheets {
namespace {

QString tagsCell(const QStringList &tags)
{
    static const QRegularExpression separator(uR"([|,;]|\A\[["\]])"_s);
    if (tags.filter(separator).isEmpty())
        return tags.join(u", ");
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(tags)).toJson(QJsonDocument::Compact));
}

struct ExportCell
{
    QString heading;
    QString text;
    bool isNumber = false;
};

/// The columns that an export has only if a link needs them.
struct RareColumns
{
    bool hasCodePaths = false;
    bool hasHolds = false;
    bool hasRouting = false;
};

QList<ExportCell> cellsOf(const links::Link &link, RareColumns rare)
{
    const links::LinkSettings &settings = link.settings;
    const auto time = [](std::optional<Instant> instant) { return orNull(instant).toString(); };
    const auto flag = [](bool isSet) { return isSet ? u"yes"_s : u"no"_s; };
    const auto cell = [](Field field, const QString &text) { return ExportCell{headingOf(field), text}; };
    // What a service does not tell is left empty, as a zero would be read as a count.
    const auto count = [known = link.foreign ? link.foreign->knownClasses : 4](int rank, const QString &heading,
                                                                               qint64 number) {
        return ExportCell{heading, rank < known ? QString::number(number) : QString(), true};
    };
    QList<ExportCell> plain;
    forEachPlainField([&]<typename T>(Field column, const links::LinkField<T> &field) {
        if constexpr (std::is_same_v<T, bool>)
            plain.append(cell(column, flag(settings.*field.member)));
        else
            plain.append(cell(column, QVariant(settings.*field.member).toString()));
    });
    if (rare.hasCodePaths)
        plain.append(cell(Field::CodePath,
                          link.slug().contains(u'/') ? QString(u'/' + links::codeInUrl(link.slug())) : QString()));
    if (rare.hasHolds)
        plain.append(cell(Field::HeldUntil, time(link.heldUntil)));
    QList<ExportCell> routing;
    if (rare.hasRouting) {
        const bool hasLimit = settings.clickLimit.has_value();
        routing = {cell(Field::FurtherAliases, tagsCell(settings.aliases)),
                   {headingOf(Field::ClickLimit), hasLimit ? QString::number(*settings.clickLimit) : QString(), true},
                   {headingOf(Field::ClicksUsed),
                    hasLimit ? QString::number(link.clicks.people + link.clicksElsewhere) : QString(), true},
                   cell(Field::Rules, links::toText(settings.rules)),
                   cell(Field::Variants, links::toText(settings.variants))};
    }
    // The first release's columns stay where they are, and all later ones follow them.
    return QList<ExportCell>{cell(Field::ShortLink, link.shortUrl),
                             cell(Field::Destination, settings.longUrl),
                             cell(Field::Title, settings.title),
                             cell(Field::Campaign, settings.campaign),
                             cell(Field::Channel, settings.channel),
                             cell(Field::Tags, tagsCell(settings.tags)),
                             cell(Field::State, links::linkStateNames[link.state]),
                             cell(Field::Starts, time(settings.startsAt)),
                             cell(Field::Ends, time(settings.expiresAt)),
                             cell(Field::EffectiveEnd, time(link.effectiveExpiresAt)),
                             cell(Field::Fallback, settings.fallbackUrl),
                             cell(Field::Paused, flag(link.disabled)),
                             plain.at(0),
                             plain.at(1),
                             cell(Field::CodeKind, links::codeKindNames[link.codeKind]),
                             cell(Field::Created, time(link.createdAt)),
                             cell(Field::Owner, link.owner),
                             count(0, u"People"_s, link.clicks.people),
                             count(1, u"Bots"_s, link.clicks.bots),
                             count(2, u"Tests"_s, link.clicks.tests),
                             count(3, u"Late visitors"_s, link.clicks.late)}
           + plain.mid(2)
           // Other makers' services count no versions.
           + QList<ExportCell>{{headingOf(Field::Version), link.foreign ? QString() : QString::number(link.version),
                                true}}
           + routing;
}

QStringList headingsToHandBack(const ImportPlan &plan)
{
    const Layout &layout = plan.layout();
    QStringList headings = withResultHeadingsMended(plan.sheet().rows.value(layout.headingRow).cells());
    for (const auto &[field, column] : layout.columns.asKeyValueRange()) {
        headings.resize(std::max<qsizetype>(headings.size(), column + 1));
        if (headings[column].isEmpty())
            headings[column] = headingOf(field);
    }
    // Empty columns on the right could push the results to where they would not be read again.
    while (!headings.isEmpty() && headings.last().isEmpty())
        headings.removeLast();
    for (qsizetype i = 0; i < plan.size(); ++i)
        headings.resize(std::max<qsizetype>(headings.size(), plan.source(i).filledWidth()));
    return headings;
}

/// The new file has no hyperlinks and no number formats, so its cells get the text that was read.
QStringList cellsToHandBack(const Row &row, const Layout &layout)
{
    QStringList cells = row.cells();
    row.formatted.forEach([&](int column, QByteArrayView) { cells[column] = cellAsRead(row, layout, column); });
    for (const Field field : {Field::Destination, Field::Fallback}) {
        const int column = layout.columns.value(field, -1);
        if (!row.hyperlinks.contains(column) || column >= cells.size())
            continue;
        const QString target = row.hyperlinks.at(column);
        if (row.hasComputedLink(column) || !cells[column].contains(u"://"))
            cells[column] = target;
        // With both, the cell stays an error until someone has chosen.
        else if (leadsElsewhere(cells[column], target))
            cells[column] += u'\n' + target;
    }
    return cells;
}

} // namespace

Table exportTable(const QList<links::Link> &links)
{
    Table table{.rows = {QStringList()}, .furtherRowCount = links.size()};
    const RareColumns rare{
        std::ranges::any_of(links, [](const links::Link &link) { return link.slug().contains(u'/'); }),
        std::ranges::any_of(links, [](const links::Link &link) { return link.heldUntil.has_value(); }),
        std::ranges::any_of(links, [](const links::Link &link) {
            const links::LinkSettings &settings = link.settings;
            return !settings.rules.isEmpty() || !settings.variants.isEmpty() || !settings.aliases.isEmpty()
                   || settings.clickLimit;
        })};
    for (const auto cells = cellsOf({}, rare); const ExportCell &cell : cells) {
        if (cell.isNumber)
            table.numberColumns.insert(table.rows.first().size());
        table.rows.first().append(cell.heading);
    }
    table.furtherRow = [links, rare](qsizetype index) {
        QStringList row;
        for (const auto cells = cellsOf(links[index], rare); const ExportCell &cell : cells)
            row.append(cell.text);
        return row;
    };
    return table;
}

Table handBackTable(const ImportPlan &plan, const QList<Result<QString>> &results)
{
    QStringList headings = headingsToHandBack(plan);
    const auto columnHeaded = [&](const QString &heading) {
        if (!headings.contains(heading))
            headings.append(heading);
        return headings.lastIndexOf(heading);
    };
    // With what was set for all rows in its cells, the sheet reads the same the next time.
    QMap<qsizetype, QString> names;
    for (const auto &[field, name] :
         {std::pair{Field::Campaign, plan.options().campaign}, {Field::Channel, plan.options().channel}}) {
        if (!name.isEmpty())
            names.insert(plan.layout().columns.contains(field) ? plan.layout().columns[field]
                                                               : columnHeaded(headingOf(field)),
                         name);
    }
    // A sheet that was handed back before has these two already.
    const qsizetype linkColumn = columnHeaded(resultHeadings().constFirst());
    const qsizetype errorColumn = columnHeaded(resultHeadings().constLast());
    QList<int> entries;
    for (int index = 0; index < plan.size(); ++index) {
        if (plan.entry(index).codeIndex == 0)
            entries.append(index);
    }

    Table table{.rows = {headings}, .furtherRowCount = entries.size()};
    table.furtherRow = [plan, results, entries, names, linkColumn, errorColumn,
                        width = headings.size()](qsizetype row) {
        const int index = entries[row];
        QStringList cells = cellsToHandBack(plan.source(index), plan.layout());
        cells.resize(width);
        for (const auto &[column, name] : names.asKeyValueRange())
            cells[column] = name;
        // A row that fails this time does not lose the link that it had.
        const Result<QString> result = plan.entry(index).isGood ? results[index] : *plan.read(index).error();
        cells[linkColumn] = result ? *result : plan.handedBackLink(index);
        cells[errorColumn] = result ? QString() : result.error().message;
        return cells;
    };
    return table;
}

Table withTitleRows(Table table, const ImportPlan &plan)
{
    for (qsizetype row = 0; row < plan.layout().headingRow; ++row)
        table.rows.insert(table.headingRow++, plan.sheet().rows[row].cells());
    return table;
}

} // namespace linkdesk::sheets
