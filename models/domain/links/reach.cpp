#include "models/domain/links/reach.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"

#include <QRegularExpression>

namespace linkdesk::links {

Result<QString> normalizeBaseUrl(const QString &typed)
{
    auto url = normalizeDestination(typed);
    if (!url)
        return Error{describe(url.error())};
    if (url->contains(u'?') || url->contains(u'#'))
        return Error{Tr::tr("The address of a service cannot have a ? or a #.")};
    while (url->endsWith(u'/'))
        url->chop(1);
    return *url;
}

Result<QString> normalizeDomain(const QString &typed)
{
    const Result<QString> url = normalizeBaseUrl(u"https://"_s + typed.trimmed());
    if (!url || url->count(u'/') != 2)
        return Error{Tr::tr("A domain is a name such as go.shop.example, with no https:// and no path. “%1” is not.")
                         .arg(abridged(typed))};
    return authorityOf(*url);
}

QString authorityOf(const QString &url)
{
    return url.section(u'/', 2, 2);
}

QString baseUrlOnDomain(const QString &baseUrl, const QString &domain)
{
    return domain.isEmpty() ? baseUrl : QString(baseUrl.section(u':', 0, 0) + u"://"_s + domain);
}

bool exposesSecrets(const QString &url)
{
    return url.startsWith(u"http:") && !isLoopbackHost(hostOf(url));
}

QString reachWarning(const QString &shortUrl)
{
    static const QRegularExpression privateHost(
        uR"(\A(?:(?:0|10|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(?:\.\d+){2,3})"
        uR"(|f[cd]\w\w:.*|fe80:.*|[^.:]+|.+\.(?:local|lan|internal|intranet|corp|home|home\.arpa))\z)"_s);
    const QString host = hostOf(shortUrl);
    if (isLoopbackHost(host))
        return Tr::tr("Links on %1 work only on this computer. Do not send them to readers.").arg(host);
    if (privateHost.match(host).hasMatch())
        return Tr::tr("Links on %1 work only inside your network. Do not send them to readers.").arg(host);
    return {};
}

} // namespace linkdesk::links
