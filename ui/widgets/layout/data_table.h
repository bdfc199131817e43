#pragma once

#include <QTableView>

namespace linkdesk::ui {

/// A table of views::Cell. One column takes the room that the others leave.
class DataTable : public QTableView
{
    Q_OBJECT

public:
    /// With no stretching column, the table scrolls sideways instead.
    DataTable(QAbstractItemModel &model, const QString &accessibleName, std::optional<int> stretchColumn);

    /// The height that shows so many rows.
    int heightFor(int rows) const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    std::optional<int> m_stretchColumn;
};

} // namespace linkdesk::ui
