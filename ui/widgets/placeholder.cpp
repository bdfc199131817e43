#include "ui/widgets/placeholder.h"

#include "models/core/text.h"
#include "ui/widgets/parts.h"

namespace linkdesk::ui {

Placeholder::Placeholder()
    : m_heading(makeLabel({}, TextStyle::Heading))
    , m_text(makeParagraph({}, TextStyle::Body))
{
    constexpr int mostSteps = 3;
    m_heading->setObjectName(u"heading"_s);
    m_heading->setWordWrap(true);
    m_text->setObjectName(u"text"_s);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QHBoxLayout *buttons = makeRow(8, {0, 8, 0, 0});
    buttons->addStretch();
    for (int i = 0; i < mostSteps; ++i) {
        QPushButton *button = m_buttons.emplace_back(makeButton({}));
        button->setObjectName(u"step%1"_s.arg(i));
        button->hide();
        // The action is copied, as it may well present something else.
        connect(button, &QPushButton::clicked, this, [this, i] { Step(m_steps[i]).action(); });
        buttons->addWidget(button);
    }
    buttons->addStretch();

    QVBoxLayout *column = makeColumn(8, {24, 8, 24, 8});
    column->addStretch(2);
    for (QLabel *label : {m_heading, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addLayout(buttons);
    column->addStretch(3);
    setLayout(column);
}

void Placeholder::urgeFirstStep()
{
    setRole(m_buttons.first(), ButtonRole::Primary);
    if (m_buttons.first()->isVisible())
        m_buttons.first()->setFocus();
}

void Placeholder::present(const QString &heading, const QString &text, const QList<Step> &steps)
{
    m_heading->setText(heading);
    m_heading->setVisible(!heading.isEmpty());
    m_text->setText(text);
    m_steps = steps;
    for (qsizetype i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i]->setText(steps.value(i).caption);
        m_buttons[i]->setVisible(i < steps.size());
    }
}

} // namespace linkdesk::ui
