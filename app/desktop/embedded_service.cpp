#include "app/desktop/embedded_service.h"

#include "models/core/text.h"
#include "models/features/common/caller_wording.h"
#include "server/maintenance/sample_data.h"
#include "server/storage/sqlite/sqlite_store.h"

#include <QDir>
#include <QHostAddress>
#include <QTcpServer>

namespace linkdesk::desktop {
namespace {

std::optional<quint16> freePortNear(quint16 taken)
{
    for (const int step : {1, 2, 3, 4, 5, 6, 7, 8, -int(taken)}) {
        if (QTcpServer probe; probe.listen(QHostAddress::LocalHost, static_cast<quint16>(taken + step)))
            return probe.serverPort();
    }
    return std::nullopt;
}

} // namespace

bool isPortFree(quint16 port)
{
    return QTcpServer().listen(QHostAddress::LocalHost, port);
}

EmbeddedService::EmbeddedService(Clock &clock)
    : m_clock(clock)
{}

EmbeddedService::~EmbeddedService()
{
    m_worker.post([this] { m_service.reset(); });
}

void EmbeddedService::serveFolder(const QString &folder, quint16 port)
{
    restart([this, folder, port] { return startService(folder, port); });
}

void EmbeddedService::serveSample(const QTimeZone &zone)
{
    restart([this, zoneId = zone.id()] {
        const QTemporaryDir &folder = m_sampleFolder.emplace(QDir::temp().filePath(u"linkdesk-sample-XXXXXX"_s));
        if (!folder.isValid())
            return StartResult{.failure = tr("There is no room for the sample data: %1.").arg(folder.errorString())};
        const auto store = storage::SqliteStore::open(folder.path());
        const Result<> filled =
            store ? maintenance::fillWithSampleData(**store, {}, m_clock.stamp(), QTimeZone(zoneId)) : store.error();
        return filled ? startService(folder.path(), 0) : StartResult{.failure = filled.error().message};
    });
}

void EmbeddedService::restart(std::function<StartResult()> start)
{
    m_worker.post([this] { m_service.reset(); });
    m_worker.run(std::move(start), this, [this, number = ++m_latestStart](const StartResult &outcome) {
        if (number == m_latestStart)
            emit finishedStarting(outcome);
    });
}

EmbeddedService::StartResult EmbeddedService::startService(const QString &folder, quint16 port)
{
    // Loopback only: beyond it, Windows asks about the firewall, and a "no" there blocks the program for good.
    const server::ServiceOptions options{.dataFolder = folder,
                                         .listen = {.port = port},
                                         .createLimit = 0,
                                         .cacheBytes = 16 << 20,
                                         .ownerKey = links::randomCharacters(40),
                                         .ownerName = features::localCallerName.toString()};
    auto service = server::LinkService::start(options, m_clock);
    if (!service) {
        const bool portIsTaken = service.error().kind == server::StartError::PortTaken;
        return {.failure = service.error().message, .freePort = portIsTaken ? freePortNear(port) : std::nullopt};
    }
    m_service = std::move(*service);
    return {m_service->baseUrl(), options.ownerKey};
}

} // namespace linkdesk::desktop
