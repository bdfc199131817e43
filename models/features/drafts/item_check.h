#pragma once

#include "models/features/drafts/draft_item.h"
#include "models/features/rehearsal/sign_off.h"

#include <QHash>
#include <QTimeZone>

namespace linkdesk::features {

/// What a draft is checked against.
struct DraftSetting
{
    links::LinkRules rules;
    /// Either may be empty.
    DraftTags tags;
    QList<links::Campaign> campaigns;
    QTimeZone zone;
    Instant now;
    /// With none, the usual three.
    QList<services::Persona> personas;
    bool asksRealLinks = true;
    /// Where each link that shortening has handed out should lead, by its short link.
    QHash<QString, QString> intendedUrls;
    QList<links::Channel> channels;

    /// For a short link in the draft: where its visitors go.
    QList<VisitPlan> plansFor(const links::Link &link) const;
    /// Its fallback page if that can come into use, or nothing.
    QString fallbackOf(const links::Link &link) const;
};

/// What the service says of a code.
struct CodeAnswer
{
    std::optional<links::Link> link;
    /// For a code that is no link's: the one that may have been meant.
    std::optional<links::Link> nearest;
    /// Why it cannot be said whether there is such a link.
    QString doubt;
};

/// What has been found out about a draft's addresses.
struct DraftEvidence
{
    using Traces = QHash<QString, Visits>;

    QHash<QString, CodeAnswer> codes;
    /// By the address in the draft. It was traced with UTM values added, to see whether they arrive.
    Traces longLinks;
    /// Destinations by the keys of their plans, and fallback pages by their addresses.
    Traces pages;
    Traces pictures;
    Traces realLinks;
    /// Whether some public host has answered.
    bool isOnline = false;
};

/// What a check has made of one item.
struct ItemCheck
{
    /// The worst first. A fix holds, as its destination, the address to put into the draft.
    QList<Finding> findings;
    /// Whether something that could be asked about the item has not been.
    bool isPending = false;
    std::optional<services::Trace> trace;
    /// For a short link: as it was when it was checked.
    std::optional<links::Link> link;

    /// Empty with no finding, unless a trace has shown that it lands.
    std::optional<Grade> grade() const;
    /// The address without its damage, or nothing. Unlike other fixes, this one guesses at no page.
    QString repair() const;
};

/// One for each item.
QList<ItemCheck> checksOf(const QList<DraftItem> &items, const DraftSetting &setting, const DraftEvidence &evidence);

/// Such as "Fails: 1 · Passes: 4 · Not checked: 2".
QString tallyOf(const QList<ItemCheck> &checks);

DraftResults resultsOfDraft(const QString &name, const QList<DraftItem> &items, const QList<ItemCheck> &checks);

} // namespace linkdesk::features
