#pragma once

#include "models/services/reply.h"

#include <memory>

namespace linkdesk::features {

/// A job that makes several calls, some of them as others are answered, and finishes when none is left.
class CallGroup : public std::enable_shared_from_this<CallGroup>
{
public:
    explicit CallGroup(QObject *context)
        : m_context(context)
    {}
    virtual ~CallGroup() = default;
    Q_DISABLE_COPY_MOVE(CallGroup)

protected:
    /// The reply for a call.
    template <typename T>
    services::Reply<T> expect(std::function<void(const services::ServiceResult<T> &)> use)
    {
        ++m_pending;
        return {m_context, [self = shared_from_this(), use = std::move(use)](const services::ServiceResult<T> &result) {
                    use(result);
                    if (--self->m_pending == 0)
                        self->finish();
                }};
    }

    /// The same for one whose failure is the job's.
    template <typename T>
    services::Reply<T> need(std::function<void(const T &)> use)
    {
        return expect<T>([this, use = std::move(use)](const services::ServiceResult<T> &result) {
            if (result)
                use(*result);
            else
                fail(result.error());
        });
    }

    /// The same for one that the job can do without.
    template <typename T>
    services::Reply<T> wish(std::function<void(const T &)> use)
    {
        return expect<T>([use = std::move(use)](const services::ServiceResult<T> &result) {
            if (result)
                use(*result);
        });
    }

    /// Ends a job that has no call to make. As with any other, that happens after the caller has returned.
    void finishSoon()
    {
        expect<Done>([](const auto &) {}).later(Done());
    }

    void fail(const services::ServiceError &error) { m_failure = error; }
    bool hasFailed() const { return m_failure.has_value(); }
    template <typename T>
    services::ServiceResult<T> unlessFailed(const T &value) const
    {
        return m_failure ? services::ServiceResult<T>(*m_failure) : value;
    }
    virtual void finish() = 0;

private:
    QPointer<QObject> m_context;
    std::optional<services::ServiceError> m_failure;
    int m_pending = 0;
};

} // namespace linkdesk::features
