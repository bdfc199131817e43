#pragma once

#include <QLineEdit>

namespace linkdesk::ui {

/// A line of names with commas between them, which offers to complete the last.
class ListEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit ListEdit(QStringList names);

signals:
    /// By typing, or by taking an offer.
    void listEdited(const QString &text);
};

} // namespace linkdesk::ui
