#pragma once

#include "models/features/rehearsal/finding.h"
#include "models/features/rehearsal/utm_spelling.h"
#include "models/services/rehearsal_links.h"

namespace linkdesk::features {

/// What was seen of a link on the network.
struct Evidence
{
    links::Link link;
    Instant at;
    /// To each destination. Empty until they have been made.
    QList<Visits> visits;
    /// Of the real short link, if it was asked.
    std::optional<services::Trace> realAnswer;
    /// Of the page that it leads to after its end, if it has both.
    std::optional<Visits> fallback;
    /// Whether some public host answered in the same check.
    bool wasOnline = false;
};

/// Turns what is known of a link into findings.
class LinkChecker
{
public:
    explicit LinkChecker(services::RehearsalLinks rehearsed = {});

    const services::RehearsalLinks &rehearsed() const { return m_rehearsed; }

    QList<Finding> findingsOf(const Evidence &evidence) const;
    /// The one of those that takes no trace: that the link would not be live at its launch.
    std::optional<Finding> judgeLaunch(const links::Link &link, Instant now) const;

private:
    QList<Finding> judgeDestination(const Evidence &evidence, const Visits &visits) const;
    std::optional<Finding> judgeChannel(const links::Link &link, const QString &url) const;
    std::optional<Finding> judgeEnd(const links::Link &link) const;
    std::optional<Finding> judgeRealAnswer(const Evidence &evidence) const;

    services::RehearsalLinks m_rehearsed;

    UtmSpelling m_spelling;
};

} // namespace linkdesk::features
