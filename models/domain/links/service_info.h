#pragma once

#include "models/domain/links/link_rules.h"

namespace linkdesk::links {

/// What a key may do. Each level includes those before it.
enum class Access : quint8 { Viewer, Editor, Admin };
inline constexpr EnumNames<Access, 3> accessNames{{"viewer", "editor", "admin"}};

/// What a service has beyond the first release. A window hides what is missing, and never sends its fields.
enum class Feature : quint8 {
    CampaignRestore,
    UtmCampaign,
    Invitations,
    Settings,
    PrintedCodes,
    Visitors,
    BulkEdits,
    ListFilters,
    CampaignHold,
    Domains,
    Rules,
    Variants,
    Aliases,
    ClickLimit,
    Missed,
    Checks,
    Overview,
    Steps,
    Narrowing,
    ClickTable,
    Sent,
    SharedReports,
};
inline constexpr EnumNames<Feature, 22> featureNames{
    {"campaign-restore", "utm-campaign", "invitations",   "settings",      "printed-codes", "visitors",
     "bulk-edits",       "list-filters", "campaign-hold", "domains",       "rules",         "variants",
     "aliases",          "click-limit",  "missed",        "checks",        "overview",      "steps",
     "narrowing",        "click-table",  "sent",          "shared-reports"}};

/// Those among the names that this version knows.
QList<Feature> featuresNamed(const QStringList &names);

inline constexpr quint16 defaultPort = 5392;
inline constexpr int maxBulkItems = 1000;

/// What a service says about itself and its caller.
struct ServiceInfo
{
    QString version;
    Instant now;
    QString callerName;
    Access access = Access::Viewer;
    bool sandbox = false;
    LinkRules rules;
    /// Links that one key may create in an hour; zero for any number.
    qint64 createLimit = 0;
    /// Whether the store was filled with made-up links and clicks.
    bool isSample = false;
    QList<Feature> features;
    /// Empty until an admin has set one.
    QString teamName;
    /// Told to admins: visits have lately come through a proxy that the service does not trust.
    bool hasUntrustedProxy = false;
    /// Whether it is known to have no way of telling a visitor's country.
    bool lacksCountries = false;
};

QJsonObject toJson(const ServiceInfo &info);
std::optional<ServiceInfo> serviceInfoFromJson(const QJsonObject &object);

} // namespace linkdesk::links
