#pragma once

#include "models/domain/links/link.h"
#include "models/features/common/status_message.h"

#include <QMap>

namespace linkdesk::features {

/// The button of a line on the Today page.
struct TodayAction
{
    enum class Kind : quint8 {
        None,
        /// These are about `code`.
        ShowLink,
        ShowHistory,
        EditLink,
        AddLinkFallback,
        RaiseLimit,
        /// Gives the link that answers to `code` the further alias `text`.
        AddAlias,
        /// Gives the first of `links` the `settings` that it had.
        Revert,
        EditLinks,
        /// Finds and replaces `text` in `links`.
        Replace,
        /// The links of the campaign that `text` names, or all.
        ShowLinks,
        AddCampaignFallback,
        ShowOutbox,
    };

    Kind kind = Kind::None;
    QString caption;
    QString code;
    QString text;
    QList<links::Link> links;
    qint64 campaignId = 0;
    links::LinkSettings settings;
};

/// A line on the Today page: something that needs a person, or a colleague's change.
struct TodayItem
{
    /// Such as "Dead", or the time of a change.
    StatusMessage label;
    QString heading;
    QString detail;
    TodayAction action;
    /// A key for each thing that it is about, with a number from 1 for how bad that is. Once dismissed, the item
    /// returns when it has a new key, or a number has doubled.
    QMap<QString, qint64> levels;
};

} // namespace linkdesk::features
