#include "models/domain/links/destination.h"

#include "models/core/ascii.h"
#include "models/core/text.h"
#include "models/domain/links/url_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

namespace linkdesk::links {
namespace {

struct Authority
{
    std::string_view host;
    /// With its colon, or empty.
    std::string_view port;
};

Authority splitAuthority(std::string_view authority)
{
    const std::size_t afterLiteral = authority.starts_with('[') ? authority.find(']') : 0;
    const std::string_view host = authority.substr(0, authority.find(':', afterLiteral));
    return {host, authority.substr(host.size())};
}

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::optional<std::string> normalizeHost(std::string_view typed)
{
    if (typed.starts_with('[')) {
        static const QRegularExpression literal(uR"(\A\[[0-9A-Fa-f:.]+\]\z)"_s);
        const QString host = toQString(typed);
        if (!literal.match(host).hasMatch() || !QUrl(u"http://"_s + host, QUrl::StrictMode).isValid())
            return std::nullopt;
        return ascii::lowered(typed);
    }
    constexpr std::size_t maxHostLength = 254;
    static const QRegularExpression labels(uR"(\A[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?\z)"_s);
    std::string host = isAscii(typed) ? ascii::lowered(typed) : QUrl::toAce(toQString(typed)).toStdString();
    if (host.size() > maxHostLength || !labels.match(toQString(host)).hasMatch())
        return std::nullopt;
    return host;
}

/// Browsers take a host that ends in a number for an IPv4 address, and refuse it if it is none.
bool isBrokenIpv4(const std::string &host)
{
    static const QRegularExpression lastLabel(uR"((?:\A|\.)(?:\d+|0x[0-9a-f]*)\.?\z)"_s);
    static const QRegularExpression number(uR"(\A(?:0x[0-9a-f]*|0[0-7]*|[1-9]\d*)\z)"_s);
    if (!toQString(host).contains(lastLabel))
        return false;

    // Up to four numbers, each decimal, octal or hexadecimal. The last fills the bytes that are left.
    const QStringList labels = toQString(host).split(u'.', Qt::SkipEmptyParts);
    if (labels.size() > 4)
        return true;
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const qsizetype bytes = i == labels.size() - 1 ? 4 - i : 1;
        bool fits = true;
        const quint64 value = labels[i] == u"0x" ? 0 : labels[i].toULongLong(&fits, 0);
        if (!labels[i].contains(number) || !fits || value >> (8 * bytes) != 0)
            return true;
    }
    return false;
}

bool isValidPort(std::string_view port)
{
    constexpr uint highestPort = 65'535;
    if (port.size() <= 1)
        return true;
    port.remove_prefix(1);
    return port.size() <= 5 && std::ranges::all_of(port, ascii::isDigit) && toQString(port).toUInt() <= highestPort;
}

void appendEncoded(std::string &out, std::string_view text)
{
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte > ' ' && byte < 0x80)
            out += c;
        else
            out.append({'%', hexDigits[byte >> 4], hexDigits[byte & 0xf]});
    }
}

DestinationFault schemeFault(const QString &text)
{
    // "shop.example:8080/sale" has a port, not a scheme.
    static const QRegularExpression scheme(uR"(\A[A-Za-z][A-Za-z0-9+.-]*:(?!\d+(?:[/?#]|\z)))"_s);
    return scheme.match(text).hasMatch() ? DestinationFault::OtherScheme : DestinationFault::MissingScheme;
}

/// The port, or zero for the usual one of either scheme: a service on https is also reached through http.
uint unusualPortOf(const UrlParts &parts)
{
    const uint port = toQString(splitAuthority(parts.authority).port).mid(1).toUInt();
    return port == 80 || port == 443 ? 0 : port;
}

} // namespace

QString describe(DestinationFault fault)
{
    switch (fault) {
    case DestinationFault::Empty:
        return Tr::tr("Enter the address that visitors should land on.");
    case DestinationFault::MissingScheme:
        return Tr::tr("The address must start with https:// or http://.");
    case DestinationFault::OtherScheme:
        return Tr::tr("Only https:// and http:// addresses can be shortened.");
    case DestinationFault::SchemeTwice:
        return Tr::tr("The address starts with https:// or http:// twice.");
    case DestinationFault::ControlCharacter:
        return Tr::tr("The address has a line break, a tab or another control character in it.");
    case DestinationFault::Backslash:
        return Tr::tr("The address has a backslash (\\). Web addresses use /.");
    case DestinationFault::Credentials:
        return Tr::tr("The address cannot have a user name or password before an @.");
    case DestinationFault::MissingHost:
        return Tr::tr("The name of the site is missing after the //.");
    case DestinationFault::BadHost:
        return Tr::tr("The name of the site is not valid. Look for a space or a stray sign.");
    case DestinationFault::NumericHost:
        return Tr::tr("The name of the site ends in a number but is no IP address, so browsers cannot open it.");
    case DestinationFault::BadPort:
        return Tr::tr("The port after the colon must be a number up to 65535.");
    case DestinationFault::TooLong:
        return Tr::tr("The address is longer than %1 bytes.").arg(QLocale().toString(maxDestinationBytes));
    case DestinationFault::OwnShortLink:
        return Tr::tr("This is already a short link of this service. Use the page that it leads to.");
    }
    return {};
}

