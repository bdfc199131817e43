#pragma once

#include "models/services/reply.h"

#include <QEventLoop>

namespace linkdesk::services {

/// Makes a call and waits for its reply, which a command line, unlike a window, may do.
template <typename T>
ServiceResult<T> await(const std::function<void(Reply<T>)> &call)
{
    QEventLoop loop;
    ServiceResult<T> result = ServiceError();
    call({&loop, [&](const ServiceResult<T> &reply) {
              result = reply;
              loop.quit();
          }});
    loop.exec();
    return result;
}

} // namespace linkdesk::services
