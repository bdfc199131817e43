#pragma once

#include "models/features/links/link_operations.h"
#include "models/features/links/link_selection.h"

#include <QMenu>

namespace linkdesk::ui {

class LinkExporter;

/// All that can be done with the selected links. The menu bar, the list's context menu and the "More" button show it.
class LinkMenu : public QMenu
{
    Q_OBJECT

public:
    using Links = QList<links::Link>;

    LinkMenu(const features::ViewContext &context, LinkExporter &exporter, features::LinkOperations &operations,
             QWidget *parent);

    void setSelection(const features::LinkSelection &selection);
    /// If it changed several links, it becomes the one that the menu undoes.
    void noteChange(const features::LinkOperations::Report &report);
    /// Acts at once, or once the selected links that are not loaded have been fetched.
    void withSelection(const std::function<void(const Links &)> &act) { withLinksOf(m_selection, act); }
    void withLinksOf(const features::LinkSelection &selection, const std::function<void(const Links &)> &act);

signals:
    /// Nothing was done, as links have joined the list since all of it was selected.
    void selectionOutgrown();
    void editRequested(const QList<linkdesk::links::Link> &links);
    void replaceRequested();
    void duplicateRequested(const QList<linkdesk::links::Link> &links);
    void copyElsewhereRequested(const QList<linkdesk::links::Link> &links);
    void rehearsalRequested(const QList<linkdesk::links::Link> &links);
    void reportRequested(const QList<linkdesk::links::Link> &links);
    void historyRequested(const linkdesk::links::Link &link);
    void qrDesignRequested(const linkdesk::links::Link &link);
    /// On a service that cannot undo it.
    void finalDeletionRequested(const QList<linkdesk::links::Link> &links);

private:
    /// Offers to undo the last change to many links for as long as no other has followed, unlike the message about it.
    void addUndo(features::LinkOperations &operations);
    void addForOne(const QString &text, const QKeySequence &keys, std::function<void(const links::Link &)> act);
    void addForAny(const QString &text, const QKeySequence &keys, std::function<void(const Links &)> act);
    void add(const QString &text, const QKeySequence &keys, std::function<bool()> isPossible,
             std::function<void(const Links &)> act);

    LinkExporter &m_exporter;
    features::LinkSelection m_selection;
    features::LinkOperations::Report m_lastChange;
    QList<std::pair<QAction *, std::function<bool()>>> m_conditions;
};

} // namespace linkdesk::ui
