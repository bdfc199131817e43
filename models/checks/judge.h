#pragma once

#include "models/checks/cast.h"
#include "models/checks/finding.h"
#include "models/checks/utm_spelling.h"

namespace linkdesk::checks {

/// What was seen of a link on the network.
struct Evidence
{
    links::Link link;
    Trace trace;
    /// Of the real short link, if it was asked.
    std::optional<Trace> realAnswer;
};

/// Turns what is known of a link into findings.
class Judge
{
public:
    Judge(Cast cast, Instant now);

    const Cast &cast() const { return m_cast; }
    Instant now() const { return m_now; }
    QList<Finding> findingsOf(const Evidence &evidence, bool isOnline) const;

private:
    std::optional<Finding> judgeLaunch(const links::Link &link) const;
    std::optional<Finding> judgeEnd(const links::Link &link) const;
    std::optional<Finding> judgeRealAnswer(const links::Link &link, const Trace &answer, bool isOnline) const;

    Cast m_cast;
    Instant m_now;
    UtmSpelling m_spelling;
};

} // namespace linkdesk::checks
