#pragma once

#include "models/features/today/today_wording.h"

#include <QAbstractButton>

namespace linkdesk::ui {

/// A campaign at a glance, as a card that can be pressed.
class CampaignTile : public QAbstractButton
{
    Q_OBJECT

public:
    CampaignTile();

    void setCard(const features::CampaignCard &card);
    const features::CampaignCard &card() const { return m_card; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    features::CampaignCard m_card;
};

} // namespace linkdesk::ui
