#include "server/cluster/addresses.h"

#include "models/core/text.h"

#include <QUrl>
#include <Qt>

#include <libpq-fe.h>

#include <memory>

using namespace Qt::StringLiterals;

namespace linkdesk::cluster {

Result<PostgresAddress> PostgresAddress::parse(const QString &url)
{
    // libpq's own account of a mistake quotes the URL, with its password.
    const bool hasScheme = url.startsWith(u"postgresql://") || url.startsWith(u"postgres://");
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        hasScheme ? PQconninfoParse(url.toUtf8().constData(), nullptr) : nullptr, PQconninfoFree);
    if (options == nullptr)
        return Error{Tr::tr("It must be a URL such as postgresql://USER:PASSWORD@HOST:5432/DATABASE, with special "
                            "characters percent-encoded and only libpq's parameters.")};
    PostgresAddress address;
    for (const PQconninfoOption *option = options.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr)
            address.settings.insert(QString::fromUtf8(option->keyword), QString::fromUtf8(option->val));
    }
    return address;
}

QString PostgresAddress::toString() const
{
    return u"%1:%2/%3"_s.arg(settings.value(u"host"_s, u"localhost"_s), settings.value(u"port"_s, u"5432"_s),
                             settings.value(u"dbname"_s));
}

Result<RedisAddress> RedisAddress::parse(const QString &url)
{
    const QUrl parts(url, QUrl::StrictMode);
    if (parts.scheme() == u"rediss")
        return Error{Tr::tr("rediss:// is not supported, as Linkdesk uses hiredis without TLS. Use redis:// on a "
                            "private network, or through a tunnel.")};
    bool isNumber = true;
    const int database = parts.path().size() > 1 ? parts.path().sliced(1).toInt(&isNumber) : 0;
    if (!parts.isValid() || parts.scheme() != u"redis" || parts.host().isEmpty() || parts.hasQuery() || !isNumber
        || database < 0)
        return Error{
            Tr::tr("It must be a URL such as redis://:PASSWORD@HOST:6379/0, with special characters percent-encoded.")};
    return RedisAddress{parts.host(), parts.port(RedisAddress().port), parts.userName(), parts.password(), database};
}

QString RedisAddress::toString() const
{
    return u"%1:%2"_s.arg(host, QString::number(port));
}

} // namespace linkdesk::cluster
