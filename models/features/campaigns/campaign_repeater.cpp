#include "models/features/campaigns/campaign_repeater.h"

#include "models/features/common/wording.h"
#include "models/features/links/history_wording.h"
#include "models/services/all_links.h"

namespace linkdesk::features {

namespace {

using links::ExpiryChoice;
using links::ExpiryPreset;

/// Invalid unless a date has been picked.
QDate pickedDay(const ExpiryChoice &choice)
{
    return choice.preset == ExpiryPreset::Custom ? choice.date : QDate();
}

/// The day that an end falls on, be it a preset or a date.
QDate lastDay(const ExpiryChoice &choice, Instant now)
{
    return pickedDay(ExpiryChoice::ofEnd(choice.asEnd(now), now, choice.zone));
}

ExpiryChoice movedBy(ExpiryChoice choice, qint64 days)
{
    if (pickedDay(choice).isValid())
        choice.date = choice.date.addDays(days);
    return choice;
}

/// The days to the same date in the first later year in which it has not passed.
qint64 daysToNextRun(QDate day, QDate today)
{
    int years = 1;
    while (day.isValid() && day.addYears(years) < today)
        ++years;
    return day.daysTo(day.addYears(years));
}

/// The alias on the link's domain.
QString codeFor(const QString &alias, const links::Link &link)
{
    return alias + link.code.mid(link.slug().size());
}

Cell outcomeOf(const CampaignRepeater::Item &item)
{
    if (item.link.disabled)
        return {CampaignRepeater::tr("Left out, as it is paused"), Cell::Muted};
    if (!item.verdict.obstacle.isEmpty())
        return Cell::toned({Tone::Error, item.verdict.note.text});
    if (item.carriesOver)
        return {CampaignRepeater::tr("Carried over, with its alias")};
    if (item.alias.isEmpty())
        return {CampaignRepeater::tr("A new link with a random code")};
    return {CampaignRepeater::tr("A new link: /%1").arg(item.alias)};
}

QStringList warningsAboutOwnDates(const Repetition &plan, const QList<CampaignRepeater::Item> &items)
{
    qint64 dropped = 0;
    qint64 unmoved = 0;
    for (const CampaignRepeater::Item &item : items) {
        const std::optional<Instant> end = item.link.settings.expiresAt;
        if (item.link.disabled || (!end && !item.link.settings.startsAt))
            continue;
        const links::LinkSettings dates = plan.datesOf(item.link);
        dropped += end && !dates.expiresAt && !services::isSameEnd(end, plan.original.endsAt) ? 1 : 0;
        unmoved += plan.days == 0 && (dates.startsAt || dates.expiresAt) ? 1 : 0;
    }
    QStringList sentences;
    if (dropped > 0)
        sentences.append(CampaignRepeater::tr("The own end of %1 has passed, and is dropped.").arg(linksText(dropped)));
    if (unmoved > 0)
        sentences.append(CampaignRepeater::tr("The own dates of %1 are not moved.").arg(linksText(unmoved)));
    return sentences;
}

} // namespace

CampaignRepeater::CampaignRepeater(const ViewContext &context)
    : m_context(context)
    , m_rows({tr("Link"), tr("Title"), tr("Becomes")})
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(200));
    connect(&m_typingPause, &QTimer::timeout, this, &CampaignRepeater::askAboutNextAlias);
}

void CampaignRepeater::begin(const links::Campaign &campaign)
{
    end();
    const links::CampaignSettings &settings = campaign.settings;
    const QTimeZone zone = findZone(settings.timeZone).value_or(m_context.preferences.zone());
    const Instant now = m_context.clock.now();
    m_original = campaign;
    m_former = {settings.name, ExpiryChoice::ofStart(settings.startsAt, now, zone),
                ExpiryChoice::ofEnd(settings.endsAt, now, zone)};
    const qint64 days =
        daysToNextRun(pickedDay(settings.startsAt ? m_former.start : m_former.end), toDateTime(now, zone).date());
    m_input = {{},
               movedBy(m_former.start, days),
               movedBy(m_former.end, days),
               settings.startsAt && m_context.can(services::Ability::CampaignHolds)};
    m_input.name = repeatedName(settings.name, u' ', yearOf(m_former), yearOf(m_input));

    services::fetchAllLinks(m_context.shortener(),
                            {.campaign = settings.name, .sortKey = links::SortKey::Code, .descending = false},
                            m_loading.reply<QList<links::Link>>([this](const auto &found) {
                                m_loadFailure = found ? QString() : found.error().message;
                                for (const links::Link &link : found ? *found : QList<links::Link>())
                                    m_items.append({link});
                                review();
                            }));
    review();
}

void CampaignRepeater::end()
{
    m_loading.cancel();
    m_asking.cancel();
    m_items.clear();
    m_unasked.clear();
    m_availability.clear();
    m_loadFailure.clear();
    m_saveFailure.clear();
    m_rows.setRows({});
}

