#pragma once

#include "models/core/enum_names.h"

namespace linkdesk::server {

/// What one node of a service does. Every node answers /healthz and /metrics.
enum class Role : quint8 {
    All,
    /// The API, and redirects too.
    Api,
    Redirect,
    /// Counting the stream's clicks, and the nightly job.
    Worker,
};
inline constexpr EnumNames<Role, 4> roleNames{{"all", "api", "redirect", "worker"}};

constexpr bool servesApi(Role role)
{
    return role == Role::All || role == Role::Api;
}
constexpr bool doesBackgroundWork(Role role)
{
    return role == Role::All || role == Role::Worker;
}

} // namespace linkdesk::server
