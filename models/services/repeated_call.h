#pragma once

#include "models/services/reply.h"

namespace linkdesk::services {

/// A call that may be asked for at any time. One is under way at most, and as its answer may be too old for whoever
/// asks meanwhile, it is then made once more.
template <typename T>
class RepeatedCall
{
public:
    /// The context must own this object.
    RepeatedCall(QObject *context, std::function<void(const Reply<T> &)> call,
                 std::function<void(const ServiceResult<T> &)> receiver)
        : m_latest(context)
        , m_call(std::move(call))
        , m_receiver(std::move(receiver))
    {}

    void start()
    {
        m_wantsNewer = m_latest.isPending();
        if (m_wantsNewer)
            return;
        m_call(m_latest.reply<T>([this](const ServiceResult<T> &result) {
            m_receiver(result);
            if (result && m_wantsNewer)
                start();
        }));
    }

    void cancel() { m_latest.cancel(); }

private:
    LatestCall m_latest;
    std::function<void(const Reply<T> &)> m_call;
    std::function<void(const ServiceResult<T> &)> m_receiver;
    bool m_wantsNewer = false;
};

} // namespace linkdesk::services
