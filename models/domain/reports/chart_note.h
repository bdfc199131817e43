#pragma once

#include "models/core/json.h"

namespace linkdesk::reports {

/// Something that happened, such as "TV spot", which a team's charts show at its time.
struct ChartNote
{
    static constexpr int maxTextLength = 80;

    /// Whoever writes the note chooses it, so that saving twice is harmless.
    QString id;
    Instant at;
    QString text;
    /// Zero for a note on every report.
    int campaignId = 0;

    bool operator==(const ChartNote &) const = default;
};

QJsonObject toJson(const ChartNote &note);
/// Reads all but its id, and reports what is wrong with it to the reader.
ChartNote readNote(JsonReader &reader);
std::optional<QList<ChartNote>> chartNotesFromJson(const QJsonObject &object);

} // namespace linkdesk::reports
