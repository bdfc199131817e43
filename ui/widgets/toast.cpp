#include "ui/widgets/toast.h"

#include "models/core/text.h"
#include "ui/widgets/parts.h"

#include <QAccessible>
#include <QEvent>

namespace linkdesk::ui {

Toast::Toast(QWidget *parent)
    : QFrame(parent)
    , m_heading(makeLabel({}, TextStyle::Strong))
    , m_detail(makeLabel({}))
    , m_button(makeButton({}))
{
    setObjectName(u"toast"_s);
    setRole(this, FrameRole::Toast);
    QVBoxLayout *column = makeColumn(2);
    for (QLabel *label : {m_heading, m_detail}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    m_button->setObjectName(u"toastButton"_s);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        emit buttonClicked();
    });
    QHBoxLayout *row = makeRow(16, {16, 10, 12, 10});
    row->addLayout(column, 1);
    row->addWidget(m_button);
    setLayout(row);
    m_button->hide();
    hide();

    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(7));
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
}

void Toast::present(const QString &heading, const QString &detail, const QString &buttonCaption)
{
    m_button->setText(buttonCaption);
    m_button->setHidden(buttonCaption.isEmpty());
    m_heading->setText(heading);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    // Its layout can tell its height only once it is shown.
    show();
    place();
    raise();
    m_timer.start();

    setAccessibleName(text());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString Toast::text() const
{
    return (m_heading->text() + u'\n' + m_detail->text()).trimmed();
}

void Toast::clickButton()
{
    if (m_button->isVisible())
        m_button->click();
}

bool Toast::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Toast::mousePressEvent(QMouseEvent *)
{
    hide();
}

void Toast::place()
{
    const QSize room = parentWidget()->size();
    const int textWidth = std::max(m_heading->fontMetrics().horizontalAdvance(m_heading->text()),
                                   m_detail->fontMetrics().horizontalAdvance(m_detail->text()));
    const int width =
        std::min(textWidth + 40 + (m_button->isHidden() ? 0 : m_button->sizeHint().width() + 16), room.width() - 80);
    const int height = std::max(heightForWidth(width), minimumSizeHint().height());
    setGeometry((room.width() - width) / 2, room.height() - height - 40, width, height);
}

} // namespace linkdesk::ui
