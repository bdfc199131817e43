#pragma once

#include "models/features/rehearsal/finding.h"
#include "models/formats/sheets/table_writer.h"

#include <QJsonObject>

namespace linkdesk::features {

/// What a check has made of a newsletter or an SMS.
struct DraftResults
{
    struct Item
    {
        /// Missing if it was not checked.
        std::optional<Grade> grade;
        QString name;
        QString finding;
    };

    QString name;
    QString tally;
    /// Those that do not pass, the worst first.
    QList<Item> items;
    /// Its short links, as they were when it was checked.
    QList<links::Link> links;
};

/// Links whose pages are gone, and the start that their addresses share.
struct MovedPages
{
    QList<links::Link> links;
    QString prefix;
};

/// The results of a check, as they are handed to whoever approves the campaign.
struct SignOff
{
    QString title;

    QTimeZone zone;

    /// The worst first.
    QList<LinkCheck> checks;
    /// The links that the check did not get to.
    QList<links::Link> unchecked;
    links::Signature signature;
    std::optional<DraftResults> draft;
    bool isSample = false;

    qsizetype count(Grade grade) const;
    /// Leaves its results out, and says so, if one of its links has changed since.
    void addDraft(DraftResults results);
    /// Such as "Fails: 1 · Check: 3 · Passes: 4".
    QString tally() const;
    /// When, and as whom.
    QString occasion() const;
    /// What the results do not prove.
    QStringList caveats() const;

    /// Such as "Signed off by Anna on Fri 4 Dec 2026, 16:20". Empty if nobody has.
    QString signatureText() const;
    /// Those that every link has, where there are three or more. They are told once.
    QList<Finding> sharedFindings() const;
    /// The largest such group, if it has three or more.
    std::optional<MovedPages> movedPages() const;

    sheets::Table toTable() const;
    QJsonObject toJson() const;
};

} // namespace linkdesk::features
