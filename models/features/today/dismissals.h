#pragma once

#include "models/features/today/today_item.h"
#include "models/services/preferences.h"

namespace linkdesk::features {

/// The items that were dismissed in one workspace on this computer.
class Dismissals
{
public:
    /// The sample's last only while it is open, as its links do.
    Dismissals(services::Preferences &preferences, QString workspaceId, bool isKept);

    bool covers(const TodayItem &item) const;
    void add(const TodayItem &item);
    void remove(const QList<TodayItem> &items);
    /// Forgets what is not among these, so that it counts as new if it happens again.
    void keepOnly(const QList<TodayItem> &items);

private:
    void save();

    services::Preferences &m_preferences;
    const QString m_workspaceId;
    const bool m_isKept;
    QMap<QString, qint64> m_levels;
};

} // namespace linkdesk::features
