#include "models/domain/reports/report_spec.h"

#include "models/core/text.h"
#include "models/domain/links/link_rules.h"

namespace linkdesk::reports {

namespace {

using clicks::Subject;
using RangeKind = ReportRange::Kind;

QJsonObject subjectToJson(const Subject &subject)
{
    if (subject.kind == Subject::Kind::Campaign)
        return {{u"campaignId"_s, subject.id.toLongLong()}};
    return subject.kind == Subject::Kind::Link ? QJsonObject{{u"code"_s, subject.id}} : QJsonObject();
}

QList<Subject> readSubjects(JsonReader &reader)
{
    QJsonArray items;
    reader.read("subjects"_L1, items);
    if (items.size() > ReportSpec::maxSubjects)
        reader.errors().add(u"subjects"_s, Tr::tr("Five are the most that a chart can tell apart."));
    QList<Subject> subjects;
    for (const auto &item : std::as_const(items)) {
        int campaignId = 0;
        QString code;
        reader.readPart("subjects"_L1, Tr::tr("Entry %1").arg(subjects.size() + 1), item, [&](JsonReader &part) {
            part.read("campaignId"_L1, campaignId);
            part.read("code"_L1, code);
            links::checkTextField(u"code"_s, code, links::maxNameLength * 4, part.errors());
        });
        subjects.append(!code.isEmpty()   ? Subject::link(code)
                        : campaignId != 0 ? Subject::campaign(campaignId)
                                          : Subject());
    }
    return subjects.isEmpty() ? QList{Subject()} : subjects;
}

ReportRange readRange(JsonReader &reader)
{
    constexpr int maxDays = 365;
    ReportRange range;
    QString firstDay;
    QString lastDay;
    int length = 7;
    reader.read("range"_L1, range.kind, ReportRange::kindNames);
    reader.read("firstDay"_L1, firstDay);
    reader.read("lastDay"_L1, lastDay);
    reader.read("from"_L1, range.from);
    reader.read("to"_L1, range.to);
    reader.read("days"_L1, length, length);
    range.firstDay = QDate::fromString(firstDay, Qt::ISODate);
    range.lastDay = QDate::fromString(lastDay, Qt::ISODate);
    range.length = std::chrono::days(length);
    if (range.kind == RangeKind::Days && (!range.firstDay.isValid() || range.lastDay < range.firstDay))
        reader.errors().add(u"lastDay"_s, Tr::tr("Give a first and a last day, such as 2026-10-12, in that order."));
    if (range.from && range.to && *range.to <= *range.from)
        reader.errors().add(u"to"_s, Tr::tr("The end must lie after the start."));
    if (length < 1 || length > maxDays)
        reader.errors().add(u"days"_s, Tr::tr("It must be from 1 to %1.").arg(maxDays));
    return range.kind == RangeKind::Exact ? range : ReportRange{range.kind, range.firstDay, range.lastDay, {},
                                                                {},         range.length};
}

} // namespace

QJsonObject toJson(const ReportSpec &spec)
{
    QJsonArray subjects;
    for (const Subject &subject : spec.subjects)
        subjects.append(subjectToJson(subject));
    const ReportRange &range = spec.range;
    return {
        {u"subjects"_s, subjects},
        {u"range"_s, ReportRange::kindNames[range.kind]},
        {u"firstDay"_s, orNull(range.firstDay.toString(Qt::ISODate))},
        {u"lastDay"_s, orNull(range.lastDay.toString(Qt::ISODate))},
        {u"from"_s, orNull(range.from)},
        {u"to"_s, orNull(range.to)},
        {u"days"_s,
         range.kind == RangeKind::SinceLaunch ? QJsonValue(static_cast<int>(range.length.count())) : QJsonValue()},
        {u"timeZone"_s, orNull(spec.timeZone)},
        {u"step"_s, spec.step ? QJsonValue(clicks::stepNames[*spec.step]) : QJsonValue()},
        {u"compareWith"_s, Baseline::kindNames[spec.baseline.kind]},
        {u"comparedCampaignId"_s, spec.baseline.campaignId != 0 ? QJsonValue(spec.baseline.campaignId) : QJsonValue()},
        {u"channel"_s, orNull(spec.narrowing.channel)},
        {u"link"_s, orNull(spec.narrowing.code)},
        {u"headline"_s, orNull(spec.headline)}};
}

QJsonObject toJson(const SavedReport &report)
{
    QJsonObject object = toJson(report.spec);
    object.insert("name"_L1, report.name);
    return object;
}

ReportSpec readSpec(JsonReader &reader)
{
    ReportSpec spec{.subjects = readSubjects(reader), .range = readRange(reader)};
    QString step;
    reader.read("timeZone"_L1, spec.timeZone);
    reader.read("step"_L1, step);
    reader.read("compareWith"_L1, spec.baseline.kind, Baseline::kindNames);
    reader.read("comparedCampaignId"_L1, spec.baseline.campaignId);
    reader.read("channel"_L1, spec.narrowing.channel);
    reader.read("link"_L1, spec.narrowing.code);
    reader.read("headline"_L1, spec.headline);
    spec.step = clicks::stepNames.find(step);

    FieldErrors &errors = reader.errors();
    if (!step.isEmpty() && !spec.step)
        errors.add(u"step"_s, JsonReader::mustBeOneOf(clicks::stepNames.all()));
    if (!spec.timeZone.isEmpty() && !findZone(spec.timeZone))
        errors.add(u"timeZone"_s, JsonReader::mustBeZone());
    if (spec.baseline.kind == Baseline::Kind::Campaign && spec.baseline.campaignId == 0)
        errors.add(u"comparedCampaignId"_s, Tr::tr("Give the campaign to compare with."));
    links::checkTextField(u"channel"_s, spec.narrowing.channel, links::maxNameLength, errors);
    links::checkTextField(u"link"_s, spec.narrowing.code, links::maxNameLength * 4, errors);
    links::checkTextField(u"headline"_s, spec.headline, ReportSpec::maxHeadlineLength, errors);
    return spec;
}

std::optional<QList<SavedReport>> savedReportsFromJson(const QJsonObject &object)
{
    return itemsFromJson(object, [](const QJsonObject &item) {
        JsonReader reader(item);
        return SavedReport{item["name"_L1].toString(), readSpec(reader)};
    });
}

} // namespace linkdesk::reports
