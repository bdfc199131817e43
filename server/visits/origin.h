#pragma once

#include "server/http/exchange.h"
#include "server/visits/network_set.h"

#include <functional>

namespace linkdesk::visits {

/// Two capitals, or zeros if it is not known.
using Country = std::array<char, 2>;

inline bool isKnown(Country country)
{
    return country[0] != '\0';
}

/// Nothing for what is no country's code, such as the XX and T1 that a CDN sends.
Country countryOf(std::string_view code);

/// What an address database knows of an address.
struct Place
{
    Country country{};
    quint32 system = 0;
};

/// What an operator says about where visits come from.
struct OriginOptions
{
    NetworkSet trustedProxies;
    std::string countryHeader;
    /// Null without a database. It is called on several threads, and on those of sockets only for links that need it.
    std::function<Place(const support::Address &)> locate;
    /// On top of the shipped list.
    QString scannerNetworksPath;
};

/// Where one request came from.
struct Origin
{
    /// Only a public one.
    std::optional<support::Address> address;
    Country country{};
    bool isHttps = false;
    /// A proxy on the way that has a private address, and is not trusted.
    std::optional<support::Address> untrustedProxy;
};

Origin originOf(const http::Request &request, const OriginOptions &options);

} // namespace linkdesk::visits
