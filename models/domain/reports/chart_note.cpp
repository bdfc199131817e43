#include "models/domain/reports/chart_note.h"

#include "models/core/text.h"
#include "models/domain/links/link_rules.h"

namespace linkdesk::reports {

QJsonObject toJson(const ChartNote &note)
{
    return {{u"id"_s, note.id},
            {u"at"_s, toRfc3339(note.at)},
            {u"text"_s, note.text},
            {u"campaignId"_s, note.campaignId != 0 ? QJsonValue(note.campaignId) : QJsonValue()}};
}

ChartNote readNote(JsonReader &reader)
{
    ChartNote note;
    std::optional<Instant> at;
    reader.read("at"_L1, at);
    reader.read("text"_L1, note.text);
    reader.read("campaignId"_L1, note.campaignId);
    note.at = at.value_or(Instant());
    if (!at)
        reader.errors().add(u"at"_s, JsonReader::mustBeInstant());
    links::checkTextField(u"text"_s, note.text, ChartNote::maxTextLength, reader.errors());
    if (note.text.isEmpty())
        reader.errors().add(u"text"_s, Tr::tr("A note needs a text."));
    return note;
}

std::optional<QList<ChartNote>> chartNotesFromJson(const QJsonObject &object)
{
    return itemsFromJson(object, [](const QJsonObject &item) {
        JsonReader reader(item);
        ChartNote note = readNote(reader);
        note.id = item["id"_L1].toString();
        return note;
    });
}

} // namespace linkdesk::reports
