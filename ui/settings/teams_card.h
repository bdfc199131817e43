#pragma once

#include "models/services/workspaces.h"

#include <QFrame>

class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace linkdesk::ui {

class Switch;
class TextBlock;

/// The teams' services that have been added, and the form that adds one or gives one a new key.
class TeamsCard : public QFrame
{
    Q_OBJECT

public:
    explicit TeamsCard(services::Workspaces &workspaces);

    /// Puts the cursor in the form: in the key, if an address is given.
    void begin(const QString &address);

private:
    void showTeams();
    void onAddressEdited();
    Result<QString> address() const;
    void add();

    services::Workspaces &m_workspaces;
    services::LatestCall m_call{this};
    QVBoxLayout *m_teams;
    QLineEdit *m_address;
    QLineEdit *m_key;
    Switch *m_plainHttp;
    QPushButton *m_add;
    TextBlock *m_note;
};

} // namespace linkdesk::ui
