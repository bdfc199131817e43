#pragma once

#include "models/core/json.h"
#include "models/domain/links/link_rules.h"

namespace linkdesk::links {

inline constexpr int maxCampaignLanguages = 5;
inline constexpr int maxMustContainLength = 200;

/// How many mails, messages or leaflets went out through a channel.
struct SentCount
{
    static constexpr int maxChannels = 50;

    QString channel;
    int count = 0;

    bool operator==(const SentCount &) const = default;
};

/// What a person chooses for a campaign.
struct CampaignSettings
{
    QString name;
    /// Frames the report.
    std::optional<Instant> startsAt;
    /// Ends every link of the campaign that has no expiry of its own.
    std::optional<Instant> endsAt;
    QString timeZone;
    QString fallbackUrl;
    /// What its links are tagged with. It is made from the first name, and outlasts a renaming. Read it through
    /// utmCampaignOf(), as it is empty where a service does not keep it.
    QString utmCampaign;
    /// Whether links with no start of their own wait for the campaign's.
    bool holdsLinks = false;
    /// Those that its pages are checked in, such as "de". With none, a check takes the usual ones.
    QStringList languages;
    /// A text that each of its pages must have.
    QString mustContain;
    QList<SentCount> sent;
    /// The id of the campaign that it was made from, or zero. It means nothing in another workspace.
    int repeatOf = 0;

    std::optional<Instant> holdsLinksUntil() const { return holdsLinks ? startsAt : std::nullopt; }
    bool operator==(const CampaignSettings &) const = default;
};

/// Whether someone has signed a campaign off.
struct Signature
{
    enum class State : quint8 { NotChecked, SignedOff, ChangedSince };
    static constexpr EnumNames<State, 3> stateNames{{"not-checked", "signed-off", "changed-since"}};

    State state = State::NotChecked;
    QString by;
    std::optional<Instant> at;

    /// Something has happened that the signature does not cover.
    void lapse() { state = state == State::SignedOff ? State::ChangedSince : state; }
    bool operator==(const Signature &) const = default;
};

/// A campaign as the service reports it.
struct Campaign
{
    qint64 id = 0;
    CampaignSettings settings;
    qint64 links = 0;
    clicks::ClickCounts clicks;
    Signature signature;

    bool operator==(const Campaign &) const = default;
};

QString utmCampaignOf(const CampaignSettings &settings);

/// Whether a campaign that is changed in this way is no longer the one that was signed off.
bool endsSignOff(const CampaignSettings &before, const CampaignSettings &after);
/// The campaign of this name in any case, or null.
const Campaign *findCampaign(const QList<Campaign> &campaigns, const QString &name);

QJsonObject toJson(const Campaign &campaign);
QJsonObject toJson(const SentCount &sent);
Campaign campaignFromJson(const QJsonObject &object);
std::optional<QList<Campaign>> campaignsFromJson(const QJsonObject &object);

/// Overwrites the list if the object mentions it.
void readSent(JsonReader &reader, QList<SentCount> &sent);
/// Overwrites the settings that the object mentions.
void readSettings(JsonReader &reader, CampaignSettings &settings);

/// Normalises the settings in place and checks them.
void checkSettings(CampaignSettings &settings, const LinkRules &rules, FieldErrors &errors);

} // namespace linkdesk::links
