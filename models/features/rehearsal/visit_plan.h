#pragma once

#include "models/domain/links/link_destinations.h"
#include "models/services/trace.h"

namespace linkdesk::features {

/// Whom a check visits as, and what it looks for.
struct Audience
{
    /// With none: an iPhone, an Android phone and a desktop.
    QList<services::Persona> personas;
    /// With none: those that Linkdesk is shipped in, and the system's.
    QStringList languages;
    QString requiredText;

    /// The same, with those defaults filled in.
    Audience completed() const;
};

/// The visits that one destination is to get.
struct VisitPlan
{
    links::Destination destination;
    /// Never empty.
    QList<services::TraceRequest> requests;
    QString requiredText;

    /// Plans with the same key get the same answers.
    QString key() const;
};

/// What came of them.
struct Visits
{
    links::Destination destination;
    /// Never empty.
    QList<services::Trace> traces;
    /// Whether permanent redirects take every kind of visitor to the same sound page. It is found out only if it
    /// matters.
    bool hasMovedForEveryone = false;
};

VisitPlan planForPage(const QString &url, const Audience &audience);
/// The text that one of a link's destinations must have, or nothing.
QString requiredTextAt(const QString &url, const links::LinkSettings &settings, const Audience &audience);

/// One for each destination that somebody reaches from that moment on, as those of the audience who do. The link's own
/// comes first. With the address of its copy in a rehearsal, the visits start there.
QList<VisitPlan> plansForLink(const links::Link &link, const Audience &audience, Instant from,
                              const QString &rehearsedUrl = {});

links::Os osOf(services::Persona persona);

} // namespace linkdesk::features
