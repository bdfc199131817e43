#pragma once

namespace linkdesk::desktop {

/// Proves that an installed copy has all its parts, and prints a line on each. It works in a temporary folder, and
/// needs a QApplication. Returns whether all is well.
bool runSelfCheck();

} // namespace linkdesk::desktop
