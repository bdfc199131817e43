#include "models/sheets/link_tables.h"

#include "models/core/json.h"
#include "models/core/text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace linkdesk::sheets {
namespace {

QString tagsCell(const QStringList &tags)
{
    static const QRegularExpression separator(uR"([|,;]|\A\[")"_s);
    if (tags.filter(separator).isEmpty())
        return tags.join(u", ");
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(tags)).toJson(QJsonDocument::Compact));
}

QList<std::pair<Field, QString>> cellsOf(const links::Link &link)
{
    const links::LinkSettings &settings = link.settings;
    const auto time = [](std::optional<Instant> instant) { return orNull(instant).toString(); };
    const auto flag = [](bool isSet) { return isSet ? u"yes"_s : u"no"_s; };
    return {{Field::ShortLink, link.shortUrl},
            {Field::Destination, settings.longUrl},
            {Field::Title, settings.title},
            {Field::Campaign, settings.campaign},
            {Field::Channel, settings.channel},
            {Field::Tags, tagsCell(settings.tags)},
            {Field::State, links::linkStateNames[link.state]},
            {Field::Starts, time(settings.startsAt)},
            {Field::Ends, time(settings.expiresAt)},
            {Field::EffectiveEnd, time(link.effectiveExpiresAt)},
            {Field::Fallback, settings.fallbackUrl},
            {Field::Paused, flag(link.disabled)},
            {Field::RedirectStatus, QString::number(settings.redirectStatus)},
            {Field::ForwardQuery, flag(settings.forwardQuery)},
            {Field::CodeKind, links::codeKindNames[link.codeKind]},
            {Field::Created, time(link.createdAt)},
            {Field::Owner, link.owner}};
}

} // namespace

Table exportTable(const QList<links::Link> &links)
{
    QStringList headings;
    for (const auto cells = cellsOf({}); const auto &cell : cells)
        headings.append(headingOf(cell.first));
    Table table{{headings + QStringList{u"People"_s, u"Bots"_s, u"Tests"_s, u"Late visitors"_s}}};
    for (qsizetype column = headings.size(); column < table.rows.first().size(); ++column)
        table.numberColumns.insert(column);
    for (const links::Link &link : links) {
        QStringList &row = table.rows.emplace_back();
        for (const auto cells = cellsOf(link); const auto &cell : cells)
            row.append(cell.second);
        for (const qint64 count : {link.clicks.people, link.clicks.bots, link.clicks.tests, link.clicks.late})
            row.append(QString::number(count));
    }
    return table;
}

Table handBackTable(const Sheet &sheet, const Layout &layout, const QList<PlannedRow> &plan,
                    const QList<Result<QString>> &results)
{
    QStringList headings = sheet.rows.value(layout.headingRow).cells;
    for (const auto &[field, column] : layout.columns.asKeyValueRange()) {
        headings.resize(std::max<qsizetype>(headings.size(), column + 1));
        if (headings[column].isEmpty())
            headings[column] = headingOf(field);
    }
    // A sheet that was handed back before has its old results at the end.
    qsizetype width = headings.size();
    if (headings.mid(std::max<qsizetype>(width - 2, 0)) == resultHeadings()) {
        width -= 2;
    } else {
        for (const PlannedRow &planned : plan)
            width = std::max(width, sheet.rows[planned.row].cells.size());
    }
    headings.resize(width);

    Table table{{headings + resultHeadings()}};
    for (qsizetype i = 0; i < plan.size(); ++i) {
        const Row &row = sheet.rows[plan[i].row];
        QStringList &cells = table.rows.emplace_back(row.cells);
        cells.resize(width);

        // The new file has no hyperlinks, so a cell that only named its page gets the address.
        if (const int column = layout.columns[Field::Destination];
            row.hyperlinks.contains(column) && !cells[column].contains(u"://"))
            cells[column] = row.hyperlinks[column];
        cells << (results[i] ? *results[i] : QString()) << (results[i] ? QString() : results[i].error().message);
    }
    return table;
}

} // namespace linkdesk::sheets
