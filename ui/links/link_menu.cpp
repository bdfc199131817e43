#include "ui/links/link_menu.h"

#include "models/views/chart.h"
#include "ui/links/link_exporter.h"

#include <QSysInfo>
#include <Qt>

namespace linkdesk::ui {

using links::Link;
using Operation = views::LinkOperations::Operation;
using services::Ability;

LinkMenu::LinkMenu(const views::ViewContext &context, LinkExporter &exporter, views::LinkOperations &operations,
                   QWidget *parent)
    : QMenu(parent)
{
    const auto addOperation = [&](const QString &text, const QKeySequence &keys, Operation operation) {
        const auto applies = [operation](const Link &link) {
            return views::LinkOperations::appliesTo(operation, link);
        };
        add(
            text, keys, [this, applies] { return std::ranges::any_of(std::as_const(m_selection), applies); },
            [this, &operations, operation] { operations.apply(operation, m_selection); });
    };

    addForAny(tr("&Copy Short Link"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
              [&exporter](const Links &links) { exporter.copy(links, false); });
    if (context.can(Ability::Reporting))
        addForAny(tr("Copy &Test Link"), {}, [&exporter](const Links &links) { exporter.copy(links, true); });
    addForOne(tr("&Open in Browser"), Qt::CTRL | Qt::Key_O,
              [&exporter](const Link &link) { exporter.openAsTest(link); });
    addSeparator();
    addForOne(tr("Copy &QR Code"), {}, [&exporter](const Link &link) { exporter.copyQrCode(link); });
    addForAny(tr("&Save QR Code…"), {}, [&exporter](const Links &links) { exporter.saveQrCodes(links); });
    addForAny(tr("Copy to &Workspace…"), {}, [this](const Links &links) { emit copyElsewhereRequested(links); });
    addSeparator();
    addForAny(tr("Rehe&arse"), {}, [this](const Links &links) { emit rehearsalRequested(links); });
    if (context.can(Ability::Reporting)) {
        add(
            tr("Report or Co&mpare"), Qt::CTRL | Qt::Key_R,
            [this] { return !m_selection.isEmpty() && m_selection.size() <= views::Chart::mostSeries; },
            [this] { emit reportRequested(Links(m_selection)); });
    }
    if (context.can(Ability::Revising))
        addForOne(tr("&History"), {}, [this](const Link &link) { emit historyRequested(link); });
    if (context.workspace.canRevise()) {
        addForAny(tr("&Edit"), Qt::CTRL | Qt::Key_E, [this](const Links &links) { emit editRequested(links); });
        addForAny(tr("D&uplicate"), Qt::CTRL | Qt::Key_D,
                  [this](const Links &links) { emit duplicateRequested(links); });
        addSeparator();
        addOperation(tr("&Pause"), {}, Operation::Pause);
        addOperation(tr("&Resume"), {}, Operation::Resume);
        // A Mac's keyboard has no key that deletes forwards.
        addOperation(tr("&Delete"),
                     QSysInfo::productType() == u"macos" ? QKeySequence(Qt::CTRL | Qt::Key_Backspace)
                                                         : QKeySequence(QKeySequence::Delete),
                     Operation::Delete);
        addOperation(tr("Restore"), {}, Operation::Restore);
    } else if (!context.workspace.isReadOnly()) {
        addForOne(tr("D&uplicate"), Qt::CTRL | Qt::Key_D,
                  [this](const Link &link) { emit duplicateRequested({link}); });
    }
    setSelection({});
}

void LinkMenu::setSelection(const Links &selection)
{
    m_selection = selection;
    for (const auto &[action, isPossible] : std::as_const(m_conditions))
        action->setEnabled(isPossible());
}

// In these two, the links are copied, as acting on them may change the selection.
void LinkMenu::addForOne(const QString &text, const QKeySequence &keys, std::function<void(const Link &)> act)
{
    add(
        text, keys, [this] { return m_selection.size() == 1; },
        [this, act = std::move(act)] { act(Link(m_selection.first())); });
}

void LinkMenu::addForAny(const QString &text, const QKeySequence &keys, std::function<void(const Links &)> act)
{
    add(
        text, keys, [this] { return !m_selection.isEmpty(); },
        [this, act = std::move(act)] { act(Links(m_selection)); });
}

void LinkMenu::add(const QString &text, const QKeySequence &keys, std::function<bool()> isPossible,
                   std::function<void()> act)
{
    m_conditions.append({addAction(text, keys, this, std::move(act)), std::move(isPossible)});
}

} // namespace linkdesk::ui
