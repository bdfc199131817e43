#pragma once

#include "models/features/rehearsal/finding.h"

#include <QSet>

namespace linkdesk::features {

/// What a check has found out about pages that other links may lead to as well.
struct PageNews
{
    /// As pagesAt() names them.
    QSet<QString> gone;
    /// Those that were gone at the check before.
    QSet<QString> back;

    bool isEmpty() const { return gone.isEmpty() && back.isEmpty(); }
    /// Takes a link's findings, with the pages that it was known to have lost until then.
    void add(const QList<Finding> &findings, const QStringList &goneBefore);
    void add(const PageNews &other);
    /// Whether a link leads to one of the pages, and was last found otherwise.
    bool contradicts(const links::LinkSettings &settings, const QStringList &knownGone) const;
};

/// The same for addresses that very likely show one page. A wrong match costs only a check.
QSet<QString> pagesAt(const QStringList &urls);
/// The pages that the findings say are gone, accepted or not.
QStringList goneUrlsIn(const QList<Finding> &findings);

} // namespace linkdesk::features
