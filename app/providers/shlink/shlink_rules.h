#pragma once

#include "app/providers/assist/service_api.h"

namespace linkdesk::providers {

/// How Shlink takes a key and reports errors.
net::Protocol shlinkProtocol(const AccountAccess &access);

Traits shlinkTraits();

} // namespace linkdesk::providers
