#include "models/features/today/dismissals.h"

#include <QCryptographicHash>

namespace linkdesk::features {
namespace {

/// The keys are hashed, as they hold private codes and long addresses.
QMap<QString, qint64> storedLevelsOf(const QList<TodayItem> &items)
{
    QMap<QString, qint64> levels;
    for (const TodayItem &item : items) {
        for (const auto &[key, level] : item.levels.asKeyValueRange())
            levels.insert(QString::fromLatin1(
                              QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).first(6).toHex()),
                          level);
    }
    return levels;
}

} // namespace

Dismissals::Dismissals(services::Preferences &preferences, QString workspaceId, bool isKept)
    : m_preferences(preferences)
    , m_workspaceId(std::move(workspaceId))
    , m_isKept(isKept)
    , m_levels(preferences.dismissed(m_workspaceId))
{}

bool Dismissals::covers(const TodayItem &item) const
{
    if (m_levels.isEmpty())
        return false;
    const QMap<QString, qint64> levels = storedLevelsOf({item});
    return std::all_of(levels.keyValueBegin(), levels.keyValueEnd(),
                       [this](const auto &one) { return one.second < 2 * m_levels.value(one.first); });
}

void Dismissals::add(const TodayItem &item)
{
    m_levels.insert(storedLevelsOf({item}));
    save();
}

void Dismissals::remove(const QList<TodayItem> &items)
{
    for (const QStringList keys = storedLevelsOf(items).keys(); const QString &key : keys)
        m_levels.remove(key);
    save();
}

void Dismissals::keepOnly(const QList<TodayItem> &items)
{
    if (m_levels.isEmpty())
        return;
    const QMap<QString, qint64> present = storedLevelsOf(items);
    if (m_levels.removeIf([&](QMap<QString, qint64>::iterator one) { return !present.contains(one.key()); }) > 0)
        save();
}

void Dismissals::save()
{
    if (m_isKept)
        m_preferences.setDismissed(m_workspaceId, m_levels);
}

} // namespace linkdesk::features
