#include "models/features/today/today_wording.h"

#include "models/core/text.h"
#include "models/features/common/signature_wording.h"
#include "models/features/common/wording.h"

#include <QLocale>

namespace linkdesk::features {
namespace {

constexpr int daysNamedByWeekday = 6;

QString progressOf(const links::CampaignSettings &campaign, const Calendar &calendar)
{
    if (campaign.startsAt && *campaign.startsAt > calendar.now)
        return Tr::tr("Starts %1").arg(calendar.day(*campaign.startsAt));
    if (!campaign.endsAt)
        return Tr::tr("Runs with no end");
    const QDate today = calendar.dateOf(calendar.now);
    const QDate last = calendar.dateOf(*campaign.endsAt - std::chrono::milliseconds(1));
    if (!campaign.startsAt || today.daysTo(last) <= 1)
        return Tr::tr("Ends %1").arg(calendar.lastDay(*campaign.endsAt));
    const QDate first = calendar.dateOf(*campaign.startsAt);
    return Tr::tr("Day %1 of %2").arg(numberText(first.daysTo(today) + 1), numberText(first.daysTo(last) + 1));
}

} // namespace

QString Calendar::day(Instant instant) const
{
    const QDate date = dateOf(instant);
    const qint64 ahead = dateOf(now).daysTo(date);
    if (ahead == 0)
        return Tr::tr("today");
    if (ahead == 1)
        return Tr::tr("tomorrow");
    if (ahead == -1)
        return Tr::tr("yesterday");
    return Tr::tr("on %1", "a day")
        .arg(std::abs(ahead) <= daysNamedByWeekday ? QLocale().dayName(date.dayOfWeek()) : dayText(date));
}

QString Calendar::moment(Instant instant) const
{
    const QDateTime local = toDateTime(instant, zone);
    const qint64 ago = local.date().daysTo(dateOf(now));
    if (ago == 0)
        return timeText(local.time());
    if (ago < 0 || ago > daysNamedByWeekday)
        return dayText(local.date());
    return QLocale().dayName(local.date().dayOfWeek(), QLocale::ShortFormat) + u' ' + timeText(local.time());
}

CampaignCard CampaignCard::of(const links::Overview::Glance &glance, const Calendar &calendar, bool knowsClicks,
                              bool knowsSignOffs)
{
    const links::Campaign &campaign = glance.campaign;
    CampaignCard card{.id = campaign.id,
                      .name = campaign.settings.name,
                      .progress = progressOf(campaign.settings, calendar),
                      .figure = u"–"_s,
                      .caption = linksText(campaign.links)};
    if (knowsSignOffs) {
        card.signature = signatureNote(campaign.signature);
        card.signatureDetail = signatureSentence(campaign.signature, calendar.zone);
    }
    const bool isComing = campaign.settings.startsAt && *campaign.settings.startsAt > calendar.now;
    if (knowsClicks && (!isComing || campaign.clicks.people > 0)) {
        card.figure = numberText(campaign.clicks.people);
        card.caption = (campaign.clicks.people == 1 ? Tr::tr("click · %1") : Tr::tr("clicks · %1")).arg(card.caption);
        card.days = glance.days;
    }
    return card;
}

QString someLinksText(qint64 count, bool isAtLeast)
{
    return isAtLeast ? Tr::tr("at least %1").arg(linksText(count)) : linksText(count);
}

} // namespace linkdesk::features
