#include "app/providers/assist/campaign_book.h"

#include "app/offline/local_links.h"
#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/utm.h"

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

using links::Campaign;
using services::ServiceError;

CampaignBook::CampaignBook(offline::LocalDatabase &database, TagFor tagFor)
    : m_database(database)
    , m_tagFor(std::move(tagFor))
{
    if (const auto kept = database.document(u"campaigns"_s)) {
        m_campaigns = links::campaignsFromJson(kept->content).value_or(QList<Campaign>());
        m_keptTags = kept->content["keptTags"_L1].toObject();
    }
    index();
}

void CampaignBook::index()
{
    m_byName.clear();
    m_byTag.clear();
    for (qsizetype i = 0; i < m_campaigns.size(); ++i)
        m_byName.insert(nameKey(m_campaigns.at(i).settings.name), i);
    for (qsizetype i = 0; m_tagFor && i < m_campaigns.size(); ++i)
        m_byTag.insert(nameKey(tagOf(m_campaigns.at(i).settings.name)), i);
}

void CampaignBook::store()
{
    index();
    m_database.keep(u"campaigns"_s, {{{u"items"_s, toJsonArray(m_campaigns)}, {u"keptTags"_s, m_keptTags}}});
}

QList<Campaign> CampaignBook::campaigns()
{
    QList<Campaign> all = m_campaigns;
    offline::LocalLinks(m_database).count(all);
    return all;
}

const Campaign *CampaignBook::find(const QString &name) const
{
    const qsizetype index = m_byName.value(nameKey(name), m_tagFor ? m_byTag.value(nameKey(m_tagFor(name)), -1) : -1);
    return index < 0 ? nullptr : &m_campaigns[index];
}

const Campaign *CampaignBook::find(qint64 id) const
{
    const auto found = std::ranges::find(m_campaigns, id, &Campaign::id);
    return found == m_campaigns.end() ? nullptr : &*found;
}

QList<Campaign> CampaignBook::campaignsOf(const links::Link &link) const
{
    QList<Campaign> found;
    for (const QStringList names =
             QStringList{link.settings.campaign} + link.foreign.value_or(links::Foreign()).campaigns;
         const QString &name : names) {
        if (const Campaign *campaign = name.isEmpty() ? nullptr : find(name);
            campaign != nullptr && !found.contains(*campaign))
            found.append(*campaign);
    }
    return found;
}

void CampaignBook::sign(qint64 id, const links::Signature &signature)
{
    if (const auto found = std::ranges::find(m_campaigns, id, &Campaign::id); found != m_campaigns.end()) {
        found->signature = signature;
        store();
    }
}

void CampaignBook::lapseSignOffs(const links::Link &link)
{
    for (QList<Campaign> campaigns = campaignsOf(link); Campaign & campaign : campaigns) {
        if (campaign.signature.state == links::Signature::State::SignedOff) {
            campaign.signature.lapse();
            sign(campaign.id, campaign.signature);
        }
    }
}

QString CampaignBook::tagOf(const QString &campaign) const
{
    return m_keptTags[nameKey(campaign)].toString(m_tagFor(campaign));
}

QString CampaignBook::adopt(const QString &name)
{
    const Campaign *known = find(name);
    return known != nullptr ? known->settings.name : save(0, {.name = name})->settings.name;
}

services::ServiceResult<Campaign> CampaignBook::save(qint64 id, const links::CampaignSettings &settings)
{
    if (const Campaign *namesake = find(settings.name); namesake != nullptr && namesake->id != id)
        return ServiceError{ServiceError::Refused,
                            Tr::tr("There already is a campaign named '%1'.").arg(namesake->settings.name)};

    Campaign saved{id, settings};
    saved.settings.utmCampaign = utmCampaignOf(settings);
    if (const auto old = std::ranges::find(m_campaigns, id, &Campaign::id); old == m_campaigns.end()) {
        saved.id = m_campaigns.isEmpty() ? 1 : m_campaigns.last().id + 1;
        m_campaigns.append(saved);
    } else {
        saved.settings.utmCampaign = utmCampaignOf(settings.utmCampaign.isEmpty() ? old->settings : settings);
        saved.signature = old->signature;
        if (links::endsSignOff(old->settings, settings))
            saved.signature.lapse();
        if (const QString before = std::exchange(*old, saved).settings.name; before != settings.name)
            rename(before, settings.name);
    }
    store();
    return saved;
}

