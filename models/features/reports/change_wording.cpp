#include "models/features/reports/change_wording.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "models/features/reports/figures.h"

namespace linkdesk::features {

namespace {

QString comparedSpanOf(const Change &change)
{
    using namespace std::chrono;
    const auto length = change.compared.to - change.compared.from;
    const auto beyondDays = length - round<days>(length);
    // A day with a change of the clocks is an hour off.
    if (length < days(2) || abs(beyondDays) <= 1h)
        return spanText(length < days(2) ? length : round<days>(length));
    return Tr::tr("%1 and %2").arg(spanText(length), spanText(length - floor<days>(length)));
}

} // namespace

QString baselineName(const Report &report)
{
    const Baseline::Kind kind = report.request.baseline.kind;
    return kind == Baseline::Kind::Campaign   ? report.change->name
           : kind == Baseline::Kind::LastYear ? Tr::tr("Last year")
                                              : Tr::tr("The period before");
}

StatusMessage changeDetail(const Report &report)
{
    const Change &change = *report.change;
    const qint64 difference = change.now - change.before;
    // "Up 348,444%" says less than the clicks do.
    const bool isManyfold = difference >= 10 * change.before;
    const QString amount = isManyfold ? clicksText(difference) : percentText(std::abs(difference), change.before);
    const auto among = [&](const QString &up, const QString &down, const QString &level) {
        StatusMessage detail = difference > 0   ? StatusMessage{Tone::Good, up}
                               : difference < 0 ? StatusMessage{Tone::Error, down}
                                                : StatusMessage{Tone::Neutral, level};
        // The figure above it is then not the one that was compared.
        if (change.compared.to < report.stats.series.last().start)
            detail.text = Tr::tr("First %1: %2").arg(comparedSpanOf(change), detail.text);
        return detail;
    };
    if (report.request.baseline.kind == Baseline::Kind::Campaign)
        return among(Tr::tr("Up %1 on %2").arg(amount, change.name), Tr::tr("Down %1 on %2").arg(amount, change.name),
                     Tr::tr("Level with %1").arg(change.name));
    if (report.request.baseline.kind == Baseline::Kind::LastYear)
        return among(Tr::tr("Up %1 on last year").arg(amount), Tr::tr("Down %1 on last year").arg(amount),
                     Tr::tr("Level with last year"));
    return among(Tr::tr("Up %1 on the period before").arg(amount), Tr::tr("Down %1 on the period before").arg(amount),
                 Tr::tr("Level with the period before"));
}

QString changeSentence(const Report &report)
{
    const Change &change = *report.change;
    const QTimeZone &zone = report.request.zone;
    const QString now = clicksText(change.now);
    const QString before = numberText(change.before);
    const QString dates = periodText(change.earlier.from, change.earlier.to, zone);
    if (report.request.baseline.kind == Baseline::Kind::Campaign) {
        const auto length = change.compared.to - change.compared.from;
        const QString sentence = Tr::tr("The change compares %1 with %2 of “%3” (%4), over the first %5 of each.")
                                     .arg(now, before, change.name, dates, comparedSpanOf(change));
        return change.earlier.to - change.earlier.from < length - std::chrono::hours(1)
                   ? sentence + u' ' + Tr::tr("That campaign ended sooner.")
                   : sentence;
    }
    QString sentence =
        (report.isRunning() ? Tr::tr("The change compares %1 with %2 in as much of %3, without what is still running.")
                            : Tr::tr("The change compares %1 with %2 in %3."))
            .arg(now, before, dates);
    if (report.life.launch > change.earlier.from)
        return sentence + u' '
               + Tr::tr("The launch was only on %1.").arg(dayForField(toDateTime(*report.life.launch, zone).date()));
    return sentence;
}

} // namespace linkdesk::features
