#include "ui/widgets/feedback/toast.h"

#include "models/core/text.h"
#include "ui/widgets/layout/parts.h"

#include <QAccessible>
#include <QEvent>

namespace linkdesk::ui {

Toast::Toast(QWidget *parent)
    : QFrame(parent)
    , m_heading(makeLabel({}, TextStyle::Strong))
    , m_detail(makeLabel({}))
    , m_buttons(new MessageButtons)
{
    setObjectName(u"toast"_s);
    setRole(this, FrameRole::Toast);
    QVBoxLayout *column = makeColumn(2);
    for (QLabel *label : {m_heading, m_detail}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    connect(m_buttons, &MessageButtons::aboutToAct, this, &QWidget::hide);
    QHBoxLayout *row = makeRow(16, {16, 10, 12, 10});
    row->addLayout(column, 1);
    row->addWidget(m_buttons);
    setLayout(row);

    hide();

    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_progress || isHidden()) {
            m_timer.stop();
            hide();
            return;
        }
        m_detail->setText(m_progress());
        m_detail->setVisible(!m_detail->text().isEmpty());
        place();
    });
    parent->installEventFilter(this);
}

void Toast::present(const QString &heading, const QString &detail, const QList<MessageAction> &steps)
{
    m_progress = {};
    m_buttons->present(steps);
    m_heading->setText(heading);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    // Its layout can tell its height only once it is shown.
    show();
    place();
    raise();
    m_timer.start(std::chrono::seconds(7));

    setAccessibleName(text());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::follow(const QString &heading, std::function<QString()> progress, const std::function<void()> &cancel)
{
    present(heading, {}, cancel ? QList<MessageAction>{{tr("Cancel"), cancel}} : QList<MessageAction>());
    m_progress = progress ? std::move(progress) : [] { return QString(); };
    m_timer.start(std::chrono::milliseconds(200));
}

QString Toast::text() const
{
    return (m_heading->text() + u'\n' + m_detail->text()).trimmed();
}

void Toast::undo()
{
    if (isVisible() && !m_progress && m_buttons->first() != nullptr)
        m_buttons->first()->click();
}

bool Toast::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Toast::mousePressEvent(QMouseEvent *)
{
    if (!m_progress)
        hide();
}

void Toast::place()
{
    const QSize room = parentWidget()->size();
    const int textWidth = std::max(m_heading->fontMetrics().horizontalAdvance(m_heading->text()),
                                   m_detail->fontMetrics().horizontalAdvance(m_detail->text()));
    const int width =
        std::min(textWidth + 40 + (m_buttons->isHidden() ? 0 : m_buttons->sizeHint().width() + 16), room.width() - 80);
    const int height = std::max(heightForWidth(width), minimumSizeHint().height());
    // It stays clear of the line that sums up a list.
    setGeometry((room.width() - width) / 2, room.height() - height - 54, width, height);
}

} // namespace linkdesk::ui
