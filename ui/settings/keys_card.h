#pragma once

#include "models/services/workspaces.h"

#include <QDeadlineTimer>
#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace linkdesk::ui {

class TextBlock;

/// Lets an admin create and revoke the keys of the current workspace. For anyone else it is hidden.
class KeysCard : public QFrame
{
    Q_OBJECT

public:
    explicit KeysCard(services::Workspaces &workspaces);

    void reload();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void follow();

    void showKeys();
    void create();
    void revoke(const QString &name);

    services::Workspaces &m_workspaces;
    services::Workspace m_workspace;
    services::LatestCall m_listCall{this};
    QList<services::KeyInfo> m_keys;
    /// Revoking cannot be undone, so it takes a second click on this key's button.
    QString m_keyToRevoke;
    /// Until this has run out, another click is still part of the first.
    QDeadlineTimer m_doubleClick;
    QLabel *m_heading;
    QVBoxLayout *m_rows;
    QLineEdit *m_name;
    QComboBox *m_access;
    TextBlock *m_note;
};

} // namespace linkdesk::ui
