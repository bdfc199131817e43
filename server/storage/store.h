#pragma once

#include "models/core/result.h"

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>

namespace linkdesk::storage {

/// Lets this process's threads write one at a time, in order of arrival. SQLite's own lock polls, and starves some.
class WriteTurns
{
public:
    bool acquire(std::chrono::steady_clock::time_point deadline);
    void release();

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<quint64> m_line;
    quint64 m_nextTicket = 0;
};

/// The database in a data folder, checked and at this version's format. Each thread opens a Database on it.
class Store
{
public:
    enum class Mode : quint8 { CreateIfMissing, MustExist };

    /// A file that is damaged, read-only, foreign or from a newer version is reported and left as it is.
    static Result<std::unique_ptr<Store>> open(const QString &folder, Mode mode = Mode::CreateIfMissing);
    static QString fileIn(const QString &folder);

    explicit Store(QString path)
        : m_path(std::move(path))
    {}

    const QString &path() const { return m_path; }
    WriteTurns &writeTurns() { return m_writeTurns; }

private:
    QString m_path;
    WriteTurns m_writeTurns;
};

} // namespace linkdesk::storage
