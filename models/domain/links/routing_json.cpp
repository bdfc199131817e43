#include "models/domain/links/routing_json.h"

#include "models/core/text.h"
#include "models/domain/links/routing_checks.h"

namespace linkdesk::links {
namespace {

void readCondition(JsonReader &reader, Condition &when)
{
    QStringList systems;
    reader.read("os"_L1, systems);
    for (const QString &name : std::as_const(systems)) {
        if (const std::optional<Os> os = osNames.find(name))
            when.os.append(*os);
        else
            reader.errors().add(u"os"_s, JsonReader::mustBeOneOf(osNames.all()));
    }
    reader.read("language"_L1, when.languages);
    reader.read("country"_L1, when.countries);
    reader.read("from"_L1, when.from);
    reader.read("until"_L1, when.until);
}

void readItem(JsonReader &reader, Rule &rule)
{
    QJsonObject when;
    reader.read("name"_L1, rule.name);
    reader.read("longUrl"_L1, rule.longUrl);
    reader.read("when"_L1, when);
    reader.readPart("when"_L1, {}, when, [&](JsonReader &inner) { readCondition(inner, rule.when); });
}

void readItem(JsonReader &reader, Variant &variant)
{
    reader.read("name"_L1, variant.name);
    reader.read("longUrl"_L1, variant.longUrl);
    reader.read("percent"_L1, variant.percent);
}

template <typename Item>
void readItems(JsonReader &reader, QLatin1StringView field, QList<Item> &items,
               QString (*inItem)(qsizetype, const QString &))
{
    QJsonArray array;
    reader.read(field, array);
    if (!reader.has(field))
        return;
    // One more than a link can have is enough to have the list refused.
    items = QList<Item>(std::min<qsizetype>(array.size(), maxRules + 1));
    for (qsizetype i = 0; i < items.size(); ++i)
        reader.readPart(field, inItem(i, {}), array.at(i), [&](JsonReader &inner) { readItem(inner, items[i]); });
}

} // namespace

QJsonObject toJson(const Rule &rule)
{
    QStringList systems;
    for (const Os os : rule.when.os)
        systems.append(osNames[os]);
    QJsonObject when;
    for (const auto &[name, list] :
         {std::pair{"os"_L1, systems}, {"language"_L1, rule.when.languages}, {"country"_L1, rule.when.countries}}) {
        if (!list.isEmpty())
            when.insert(name, QJsonArray::fromStringList(list));
    }
    for (const auto &[name, time] : {std::pair{"from"_L1, rule.when.from}, {"until"_L1, rule.when.until}}) {
        if (time)
            when.insert(name, toRfc3339(*time));
    }
    return {{u"name"_s, rule.name}, {u"when"_s, when}, {u"longUrl"_s, rule.longUrl}};
}

QJsonObject toJson(const Variant &variant)
{
    return {{u"name"_s, variant.name}, {u"longUrl"_s, variant.longUrl}, {u"percent"_s, variant.percent}};
}

void readList(JsonReader &reader, QLatin1StringView field, QList<Rule> &rules)
{
    readItems(reader, field, rules, faultInRule);
}

void readList(JsonReader &reader, QLatin1StringView field, QList<Variant> &variants)
{
    readItems(reader, field, variants, faultInVariant);
}

} // namespace linkdesk::links
