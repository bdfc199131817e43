#pragma once

#include "server/storage/sql/database.h"

namespace linkdesk::storage {

/// The little that a report needs to know of links, which is far quicker to read than their records.
class LinkNames
{
public:
    struct Name
    {
        QString code;
        QString title;
    };

    explicit LinkNames(Database &db)
        : m_db(db)
    {}

    Name of(qint64 id)
    {
        Name name;
        if (Rows rows = m_db.query(QStringLiteral("SELECT code, title FROM links WHERE id = ?"), id); rows.next())
            rows.takeInto(name.code, name.title);
        return name;
    }

    /// The id of its channel, if it has never had another.
    std::optional<qint64> onlyChannelOf(qint64 id)
    {
        return m_db.value<qint64>(QStringLiteral("SELECT channel_id FROM links WHERE id = ? AND NOT EXISTS (SELECT 1 "
                                                 "FROM link_history WHERE link_id = ? AND changes LIKE ?)"),
                                  id, id, QStringLiteral("%\"channel\"%"));
    }

    /// The ids of the first so many links of a campaign, each with its channel's.
    QList<std::pair<qint64, qint64>> inCampaign(qint64 campaignId, int count)
    {
        QList<std::pair<qint64, qint64>> found;
        for (Rows rows = m_db.query(QStringLiteral("SELECT id, channel_id FROM links WHERE campaign_id <> 0 AND "
                                                   "campaign_id = ? AND presence = 0 LIMIT ?"),
                                    campaignId, count);
             rows.next();) {
            auto &[id, channelId] = found.emplace_back();
            rows.takeInto(id, channelId);
        }
        std::ranges::sort(found);
        return found;
    }

private:
    Database &m_db;
};

} // namespace linkdesk::storage
