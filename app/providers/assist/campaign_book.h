#pragma once

#include "app/offline/local_database.h"
#include "models/services/shortener.h"

namespace linkdesk::providers {

/// The campaigns and channels that this computer keeps for a service that has none. Where it has tags, each tag is a
/// campaign. An object of this class lasts for one transaction.
class CampaignBook
{
public:
    using TagFor = std::function<QString(const QString &)>;

    CampaignBook(offline::LocalDatabase &database, TagFor tagFor);

    /// With their links and those links' clicks.
    QList<links::Campaign> campaigns();
    /// The one with this name, or else with the tag that the name would make. Null if there is none.
    const links::Campaign *find(const QString &name) const;
    services::ServiceResult<links::Campaign> save(qint64 id, const links::CampaignSettings &settings);
    /// Null if there is none.
    const links::Campaign *find(qint64 id) const;
    /// Those that the link is in, with its main one first.
    QList<links::Campaign> campaignsOf(const links::Link &link) const;
    void sign(qint64 id, const links::Signature &signature);
    /// Ends the sign-off of every campaign that the link is in.
    void lapseSignOffs(const links::Link &link);
    Done remove(qint64 id);

    QList<links::Channel> channels();
    Done saveChannels(const QList<links::Channel> &channels);

    QString tagOf(const QString &campaign) const;

    /// The settings as the service is to have them: the campaign as a tag, and nothing that only this computer keeps.
    links::LinkSettings forService(links::LinkSettings settings) const;

    /// The reverse, for a link that the service has sent. `known` is what was last chosen for it here, if anything.
    links::Link labelled(links::Link link, const std::optional<links::LinkSettings> &known);

private:
    /// Returns the name of the campaign, which is added if it is new.
    QString adopt(const QString &name);
    void rename(const QString &from, const QString &to);
    void index();
    void store();

    offline::LocalDatabase &m_database;
    const TagFor m_tagFor;
    QList<links::Campaign> m_campaigns;
    /// By the key of its name, the tag that a renamed campaign has kept.
    QJsonObject m_keptTags;
    QHash<QString, qsizetype> m_byName;
    QHash<QString, qsizetype> m_byTag;
    std::optional<QList<links::Channel>> m_channels;
};

} // namespace linkdesk::providers
