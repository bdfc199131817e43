#include "ui/widgets/inputs/tick_box.h"

#include <QKeyEvent>
#include <QMenu>

namespace linkdesk::ui {

TickBox::TickBox()
    : MenuButton(ButtonRole::Normal)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    menu()->setProperty("role", QStringLiteral("ticks"));
    menu()->installEventFilter(this);
    connect(menu(), &QMenu::aboutToShow, this, [this] {
        menu()->setMinimumWidth(width());
        m_hasToggled = false;
    });
}

void TickBox::setEntries(const QStringList &entries, const QStringList &ticked, const QString &caption)
{
    QStringList all = entries + ticked;
    all.removeDuplicates();
    if (std::exchange(m_entries, all) != all) {
        // Later, as one of them may be what led here.
        for (const QList<QAction *> old = menu()->actions(); QAction * action : old) {
            menu()->removeAction(action);
            action->deleteLater();
        }
        for (const QString &entry : std::as_const(all))
            menu()
                ->addAction(literalCaption(entry), this,
                            [this, entry](bool isTicked) { emit toggledEntry(entry, isTicked); })
                ->setCheckable(true);
    }
    for (qsizetype i = 0; i < all.size(); ++i)
        menu()->actions().at(i)->setChecked(ticked.contains(all[i]));
    setCaption(caption);
}

bool TickBox::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    // Enter picks one entry as in any list, but after ticks it only means "done".
    if (const QAction *active = menu()->activeAction();
        (key == Qt::Key_Return || key == Qt::Key_Enter)
        && (m_hasToggled || (active != nullptr && active->isChecked()))) {
        menu()->close();
        return true;
    }
    const bool isClick = event->type() == QEvent::MouseButtonRelease
                         && menu()->rect().contains(static_cast<QMouseEvent *>(event)->position().toPoint());
    if ((key != Qt::Key_Space && !isClick) || menu()->activeAction() == nullptr)
        return false;
    m_hasToggled = true;
    menu()->activeAction()->trigger();
    return true;
}

} // namespace linkdesk::ui
