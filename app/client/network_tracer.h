#pragma once

#include "app/client/host_queue.h"
#include "models/checks/trace.h"
#include "models/services/tracer.h"

#include <QNetworkAccessManager>

#include <memory>

namespace linkdesk::client {

/// Traces over the network, with the system's proxy except for loopback.
class NetworkTracer : public QObject, public services::Tracer
{
    Q_OBJECT

public:
    NetworkTracer();
    ~NetworkTracer() override;

    void trace(const checks::TraceRequest &request, QObject *context,
               std::function<void(const checks::Trace &)> receiver) override;

private:
    struct Walk;
    using WalkPointer = std::shared_ptr<Walk>;

    void locate(const WalkPointer &walk, const QString &url);
    void enqueue(const WalkPointer &walk, const QString &url, bool isPublic);
    void send(const WalkPointer &walk, const QString &lane);
    void proceed(const WalkPointer &walk);

    HostQueue m_queue;
    QNetworkAccessManager m_direct;
    QNetworkAccessManager m_proxied;
};

} // namespace linkdesk::client
