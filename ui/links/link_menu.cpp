#include "ui/links/link_menu.h"

#include "models/features/reports/chart.h"
#include "ui/links/link_exporter.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/shortcuts.h"

#include <Qt>

namespace linkdesk::ui {

using links::Link;
using Operation = features::LinkOperations::Operation;
using services::Ability;

LinkMenu::LinkMenu(const features::ViewContext &context, LinkExporter &exporter, features::LinkOperations &operations,
                   QWidget *parent)
    : QMenu(parent)
    , m_exporter(exporter)
{
    const auto addOperation = [&](const QString &text, const QKeySequence &keys, Operation operation) {
        const auto applies = [this, operation](const Link &link) {
            // Whether the links that are not loaded are paused is not known yet.
            if (m_selection.query && link.state != links::LinkState::Deleted)
                return operation != Operation::Restore;
            return features::LinkOperations::appliesTo(operation, link);
        };
        add(
            text, keys, [this, applies] { return std::ranges::any_of(std::as_const(m_selection.loaded), applies); },
            [&operations, operation](const Links &links) { operations.apply(operation, links); });
    };
    addForAny(tr("&Copy Short Link"), keysFor(Shortcut::CopyLink),
              [&exporter](const Links &links) { exporter.copy(links, false); });
    if (context.can(Ability::TestVisits))
        addForAny(tr("Copy &Test Link"), {}, [&exporter](const Links &links) { exporter.copy(links, true); });
    addForOne(tr("&Open in Browser"), keysFor(Shortcut::OpenLink),
              [&exporter](const Link &link) { exporter.openAsTest(link); });
    addSeparator();
    addForOne(tr("Copy &QR Code"), {}, [&exporter](const Link &link) { exporter.copyQrCode(link); });
    addForAny(tr("&Save QR Code…"), {}, [&exporter](const Links &links) { exporter.saveQrCodes(links); });
    addForOne(tr("Desi&gn QR Code…"), {}, [this](const Link &link) { emit qrDesignRequested(link); });
    addForAny(tr("Copy to &Workspace…"), {}, [this](const Links &links) { emit copyElsewhereRequested(links); });
    addSeparator();
    addForAny(tr("Rehe&arse"), {}, [this](const Links &links) { emit rehearsalRequested(links); });
    if (context.can(Ability::Reports)) {
        add(
            tr("Report or Co&mpare"), keysFor(Shortcut::ReportOnLink),
            [this] { return m_selection.count > 0 && m_selection.count <= features::Chart::maxSeries; },
            [this](const Links &links) { emit reportRequested(links); });
    }
    if (context.can(Ability::History))
        addForOne(tr("&History"), {}, [this](const Link &link) { emit historyRequested(link); });
    if (context.workspace.allows(Ability::Edit)) {
        addForAny(tr("&Edit"), keysFor(Shortcut::EditLink), [this](const Links &links) { emit editRequested(links); });
        m_conditions.append({addAction(tr("&Find and Replace…"), this, &LinkMenu::replaceRequested),
                             [parent] { return parent->isVisible(); }});
        addUndo(operations);
        addForAny(tr("D&uplicate"), keysFor(Shortcut::DuplicateLink),
                  [this](const Links &links) { emit duplicateRequested(links); });
        addSeparator();
    } else if (!context.workspace.isReadOnly()) {
        addForOne(tr("D&uplicate"), keysFor(Shortcut::DuplicateLink),
                  [this](const Link &link) { emit duplicateRequested({link}); });
    }
    if (context.workspace.allows(Ability::Pause)) {
        addOperation(tr("&Pause"), {}, Operation::Pause);
        addOperation(tr("&Resume"), {}, Operation::Resume);
    }
    if (context.workspace.allows(Ability::Restore)) {
        addOperation(tr("&Delete"), keysFor(Shortcut::DeleteLink), Operation::Delete);
        addOperation(tr("Restore"), {}, Operation::Restore);
    } else if (context.workspace.allows(Ability::Delete)) {
        addForAny(tr("&Delete…"), keysFor(Shortcut::DeleteLink),
                  [this](const Links &links) { emit finalDeletionRequested(links); });
    }
    if (const QString lack = context.lackOf({{Ability::Pause, tr("pausing")},
                                             {Ability::History, tr("history")},
                                             {Ability::TestVisits, tr("test links")}});
        !lack.isEmpty()) {
        addSeparator();
        addAction(literalCaption(lack))->setEnabled(false);
    }
    setSelection({});
}

void LinkMenu::addUndo(features::LinkOperations &operations)
{
    QAction *undo =
        addAction(tr("Undo the &Last Bulk Change"), this, [this, &operations] { operations.undo(m_lastChange); });
    m_conditions.append({undo, [this, &operations] {
                             return !m_lastChange.done.isEmpty() && m_lastChange.canBeUndone
                                    && operations.waiting() == 0 && parentWidget()->isVisible();
                         }});
    connect(&operations, &features::LinkOperations::started, this, [this] { setSelection(m_selection); });
    connect(&operations, &features::LinkOperations::finished, this, &LinkMenu::noteChange);
}

void LinkMenu::noteChange(const features::LinkOperations::Report &report)
{
    // What an undo did not get to can still be undone.
    if (report.isUndo)
        m_lastChange.leaveOut(report.done);
    else if (report.done.size() > 1)
        m_lastChange = report;
    setSelection(m_selection);
}

void LinkMenu::setSelection(const features::LinkSelection &selection)
{
    m_selection = selection;
    for (const auto &[action, isPossible] : std::as_const(m_conditions))
        action->setEnabled(isPossible());
}

void LinkMenu::withLinksOf(const features::LinkSelection &selection, const std::function<void(const Links &)> &act)
{
    if (!selection.query) {
        // A copy, as acting on the links may change the selection.
        act(Links(selection.loaded));
        return;
    }
    links::LinkQuery query = *selection.query;
    // A click between two pages would move a link past the cursor.
    if (query.sortKey == links::SortKey::Clicks)
        query.sortKey = links::SortKey::CreatedAt;
    m_exporter.fetchAll(query, [this, act, chosen = selection](Links links) {
        links.removeIf([&](const Link &link) { return chosen.leftOut.contains(link.code); });
        if (chosen.isCountExact && links.size() > chosen.count)
            emit selectionOutgrown();
        else if (!links.isEmpty())
            act(links);
    });
}

void LinkMenu::addForOne(const QString &text, const QKeySequence &keys, std::function<void(const Link &)> act)
{
    add(
        text, keys, [this] { return m_selection.count == 1; },
        [act = std::move(act)](const Links &links) { act(links.first()); });
}

void LinkMenu::addForAny(const QString &text, const QKeySequence &keys, std::function<void(const Links &)> act)
{
    add(
        text, keys, [this] { return m_selection.count > 0; }, std::move(act));
}

void LinkMenu::add(const QString &text, const QKeySequence &keys, std::function<bool()> isPossible,
                   std::function<void(const Links &)> act)
{
    QAction *action = addAction(text, keys, this, [this, act = std::move(act)] { withSelection(act); });
    m_conditions.append({action, std::move(isPossible)});
}

} // namespace linkdesk::ui
