#include "app/desktop/self_check.h"

#include "app/net/network_tracer.h"
#include "app/providers/linkdesk/rest_shortener.h"
#include "models/core/languages.h"
#include "models/services/await.h"
#include "server/link_service.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QImage>
#include <QSslSocket>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>
#include <QTranslator>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::desktop {

namespace {

using StartResult = Result<QString>;

StartResult checkPlatform()
{
    if (QFontDatabase::families().isEmpty())
        return Error{u"there is no font"_s};
    return QGuiApplication::platformName();
}

StartResult checkSvg()
{
    const QString path = u":/icons/linkdesk.svg"_s;
    if (QImage(path).isNull() || QIcon(path).pixmap(256).width() < 256)
        return Error{u"Qt's SVG plugins are missing"_s};
    return u"pictures and icons"_s;
}

StartResult checkTls()
{
    if (!QSslSocket::supportsSsl())
        return Error{u"no plugin of Qt's can speak it"_s};
    // The systems' own lack TLS 1.3 on macOS and Windows 10, and some services speak nothing older.
    if (QSslSocket::activeBackend() != u"openssl" || !QSslSocket::isProtocolSupported(QSsl::TlsV1_3))
        return Error{u"Qt uses %1, and not OpenSSL with TLS 1.3"_s.arg(QSslSocket::activeBackend())};
    return u"%1, with TLS 1.3"_s.arg(QSslSocket::sslLibraryVersionString());
}

StartResult checkResources()
{
    if (QTranslator german; !german.load(translationPath(u"de"_s)) || !QFile::exists(u":/manual/README.md"_s))
        return Error{u"a translation or the manual is missing"_s};
    if (!findZone(u"Europe/Berlin"_s))
        return Error{u"the system has no time zones"_s};
    return u"translations, manual and time zones"_s;
}

/// Makes a link, finds it by a search, follows it and waits for its click.
StartResult checkRedirect(const QString &address, const QString &key)
{
    const QString destination = u"https://shop.example/self-check"_s;
    providers::RestShortener shortener(address, key);
    const auto link =
        services::await<links::Link>([&](const auto &reply) { shortener.createLink({{destination}}, key, reply); });
    if (!link)
        return Error{link.error().message};

    net::NetworkTracer tracer;
    const auto trace = services::await<services::Trace>([&](const auto &reply) {
        tracer.trace({link->shortUrl, services::TraceRequest::Start::RealLink}, reply.context(), reply);
    });
    if (trace->last().next != destination)
        return Error{u"the link answered %1"_s.arg(trace->last().status)};

    for (const QDeadlineTimer timeout(std::chrono::seconds(10)); !timeout.hasExpired(); QThread::msleep(50)) {
        const auto found = services::await<links::LinkPage>(
            [&](const auto &reply) { shortener.listLinks({.search = u"self-check"_s}, reply); });
        if (!found)
            return Error{found.error().message};
        if (found->items.value(0).clicks.all() == 1)
            return u"a link was made, followed and counted"_s;
    }
    return Error{u"the click was not counted"_s};
}

bool report(const char *part, const StartResult &outcome)
{
    QTextStream(stdout) << (outcome ? "ok      " : "FAILED  ") << part << ": "
                        << (outcome ? *outcome : outcome.error().message) << '\n';
    return static_cast<bool>(outcome);
}

} // namespace

bool runSelfCheck()
{
    const QTemporaryDir folder(QDir::temp().filePath(u"Linkdesk prüft XXXXXX"_s));
    if (!folder.isValid())
        return report("database", Error{folder.errorString()});
    const server::ServiceOptions options{.dataFolder = folder.path(),
                                         .listen = {},
                                         .ownerKey = links::randomCharacters(40),
                                         .ownerName = u"self-check"_s};
    Clock clock;
    const auto service = server::LinkService::start(options, clock);
    const QList results{
        report("platform", checkPlatform()),
        report("SVG", checkSvg()),
        report("TLS", checkTls()),
        report("resources", checkResources()),
        report("database", service ? StartResult(u"SQLite, with its search index"_s) : Error{service.error().message}),
        service && report("redirect", checkRedirect((*service)->baseUrl(), options.ownerKey))};
    return !results.contains(false);
}

} // namespace linkdesk::desktop
