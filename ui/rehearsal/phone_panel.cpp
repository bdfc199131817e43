#include "ui/rehearsal/phone_panel.h"

#include "ui/rehearsal/qr_view.h"
#include "ui/widgets/feedback/banner.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/layout/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkdesk::ui {

using features::PhoneAccess;
using features::Tone;
using State = PhoneAccess::State;

PhonePanel::PhonePanel(PhoneAccess &access)
    : SidePanel(tr("Try on my phone"))
    , m_access(access)
    , m_ending(new Banner)
    , m_caution(new Banner)
    , m_network(new ComboBox)
    , m_picture(new QrView)
    , m_url(new TextBlock(TextStyle::Strong, 3))
    , m_status(new TextBlock(TextStyle::Small, 5))
    , m_warning(new TextBlock(TextStyle::Small, 5))
    , m_timeLeft(makeMutedLabel({}, TextStyle::Body))
    , m_switch(makeButton({}))
    , m_offer(buildOffer())
    , m_code(buildCode())
{
    setObjectName(u"phonePanel"_s);
    m_switch->setObjectName(u"phoneSwitch"_s);
    m_timeLeft->setObjectName(u"phoneTimeLeft"_s);
    body()->addWidget(m_offer);
    body()->addWidget(m_code);
    body()->addStretch(1);
    foot()->addWidget(m_switch);
    foot()->addStretch();
    foot()->addWidget(m_timeLeft);
    setFocusProxy(m_switch);
    orderTabs();

    // One button does all three, so that the keyboard's focus stays where it is.
    connect(m_switch, &QPushButton::clicked, this, [this] {
        if (m_access.state() != State::Off)
            m_access.stop();
        else if (m_access.host().isEmpty())
            m_access.findAddresses();
        else
            m_access.start();
    });
    connect(m_network, &QComboBox::activated, this, [this](int index) { m_access.setHost(m_listed[index].host); });
    connect(&access, &PhoneAccess::changed, this, &PhonePanel::showState);
    connect(&access, &PhoneAccess::timeLeftChanged, this, &PhonePanel::showTimeLeft);
    showState();
}

QWidget *PhonePanel::buildOffer()
{
    m_ending->setObjectName(u"phoneEnding"_s);
    m_caution->setObjectName(u"phoneCaution"_s);
    m_network->setObjectName(u"phoneNetwork"_s);
    m_network->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    QVBoxLayout *choice = makeColumn(4);
    choice->addWidget(makeFieldLabel(tr("Network that your phone is on"), m_network));
    choice->addWidget(m_network);
    QVBoxLayout *column = makeColumn(12);
    column->addWidget(m_ending);
    column->addWidget(
        makeParagraph(tr("Scan a QR code, and your phone opens a rehearsed link at the pretended time. For "
                         "15 minutes, anyone on the same network can visit these links. They can reach "
                         "nothing else in Linkdesk."),
                      TextStyle::Body));
    column->addWidget(m_choice = makeGroup(choice));
    column->addWidget(m_caution);
    return makeGroup(column);
}

QWidget *PhonePanel::buildCode()
{
    m_picture->setObjectName(u"phoneCode"_s);
    m_url->setObjectName(u"phoneUrl"_s);
    m_status->setObjectName(u"phoneStatus"_s);
    m_warning->setObjectName(u"phoneWarning"_s);

    QVBoxLayout *column = makeColumn(12);
    column->addWidget(m_picture, 0, Qt::AlignHCenter);
    column->addWidget(m_url);
    column->addWidget(
        makeParagraph(tr("Scan it with the phone's camera. Select another link in the list for its code.")));
    column->addWidget(m_status);
    column->addWidget(m_warning);
    return makeGroup(column);
}

void PhonePanel::showState()
{
    const bool isOn = m_access.state() == State::On;
    const bool isOff = m_access.state() == State::Off;
    const bool hasNoNetwork = m_access.addresses() && m_access.addresses()->isEmpty();
    m_offer->setVisible(!isOn);
    m_code->setVisible(isOn);

    showAddresses();
    m_network->setEnabled(isOff);
    m_choice->setVisible(!hasNoNetwork);
    m_ending->present(isOff ? m_access.note() : features::StatusMessage());
    m_caution->present(
        {Tone::Warning,
         hasNoNetwork ? tr("This computer is on no private network. Connect it to the same Wi-Fi as your phone, or to "
                           "the phone's hotspot. A rehearsal is never opened on a public address.")
                      : tr("Your firewall may now ask whether Linkdesk may accept connections. Allow it for private "
                           "networks. If you cancel, Windows blocks Linkdesk until that is changed in the firewall's "
                           "settings.")});

    m_picture->setText(m_access.url());
    m_url->setText(m_access.url());
    m_status->setNote(m_access.note());
    m_warning->setNote({Tone::Warning, m_access.destinationWarning()});
    m_warning->setVisible(!m_warning->text().isEmpty());

    m_switch->setText(!isOff ? tr("Stop") : hasNoNetwork ? tr("Look again") : tr("Start for 15 minutes"));
    // The focus is on the button, so a screen reader would pass over the warning.
    m_switch->setAccessibleDescription(isOn ? m_access.url() : m_caution->text());
    setRole(m_switch, isOff ? ButtonRole::Primary : ButtonRole::Normal);
    m_timeLeft->setVisible(isOn);
    showTimeLeft();
}

void PhonePanel::showAddresses()
{
    const QList<services::LocalAddress> addresses = m_access.addresses().value_or(QList<services::LocalAddress>());
    if (addresses != m_listed) {
        m_listed = addresses;
        m_network->clear();
        for (const services::LocalAddress &address : addresses)
            m_network->addItem(u"%1 · %2"_s.arg(address.host, address.connection), address.host);
    }
    m_network->setCurrentIndex(m_network->findData(m_access.host()));
}

void PhonePanel::showTimeLeft()
{
    m_timeLeft->setText(tr("Time left: %1 min").arg(m_access.timeLeftText()));
}

void PhonePanel::showEvent(QShowEvent *)
{
    m_access.findAddresses();
}

} // namespace linkdesk::ui
