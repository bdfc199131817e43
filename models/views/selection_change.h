#pragma once

#include "models/links/expiry.h"
#include "models/views/link_operations.h"
#include "models/views/note.h"

namespace linkdesk::views {

/// What is to change in several links at once.
struct SelectionChange
{
    std::optional<QString> campaign;
    /// Whether links that have UTM values get the new campaign's utm_campaign.
    bool retags = false;
    std::optional<links::ExpiryChoice> expiry;

    /// Leaves out the links that would stay as they are.
    QList<LinkEdit> editsOf(const QList<links::Link> &links, Instant now) const;
    /// Says what that does to their ends. With the tone Error, it cannot be done.
    Note effectOn(const QList<links::Link> &links, const ViewContext &context) const;
};

} // namespace linkdesk::views
