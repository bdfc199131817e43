#include "ui/links/campaign_filter.h"

#include "models/core/text.h"

namespace linkdesk::ui {

CampaignFilter::CampaignFilter(services::Shortener &shortener)
    : ComboBox(tr("Campaign"))
    , m_shortener(shortener)
{
    setObjectName(u"campaignFilter"_s);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    addItem(tr("All campaigns"));
}

bool CampaignFilter::event(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        // If this fails, so does the list beside it, which says why.
        m_shortener.listCampaigns(m_call.reply<QList<links::Campaign>>([this](const auto &campaigns) {
            if (campaigns)
                showNames(*campaigns);
        }));
    }
    return ComboBox::event(event);
}

void CampaignFilter::showNames(const QList<links::Campaign> &campaigns)
{
    QStringList names;
    for (const links::Campaign &one : campaigns)
        names.append(one.settings.name);
    // Rows are added and removed singly, so that the choice and an open list stay as they are.
    for (int row = count() - 1; row > 0; --row) {
        if (!names.removeOne(itemText(row)) && row != currentIndex())
            removeItem(row);
    }
    addItems(names);
}

} // namespace linkdesk::ui
