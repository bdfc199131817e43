#include "models/features/links/history_wording.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/link_fields.h"
#include "models/domain/links/routing_json.h"
#include "models/domain/links/utm.h"
#include "models/features/common/routing_wording.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {
namespace {

QString valueText(const QString &field, const QJsonValue &value, const QTimeZone &zone)
{
    if (const auto instant = instantFromJson(value); instant && field.endsWith(u"At")) {
        // As in the form, an end at midnight is the last minute of the day before.
        const bool endsADay = field == u"expiresAt" && toDateTime(*instant, zone).time() == QTime(0, 0);
        return momentText(*instant - std::chrono::minutes(endsADay ? 1 : 0), zone);
    }
    if (value.isBool())
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    const QString text = value.isArray() ? stringsFromJson(value).join(u", ") : value.toVariant().toString();
    return text.isEmpty() ? Tr::tr("none") : text;
}

QString labelOf(const QString &fieldName)
{
    QString label;
    links::forEachLinkField([&](const auto &field) {
        if (fieldName == QLatin1StringView(field.name))
            label = Tr::tr(field.label);
    });
    return label;
}

/// Two addresses without a long beginning or ending that they share. They are cut between words.
Difference excerptsOf(const QString &label, QString before, QString after)
{
    constexpr qsizetype maxShared = 20;
    if (before.section(u':', 0, 0) == after.section(u':', 0, 0)) {
        before = withoutScheme(before);
        after = withoutScheme(after);
    }
    const auto isBreak = [](QChar c) { return QStringView(u"/?&#").contains(c); };
    qsizetype head =
        std::mismatch(before.cbegin(), before.cend(), after.cbegin(), after.cend()).first - before.cbegin();
    qsizetype tail = std::mismatch(before.crbegin(), before.crend() - head, after.crbegin(), after.crend() - head).first
                     - before.crbegin();
    while (head > 0 && !isBreak(before.at(head - 1)))
        --head;
    while (tail > 0 && !isBreak(before.at(before.size() - tail)))
        --tail;
    const auto cut = [&](QString text) {
        if (tail > maxShared)
            text = text.chopped(tail - 1) + u'…';
        return head > maxShared ? QString(u'…' + text.mid(head - 1)) : text;
    };
    return {label, cut(before), cut(after)};
}

QList<Difference> differencesInAddress(const QString &label, const QString &before, const QString &after)
{
    QList<Difference> differences;
    const links::Utm from = links::utmOf(before);
    const links::Utm to = links::utmOf(after);
    const auto orNone = [](const QString &text) { return text.isEmpty() ? Tr::tr("none") : text; };
    for (const auto &[name, value] : links::utmParameters) {
        if (from.*value != to.*value)
            differences.append({name, orNone(from.*value), orNone(to.*value)});
    }
    const QString pageBefore = links::withUtm(before, {});
    const QString pageAfter = links::withUtm(after, {});
    if (pageBefore != pageAfter)
        differences.prepend(excerptsOf(label, pageBefore, pageAfter));
    else if (differences.isEmpty())
        differences.append(excerptsOf(label, before, after));
    return differences;
}

/// A rule or a variant as the history tells it.
struct RouteText
{
    QString name;
    QString audience;
    QString url;
};

QList<RouteText> routesIn(const QString &field, const QJsonValue &list, const QTimeZone &zone)
{
    QList<RouteText> routes;
    if (field == u"rules") {
        for (const auto rules = links::listFromJson<QList<links::Rule>>(list); const links::Rule &rule : rules)
            routes.append({rule.name, conditionText(rule.when, zone), rule.longUrl});
    } else {
        for (const auto variants = links::listFromJson<QList<links::Variant>>(list);
             const links::Variant &variant : variants)
            routes.append(
                {variant.name, Tr::tr("%1%, “%2”").arg(numberText(variant.percent), variant.name), variant.longUrl});
    }
    return routes;
}

QList<Difference> differencesInRoutes(const QString &label, const QList<RouteText> &before,
                                      const QList<RouteText> &after)
{
    const auto wholeOf = [](const RouteText &route) {
        return Tr::tr("%1: %2").arg(route.audience, withoutScheme(route.url));
    };
    QList<Difference> differences;
    QStringList oldOrder;
    QStringList newOrder;
    for (const RouteText &was : before) {
        if (const auto is = std::ranges::find(after, was.name, &RouteText::name); is == after.end())
            differences.append({label, wholeOf(was), Tr::tr("none")});
        else
            oldOrder.append(is->audience);
    }
    for (const RouteText &is : after) {
        const auto was = std::ranges::find(before, is.name, &RouteText::name);
        if (was == before.end()) {
            differences.append({label, Tr::tr("none"), wholeOf(is)});
            continue;
        }
        newOrder.append(is.audience);
        if (was->audience != is.audience)
            differences.append({label, was->audience, is.audience});
        for (Difference one : was->url == is.url ? QList<Difference>() : differencesInAddress({}, was->url, is.url)) {
            one.label = one.label.isEmpty() ? is.audience : Tr::tr("%1, %2").arg(is.audience, one.label);
            differences.append(one);
        }
    }
    if (oldOrder != newOrder)
        differences.append({Tr::tr("Order"), oldOrder.join(u"; "), newOrder.join(u"; ")});
    return differences;
}

QStringList tagLines(const QStringList &before, const QStringList &after)
{
    const auto without = [](QStringList tags, const QStringList &others) {
        tags.removeIf([&](const QString &tag) { return others.contains(tag); });
        return tags.join(u", ");
    };
    QStringList lines;
    if (const QString added = without(after, before); !added.isEmpty())
        lines.append(Tr::tr("Tags added: %1").arg(added));
    if (const QString removed = without(before, after); !removed.isEmpty())
        lines.append(Tr::tr("Tags removed: %1").arg(removed));
    return lines;
}

QString changeText(const links::FieldChange &change, const QTimeZone &zone)
{
    if (change.field == u"disabled")
        return change.to.toBool() ? Tr::tr("Paused") : Tr::tr("Resumed");
    if (change.field == u"deleted")
        return change.to.toBool() ? Tr::tr("Deleted") : Tr::tr("Restored");
    QStringList lines =
        change.field == u"tags" ? tagLines(stringsFromJson(change.from), stringsFromJson(change.to)) : QStringList();
    if (lines.isEmpty()) {
        for (const QList<Difference> all = differencesIn(change, zone); const Difference &one : all)
            lines.append(Tr::tr("%1: %2 → %3").arg(one.label, one.before, one.after));
    }
    return lines.join(u'\n');
}

} // namespace

