#pragma once

#include "models/features/common/field_verdicts.h"

namespace linkdesk::features {

struct LinkCase;
struct ViewContext;

/// What to say about a RoutingForm.
struct RoutingFeedback
{
    struct Route
    {
        /// Whom it is for, as a sentence.
        QString audience;
        /// With its UTM values in place. Empty until it is valid.
        QString url;
        /// On a rule's condition, or a variant's name and share.
        Verdict terms;
        Verdict destination;
    };

    QList<Route> rules;
    QList<Route> variants;
    /// On the rules, and on the split, as a whole.
    Verdict allRules;
    Verdict split;
    Verdict aliases;
    Verdict clickLimit;

    QString obstacle() const;
};

/// `errors` are those that the rules or the service have found in the link.
RoutingFeedback judgeRouting(const LinkCase &link, const FieldErrors &errors, const ViewContext &context);

} // namespace linkdesk::features
