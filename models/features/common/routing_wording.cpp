#include "models/features/common/routing_wording.h"

#include "models/core/text.h"
#include "models/features/common/code_names.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

using links::Destination;

namespace {

QString anyOf(QStringList choices)
{
    const QString last = choices.takeLast();
    return choices.isEmpty() ? last : Tr::tr("%1 or %2").arg(choices.join(u", "), last);
}

QString anyOf(QStringList codes, const CodeNames &names)
{
    for (QString &code : codes)
        code = names.nameOf(code);
    return anyOf(codes);
}

} // namespace

QString osName(links::Os os)
{
    const QStringList names{Tr::tr("iPhone or iPad"), u"Android"_s, u"Windows"_s, u"Mac"_s, Tr::tr("Another system")};
    return names[static_cast<qsizetype>(os)];
}

QString conditionText(const links::Condition &when, const QTimeZone &zone)
{
    const QStringList systems{Tr::tr("an iPhone or iPad"), u"Android"_s, u"Windows"_s, Tr::tr("a Mac"),
                              Tr::tr("another system")};
    QStringList devices;
    for (const links::Os os : when.os)
        devices.append(systems[static_cast<qsizetype>(os)]);
    QStringList parts;
    if (!devices.isEmpty())
        parts.append(Tr::tr("on %1", "a device").arg(anyOf(devices)));
    if (!when.languages.isEmpty())
        parts.append(Tr::tr("reading %1", "a language").arg(anyOf(when.languages, CodeNames::ofLanguages())));
    if (!when.countries.isEmpty())
        parts.append(Tr::tr("in %1", "a country").arg(anyOf(when.countries, CodeNames::ofCountries())));
    if (when.from)
        parts.append(Tr::tr("from %1", "a time").arg(momentText(*when.from, zone)));
    // As in the form, an end at midnight is the last minute of the day before.
    if (when.until)
        parts.append(
            Tr::tr("until %1", "a time")
                .arg(momentText(*when.until
                                    - std::chrono::minutes(toDateTime(*when.until, zone).time() == QTime(0, 0) ? 1 : 0),
                                zone)));
    const QString text = parts.join(u", ");
    return text.left(1).toUpper() + text.mid(1);
}

QString audienceText(const links::LinkSettings &settings, const Destination &destination, const QTimeZone &zone)
{
    if (destination.kind == Destination::Kind::Rule)
        return conditionText(settings.rules[destination.index].when, zone);
    QString who = settings.rules.isEmpty() ? Tr::tr("Everyone") : Tr::tr("Everyone else");
    if (settings.variants.isEmpty())
        return who;
    if (destination.kind == Destination::Kind::Own)
        return Tr::tr("%1: %2%").arg(who, numberText(links::percentLeftBy(settings.variants)));
    return Tr::tr("%1: %2%, “%3”").arg(who, numberText(settings.variants[destination.index].percent), destination.name);
}

QList<DestinationShare> sharesOfDestinations(const links::LinkSettings &settings, const QList<clicks::Share> &counted,
                                             const QTimeZone &zone)
{
    QList<Destination> all = links::destinationsOf(settings);
    all.move(all.size() - 1, settings.rules.size());
    QList<DestinationShare> shares;
    for (const Destination &one : std::as_const(all))
        shares.append({audienceText(settings, one, zone), 0, one});
    for (const clicks::Share &share : counted) {
        if (const qsizetype place =
                std::ranges::find(std::as_const(all), share.name, &Destination::name) - all.cbegin();
            place < all.size())
            shares[place].people = share.people;
        else
            shares.append({Tr::tr("No longer in use: “%1”").arg(share.name), share.people});
    }
    // The winner of a split takes over the count of the destination that it replaces.
    if (QString &own = shares[settings.rules.size()].audience; shares.size() > all.size())
        own = Tr::tr("%1 (with the clicks of any earlier address)").arg(own);
    return shares;
}

QString destinationsText(const links::LinkSettings &settings)
{
    const qsizetype count = settings.rules.size() + settings.variants.size() + 1;
    return count == 1 ? withoutScheme(settings.longUrl) : Tr::tr("%1 destinations").arg(count);
}

} // namespace linkdesk::features