void CampaignRepeater::setInput(const Input &input)
{
    const Input before = std::exchange(m_input, input);
    m_saveFailure.clear();
    // A date is not valid while it is being typed, so the original's length is what the end is found from.
    if (const QDate start = pickedDay(input.start), former = pickedDay(m_former.start);
        start != pickedDay(before.start) && start.isValid() && former.isValid() && pickedDay(m_former.end).isValid())
        m_input.end = movedBy(m_former.end, former.daysTo(start));
    if (m_input.start != before.start || m_input.end != before.end)
        review();
    else
        emit changed();
}

void CampaignRepeater::setCarriesOver(qsizetype index, bool carriesOver)
{
    m_items[index].carriesOver = carriesOver && canCarryOver() && m_items[index].hasChoice();
    review();
}

void CampaignRepeater::setAllCarryOver(bool carryOver)
{
    for (Item &item : m_items)
        item.carriesOver = carryOver && canCarryOver() && item.hasChoice();
    review();
}

void CampaignRepeater::setAlias(qsizetype index, const QString &alias)
{
    m_items[index].alias = alias;
    m_items[index].isAliasTyped = true;
    review();
}

int CampaignRepeater::yearOf(const Input &input) const
{
    const Instant now = m_context.clock.now();
    const QDate day = pickedDay(input.start).isValid() ? input.start.date : lastDay(input.end, now);
    return (day.isValid() ? day : toDateTime(now, m_former.end.zone).date()).year();
}

Repetition CampaignRepeater::repetition() const
{
    const Instant now = m_context.clock.now();
    const links::CampaignSettings &original = m_original.settings;
    const QTimeZone zone = m_former.end.zone;
    const bool hasStarts = original.startsAt && pickedDay(m_input.start).isValid();
    Repetition made{original,
                    {.name = m_input.name.trimmed(),
                     .startsAt = m_input.start.asStart(),
                     .endsAt = m_input.end.asEnd(now),
                     .timeZone = findZone(original.timeZone) ? original.timeZone : QString::fromUtf8(zone.id()),
                     .holdsLinks = m_input.holdsLinks,
                     .languages = original.languages,
                     .mustContain = original.mustContain,
                     .repeatOf = static_cast<int>(m_original.id)},
                    hasStarts ? m_former.start.date.daysTo(m_input.start.date)
                              : pickedDay(m_former.end).daysTo(lastDay(m_input.end, now)),
                    zone,
                    now};
    made.repeated.fallbackUrl = made.retaggedFallback(original.fallbackUrl);
    return made;
}

Verdict CampaignRepeater::settleAlias(Item &item, QSet<QString> &used)
{
    constexpr int maxAttempts = 100;
    const links::AliasRules &rules = m_context.rules().aliases;
    const auto isUsed = [&] { return used.contains(codeFor(item.alias, item.link).toLower()); };
    for (int attempt = 1; !item.isAliasTyped && attempt <= maxAttempts; ++attempt) {
        item.alias = repeatedAlias(item.link.slug(), m_years.first, m_years.second, attempt, rules);
        const links::AliasAvailability known = m_availability.value(codeFor(item.alias, item.link));
        if (!isUsed() && !known.reason && known.caseTwin.isEmpty())
            break;
    }
    if (!item.alias.isEmpty() && isUsed())
        return blame(tr("Another of these links gets this alias."));
    const QString code = codeFor(item.alias, item.link);
    used.insert(code.toLower());
    const auto known = m_availability.constFind(code);
    if (known == m_availability.cend() && !rules.check(item.alias))
        m_unasked.append(code);
    return judgeAlias({item.alias, true}, rules, known == m_availability.cend() ? std::nullopt : std::optional(*known));
}

void CampaignRepeater::review()
{
    const Repetition plan = repetition();
    const bool hasEnded = plan.repeated.endsAt && *plan.repeated.endsAt <= plan.now;
    m_years = {yearOf(m_former), yearOf(m_input)};
    m_unasked.clear();
    QSet<QString> used;
    QList<TableRow> rows;
    for (Item &item : m_items) {
        item.verdict = item.hasChoice() && !item.carriesOver ? settleAlias(item, used) : Verdict();
        FieldErrors errors;
        links::checkDates(plan.datesOf(item.link), {}, plan.repeated.endsAt, plan.now, errors);
        // A campaign's end that has passed is its own field's fault.
        if (!errors.isEmpty() && !hasEnded && !item.link.disabled)
            item.verdict = blame(refusalText(errors));
        rows.append(
            {item.link.code,
             {{u'/' + item.link.code, Cell::Strong}, {item.link.settings.title, Cell::Muted}, outcomeOf(item)}});
    }
    m_rows.setRows(rows);
    m_asking.cancel();
    if (!m_unasked.isEmpty())
        m_typingPause.start();
    emit changed();
}

void CampaignRepeater::askAboutNextAlias()
{
    if (m_unasked.isEmpty())
        return;
    const QString code = m_unasked.first();
    m_context.shortener().checkAlias(
        code, {}, m_asking.reply<links::AliasAvailability>([this, code](const auto &answer) {
            // A service that cannot tell now will refuse a taken alias later, and that is reported.
            m_availability.insert(code, answer ? *answer : links::AliasAvailability{.isCertain = false});
            m_unasked.removeFirst();
            if (m_unasked.isEmpty())
                review();
            else
                askAboutNextAlias();
        }));
}

