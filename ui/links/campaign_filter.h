#pragma once

#include "models/services/shortener.h"
#include "ui/widgets/combo_box.h"

namespace linkdesk::ui {

/// Picks one campaign or all. It asks for their names whenever it is approached, as an import may have added some.
class CampaignFilter : public ComboBox
{
    Q_OBJECT

public:
    explicit CampaignFilter(services::Shortener &shortener);

    /// Empty for all.
    QString campaign() const { return currentIndex() > 0 ? currentText() : QString(); }

protected:
    bool event(QEvent *event) override;

private:
    void showNames(const QList<links::Campaign> &campaigns);

    services::Shortener &m_shortener;
    services::LatestCall m_call{this};
};

} // namespace linkdesk::ui
