#pragma once

#include "models/views/link_operations.h"

#include <QMenu>

namespace linkdesk::ui {

class LinkExporter;

/// All that can be done with the selected links. The menu bar, the list's context menu and the "More" button show it.
class LinkMenu : public QMenu
{
    Q_OBJECT

public:
    LinkMenu(LinkExporter &exporter, views::LinkOperations &operations, bool isReadOnly, QWidget *parent);

    void setSelection(const QList<links::Link> &selection);

signals:
    void editRequested(const linkdesk::links::Link &link);
    void duplicateRequested(const linkdesk::links::Link &link);
    void historyRequested(const linkdesk::links::Link &link);

private:
    void addForOne(const QString &text, const QKeySequence &keys, std::function<void(const links::Link &)> act);
    void add(const QString &text, const QKeySequence &keys, std::function<bool()> isPossible,
             std::function<void()> act);

    QList<links::Link> m_selection;
    QList<std::pair<QAction *, std::function<bool()>>> m_conditions;
};

} // namespace linkdesk::ui
