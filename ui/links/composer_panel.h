#pragma once

#include "models/features/links/composer.h"
#include "ui/widgets/feedback/form_panel.h"

class QComboBox;
class QLineEdit;

namespace linkdesk::ui {

class CampaignBox;
class Disclosure;
class LandingBox;
class MomentEditor;
class PrefixEdit;
class RoutingSection;
class Switch;
class TickBox;
class VerdictView;

/// The form for a new or an edited link. It shows a Composer, and holds no state of its own.
class ComposerPanel : public FormPanel
{
    Q_OBJECT

public:
    explicit ComposerPanel(const features::ViewContext &context);

    /// Puts the cursor in the destination, and this text too unless it is empty.
    void begin(const QString &destination = {});
    void focusFallback();
    void focusClickLimit();
    features::Composer &composer() { return m_composer; }
    bool isEmpty() const { return m_composer.form().destination.text.isEmpty(); }

protected:
    void submit() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void buildAddresses();
    void buildCampaign();
    void buildRarerFields();
    void buildUtmFields();
    void tickChannel(const QString &name, bool isTicked);
    void showForm();
    void showFeedback();

    const features::ViewContext &m_context;
    features::Composer m_composer;

    QLineEdit *m_destination = nullptr;
    VerdictView *m_destinationVerdict = nullptr;
    PrefixEdit *m_alias = nullptr;
    QComboBox *m_domain = nullptr;
    VerdictView *m_aliasVerdict = nullptr;
    Switch *m_private = nullptr;
    CampaignBox *m_campaign = nullptr;
    TickBox *m_channels = nullptr;
    VerdictView *m_campaignVerdict = nullptr;
    MomentEditor *m_expiry = nullptr;
    TextBlock *m_expiryNote = nullptr;

    Disclosure *m_rarer = nullptr;
    QLineEdit *m_title = nullptr;
    TextBlock *m_titleNote = nullptr;
    QLineEdit *m_tags = nullptr;
    TextBlock *m_tagsNote = nullptr;
    MomentEditor *m_start = nullptr;
    TextBlock *m_startNote = nullptr;
    QLineEdit *m_fallback = nullptr;
    VerdictView *m_fallbackVerdict = nullptr;
    /// In the order of links::utmParameters.
    QList<QLineEdit *> m_utm;
    LandingBox *m_landing = nullptr;
    RoutingSection *m_routing = nullptr;
};

} // namespace linkdesk::ui
