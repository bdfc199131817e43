#pragma once

#include "models/features/common/status_message.h"
#include "models/features/drafts/draft.h"

namespace linkdesk::features {

/// Whether the draft is a plain text that is short enough to be meant as an SMS.
bool isSms(const Draft &draft);
/// Whether it also has too few lines to be taken for a mail.
bool looksLikeSms(const Draft &draft);

/// What an SMS costs before and after its links are shortened.
struct SmsCost
{
    StatusMessage note;
    /// In the text that is shown: the characters that make it dearer than its length alone would.
    QList<Span> costly;

    /// `shown` is one of the two. They are the same if there is nothing to shorten.
    static SmsCost of(const QString &before, const QString &after, const QString &shown);
};

} // namespace linkdesk::features
