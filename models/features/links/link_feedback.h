#pragma once

#include "models/features/common/view_context.h"
#include "models/features/links/link_form.h"
#include "models/features/links/routing_feedback.h"

namespace linkdesk::features {

/// What to say about each field of a link's form.
struct LinkFeedback
{
    Verdict destination;
    Verdict alias;
    Verdict campaign;
    Verdict expiry;
    Verdict title;
    Verdict tags;
    Verdict start;
    Verdict fallback;
    RoutingFeedback routing;
    /// The links as they will be stored, once the destination is valid.
    QList<links::LinkDraft> preview;
    /// Whether the campaign's offer is a utm_campaign, rather than a name.
    bool offersRetagging = false;
    /// Why the last attempt failed, if no field is to blame.
    QString failure;
    /// Why the button is off.
    QString obstacle;
};

/// All that the verdicts depend on.
struct LinkCase
{
    const LinkForm &form;
    QList<links::LinkDraft> drafts;
    const std::optional<links::Link> &editedLink;
    /// The service's answers, by alias.
    const QHash<QString, links::AliasAvailability> &availability;
    const std::optional<services::ServiceError> &refusal;
};

LinkFeedback judgeLink(const LinkCase &link, const ViewContext &context);

} // namespace linkdesk::features
