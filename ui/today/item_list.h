#pragma once

#include "models/features/today/today_item.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace linkdesk::ui {

/// Lines of the Today page, each with its button. It shows the first few, and more on request. Lines are reused, so the
/// focus stays in its place when one goes.
class ItemList : public QWidget
{
    Q_OBJECT

public:
    /// Needs have a pill and can be dismissed. Changes have a time.
    enum class Style : quint8 { Needs, Changes };

    explicit ItemList(Style style);

    void setItems(const QList<features::TodayItem> &items);

signals:
    void actionChosen(const linkdesk::features::TodayAction &action);
    void dismissed(const linkdesk::features::TodayItem &item);

private:
    class Row;

    void addRow();

    const Style m_style;
    qsizetype m_limit;
    QList<features::TodayItem> m_items;
    QList<Row *> m_rows;
    QVBoxLayout *m_column;
    QPushButton *m_more;
};

} // namespace linkdesk::ui