StatusMessage CampaignRepeater::effect() const
{
    const Repetition plan = repetition();
    qint64 stopped = 0;
    qint64 revived = 0;
    qint64 withdrawn = 0;
    for (const Item &item : m_items) {
        if (!item.carriesOver)
            continue;
        const std::optional<Instant> own = plan.datesOf(item.link).startsAt;
        const bool waits = (own ? own : plan.repeated.holdsLinksUntil()).value_or(plan.now) > plan.now;
        // One that has ended may still lead to a fallback page.
        if (item.link.state == links::LinkState::Expired && !waits)
            ++revived;
        else if (item.link.state == links::LinkState::Expired)
            stopped += item.link.settings.fallbackUrl.isEmpty() && m_original.settings.fallbackUrl.isEmpty() ? 0 : 1;
        else
            ++(waits && item.link.state == links::LinkState::Active ? stopped : withdrawn);
    }
    QStringList sentences;
    if (stopped > 0)
        sentences.append(tr("Carrying over stops %1 until the new start.").arg(linksText(stopped)));
    if (revived > 0)
        sentences.append(tr("Carrying over brings back %1 at once.").arg(linksText(revived)));
    if (withdrawn > 0)
        sentences.append(tr("Carrying over takes %1 out of a campaign that has not ended.").arg(linksText(withdrawn)));
    sentences += warningsAboutOwnDates(plan, m_items);
    const Tone tone = sentences.isEmpty() ? Tone::Neutral : Tone::Warning;
    sentences.append(tr("The clicks so far stay in the report of “%1”.").arg(m_original.settings.name));
    if (const QString tag = utmCampaignOf(plan.repeated); !tag.isEmpty())
        sentences.append(tr("Links with UTM values get the utm_campaign “%1”.").arg(tag));
    if (plan.repeated.endsAt && !m_context.caution().isEmpty())
        sentences.append(m_context.caution());
    return {tone, sentences.join(u' ')};
}

CampaignRepeater::Feedback CampaignRepeater::feedback() const
{
    const Instant now = m_context.clock.now();
    links::CampaignSettings next = repetition().repeated;
    Feedback feedback{.start = judgeStart(m_input.start, now),
                      .end = judgeExpiry(m_input.end, now),
                      .effect = effect(),
                      .failure = m_loadFailure.isEmpty() ? m_saveFailure : m_loadFailure};
    FieldErrors errors;
    links::checkSettings(next, m_context.rules().keeping(next.fallbackUrl), errors);
    if (m_context.catalog.campaign(next.name) != nullptr)
        errors.add(u"name"_s, tr("There already is a campaign of this name."));
    for (const auto &[field, verdict] :
         {std::pair{u"name"_s, &feedback.name}, {u"startsAt"_s, &feedback.start}, {u"endsAt"_s, &feedback.end}}) {
        if (verdict->obstacle.isEmpty() && errors.has(field))
            *verdict = blame(errors.message(field));
        if (feedback.obstacle.isEmpty())
            feedback.obstacle = verdict->obstacle;
    }
    if (!feedback.obstacle.isEmpty())
        return feedback;

    const auto faulty = std::ranges::find_if(m_items, [](const Item &one) { return !one.verdict.obstacle.isEmpty(); });
    if (m_loading.isPending())
        feedback.obstacle = tr("Looking at its links…");
    else if (!m_loadFailure.isEmpty())
        feedback.obstacle = tr("Its links could not be loaded");
    else if (faulty != m_items.end())
        feedback.obstacle = tr("Correct /%1 to continue").arg(faulty->link.code);
    else if (!m_unasked.isEmpty())
        feedback.obstacle = tr("Checking the aliases…");
    return feedback;
}

void CampaignRepeater::submit()
{
    if (isSending() || !feedback().obstacle.isEmpty())
        return;
    const auto onSaved = [this, plan = repetition(), items = m_items](const auto &saved) {
        if (!saved) {
            m_saveFailure = saved.error().fields.isEmpty() ? saved.error().message : refusalText(saved.error().fields);
            emit changed();
            return;
        }
        QList<LinkEdit> moves;
        QList<LinkCopy> copies;
        for (const Item &item : items) {
            const auto alias = item.alias.isEmpty() ? std::nullopt : std::optional(item.alias);
            if (item.carriesOver)
                moves.append({item.link, plan.settingsOf(item.link)});
            else if (!item.link.disabled)
                copies.append(LinkCopy::of(item.link, plan.settingsOf(item.link), alias));
        }
        m_context.catalog.take(*saved);
        emit created(*saved, moves, copies);
    };
    m_context.shortener().saveCampaign({}, repetition().repeated, m_sending.reply<links::Campaign>(onSaved));
    emit changed();
}

} // namespace linkdesk::features
