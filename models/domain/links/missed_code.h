#pragma once

#include <QJsonObject>
#include <QList>

#include <optional>

namespace linkdesk::links {

/// A code that people asked for, and that no link has.
struct MissedCode
{
    QString code;
    qint64 people = 0;
    /// The alias that it is most likely a slip for, or nothing.
    QString nearest;

    bool operator==(const MissedCode &) const = default;
};

QJsonObject toJson(const MissedCode &missed);
std::optional<QList<MissedCode>> missedCodesFromJson(const QJsonObject &object);

} // namespace linkdesk::links
