#pragma once

#include "models/core/json.h"
#include "models/domain/clicks/stats.h"
#include "models/domain/clicks/subject.h"
#include "models/domain/reports/report_range.h"

namespace linkdesk::reports {

/// What a report is compared with.
struct Baseline
{
    /// With None, its first figure still tells the change on the period before.
    enum class Kind : quint8 { None, PeriodBefore, LastYear, Campaign };
    static constexpr EnumNames<Kind, 4> kindNames{{"none", "period-before", "last-year", "campaign"}};

    Kind kind = Kind::None;
    /// It is taken from its launch on.
    int campaignId = 0;

    bool operator==(const Baseline &) const = default;
};

/// All that a person chooses for a report.
struct ReportSpec
{
    static constexpr int maxSubjects = 5;
    static constexpr int maxHeadlineLength = 150;

    /// More than one are shown side by side.
    QList<clicks::Subject> subjects{clicks::Subject()};
    ReportRange range;
    /// Empty for the reader's own.
    QString timeZone;
    /// With none, one that suits the range.
    std::optional<clicks::Step> step;
    Baseline baseline;
    clicks::Narrowing narrowing;
    QString headline;

    bool operator==(const ReportSpec &) const = default;
};

/// A report that a team has kept under a name.
struct SavedReport
{
    QString name;
    ReportSpec spec;

    bool operator==(const SavedReport &) const = default;
};

QJsonObject toJson(const ReportSpec &spec);
QJsonObject toJson(const SavedReport &report);
/// Reports what is wrong with it to the reader.
ReportSpec readSpec(JsonReader &reader);
std::optional<QList<SavedReport>> savedReportsFromJson(const QJsonObject &object);

} // namespace linkdesk::reports
