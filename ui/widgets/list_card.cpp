#include "ui/widgets/list_card.h"

#include "ui/widgets/parts.h"

#include <QStackedWidget>

namespace linkdesk::ui {

ListCard::ListCard(QWidget *view, const QString &statusName)
    : m_stack(new QStackedWidget)
    , m_status(new Placeholder)
{
    m_status->setObjectName(statusName);
    m_stack->addWidget(m_status);
    m_stack->addWidget(view);
    setRole(this, FrameRole::Card);
    setLayout(makeColumn(0, {6, 2, 6, 6}));
    layout()->addWidget(m_stack);
}

void ListCard::showView()
{
    m_stack->setCurrentIndex(1);
}

void ListCard::showStatus(const QString &heading, const QString &text, const QList<Step> &steps)
{
    m_status->present(heading, text, steps);
    m_stack->setCurrentWidget(m_status);
}

} // namespace linkdesk::ui
