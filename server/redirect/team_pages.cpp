#include "server/redirect/team_pages.h"

#include "server/storage/tables/settings_table.h"
#include "server/support/logging.h"

namespace linkdesk::redirect {

TeamPages::TeamPages(storage::Store &store, const threats::ThreatScreen &threats)
    : m_threats(threats)
    , m_thread([this, &store](support::Pacer &pacer) {
        storage::Database db(store, {.timeout = std::chrono::seconds(2)});
        reload(db);
        m_firstTry.set_value();
        while (pacer.rest(std::chrono::seconds(1)))
            reload(db);
    })
{
    // Or the first visitors after a restart would get a 404.
    m_firstTry.get_future().wait();
}

std::string TeamPages::homeUrl() const
{
    const std::scoped_lock lock(m_mutex);
    return m_homeUrl;
}

std::string TeamPages::notFoundUrl() const
{
    const std::scoped_lock lock(m_mutex);
    return m_notFoundUrl;
}

void TeamPages::update(const links::TeamSettings &settings)
{
    replace(settings, ++m_generation);
}

void TeamPages::reload(storage::Database &db)
{
    try {
        const quint64 generation = m_generation;
        replace(storage::SettingsTable(db).team(), generation);
    } catch (const storage::StorageError &error) {
        // Others warn of a store that is down, and this would do so every second.
        qCDebug(support::storageLog).noquote() << "The team's pages cannot be read." << error.message();
    }
}

void TeamPages::replace(const links::TeamSettings &settings, quint64 generation)
{
    const auto unlessBlocked = [this](const QString &url) {
        return url.isEmpty() || !m_threats.checkLocally(url).finding.isEmpty() ? std::string() : url.toStdString();
    };
    std::string homeUrl = unlessBlocked(settings.homeUrl);
    std::string notFoundUrl = unlessBlocked(settings.notFoundUrl);
    const std::scoped_lock lock(m_mutex);
    if (generation != m_generation)
        return;
    m_homeUrl = std::move(homeUrl);
    m_notFoundUrl = std::move(notFoundUrl);
}

} // namespace linkdesk::redirect
