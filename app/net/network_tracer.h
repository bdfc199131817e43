#pragma once

#include "app/net/host_queue.h"
#include "app/net/proxied_network.h"
#include "models/core/worker.h"
#include "models/formats/html/refresh.h"
#include "models/services/trace.h"
#include "models/services/tracer.h"

#include <QCache>

#include <memory>

namespace linkdesk::net {

/// Traces over the network, with the system's proxy except for loopback.
class NetworkTracer : public QObject, public services::Tracer
{
    Q_OBJECT

public:
    void trace(const services::TraceRequest &request, QObject *context,
               std::function<void(const services::Trace &)> receiver) override;

private:
    struct Page
    {
        html::PageRefresh refresh;
        std::shared_ptr<const html::PageFacts> content;
    };
    struct Walk;
    using WalkPointer = std::shared_ptr<Walk>;

    void locate(const WalkPointer &walk, const QString &url);
    void locateBehind(const QNetworkProxy &proxy, const WalkPointer &walk, const QString &url);
    void enqueue(const WalkPointer &walk, const QString &url, bool isPublic);
    void send(const WalkPointer &walk, const QString &lane);
    void readPage(const WalkPointer &walk);
    void proceed(const WalkPointer &walk);

    HostQueue m_queue;
    ProxiedNetwork m_network;
    /// The last that were read, by their type and bytes.
    QCache<QByteArray, Page> m_pages{4'000'000};
    Worker m_parser;
};

} // namespace linkdesk::net
