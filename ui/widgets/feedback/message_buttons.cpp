#include "ui/widgets/feedback/message_buttons.h"

#include "models/core/text.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

MessageButtons::MessageButtons()
{
    setLayout(makeRow(8));
    hide();
}

void MessageButtons::addButton()
{
    const qsizetype index = m_buttons.size();
    QPushButton *button = m_buttons.emplace_back(makeButton({}));
    button->setObjectName(u"step%1"_s.arg(index));
    connect(button, &QPushButton::clicked, this, [this, index] {
        // The action is copied, as it may well present something else.
        const MessageAction step = m_steps[index];
        emit aboutToAct();
        step.action();
    });
    layout()->addWidget(button);
    // A new widget comes last in the window's Tab order, and Qt orders only those that take the focus.
    setFocusPolicy(Qt::TabFocus);
    setTabOrder(index == 0 ? static_cast<QWidget *>(this) : m_buttons[index - 1], button);
    setFocusPolicy(Qt::NoFocus);
}

void MessageButtons::present(const QList<MessageAction> &steps)
{
    m_steps = steps;
    while (m_buttons.size() < steps.size())
        addButton();
    for (qsizetype i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i]->setText(literalCaption(steps.value(i).caption));
        m_buttons[i]->setVisible(i < steps.size());
    }
    setVisible(!steps.isEmpty());
}

} // namespace linkdesk::ui
