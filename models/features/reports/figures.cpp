#include "models/features/reports/figures.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

#include <QLocale>

namespace linkdesk::features {

QString percentText(qint64 part, qint64 whole)
{
    const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
    return percent < 0.5 ? Tr::tr("under 1%") : Tr::tr("%1%").arg(numberText(qRound64(percent)));
}

QString countText(std::optional<qint64> count, bool isLowerBound)
{
    if (!count)
        return Tr::tr("Not known");
    return isLowerBound ? Tr::tr("At least %1").arg(numberText(*count)) : numberText(*count);
}

QString rateText(qint64 part, qint64 whole)
{
    const double percent = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
    if (part > 0 && percent < 0.005)
        return Tr::tr("under %1%").arg(QLocale().toString(0.01));
    return Tr::tr("%1%").arg(QLocale().toString(percent, 'f', part > 0 && percent < 1 ? 2 : 1));
}

QString clicksText(qint64 count)
{
    return count == 1 ? Tr::tr("1 click") : Tr::tr("%1 clicks").arg(numberText(count));
}

QList<RankedRow> Ranking::cutTo(qsizetype count) const
{
    if (rows.size() <= count || count < 1)
        return rows.mid(0, count);
    RankedRow rest{.name = rows.last().isRest ? Tr::tr("All others")
                                              : Tr::tr("%1 more").arg(numberText(rows.size() - count + 1)),
                   .isRest = true};
    for (qsizetype i = count - 1; i < rows.size(); ++i)
        rest.people += rows[i].people;
    return rows.first(count - 1) << rest;
}

} // namespace linkdesk::features
