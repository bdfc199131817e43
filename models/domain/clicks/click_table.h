#pragma once

#include "models/domain/clicks/stats.h"

#include <QJsonObject>

namespace linkdesk::clicks {

/// The clicks on one link in one step, under the campaign and the channel that they were counted for.
struct ClickTableRow
{
    SeriesPoint step;
    /// Empty for the clicks on links that have been purged.
    QString code;
    QString title;
    QString campaign;
    QString channel;
};

/// The rows of some whole steps, in the order of time.
struct ClickTablePage
{
    QList<ClickTableRow> rows;
    /// Where the next page begins, if there is one.
    std::optional<Instant> next;
};

QJsonObject toJson(const ClickTableRow &row);
QJsonObject toJson(const ClickTablePage &page);
std::optional<ClickTablePage> clickTablePageFromJson(const QJsonObject &object);

} // namespace linkdesk::clicks
