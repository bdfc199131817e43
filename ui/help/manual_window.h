#pragma once

#include <QDialog>

namespace linkdesk::ui {

/// Shows the pages of docs/, which are built into the program, in a window of their own.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);
};

} // namespace linkdesk::ui
