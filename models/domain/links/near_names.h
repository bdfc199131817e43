#pragma once

#include <QStringList>

namespace linkdesk::links {

/// The known name that this one is most likely a slip for, or nothing. Names whose numbers differ are never near:
/// "Sale 2026" is no misspelling of "Sale 2025".
QString nearestName(const QString &name, const QStringList &known);

/// Finds, among very many aliases, the one that a code is most likely a slip for. Case and separators do not count.
class AliasFinder
{
public:
    /// Of two that are equally near, the earlier wins.
    explicit AliasFinder(const QStringList &aliases);

    QString nearestTo(const QString &code) const;

private:
    struct Entry
    {
        QString alias;
        QString plain;
        /// A bit for each character, which rules out most aliases at once.
        quint64 characters = 0;
    };

    static Entry entryFor(const QString &alias);

    QList<Entry> m_entries;
};

} // namespace linkdesk::links
