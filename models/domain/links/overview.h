#pragma once

#include "models/domain/links/campaign.h"
#include "models/domain/links/link_history.h"

namespace linkdesk::links {

/// What is going on in a workspace, and what may need a person. Each list has a limit, and tells if it was cut.
struct Overview
{
    static constexpr std::chrono::days lookBack{7};
    static constexpr std::chrono::days lookAhead{3};
    static constexpr int maxCampaigns = 3;
    static constexpr int maxGoneLinks = 1000;
    static constexpr int maxEndingLinks = 200;
    static constexpr int maxItems = 20;
    static constexpr int chartDays = 14;

    template <typename T>
    struct Some
    {
        QList<T> items;
        bool hasMore = false;

        void cutTo(qsizetype count)
        {
            hasMore = hasMore || items.size() > count;
            items = items.mid(0, count);
        }
    };

    struct Glance
    {
        Campaign campaign;
        /// People on each day since its start, for at most chartDays. The last is today.
        QList<qint64> days;
    };

    struct GoneLink
    {
        Link link;
        Instant checkedAt;
    };

    /// Visits within lookBack, after the end of a campaign or a link that has no fallback page.
    struct Late
    {
        /// Either these two, or the code.
        qint64 campaignId = 0;
        QString campaign;
        QString code;
        qint64 visits = 0;
    };

    struct Threat
    {
        Link link;
        QStringList findings;
    };

    /// What one colleague did to the links of one campaign, or of none, within lookBack.
    struct Change
    {
        enum class Kind : quint8 { Added, Edited };
        static constexpr EnumNames<Kind, 2> kindNames{{"added", "edited"}};

        Kind kind = Kind::Added;
        QString by;
        /// Of the latest.
        Instant at;
        QString campaign;
        qint64 links = 0;
        /// Whether there may be more than were counted.
        bool isAtLeast = false;
        /// If it is one link: that link as it is now, and for an edit its latest step by this colleague.
        std::optional<Link> link;
        std::optional<Revision> revision;
    };

    bool hasLinks = false;
    /// The first of those that are running or coming, and how many there are.
    QList<Glance> campaigns;
    qint64 campaignCount = 0;
    /// Links that are active or scheduled.
    Some<GoneLink> gone;
    /// The most visits first.
    Some<Late> late;
    /// Running campaigns that end within lookAhead, and have a link that will then have no fallback page.
    Some<Campaign> endingCampaigns;
    /// Links whose own end is within lookAhead.
    Some<Link> ending;
    Some<Link> runningOut;
    Some<Threat> threats;
    /// The latest first.
    Some<Change> changes;

    /// Fills in `campaigns`, without their days, and their count. Whichever starts or ends next comes first.
    void pickCampaigns(const QList<Campaign> &all, Instant now);
};

QJsonObject toJson(const Overview &overview);
std::optional<Overview> overviewFromJson(const QJsonObject &object);

} // namespace linkdesk::links
