#include "models/views/field_verdicts.h"

#include "models/core/text.h"
#include "models/links/destination_advice.h"
#include "models/views/wording.h"

namespace linkdesk::views {

using links::DestinationFault;

Verdict judgeDestination(const TypedText &typed, const links::LinkRules &rules)
{
    const bool isHalfTyped = !typed.isFinished && links::isUnfinishedAddress(typed.text);
    const auto url = rules.checkDestination(typed.text);
    if (url) {
        if (isHalfTyped)
            return {};
        const auto warning = links::warningAbout(*url);
        if (!warning)
            return {{Tone::Good, Tr::tr("Secure web address")}};
        Verdict verdict{{Tone::Warning, warning->message}};
        if (const auto secure = links::withHttps(typed.text);
            secure && warning->kind == links::DestinationWarning::PlainHttp)
            verdict.offers = {*secure};
        return verdict;
    }
    if (url.error() == DestinationFault::Empty)
        return {{Tone::Neutral, Tr::tr("The page that visitors should land on")},
                Tr::tr("Enter a destination to continue")};
    if (isHalfTyped)
        return {{Tone::Neutral, Tr::tr("A web address, such as https://shop.example/sale")},
                Tr::tr("Finish the address to continue")};

    if (const auto mended = links::withHttps(typed.text); mended && url.error() != DestinationFault::OwnShortLink) {
        if (url.error() == DestinationFault::SchemeTwice)
            return {{Tone::Error, links::describe(url.error())}, Tr::tr("Correct the address to continue"), {*mended}};
        return {{typed.isFinished ? Tone::Error : Tone::Neutral, Tr::tr("The address needs https:// in front.")},
                Tr::tr("Add https:// to continue"),
                {*mended}};
    }
    return {{Tone::Error, links::describe(url.error())}, Tr::tr("Correct the address to continue")};
}

Verdict judgeAlias(const TypedText &typed, const links::AliasRules &rules,
                   const std::optional<links::AliasAvailability> &availability)
{
    if (typed.text.isEmpty())
        return {{Tone::Neutral, Tr::tr("Leave it empty for a short random code")}};

    const QString obstacle = Tr::tr("Choose another alias to continue");
    const QStringList offers = availability ? availability->suggestions : QStringList();
    if (const auto fault = rules.check(typed.text)) {
        if (fault->isUnfinished() && !typed.isFinished)
            return {{Tone::Neutral, fault->message}, Tr::tr("Finish the alias to continue")};
        return {{Tone::Error, fault->message}, obstacle, offers};
    }
    if (!availability)
        return {};
    if (availability->reason)
        return {{Tone::Error, availability->message}, obstacle, offers};
    if (!availability->caseTwin.isEmpty()) {
        return {
            {Tone::Warning, Tr::tr("/%1 exists and differs only in case. People who retype your link may land there.")
                                .arg(availability->caseTwin)}};
    }
    return {{Tone::Good, Tr::tr("Available")}};
}

Verdict judgeExpiry(const links::ExpiryChoice &choice, Instant now)
{
    if (!choice.isComplete()) {
        const QString obstacle = Tr::tr("Finish the end date to continue");
        if (!choice.zone.isValid())
            return {{Tone::Error, unknownZoneText()}, obstacle};
        const QString example = dayForField(toDateTime(now, choice.zone).date().addMonths(1));
        return {{Tone::Neutral, choice.date.isValid() ? Tr::tr("Type a time, such as %1").arg(timeText(QTime(18, 0)))
                                                      : Tr::tr("Type a date, such as %1").arg(example)},
                obstacle};
    }
    const auto end = choice.resolve(now);
    if (!end)
        return {{Tone::Neutral, expirySentence({}, now, choice.zone)}};

    FieldErrors errors;
    links::checkDates({.expiresAt = end->instant}, {}, {}, now, errors);
    if (!errors.isEmpty()) {
        return {{Tone::Error, Tr::tr("That time has already passed in %1.").arg(placeOf(choice.zone))},
                Tr::tr("Choose a later end to continue")};
    }
    const QString sentence = expirySentence(end->instant, now, choice.zone);
    if (end->kind == links::ResolvedTime::Skipped)
        return {{Tone::Warning, Tr::tr("The clocks skip %1 that night. %2").arg(timeText(choice.time), sentence)}};
    if (end->kind == links::ResolvedTime::Repeated)
        return {{Tone::Warning, Tr::tr("%1 comes twice; this is the second. %2").arg(timeText(choice.time), sentence)}};
    return {{Tone::Neutral, sentence}};
}

Verdict judgeTitle(QString title)
{
    FieldErrors errors;
    links::checkTextField(u"title"_s, title, links::maxTitleLength, errors);
    if (errors.isEmpty())
        return {};
    return {{Tone::Error, errors.message(u"title"_s)}, Tr::tr("Correct the title to continue")};
}

} // namespace linkdesk::views