QList<Difference> differencesIn(const links::FieldChange &change, const QTimeZone &zone)
{
    // A newer service may have fields that this version has no name for.
    const QString known = labelOf(change.field);
    const QString label = known.isEmpty() ? change.field : known;
    if (change.field == u"longUrl")
        return differencesInAddress(label, change.from.toString(), change.to.toString());
    if (change.field == u"rules" || change.field == u"variants")
        return differencesInRoutes(label, routesIn(change.field, change.from, zone),
                                   routesIn(change.field, change.to, zone));
    if (change.field == u"fallbackUrl" && change.from.isString() && change.to.isString())
        return {excerptsOf(label, change.from.toString(), change.to.toString())};
    return {{label, valueText(change.field, change.from, zone), valueText(change.field, change.to, zone)}};
}

QString refusalText(const FieldErrors &errors)
{
    const QString label = labelOf(errors.messages().firstKey());
    const QString message = errors.messages().first();
    return label.isEmpty() ? message : Tr::tr("%1: %2").arg(label, message);
}

QString changesText(const QList<links::FieldChange> &changes, const QTimeZone &zone)
{
    QStringList lines;
    for (const links::FieldChange &change : changes)
        lines.append(changeText(change, zone));
    return lines.join(u'\n');
}

QString bylineText(const QString &by, Instant at, const QTimeZone &zone)
{
    return Tr::tr("%1, by %2").arg(momentText(at, zone), by);
}

} // namespace linkdesk::features
