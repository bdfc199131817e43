#pragma once

#include "models/domain/links/checks.h"
#include "tests/support/api_client.h"

namespace linkdesk::test {

/// A failure that says that the page at the address is gone.
links::StoredFinding gonePage(const QString &url);
/// A result for the link as the service has it now.
links::CheckResult resultFor(const ApiClient &service, const QString &code,
                             const QList<links::StoredFinding> &findings = {});
/// Returns the codes that were stale.
QStringList storeResults(const ApiClient &service, const QList<links::CheckResult> &results);

} // namespace linkdesk::test
