#include "models/features/links/qr_designer.h"

namespace linkdesk::features {

QrDesigner::QrDesigner(const ViewContext &context)
    : m_preferences(context.preferences)
    , m_fetcher(context)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(400));
    connect(&m_pause, &QTimer::timeout, this, &QrDesigner::remember);
}

void QrDesigner::begin(const links::Link &link)
{
    remember();
    m_link = link;
    m_look = m_preferences.qrLook();
    m_isColorReadable = true;
    m_isChanged = false;
    setForCampaign(false);
}

void QrDesigner::typeColor(const QString &text)
{
    const std::optional<quint32> color =
        text.trimmed().isEmpty() ? std::optional(services::QrLook().color) : services::QrLook::readColor(text);
    m_isColorReadable = color.has_value();
    m_look.color = color.value_or(m_look.color);
    takeChange();
}

void QrDesigner::setLogo(const QByteArray &png)
{
    m_look.logo = png;
    takeChange();
}

void QrDesigner::setLogoPercent(int percent)
{
    m_look.logoPercent = percent;
    takeChange();
}

void QrDesigner::setCaption(const QString &caption)
{
    m_look.caption = services::QrLook::readCaption(caption);
    takeChange();
}

void QrDesigner::setSizeMm(int sizeMm)
{
    m_look.sizeMm = sizeMm;
    takeChange();
}

void QrDesigner::setFormat(services::QrFormat format)
{
    m_look.format = format;
    takeChange();
}

void QrDesigner::setForCampaign(bool isForCampaign)
{
    m_fetcher.cancel();
    m_failure.clear();
    m_isForCampaign = isForCampaign && !m_link.settings.campaign.isEmpty();
    m_isFetching = m_isForCampaign;
    setLinks({m_link});
    if (!m_isForCampaign)
        return;
    m_fetcher.fetchAll(
        {.campaign = m_link.settings.campaign}, [this](const services::ServiceResult<QList<links::Link>> &links) {
            m_isFetching = false;
            m_isForCampaign = links && !links->isEmpty();
            if (!m_isForCampaign)
                m_failure = links ? Tr::tr("The campaign has no links any more.") : links.error().message;
            setLinks(m_isForCampaign ? *links : m_links);
        });
}

QString QrDesigner::obstacle() const
{
    return m_isFetching ? Tr::tr("Fetching the campaign's links…") : m_verdicts.refusal().obstacle;
}

void QrDesigner::remember()
{
    if (m_isChanged && m_verdicts.refusal().obstacle.isEmpty()) {
        m_isChanged = false;
        m_preferences.setQrLook(m_look);
    }
}

void QrDesigner::setLinks(const QList<links::Link> &links)
{
    m_links = links;
    m_samples = oneOfEachLength(m_links);
    judge();
}

void QrDesigner::takeChange()
{
    m_isChanged = true;
    judge();
}

void QrDesigner::judge()
{
    m_verdicts = judgeQrLook(m_look, m_samples);
    if (!m_isColorReadable)
        m_verdicts.color = {{Tone::Neutral, Tr::tr("Type six hex digits, such as #c8102e")},
                            Tr::tr("Finish the colour")};
    m_pause.start();
    emit changed();
}

} // namespace linkdesk::features
