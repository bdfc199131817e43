#include "models/domain/links/utm.h"

#include "models/core/text.h"
#include "models/domain/links/url_text.h"

#include <QUrl>

namespace linkdesk::links {

namespace {

QString decoded(const QString &text)
{
    return toQString(formDecoded(text.toStdString()));
}

QStringList pairsOf(const QString &url)
{
    const QString query = url.section(u'#', 0, 0).section(u'?', 1);
    return query.isEmpty() ? QStringList() : query.split(u'&');
}

auto isNamed(QLatin1StringView name)
{
    return [name](const QString &pair) { return decoded(pair.section(u'=', 0, 0)) == name; };
}

} // namespace

Utm utmOf(const QString &url)
{
    Utm utm;
    const QStringList pairs = pairsOf(url);
    for (const UtmParameter &parameter : utmParameters) {
        if (const auto pair = std::ranges::find_if(pairs, isNamed(parameter.name)); pair != pairs.end())
            utm.*parameter.value = decoded(pair->section(u'=', 1));
    }
    return utm;
}

QString withUtm(const QString &url, const Utm &utm)
{
    const Utm present = utmOf(url);
    if (present == utm)
        return url;

    QStringList pairs = pairsOf(url);
    if (!pairs.isEmpty() && pairs.last().isEmpty())
        pairs.removeLast();
    for (const UtmParameter &parameter : utmParameters) {
        const QString &value = utm.*parameter.value;
        if (value == present.*parameter.value)
            continue;
        const qsizetype place = std::ranges::find_if(std::as_const(pairs), isNamed(parameter.name)) - pairs.cbegin();
        pairs.removeIf(isNamed(parameter.name));
        if (!value.isEmpty())
            pairs.insert(place, parameter.name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value)));
    }
    const QString beforeFragment = url.section(u'#', 0, 0);
    return beforeFragment.section(u'?', 0, 0) + (pairs.isEmpty() ? QString() : u'?' + pairs.join(u'&'))
           + url.mid(beforeFragment.size());
}

QString withUtmFollowing(const QString &url, const Utm &before, const Utm &after)
{
    Utm utm = utmOf(url);
    for (const UtmParameter &parameter : utmParameters) {
        if (utm.*parameter.value == before.*parameter.value)
            utm.*parameter.value = after.*parameter.value;
    }
    return withUtm(url, utm);
}

QString utmNameOf(const QString &campaign)
{
    return campaign.simplified().toLower().replace(u' ', u'-');
}

} // namespace linkdesk::links
