#pragma once

#include "models/checks/cast.h"
#include "models/checks/finding.h"
#include "models/checks/utm_spelling.h"

namespace linkdesk::checks {

/// What was seen of a link on the network.
struct Evidence
{
    links::Link link;
    Instant at;
    Persona persona = Persona::IPhone;
    Trace trace;
    /// Whether another kind of visitor ends up elsewhere, so that no final address would suit all.
    bool dependsOnVisitor = false;
    /// Of the real short link, if it was asked.
    std::optional<Trace> realAnswer;
    /// Of the page that it leads to after its end, if it has both.
    std::optional<Trace> fallback;
    /// Whether some public host answered in the same check.
    bool wasOnline = false;
};

/// Turns what is known of a link into findings.
class Judge
{
public:
    explicit Judge(Cast cast = {});

    const Cast &cast() const { return m_cast; }

    QList<Finding> findingsOf(const Evidence &evidence) const;

private:
    std::optional<Finding> judgeLaunch(const links::Link &link, Instant now) const;
    std::optional<Finding> judgeEnd(const links::Link &link) const;
    std::optional<Finding> judgeRealAnswer(const Evidence &evidence) const;

    Cast m_cast;

    UtmSpelling m_spelling;
};

} // namespace linkdesk::checks
