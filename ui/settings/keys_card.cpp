#include "ui/settings/keys_card.h"

#include "models/core/text.h"
#include "ui/settings/entry_rows.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace linkdesk::ui {

using links::Access;

KeysCard::KeysCard(services::Workspaces &workspaces)
    : m_heading(makeLabel({}, TextStyle::Heading))
    , m_rows(makeColumn(4))
    , m_name(new QLineEdit)
    , m_access(new ComboBox)
    , m_note(new TextBlock(TextStyle::Small, 3))
{
    setObjectName(u"keys"_s);
    setRole(this, FrameRole::Card);
    m_heading->setMinimumWidth(1);
    m_name->setObjectName(u"keyName"_s);
    m_access->setObjectName(u"keyAccess"_s);
    // In the order of Access.
    m_access->addItems({tr("Viewer: reads"), tr("Editor: also makes links"), tr("Admin: also manages keys")});
    m_access->setCurrentIndex(static_cast<int>(Access::Editor));
    m_note->setObjectName(u"keysNote"_s);
    QPushButton *invite = makeButton(tr("Invite"), ButtonRole::Primary);
    QPushButton *button = makeButton(tr("Copy a new key"));
    invite->setObjectName(u"invite"_s);
    button->setObjectName(u"createKey"_s);
    QHBoxLayout *buttons = makeRow(8);
    buttons->addWidget(invite);
    buttons->addWidget(button);
    buttons->addStretch();

    QVBoxLayout *column = makeColumn(6, {20, 16, 20, 20});
    column->addWidget(m_heading);
    column->addLayout(m_rows);
    column->addLayout(makeEntryForm(tr("Colleague or program"), m_name, tr("Access"), m_access));
    column->addLayout(buttons);
    column->addWidget(m_note);
    setLayout(column);
    hide();

    connect(button, &QPushButton::clicked, this,
            [this] { m_list.create(m_name->text().trimmed(), static_cast<Access>(m_access->currentIndex())); });
    connect(invite, &QPushButton::clicked, this,
            [this] { m_list.invite(m_name->text().trimmed(), static_cast<Access>(m_access->currentIndex())); });
    onEnter({m_name, m_access}, [this, invite, button] { (m_list.canInvite() ? invite : button)->click(); });
    connect(&m_list, &features::KeyList::changed, this, &KeysCard::showKeys);
    connect(&m_list, &features::KeyList::secretMade, this, [this](const QString &secret) {
        QGuiApplication::clipboard()->setText(secret);
        m_name->clear();
    });
    connect(&workspaces, &services::Workspaces::changed, this, [this, &workspaces, invite] {
        m_list.follow(workspaces.current());
        m_heading->setText(
            (m_list.canInvite() ? tr("People and keys of “%1”") : tr("Keys of “%1”")).arg(m_list.workspace().name));
        invite->setVisible(m_list.canInvite());
        setVisible(m_list.canBeManaged());
        reload();
    });
}

void KeysCard::showEvent(QShowEvent *)
{
    reload();
}

void KeysCard::reload()
{
    m_keyToRevoke.clear();
    if (isVisible())
        m_list.reload();
}

void KeysCard::showKeys()
{
    m_note->setNote(m_list.status());
    QList<EntryRow> rows;
    for (const services::KeyInfo &key : m_list.keys()) {
        const QString access = m_access->itemText(static_cast<int>(key.access));
        if (key.name == m_list.workspace().info.callerName)
            rows.append({key.name, tr("%1. This is the key in use here.").arg(access)});
        else
            rows.append({key.name, access, key.name == m_keyToRevoke ? tr("Revoke for good") : tr("Revoke"),
                         [this, name = key.name] { revoke(name); }});
    }
    showEntryRows(m_rows, rows);
}

void KeysCard::revoke(const QString &name)
{
    if (std::exchange(m_keyToRevoke, name) != name) {
        m_doubleClick.setRemainingTime(QApplication::doubleClickInterval());
        showKeys();
    } else if (m_doubleClick.hasExpired()) {
        m_list.revoke(std::exchange(m_keyToRevoke, {}));
    }
}

} // namespace linkdesk::ui
