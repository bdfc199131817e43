#pragma once

#include "models/domain/clicks/stats.h"
#include "models/features/common/status_message.h"

namespace linkdesk::features {

/// One of the large figures at the top of a report.
struct Headline
{
    QString label;
    QString figure;
    StatusMessage detail;
    /// In a comparison, the series whose line it shows.
    int series = -1;
    /// Whether a ranking says the same, so that a narrow page can do without it.
    bool isInRanking = false;
};

struct RankedRow
{
    QString name;
    qint64 people = 0;
    /// A link's code, or a channel's name at the service. Empty for a row that cannot narrow a report.
    QString key;
    /// Under the ranking's headings.
    QList<StatusMessage> cells;
    /// Whether it stands for all that have no row.
    bool isRest = false;
};

/// Names with their people, most first.
struct Ranking
{
    enum class Kind : quint8 { Other, Links, Channels, Campaigns };

    QString title;
    QList<RankedRow> rows;
    /// Why it has no rows, although people have clicked.
    QString whyUnknown;
    Kind kind = Kind::Other;
    /// With any, it is a table and has no bars.
    QStringList headings;

    /// At most so many rows, the last of which stands for the rest.
    QList<RankedRow> cutTo(qsizetype count) const;
};

/// A kind of visit, with a sentence on what it is.
struct ExplainedCount
{
    QString name;
    /// Missing if it is not known.
    std::optional<qint64> count;
    QString meaning;
    /// Whether more of them may have gone unnoticed.
    bool isLowerBound = false;
};

/// A card of such kinds.
struct Breakdown
{
    QString title;
    QList<ExplainedCount> rows;
    /// Whether the rows have the colours of the chart's series.
    bool hasSwatches = false;
};

/// The daily visitors of one subject of a report.
struct VisitorCount
{
    QString subject;
    /// Missing if people have clicked, and no visitor was counted for it.
    std::optional<qint64> count;
    bool isLowerBound = false;
    qint64 coveredPeople = 0;
};

QString percentText(qint64 part, qint64 whole);
/// With a decimal, such as "5.8%".
QString rateText(qint64 part, qint64 whole);
QString clicksText(qint64 count);
/// The number, or that it is not known.
QString countText(std::optional<qint64> count, bool isLowerBound = false);

} // namespace linkdesk::features
