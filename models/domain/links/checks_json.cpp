#include "models/domain/links/checks_json.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"

#include <QJsonArray>

namespace linkdesk::links {
namespace {

constexpr int maxSentenceLength = 2000;
constexpr int maxPageTitleLength = 300;
constexpr int maxWordLength = 100;
/// A key may hold an address.
constexpr int maxKeyLength = maxDestinationBytes + 500;

void readText(JsonReader &reader, QLatin1StringView field, QString &text, int maxLength)
{
    reader.read(field, text);
    if (const qsizetype length = characterCount(text); length > maxLength)
        reader.errors().add(field, Tr::tr("Can have at most %1 characters; this has %2.").arg(maxLength).arg(length));
}

void readRequiredText(JsonReader &reader, QLatin1StringView field, QString &text, int maxLength)
{
    reader.require(field);
    readText(reader, field, text, maxLength);
}

void cut(QString &text, int maxLength)
{
    if (text.size() > maxLength)
        text = text.first(maxLength - (text.at(maxLength - 2).isHighSurrogate() ? 2 : 1)) + u'…';
}

StoredFinding readFinding(JsonReader &reader)
{
    StoredFinding finding;
    readRequiredText(reader, "kind"_L1, finding.kind, maxWordLength);
    readRequiredText(reader, "key"_L1, finding.key, maxKeyLength);
    reader.read("grade"_L1, finding.grade, gradeNames);
    readText(reader, "message"_L1, finding.message, maxSentenceLength);
    readText(reader, "advice"_L1, finding.advice, maxSentenceLength);
    readText(reader, "goneUrl"_L1, finding.goneUrl, maxDestinationBytes);
    if (finding.grade == Grade::Accepted)
        reader.errors().add(u"grade"_s, Tr::tr("A finding is accepted by a call of its own."));
    if (hasControlCharacter(finding.goneUrl))
        reader.errors().add(u"goneUrl"_s, Tr::tr("Cannot have a line break, a tab or another control character."));
    return finding;
}

template <typename T>
QList<T> listOf(const QJsonValue &array, T (*read)(JsonReader &))
{
    QList<T> values;
    for (const QJsonArray items = array.toArray(); const auto &item : items) {
        JsonReader reader(item.toObject());
        values.append(read(reader));
    }
    return values;
}

} // namespace

QJsonObject toJson(const StoredFinding &finding)
{
    return {{u"kind"_s, finding.kind},
            {u"key"_s, finding.key},
            {u"grade"_s, gradeNames[finding.grade]},
            {u"message"_s, finding.message},
            {u"advice"_s, orNull(finding.advice)},
            {u"goneUrl"_s, orNull(finding.goneUrl)}};
}

QJsonObject toJson(const CheckResult &result)
{
    return {{u"code"_s, result.code},
            {u"version"_s, result.version},
            {u"basis"_s, result.basis},
            {u"checkedAt"_s, toRfc3339(result.checkedAt)},
            {u"by"_s, orNull(result.by)},
            {u"landsOn"_s, orNull(result.landsOn)},
            {u"title"_s, orNull(result.title)},
            {u"personas"_s, QJsonArray::fromStringList(result.personas)},
            {u"languages"_s, QJsonArray::fromStringList(result.languages)},
            {u"askedRealLink"_s, result.askedRealLink},
            {u"findings"_s, toJsonArray(result.findings)}};
}

QJsonObject toJson(const Acceptance &acceptance)
{
    return {{u"code"_s, acceptance.code},
            {u"basis"_s, acceptance.basis},
            {u"key"_s, acceptance.key},
            {u"note"_s, acceptance.note},
            {u"by"_s, orNull(acceptance.by)},
            {u"at"_s, toRfc3339(acceptance.at)},
            {u"ofFailure"_s, acceptance.isOfFailure}};
}

QJsonObject toJson(const StoredChecks &checks)
{
    return {{u"results"_s, toJsonArray(checks.results)}, {u"acceptances"_s, toJsonArray(checks.acceptances)}};
}

QJsonObject toJson(const CheckRecord &record)
{
    return toJson(StoredChecks{record.result ? QList{*record.result} : QList<CheckResult>(), record.acceptances});
}

CheckResult readCheckResult(JsonReader &reader)
{
    CheckResult result;
    std::optional<Instant> checkedAt;
    QJsonArray findings;
    readRequiredText(reader, "code"_L1, result.code, maxKeyLength);
    readRequiredText(reader, "basis"_L1, result.basis, maxWordLength);
    reader.require("version"_L1);
    reader.read("version"_L1, result.version);
    reader.require("checkedAt"_L1);
    reader.read("checkedAt"_L1, checkedAt);
    result.checkedAt = checkedAt.value_or(Instant());
    reader.read("by"_L1, result.by);
    readText(reader, "landsOn"_L1, result.landsOn, maxDestinationBytes);
    readText(reader, "title"_L1, result.title, maxPageTitleLength);
    reader.read("personas"_L1, result.personas);
    reader.read("languages"_L1, result.languages);
    reader.read("askedRealLink"_L1, result.askedRealLink);
    reader.read("findings"_L1, findings);
    for (const auto &finding : std::as_const(findings))
        reader.readPart("findings"_L1, Tr::tr("Finding %1").arg(result.findings.size() + 1) + u", "_s, finding,
                        [&](JsonReader &part) { result.findings.append(readFinding(part)); });
    return result;
}

Acceptance readAcceptance(JsonReader &reader)
{
    Acceptance acceptance;
    std::optional<Instant> at;
    readRequiredText(reader, "code"_L1, acceptance.code, maxKeyLength);
    readRequiredText(reader, "basis"_L1, acceptance.basis, maxWordLength);
    readRequiredText(reader, "key"_L1, acceptance.key, maxKeyLength);
    readText(reader, "note"_L1, acceptance.note, maxAcceptanceNoteLength);
    reader.read("by"_L1, acceptance.by);
    reader.read("at"_L1, at);
    reader.read("ofFailure"_L1, acceptance.isOfFailure);
    acceptance.at = at.value_or(Instant());
    return acceptance;
}

std::optional<StoredChecks> storedChecksFromJson(const QJsonObject &object)
{
    if (!object["results"_L1].isArray() || !object["acceptances"_L1].isArray())
        return std::nullopt;
    return StoredChecks{listOf(object["results"_L1], readCheckResult),
                        listOf(object["acceptances"_L1], readAcceptance)};
}

CheckRecord checkRecordFromJson(const QJsonObject &object)
{
    const StoredChecks checks = storedChecksFromJson(object).value_or(StoredChecks());
    return {checks.results.isEmpty() ? std::nullopt : std::optional(checks.results.first()), checks.acceptances};
}

CheckResult fittedToLimits(CheckResult result)
{
    cut(result.landsOn, maxDestinationBytes);
    cut(result.title, maxPageTitleLength);
    // Findings are never dropped, as a sign-off depends on them.
    for (const int length : {maxSentenceLength, maxWordLength}) {
        for (StoredFinding &finding : result.findings) {
            cut(finding.message, length);
            cut(finding.advice, length);
        }
        if (toBytes(toJson(result)).size() <= maxResultBytes)
            break;
    }
    return result;
}

} // namespace linkdesk::links
