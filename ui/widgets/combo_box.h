#pragma once

#include <QComboBox>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace linkdesk::ui {

/// A combo box in the window's style, which a wheel scrolls past rather than changes.
class ComboBox : public QComboBox
{
public:
    explicit ComboBox(const QString &accessibleName = {})
    {
        setAccessibleName(accessibleName);
        setFocusPolicy(Qt::StrongFocus);
        // The default delegate ignores the style sheet's row height.
        setItemDelegate(new QStyledItemDelegate(this));
        setMaxVisibleItems(12);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace linkdesk::ui
