#pragma once

#include <QtGlobal>

namespace linkdesk::ui {

enum class Page : quint8 { Today, Links, Import, Campaigns, Drafts, Rehearsal, Reports, Settings, Welcome };

} // namespace linkdesk::ui
