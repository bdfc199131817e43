#include "models/domain/links/near_names.h"

#include "models/core/text.h"

#include <bit>
#include <numeric>

namespace linkdesk::links {

namespace {

QString only(const QString &text, bool (QChar::*isWanted)() const)
{
    QString kept;
    std::ranges::copy_if(text, std::back_inserter(kept), [isWanted](QChar c) { return (c.*isWanted)(); });
    return kept;
}

/// How many letters must be added, dropped, changed or swapped with a neighbour.
qsizetype slipsBetween(const QString &from, const QString &to)
{
    QList<qsizetype> twoBack;
    QList<qsizetype> oneBack;
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= from.size(); ++i) {
        twoBack = std::exchange(oneBack, row);
        row[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            row[j] = std::min({oneBack[j] + 1, row[j - 1] + 1, oneBack[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], twoBack[j - 2] + 1);
        }
    }
    return row.last();
}

} // namespace

QString nearestName(const QString &name, const QStringList &known)
{
    const QString letters = only(nameKey(name.left(200)), &QChar::isLetter);
    const QString digits = only(name, &QChar::isDigit);
    qsizetype fewest = std::min<qsizetype>(letters.size() / 4, 2) + 1;
    QString nearest;
    for (const QString &candidate : known) {
        const QString other = only(nameKey(candidate), &QChar::isLetter);
        if (std::abs(other.size() - letters.size()) >= fewest || only(candidate, &QChar::isDigit) != digits)
            continue;
        if (const qsizetype slips = slipsBetween(letters, other); slips < fewest)
            std::tie(fewest, nearest) = std::pair(slips, candidate);
    }
    return nearest;
}

AliasFinder::AliasFinder(const QStringList &aliases)
{
    std::ranges::transform(aliases, std::back_inserter(m_entries), entryFor);
}

AliasFinder::Entry AliasFinder::entryFor(const QString &alias)
{
    Entry entry{alias, only(alias.toLower(), &QChar::isLetterOrNumber)};
    for (const QChar c : std::as_const(entry.plain))
        entry.characters |= quint64(1) << (c.isDigit() ? c.digitValue() + 40 : c.unicode() % 32);
    return entry;
}

QString AliasFinder::nearestTo(const QString &code) const
{
    const Entry asked = entryFor(code);
    qsizetype fewest = (asked.plain.size() < 3 ? 0 : asked.plain.size() < 8 ? 1 : 2) + 1;
    QString nearest;
    for (const Entry &entry : m_entries) {
        if (std::abs(entry.plain.size() - asked.plain.size()) >= fewest
            || std::max(std::popcount(entry.characters & ~asked.characters),
                        std::popcount(asked.characters & ~entry.characters))
                   >= fewest)
            continue;
        if (const qsizetype slips = slipsBetween(asked.plain, entry.plain); slips < fewest)
            std::tie(fewest, nearest) = std::pair(slips, entry.alias);
    }
    return nearest;
}

} // namespace linkdesk::links
