#pragma once

#include <QString>

namespace linkdesk {

QString productVersion();

} // namespace linkdesk
