#pragma once

#include "models/views/link_list_model.h"

#include <QTableView>

namespace linkdesk::ui {

/// The rows of links. It drops the lesser columns when it is narrow, and keeps the selection across a new query.
class LinkTable : public QTableView
{
    Q_OBJECT

public:
    explicit LinkTable(views::LinkListModel &model);

    /// Selects the link now, or when it appears. No code selects nothing.
    void selectLink(const QString &code);
    int firstVisibleRow() const { return std::max(0, rowAt(0)); }

signals:
    /// The user has gone to this link.
    void linkChosen(const linkdesk::links::Link &link);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void fitColumns();
    void restoreSelection();
    void announceSelection();

    views::LinkListModel &m_model;
    QString m_selectedCode;
    std::array<int, views::LinkListModel::ColumnCount> m_widths{};
};

} // namespace linkdesk::ui
