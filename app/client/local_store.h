#pragma once

#include "app/client/local_database.h"
#include "models/core/worker.h"
#include "models/services/reply.h"

namespace linkdesk::client {

/// A LocalDatabase on a thread of its own. Each piece of work is one transaction.
class LocalStore
{
public:
    using Durability = LocalDatabase::Durability;

    explicit LocalStore(QString path)
        : m_path(std::move(path))
    {}

    ~LocalStore()
    {
        m_worker.post([this] { m_database.reset(); });
    }

    Q_DISABLE_COPY_MOVE(LocalStore)

    /// Replies with what the work returns, once that is committed.
    template <typename T, typename Work>
    void ask(Work work, const services::Reply<T> &reply, Durability durability = Durability::Copy)
    {
        using services::ServiceError;
        const auto job = [this, durability, work = std::move(work)] {
            services::ServiceResult<T> result = ServiceError();
            if (const Result<> done = database().transact(durability, [&] { result = work(database()); }); !done)
                result = ServiceError{ServiceError::Refused, done.error().message};
            return result;
        };
        m_worker.run(job, reply.context(), reply);
    }

    /// For work whose failure costs nothing that the service or a later attempt would not bring back.
    void tell(std::function<void(LocalDatabase &)> work)
    {
        m_worker.post([this, work = std::move(work)] {
            std::ignore = database().transact(Durability::Copy, [&] { work(database()); });
        });
    }

private:
    LocalDatabase &database() { return m_database ? *m_database : m_database.emplace(m_path); }

    const QString m_path;
    std::optional<LocalDatabase> m_database;
    Worker m_worker;
};

} // namespace linkdesk::client
