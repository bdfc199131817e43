#include "models/features/common/catalog.h"

#include "models/core/text.h"
#include "models/domain/links/utm.h"

namespace linkdesk::features {

using links::Campaign;
using links::Channel;

Catalog::Catalog(const services::Workspace &workspace)
    : m_shortener(*workspace.shortener)
    , m_campaignsCall(
          this, [this](const auto &reply) { m_shortener.listCampaigns(reply); },
          std::bind_front(&Catalog::receiveCampaigns, this))
    , m_channelsCall(
          this, [this](const auto &reply) { m_shortener.listChannels(reply); },
          std::bind_front(&Catalog::receiveChannels, this))
{
    connect(&m_shortener, &services::Shortener::outageChanged, this, &Catalog::refresh);
    connect(&m_shortener, &services::Shortener::relisted, this, &Catalog::refresh);
    connect(&m_shortener, &services::Shortener::firstDomainLearned, this, &Catalog::firstDomainLearned);
    refresh();
}

void Catalog::refresh()
{
    m_campaignsCall.start();
    m_channelsCall.start();
}

void Catalog::receiveCampaigns(const services::ServiceResult<QList<Campaign>> &campaigns)
{
    m_failure = campaigns ? QString() : campaigns.error().message;
    m_loading = campaigns || m_loading == Loading::Done ? Loading::Done : Loading::Failed;
    setCampaigns(campaigns ? *campaigns : m_campaigns);
}

void Catalog::receiveChannels(const services::ServiceResult<QList<Channel>> &channels)
{
    if (channels && (!m_knowsChannels || *channels != m_channels))
        take(*channels);
}

void Catalog::take(const QList<Channel> &saved)
{
    m_channelsCall.cancel();
    m_channels = saved;
    m_knowsChannels = true;
    emit changed();
}

QStringList Catalog::campaignNames() const
{
    QStringList names;
    for (const Campaign &one : m_campaigns)
        names.append(one.settings.name);
    return names;
}

const Campaign *Catalog::campaign(const QString &name) const
{
    const qsizetype index = m_indexByNameKey.value(nameKey(name), -1);
    return index < 0 ? nullptr : &m_campaigns[index];
}

const Campaign *Catalog::campaign(qint64 id) const
{
    const auto found = std::ranges::find(m_campaigns, id, &Campaign::id);
    return found == m_campaigns.end() ? nullptr : &*found;
}

QString Catalog::presentNameOf(const QString &campaignName) const
{
    if (campaignName.isEmpty() || campaign(campaignName) != nullptr)
        return campaignName;
    const auto renamed = std::ranges::find(campaigns(), links::utmNameOf(campaignName),
                                           [](const Campaign &one) { return links::utmCampaignOf(one.settings); });
    return renamed == campaigns().end() ? campaignName : renamed->settings.name;
}

std::optional<Instant> Catalog::endOf(const QString &campaignName) const
{
    const Campaign *found = campaign(campaignName);
    return found != nullptr ? found->settings.endsAt : std::nullopt;
}

QString Catalog::utmCampaignOf(const QString &campaignName) const
{
    const Campaign *found = campaign(campaignName);
    return found != nullptr ? links::utmCampaignOf(found->settings) : links::utmNameOf(campaignName);
}

Channel Catalog::channel(const QString &name) const
{
    const auto found = std::ranges::find(m_channels, name, &Channel::name);
    return found == m_channels.end() ? Channel{name} : *found;
}

void Catalog::take(const Campaign &saved)
{
    // An answer that is on its way may be older than this.
    m_campaignsCall.cancel();
    QList<Campaign> all = m_campaigns;
    all.removeIf([&](const Campaign &one) { return one.id == saved.id; });
    setCampaigns(all + QList{saved});
    refresh();
}

void Catalog::refreshThen(QObject *context, const std::function<void()> &then)
{
    m_shortener.listCampaigns({context, [this, then](const auto &campaigns) {
                                   if (campaigns)
                                       setCampaigns(*campaigns);
                                   then();
                               }});
}

void Catalog::saveChannels(const QList<Channel> &channels, const services::Reply<Done> &reply)
{
    m_shortener.saveChannels(channels, reply.through(this, [this, channels, reply](const auto &done) {
        if (done)
            take(channels);
        reply(done);
    }));
}

void Catalog::remove(const Campaign &campaign, const services::Reply<Done> &reply)
{
    m_shortener.deleteCampaign(campaign.id, reply.through(this, [this, reply](const auto &done) {
        refresh();
        reply(done);
    }));
}

bool Catalog::canBringBack(const Campaign &campaign) const
{
    // Without a restore, Undo creates the campaign anew, which would lose its clicks.
    return m_shortener.can(services::Ability::RestoreCampaigns) || campaign.clicks == clicks::ClickCounts();
}

void Catalog::bringBack(const Campaign &campaign, const services::Reply<Campaign> &reply)
{
    const auto show = reply.through(this, [this, reply](const auto &back) {
        if (back)
            take(*back);
        reply(back);
    });
    if (m_shortener.can(services::Ability::RestoreCampaigns))
        m_shortener.restoreCampaign(campaign.id, show);
    else
        m_shortener.saveCampaign({}, campaign.settings, show);
}

void Catalog::setCampaigns(QList<Campaign> campaigns)
{
    std::ranges::sort(campaigns, [](const Campaign &left, const Campaign &right) {
        return left.settings.name.compare(right.settings.name, Qt::CaseInsensitive) < 0;
    });
    m_campaigns = std::move(campaigns);
    m_indexByNameKey.clear();
    for (qsizetype index = 0; index < m_campaigns.size(); ++index)
        m_indexByNameKey.insert(nameKey(m_campaigns.at(index).settings.name), index);
    emit changed();
}

QStringList Catalog::channelNames() const
{
    QStringList names;
    std::ranges::transform(m_channels, std::back_inserter(names), &links::Channel::name);
    return names;
}

} // namespace linkdesk::features
