#include "models/domain/links/link_json.h"

#include "models/core/text.h"
#include "models/domain/clicks/stats_json.h"
#include "models/domain/links/link_fields.h"
#include "models/domain/links/routing_json.h"

namespace linkdesk::links {

QJsonObject toJson(const LinkSettings &settings)
{
    QJsonObject object;
    forEachLinkField([&]<typename T>(const LinkField<T> &field) {
        const T &value = settings.*field.member;
        if constexpr (std::is_same_v<T, QStringList>)
            object.insert(QLatin1StringView(field.name), QJsonArray::fromStringList(value));
        else if constexpr (RoutingList<T>)
            object.insert(QLatin1StringView(field.name), toJsonArray(value));
        else if constexpr (std::is_arithmetic_v<T>)
            object.insert(QLatin1StringView(field.name), value);
        else
            object.insert(QLatin1StringView(field.name), orNull(value));
    });
    return object;
}

QJsonObject toJson(const LinkDraft &draft)
{
    static const QJsonObject defaults = toJson(LinkSettings());
    QJsonObject object = changedFields(defaults, toJson(draft.settings));
    if (draft.customAlias)
        object.insert("customAlias"_L1, *draft.customAlias);
    if (draft.isPrivate)
        object.insert("private"_L1, true);

    return object;
}

QJsonObject toJson(const Link &link)
{
    QJsonObject object = toJson(link.settings);
    object.insert("code"_L1, link.code);
    object.insert("codeKind"_L1, codeKindNames[link.codeKind]);
    object.insert("customAlias"_L1, link.codeKind == CodeKind::Alias ? QJsonValue(link.code) : QJsonValue());
    object.insert("private"_L1, link.codeKind == CodeKind::Private);
    object.insert("shortUrl"_L1, link.shortUrl);
    object.insert("state"_L1, linkStateNames[link.state]);
    object.insert("disabled"_L1, link.disabled);
    object.insert("effectiveExpiresAt"_L1, orNull(link.effectiveExpiresAt));
    if (link.heldUntil)
        object.insert("heldUntil"_L1, toRfc3339(*link.heldUntil));
    object.insert("owner"_L1, link.owner);
    object.insert("createdAt"_L1, toRfc3339(link.createdAt));
    object.insert("version"_L1, link.version);
    object.insert("clicks"_L1, toJson(link.clicks));
    object.insert("clicksLeft"_L1, orNull(link.clicksLeft()));
    if (link.clicksElsewhere != 0)
        object.insert("clicksElsewhere"_L1, link.clicksElsewhere);
    if (!link.goneUrls.isEmpty())
        object.insert("goneUrls"_L1, QJsonArray::fromStringList(link.goneUrls));
    if (!link.last24h.isEmpty()) {
        QJsonArray hours;
        for (const qint64 people : link.last24h)
            hours.append(people);
        object.insert("last24h"_L1, hours);
    }
    if (const auto &foreign = link.foreign)
        object.insert("foreign"_L1, QJsonObject{{u"id"_s, foreign->id},
                                                {u"domain"_s, foreign->domain},
                                                {u"slug"_s, foreign->slug},
                                                {u"otherSlugs"_s, QJsonArray::fromStringList(foreign->otherSlugs)},
                                                {u"campaigns"_s, QJsonArray::fromStringList(foreign->campaigns)},
                                                {u"hasOwnRules"_s, foreign->hasOwnRules},
                                                {u"knownClasses"_s, foreign->knownClasses}});
    return object;
}

QJsonObject toJson(const LinkPage &page)
{
    return {{u"items"_s, toJsonArray(page.items)},
            {u"nextCursor"_s, orNull(page.nextCursor)},
            {u"total"_s, page.total},
            {u"totalIsExact"_s, page.totalIsExact}};
}

QJsonObject toJson(const LinkLabels &labels)
{
    return {{u"tags"_s, QJsonArray::fromStringList(labels.tags)},
            {u"channels"_s, QJsonArray::fromStringList(labels.channels)},
            {u"owners"_s, QJsonArray::fromStringList(labels.owners)}};
}

QJsonObject toTransferJson(const Link &link)
{
    QJsonObject object = toJson(LinkDraft{link.settings});
    const QJsonObject whole = toJson(link);
    for (const QLatin1StringView field :
         {"code"_L1, "codeKind"_L1, "disabled"_L1, "effectiveExpiresAt"_L1, "owner"_L1, "createdAt"_L1})
        object.insert(field, whole[field]);
    if (link.heldUntil)
        object.insert("startsAt"_L1, toRfc3339(*link.heldUntil));
    if (const qint64 used = link.clicks.people + link.clicksElsewhere; link.settings.clickLimit && used != 0)
        object.insert("clicksElsewhere"_L1, used);
    // The other states follow from the dates. Sending them would make the same link a different body tomorrow.
    if (link.state == LinkState::Deleted)
        object.insert("state"_L1, whole["state"_L1]);
    return object;
}

void readSettings(JsonReader &reader, LinkSettings &settings)
{
    forEachLinkField([&]<typename T>(const LinkField<T> &field) {
        if constexpr (std::is_arithmetic_v<T>)
            reader.read(QLatin1StringView(field.name), settings.*field.member, LinkSettings().*field.member);
        else if constexpr (RoutingList<T>)
            readList(reader, QLatin1StringView(field.name), settings.*field.member);
        else
            reader.read(QLatin1StringView(field.name), settings.*field.member);
    });
}

LinkDraft readDraft(JsonReader &reader)
{
    LinkDraft draft;
    readSettings(reader, draft.settings);
    reader.read("customAlias"_L1, draft.customAlias);
    reader.read("private"_L1, draft.isPrivate);
    return draft;
}

LinkDraft draftFromJson(const QJsonObject &object)
{
    JsonReader reader(object);
    return readDraft(reader);
}

Link readLink(JsonReader &reader)
{
    Link link;
    std::optional<Instant> createdAt;
    QJsonObject clicks;
    QJsonArray hours;
    readSettings(reader, link.settings);
    int clicksElsewhere = 0;
    reader.read("clicksElsewhere"_L1, clicksElsewhere);
    link.clicksElsewhere = std::max(clicksElsewhere, 0);
    reader.require("code"_L1);
    reader.read("code"_L1, link.code);
    link.codeKind = CodeKind::Alias;
    reader.read("codeKind"_L1, link.codeKind, codeKindNames);
    reader.ignore({"customAlias"_L1, "private"_L1, "clicksLeft"_L1});
    reader.read("shortUrl"_L1, link.shortUrl);
    reader.read("state"_L1, link.state, linkStateNames);
    reader.read("disabled"_L1, link.disabled);
    reader.read("effectiveExpiresAt"_L1, link.effectiveExpiresAt);
    reader.read("heldUntil"_L1, link.heldUntil);
    reader.read("owner"_L1, link.owner);
    reader.read("createdAt"_L1, createdAt);
    reader.read("version"_L1, link.version, 1);
    reader.read("clicks"_L1, clicks);
    reader.read("last24h"_L1, hours);
    reader.read("goneUrls"_L1, link.goneUrls);

    link.disabled = link.disabled || link.state == LinkState::Disabled;
    link.createdAt = createdAt.value_or(Instant());
    link.clicks = clicks::clickCountsFromJson(clicks);
    for (const auto &people : std::as_const(hours))
        link.last24h.append(people.toInteger());
    return link;
}

std::optional<Link> linkFromJson(const QJsonObject &object)
{
    JsonReader reader(object);
    reader.require("shortUrl"_L1);
    Link link = readLink(reader);
    if (const QJsonValue foreign = object["foreign"_L1]; foreign.isObject())
        link.foreign = {foreign["id"_L1].toString(),
                        foreign["domain"_L1].toString(),
                        foreign["slug"_L1].toString(),
                        stringsFromJson(foreign["otherSlugs"_L1]),
                        stringsFromJson(foreign["campaigns"_L1]),
                        foreign["hasOwnRules"_L1].toBool(),
                        foreign["knownClasses"_L1].toInt()};
    return reader.errors().isEmpty() ? std::optional(std::move(link)) : std::nullopt;
}

std::optional<LinkPage> linkPageFromJson(const QJsonObject &object)
{
    if (!object["items"_L1].isArray())
        return std::nullopt;
    LinkPage page{.nextCursor = object["nextCursor"_L1].toString(),
                  .total = object["total"_L1].toInteger(),
                  .totalIsExact = object["totalIsExact"_L1].toBool(true)};
    for (const QJsonArray items = object["items"_L1].toArray(); const auto &item : items) {
        std::optional<Link> link = linkFromJson(item.toObject());
        if (!link)
            return std::nullopt;
        page.items.append(std::move(*link));
    }
    return page;
}

std::optional<LinkLabels> linkLabelsFromJson(const QJsonObject &object)
{
    if (!object["tags"_L1].isArray())
        return std::nullopt;
    return LinkLabels{stringsFromJson(object["tags"_L1]), stringsFromJson(object["channels"_L1]),
                      stringsFromJson(object["owners"_L1])};
}

} // namespace linkdesk::links