Result<QString, DestinationFault> normalizeDestination(const QString &typed, HostRule rule)
{
    const QString trimmed = typed.trimmed();
    if (trimmed.isEmpty())
        return DestinationFault::Empty;
    const std::string text = trimmed.toStdString();
    const UrlParts parts = splitUrl(text);
    const std::string scheme = ascii::lowered(parts.scheme);
    if (scheme != "http" && scheme != "https")
        return schemeFault(trimmed);
    if (hasControlCharacter(trimmed))
        return DestinationFault::ControlCharacter;
    if (ascii::contains(parts.authority, "\\") || ascii::contains(parts.path, "\\"))
        return DestinationFault::Backslash;
    if (ascii::contains(parts.authority, "@"))
        return DestinationFault::Credentials;
    if (parts.authority.size() > maxDestinationBytes)
        return DestinationFault::TooLong;

    const Authority authority = splitAuthority(parts.authority);
    if (authority.host.empty())
        return DestinationFault::MissingHost;
    const std::optional<std::string> host = normalizeHost(authority.host);
    if (!host)
        return DestinationFault::BadHost;
    if (rule == HostRule::AsBrowsers && isBrokenIpv4(*host))
        return DestinationFault::NumericHost;
    if ((host == "http" || host == "https") && parts.path.starts_with("//"))
        return DestinationFault::SchemeTwice;
    if (!isValidPort(authority.port))
        return DestinationFault::BadPort;

    std::string url = scheme + "://" + *host;
    url += authority.port;
    appendEncoded(url, std::string_view(text).substr(scheme.size() + 3 + parts.authority.size()));
    if (url.size() > maxDestinationBytes)
        return DestinationFault::TooLong;
    return toQString(url);
}

QString hostOf(const QString &url)
{
    const std::string text = url.toStdString();
    QString host = toQString(splitAuthority(splitUrl(text).authority).host).toLower();
    if (host.endsWith(u'.'))
        host.chop(1);
    if (host.isEmpty() || (!host.front().isDigit() && host.front() != u'['))
        return host;
    // Browsers read 0x7f.1 and 2130706433 as 127.0.0.1, and so does QUrl.
    const QString canonical = QUrl(u"http://"_s + host).host(QUrl::FullyEncoded);
    return canonical.isEmpty() ? host : canonical;
}

QString resolvedPathOf(const QString &url)
{
    const std::string text = url.toStdString();
    QStringList segments;
    for (const QStringList typed = toQString(splitUrl(text).path).mid(1).split(u'/'); const QString &segment : typed) {
        const std::string plain = percentDecoded(segment.toStdString());
        if (plain == ".." && !segments.isEmpty())
            segments.removeLast();
        else if (plain != "." && plain != "..")
            segments.append(segment);
    }
    return u'/' + segments.join(u'/');
}

bool isLoopbackHost(const QString &host)
{
    static const QRegularExpression loopback(uR"(\A(?:(?:.+\.)?localhost|127(?:\.\d{1,3}){3}|::1)\z)"_s);
    return loopback.match(host).hasMatch();
}

std::optional<std::string> pathAtService(const QString &url, const QString &baseUrl)
{
    const QString host = hostOf(url);
    const QString ownHost = hostOf(baseUrl);
    if (host != ownHost && !(isLoopbackHost(ownHost) && isLoopbackHost(host)))
        return std::nullopt;
    const std::string text = url.toStdString();
    const std::string baseText = baseUrl.toStdString();
    const UrlParts base = splitUrl(baseText);
    const std::string path = resolvedPathOf(url).toStdString();
    if (unusualPortOf(splitUrl(text)) != unusualPortOf(base) || !(path + '/').starts_with(std::string(base.path) + '/'))
        return std::nullopt;
    return path.substr(base.path.size());
}

} // namespace linkdesk::links
