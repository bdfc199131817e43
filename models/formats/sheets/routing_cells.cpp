#include "models/formats/sheets/routing_cells.h"

#include "models/core/text.h"
#include "models/domain/links/routing_json.h"

#include <QRegularExpression>

namespace linkdesk::sheets {
namespace {

template <links::RoutingList List>
void readJsonList(CellReader &cells, Field field, List &list)
{
    const QString text = cells.text(field);
    if (text.isEmpty())
        return;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    if (!document.isArray()) {
        cells.refuse(field, Tr::tr("The cell must be as an export has it: a list in JSON."));
        return;
    }
    constexpr QLatin1StringView name("list");
    JsonReader reader(QJsonObject{{name, document.array()}});
    links::readList(reader, name, list);
    reader.refuseOtherFields();
    if (!reader.errors().isEmpty())
        cells.refuse(field, reader.errors().message(name));
}

QStringList aliasesIn(const QString &cell)
{
    static const QRegularExpression separators(uR"([\s,;|]+)"_s);
    if (const QJsonDocument list = QJsonDocument::fromJson(cell.toUtf8()); list.isArray())
        return stringsFromJson(list.array());
    QStringList aliases = cell.split(separators, Qt::SkipEmptyParts);
    for (QString &alias : aliases)
        alias.remove(0, alias.startsWith(u'/') ? 1 : 0);
    return aliases;
}

} // namespace

void readRouting(CellReader &cells, links::LinkSettings &settings)
{
    if (cells.isFilled(Field::FurtherAliases))
        settings.aliases = aliasesIn(cells.text(Field::FurtherAliases));
    settings.clickLimit = readCount(cells, Field::ClickLimit);
    readJsonList(cells, Field::Rules, settings.rules);
    readJsonList(cells, Field::Variants, settings.variants);
}

std::optional<int> readCount(CellReader &cells, Field field)
{
    const QString text = cells.text(field);
    const std::optional<int> count = text.isEmpty() ? std::nullopt : readWholeNumber(text);
    if (!count && !text.isEmpty())
        cells.refuse(field, Tr::tr("Must be a whole number."));
    return count;
}

} // namespace linkdesk::sheets
