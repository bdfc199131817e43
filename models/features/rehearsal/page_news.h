#pragma once

#include "models/features/rehearsal/finding.h"

namespace linkdesk::features {

/// What a check has found out about pages that other links may lead to as well.
struct PageNews
{
    QStringList gone;
    /// Those that were gone at the check before.
    QStringList back;

    /// Takes a link's findings, with the pages that it was known to have lost until then.
    void add(const QList<Finding> &findings, const QStringList &goneBefore);
    /// Whether a link leads to one of the pages, and was last found otherwise.
    bool contradicts(const links::LinkSettings &settings, const QStringList &knownGone) const;
};

/// The pages that the findings say are gone, accepted or not.
QStringList goneUrlsIn(const QList<Finding> &findings);

} // namespace linkdesk::features
