#pragma once

#include "models/core/clock.h"
#include "models/services/preferences.h"
#include "models/services/workspaces.h"

namespace linkdesk::views {

/// What every view of an open workspace is built from.
struct ViewContext
{
    services::Workspace workspace;
    const Clock &clock;
    services::Preferences &preferences;

    services::Shortener &shortener() const { return *workspace.shortener; }
    const links::LinkRules &rules() const { return workspace.info.rules; }
};

} // namespace linkdesk::views
