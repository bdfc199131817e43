#include "ui/links/link_menu.h"

#include "ui/links/link_exporter.h"

namespace linkdesk::ui {

using links::Link;
using Operation = views::LinkOperations::Operation;

LinkMenu::LinkMenu(LinkExporter &exporter, views::LinkOperations &operations, bool isReadOnly, QWidget *parent)
    : QMenu(parent)
{
    const auto hasAny = [this] { return !m_selection.isEmpty(); };
    const auto addOperation = [&](const QString &text, const QKeySequence &keys, Operation operation) {
        const auto applies = [operation](const Link &link) {
            return views::LinkOperations::appliesTo(operation, link);
        };
        add(
            text, keys, [this, applies] { return std::ranges::any_of(std::as_const(m_selection), applies); },
            [this, &operations, operation] { operations.apply(operation, m_selection); });
    };

    add(tr("&Copy Short Link"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, hasAny,
        [this, &exporter] { exporter.copy(m_selection, false); });
    add(tr("Copy &Test Link"), {}, hasAny, [this, &exporter] { exporter.copy(m_selection, true); });
    addForOne(tr("&Open in Browser"), Qt::CTRL | Qt::Key_O,
              [&exporter](const Link &link) { exporter.openAsTest(link); });
    addSeparator();
    addForOne(tr("Copy &QR Code"), {}, [&exporter](const Link &link) { exporter.copyQrCode(link); });
    addForOne(tr("&Save QR Code…"), {}, [&exporter](const Link &link) { exporter.saveQrCode(link); });
    addSeparator();
    addForOne(tr("&History"), {}, [this](const Link &link) { emit historyRequested(link); });
    if (!isReadOnly) {
        addForOne(tr("&Edit"), Qt::CTRL | Qt::Key_E, [this](const Link &link) { emit editRequested(link); });
        addForOne(tr("D&uplicate"), Qt::CTRL | Qt::Key_D, [this](const Link &link) { emit duplicateRequested(link); });
        addSeparator();
        addOperation(tr("&Pause"), {}, Operation::Pause);
        addOperation(tr("&Resume"), {}, Operation::Resume);
        addOperation(tr("&Delete"), QKeySequence::Delete, Operation::Delete);
        addOperation(tr("Restore"), {}, Operation::Restore);
    }
    setSelection({});
}

void LinkMenu::setSelection(const QList<Link> &selection)
{
    m_selection = selection;
    for (const auto &[action, isPossible] : std::as_const(m_conditions))
        action->setEnabled(isPossible());
}

void LinkMenu::addForOne(const QString &text, const QKeySequence &keys, std::function<void(const Link &)> act)
{
    // The link is copied, as acting on it may change the selection.
    add(
        text, keys, [this] { return m_selection.size() == 1; },
        [this, act = std::move(act)] { act(Link(m_selection.first())); });
}

void LinkMenu::add(const QString &text, const QKeySequence &keys, std::function<bool()> isPossible,
                   std::function<void()> act)
{
    m_conditions.append({addAction(text, keys, this, std::move(act)), std::move(isPossible)});
}

} // namespace linkdesk::ui
