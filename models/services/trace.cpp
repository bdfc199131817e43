#include "models/services/trace.h"

#include "models/core/text.h"
#include "models/domain/links/link.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSysInfo>
#include <QUrl>
#include <Qt>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkdesk::services {

QString personaText(Persona persona)
{
    const QStringList texts{Tr::tr("iPhone"), Tr::tr("Android phone"), Tr::tr("Desktop browser"),
                            Tr::tr("Link preview")};
    return texts[static_cast<qsizetype>(persona)];
}

QByteArray userAgentOf(Persona persona)
{
    static constexpr std::array agents{"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
                                       "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1",
                                       "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
                                       "Chrome/140.0.0.0 Mobile Safari/537.36",
                                       "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like "
                                       "Gecko) Chrome/140.0.0.0 Safari/537.36",
                                       "facebookexternalhit/1.1 Facebot Twitterbot/1.0"};
    return agents.at(static_cast<std::size_t>(persona));
}

QByteArray toHeaderValue(const links::Visitor &visitor)
{
    return QStringList{links::osNames[visitor.os], toQString(visitor.language), toQString(visitor.country),
                       toRfc3339(visitor.at), QString::number(visitor.lot)}
        .join(u',')
        .toUtf8();
}

std::optional<links::Visitor> visitorFromHeader(std::string_view value)
{
    const QStringList parts = toQString(value).split(u',');
    const auto os = links::osNames.find(parts.first());
    const auto at = parseRfc3339(parts.value(3));
    if (!os || !at)
        return std::nullopt;
    return links::Visitor{*os, parts[1].toStdString(), parts[2].toStdString(), *at, parts.value(4).toInt()};
}

bool Trace::provesOnline() const
{
    return std::ranges::any_of(steps, [](const TraceStep &step) { return step.isPublic && step.status != 0; });
}

QString cachingText(const TraceStep &step)
{
    static const QRegularExpression maxAge(uR"((?:^|[ ,])max-age="?(\d{1,9}))"_s);
    const QString rules = step.cacheControl.toLower();
    const QRegularExpressionMatch age = maxAge.match(rules);
    if (rules.contains(u"no-store") || rules.contains(u"no-cache") || (age.hasMatch() && age.captured(1).toInt() == 0))
        return Tr::tr("never cached");
    if (age.hasMatch())
        return Tr::tr("cached for %1 s").arg(QLocale().toString(age.captured(1).toInt()));
    return links::isPermanent(step.status) ? Tr::tr("browsers remember it for good") : QString();
}

QString curlCommand(const QString &url, Persona persona, const QString &language)
{
    // Double quotes are all that sh, cmd.exe and PowerShell share, so what one of them acts on inside them is escaped.
    const QString safe = QString::fromLatin1(QUrl::toPercentEncoding(url, ":/?#[]@&=+,;%*()'"));
    // In Windows PowerShell, a bare "curl" is another program.
    const QString program = QSysInfo::productType() == u"windows" ? u"curl.exe"_s : u"curl"_s;
    return u"%1 -sS --include --globoff --cookie no-file --location --max-redirs %2 --proto-redir \"=http,https\" --user-agent \"%3\"%5 --url \"%4\""_s
        .arg(program, QString::number(Trace::maxSteps), QString::fromLatin1(userAgentOf(persona)), safe,
             language.isEmpty()
                 ? QString()
                 : uR"( --header "Accept-Language: %1")"_s.arg(QString::fromLatin1(QUrl::toPercentEncoding(language))));
}

} // namespace linkdesk::services
