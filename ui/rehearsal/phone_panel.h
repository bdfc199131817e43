#pragma once

#include "models/features/rehearsal/phone_access.h"
#include "ui/widgets/layout/side_panel.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace linkdesk::ui {

class Banner;
class QrView;

/// Asks before a rehearsal is opened to the local network, and then shows the selected link's QR code.
class PhonePanel : public SidePanel
{
    Q_OBJECT

public:
    explicit PhonePanel(features::PhoneAccess &access);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *buildOffer();
    QWidget *buildCode();
    void showState();
    void showAddresses();
    void showTimeLeft();

    features::PhoneAccess &m_access;
    Banner *m_ending;
    Banner *m_caution;
    QComboBox *m_network;
    QrView *m_picture;
    TextBlock *m_url;
    TextBlock *m_status;
    TextBlock *m_warning;
    QLabel *m_timeLeft;
    QPushButton *m_switch;
    QWidget *m_choice = nullptr;
    QWidget *m_offer;
    QWidget *m_code;
    QList<services::LocalAddress> m_listed;
};

} // namespace linkdesk::ui
