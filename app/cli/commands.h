#pragma once

#include "app/console/command.h"
#include "models/services/await.h"
#include "models/services/shortener.h"

#include <QPageSize>

#include <memory>

namespace linkdesk::cli {

console::Command importCommand();
console::Command exportCommand();
console::Command reportCommand();
console::Command shortenCommand();
console::Command checkCommand();

inline constexpr console::OptionSpec serverOption{"server", "URL",
                                                  "Default http://127.0.0.1:5392. The key comes from LINKDESK_KEY."};
inline constexpr console::OptionSpec providerOption{"provider", "KIND",
                                                    "linkdesk (default), bitly, dub, shlink or kutt."};
inline constexpr console::OptionSpec dataOption{
    "data", "DIR", "Where another shortener's campaigns and sent links are noted. Default: the window's folder."};
inline constexpr console::OptionSpec plainHttpOption{"allow-http", "",
                                                     "Lets the key go over plain http beyond this computer."};

inline constexpr console::OptionSpec paperOption{"paper", "a4|letter", "Of a PDF. Default: a4."};

/// The service that the first four of these options name. It is not called yet.
std::shared_ptr<services::Shortener> shortenerFrom(console::Options &options);

/// The value of --out, which must be empty or have one of these endings.
QString outPathFrom(console::Options &options,
                    const QStringList &endings = {QStringLiteral("csv"), QStringLiteral("xlsx")});
std::optional<QTimeZone> zoneFrom(console::Options &options);
QPageSize::PageSizeId paperFrom(console::Options &options);

/// The first call to any service.
Result<links::ServiceInfo> infoOf(services::Shortener &shortener);

Result<links::Campaign> campaignNamed(services::Shortener &shortener, const QString &name);

/// Says so if short links that are being handed out cannot be reached by readers.
void warnIfUnreachable(const QString &shortUrl);

using services::await;

} // namespace linkdesk::cli
