#pragma once

#include "ui/widgets/inputs/menu_button.h"

namespace linkdesk::ui {

/// Looks like a combo box, but its list stays open so that several entries can be ticked.
class TickBox : public MenuButton
{
    Q_OBJECT

public:
    TickBox();

    /// A ticked entry that is not among the entries is added to them.
    void setEntries(const QStringList &entries, const QStringList &ticked, const QString &caption);

signals:
    void toggledEntry(const QString &entry, bool isTicked);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QStringList m_entries;
    /// Since the menu opened.
    bool m_hasToggled = false;
};

} // namespace linkdesk::ui
