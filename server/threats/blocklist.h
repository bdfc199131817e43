#pragma once

#include "models/core/result.h"

#include <QDateTime>
#include <QMultiHash>

#include <memory>
#include <mutex>

namespace linkdesk::threats {

/// Domains and URLs that no link may lead to. A domain includes its subdomains, and a URL all that lies below it.
class Blocklist
{
public:
    /// Reads one domain or URL a line, or the lines of a hosts file. Lines that are neither are counted, not fatal.
    static Blocklist parse(const QString &text);

    /// The entry that a normalised URL falls under, or nothing.
    QString match(const QString &url) const;

    qsizetype size() const { return m_paths.size(); }
    /// The numbers of the lines that could not be read.
    const QList<int> &badLines() const { return m_badLines; }

private:
    bool add(const QString &entry);

    /// The blocked paths of each host, with any query. An empty one stands for the whole host.
    QMultiHash<QString, QString> m_paths;
    QList<int> m_badLines;
};

/// Keeps a blocklist in step with its file. Thread-safe.
class BlocklistFile
{
public:
    /// With no path, the list stays empty.
    explicit BlocklistFile(QString path);

    /// Reads the file if it has changed, and returns whether it had. On failure the last list stays in force.
    Result<bool> reload();
    std::shared_ptr<const Blocklist> current() const;

private:
    const QString m_path;
    std::pair<QDateTime, qint64> m_timeAndSize{{}, -1};
    mutable std::mutex m_mutex;
    std::shared_ptr<const Blocklist> m_list = std::make_shared<Blocklist>();
};

} // namespace linkdesk::threats
