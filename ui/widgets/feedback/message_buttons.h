#pragma once

#include "ui/widgets/feedback/message_action.h"

#include <QWidget>

class QPushButton;

namespace linkdesk::ui {

/// A row of buttons that show steps. With none, it takes no room.
class MessageButtons : public QWidget
{
    Q_OBJECT

public:
    MessageButtons();

    void present(const QList<MessageAction> &steps);
    /// Null if no step is showing.
    QPushButton *first() const { return m_steps.isEmpty() ? nullptr : m_buttons.first(); }

signals:
    void aboutToAct();

private:
    void addButton();

    QList<QPushButton *> m_buttons;
    QList<MessageAction> m_steps;
};

} // namespace linkdesk::ui