void CampaignBook::rename(const QString &from, const QString &to)
{
    // Colleagues know the campaign by its tag.
    if (m_tagFor) {
        const QString tag = tagOf(from);
        m_keptTags.remove(nameKey(from));
        m_keptTags.insert(nameKey(to), tag);
    }
    offline::LocalLinks table(m_database);
    QList<links::Link> members = table.list({.campaign = from, .limit = -1}, {}).items;
    for (links::Link &link : members) {
        if (nameKey(link.settings.campaign) == nameKey(from))
            link.settings.campaign = to;
        if (link.foreign)
            std::ranges::replace(link.foreign->campaigns, from, to);
    }
    table.keep(members, {});
}

Done CampaignBook::remove(qint64 id)
{
    if (const auto found = std::ranges::find(m_campaigns, id, &Campaign::id); found != m_campaigns.end()) {
        m_keptTags.remove(nameKey(found->settings.name));
        m_campaigns.erase(found);
    }
    store();
    return {};
}

QList<links::Channel> CampaignBook::channels()
{
    if (!m_channels) {
        const auto kept = m_database.document(u"channels"_s);
        m_channels = (kept ? links::channelsFromJson(kept->content) : std::nullopt).value_or(links::usualChannels());
    }
    return *m_channels;
}

Done CampaignBook::saveChannels(const QList<links::Channel> &channels)
{
    m_database.keep(u"channels"_s, {{{u"items"_s, toJsonArray(channels)}}});
    return {};
}

links::LinkSettings CampaignBook::forService(links::LinkSettings settings) const
{
    QStringList tags;
    if (m_tagFor) {
        std::ranges::transform(std::as_const(settings.tags), std::back_inserter(tags), m_tagFor);
        if (const Campaign *known = find(settings.campaign); !settings.campaign.isEmpty())
            tags.prepend(tagOf(known != nullptr ? known->settings.name : settings.campaign));
    }
    settings.tags.clear();
    for (const QString &tag : std::as_const(tags)) {
        if (!settings.tags.contains(tag, Qt::CaseInsensitive))
            settings.tags.append(tag);
    }
    settings.campaign.clear();
    settings.channel.clear();
    return settings;
}

links::Link CampaignBook::labelled(links::Link link, const std::optional<links::LinkSettings> &known)
{
    links::LinkSettings &settings = link.settings;
    const QString chosen = known && !known->campaign.isEmpty() ? adopt(known->campaign) : QString();
    if (m_tagFor) {
        // Some services give tags in any order.
        settings.tags.sort(Qt::CaseInsensitive);
        QStringList &campaigns = link.foreign->campaigns;
        for (const QString &tag : std::as_const(settings.tags)) {
            const qsizetype index = m_byTag.value(nameKey(tag), -1);
            campaigns.append(index >= 0 ? m_campaigns.at(index).settings.name : adopt(tag));
        }
        const bool isChosenWithout = known && chosen.isEmpty() && known->tags.size() == settings.tags.size();
        if (!campaigns.isEmpty() && !isChosenWithout) {
            const qsizetype main = std::max<qsizetype>(campaigns.indexOf(chosen), 0);
            settings.campaign = campaigns.at(main);
            settings.tags.remove(main);
        }
    } else if (known) {
        settings.campaign = chosen;
        settings.tags = known->tags;
    }

    const links::Utm utm = links::utmOf(settings.longUrl);
    for (const QList<links::Channel> presets = channels(); const links::Channel &channel : presets) {
        if (!utm.source.isEmpty() && channel.utmSource == utm.source && channel.utmMedium == utm.medium)
            settings.channel = channel.name;
    }
    if (known && (!known->channel.isEmpty() || known->longUrl == settings.longUrl))
        settings.channel = known->channel;
    return link;
}

} // namespace linkdesk::providers
