#pragma once

#include "app/console/command.h"
#include "models/services/shortener.h"

#include <QEventLoop>

namespace linkdesk::cli {

console::Command importCommand();
console::Command exportCommand();

inline constexpr console::OptionSpec serverOption{"server", "URL",
                                                  "Default http://127.0.0.1:5392. The key comes from LINKDESK_KEY."};
inline constexpr console::OptionSpec plainHttpOption{"allow-http", "",
                                                     "Lets the key go over plain http beyond this computer."};

/// The service that those two options name.
std::shared_ptr<services::Shortener> shortenerFrom(console::Options &options);

/// The value of --out, which must be empty or name a CSV file or a workbook.
QString tablePathFrom(console::Options &options);

/// Says so if short links that are being handed out cannot be reached by readers.
void warnIfUnreachable(const QString &shortUrl);

/// Makes a call and waits for its reply, which a command line, unlike a window, may do.
template <typename T>
services::ServiceResult<T> await(const std::function<void(services::Reply<T>)> &call)
{
    QEventLoop loop;
    services::ServiceResult<T> result = services::ServiceError();
    call({&loop, [&](const services::ServiceResult<T> &reply) {
              result = reply;
              loop.quit();
          }});
    loop.exec();
    return result;
}

} // namespace linkdesk::cli
