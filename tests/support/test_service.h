#pragma once

#include "server/link_service.h"
#include "tests/support/api_client.h"

#include <QTemporaryDir>

namespace linkdesk::test {

/// A real link service in this process, on a free port and a database file of its own, called as an admin.
/// Its clock stands at noon UTC on 1 June 2030.
class TestService : public ApiClient
{
public:
    explicit TestService(server::ServiceOptions options = {});

    /// Stops the service, and starts it again on the same folder.
    void restart();
    void stop() { m_service.reset(); }

    Clock &clock() { return m_clock; }
    void setTime(const char *time) { m_clock.stopAt(at(time)); }
    server::ServiceOptions &options() { return m_options; }
    const server::LinkService &service() const { return *m_service; }
    QString folder() const { return m_folder.path(); }
    /// A client with a new key of this access.
    ApiClient as(const QString &name, const QString &access) const;

private:
    QTemporaryDir m_folder;
    Clock m_clock;
    server::ServiceOptions m_options;
    std::unique_ptr<server::LinkService> m_service;
};

} // namespace linkdesk::test
