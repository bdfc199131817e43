#pragma once

#include "models/domain/links/overview.h"
#include "models/features/common/status_message.h"

#include <QTimeZone>

namespace linkdesk::features {

/// Says times as seen from one moment in one zone.
struct Calendar
{
    Instant now;
    QTimeZone zone;

    QDate dateOf(Instant instant) const { return toDateTime(instant, zone).date(); }
    /// Such as "today", "tomorrow", "on Friday" or "on Fri 4 Dec 2026".
    QString day(Instant instant) const;
    /// The same for an end, which at midnight belongs to the day before.
    QString lastDay(Instant end) const { return day(end - std::chrono::milliseconds(1)); }
    /// Such as "08:10" for today, and otherwise "Fri 16:20" or "Fri 4 Dec 2026".
    QString moment(Instant instant) const;
};

/// What a campaign's card shows.
struct CampaignCard
{
    qint64 id = 0;
    QString name;
    /// Such as "Day 8 of 21".
    QString progress;
    /// Empty where sign-offs are not kept.
    StatusMessage signature;
    QString signatureDetail;
    QString figure;
    QString caption;
    QList<qint64> days;

    static CampaignCard of(const links::Overview::Glance &glance, const Calendar &calendar, bool knowsClicks,
                           bool knowsSignOffs);
    bool operator==(const CampaignCard &) const = default;
};

/// Such as "14 links" or "at least 2,000 links".
QString someLinksText(qint64 count, bool isAtLeast);

} // namespace linkdesk::features
