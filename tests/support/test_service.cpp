#include "tests/support/test_service.h"

namespace linkdesk::test {

TestService::TestService(server::ServiceOptions options)
    : ApiClient(0, "owner-key")
    , m_options(std::move(options))
{
    m_options.dataFolder = m_folder.path();
    m_options.listen.port = 0;
    m_options.threads = 2;
    m_options.ownerKey = m_key;
    m_options.ownerName = "owner";
    setTime("2030-06-01T12:00:00Z");
    restart();
}

void TestService::restart()
{
    stop();
    auto started = server::LinkService::start(m_options, m_clock);
    if (!started)
        qFatal("%s", qPrintable(started.error().message));
    m_service = std::move(*started);
    m_port = m_service->endpoint().port;
}

ApiClient TestService::as(const QString &name, const QString &access) const
{
    return withKey(post("/api/keys", {{"name", name}, {"access", access}})["key"].toString());
}

} // namespace linkdesk::test
