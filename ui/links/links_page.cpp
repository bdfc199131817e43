#include "ui/links/links_page.h"

#include "models/features/common/wording.h"
#include "ui/links/change_preview.h"
#include "ui/links/composer_panel.h"
#include "ui/links/copy_panel.h"
#include "ui/links/details_panel.h"
#include "ui/links/history_panel.h"
#include "ui/links/link_browser.h"
#include "ui/links/link_table.h"
#include "ui/links/operation_toasts.h"
#include "ui/links/outbox_panel.h"
#include "ui/links/qr_panel.h"
#include "ui/links/replace_panel.h"
#include "ui/links/selection_panel.h"
#include "ui/widgets/layout/parts.h"

#include <QKeyEvent>

namespace linkdesk::ui {

using links::Link;

LinksPage::LinksPage(const features::ViewContext &context)
    : m_context(context)
    , m_browser(new LinkBrowser(context, m_waiting))
    , m_toast(new Toast(m_browser))
    , m_exporter(context, *m_toast)
    , m_operations(context, this)
    , m_menu(new LinkMenu(context, m_exporter, m_operations, this))
    , m_composer(new ComposerPanel(context))
    , m_editor(new ComposerPanel(context))
    , m_details(new DetailsPanel(context, m_menu))
    , m_history(new HistoryPanel(context))
    , m_selectionEditor(new SelectionPanel(context, m_planner))
    , m_replacer(new ReplacePanel(context, m_planner))
    , m_copy(new CopyPanel(context))
    , m_outbox(new OutboxPanel(m_waiting))
    , m_qr(new QrPanel(context, m_exporter))
{
    m_browser->setLinkMenu(m_menu);
    m_browser->setPreview(new ChangePreview(context, m_planner));
    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_browser, 1);
    for (const QList<SidePanel *> all = panels(); SidePanel * panel : all)
        row->addWidget(panel);
    setLayout(row);
    showPanel(nullptr);
    connectBrowser();
    connectPanels();
    connectCommands();
    connectChanges();
    connectOutbox();

    connect(&m_refreshTimer, &QTimer::timeout, this, &LinksPage::refresh);
    m_refreshTimer.start(context.pollInterval(std::chrono::milliseconds(1500)));
}

void LinksPage::connectBrowser()
{
    connect(m_browser, &LinkBrowser::newLinkRequested, this, [this] { compose(); });
    connect(m_browser, &LinkBrowser::exportRequested, this, &LinksPage::exportList);
    connect(m_browser, &LinkBrowser::importRequested, this, [this] { emit importRequested({}); });
    connect(m_browser->table(), &LinkTable::selectionChosen, this, &LinksPage::showSelection);
    connect(m_browser->table(), &LinkTable::selectionRefreshed, this, &LinksPage::updateMenu);
}

void LinksPage::connectPanels()
{
    for (ComposerPanel *form : {m_composer, m_editor}) {
        connect(&form->composer(), &features::Composer::saved, this,
                [this, form](const QList<Link> &links, bool areNew) { onSaved(form, links, areNew); });
        connect(&form->composer(), &features::Composer::queued, this, [this](qsizetype count, bool isEdit) {
            showPanel(m_outbox);
            if (isEdit)
                m_toast->present(tr("Saved the change, to be sent"),
                                 tr("If the link has gone out already, it is changed there."));
            else
                m_toast->present(tr("Saved %1, to be sent later").arg(features::linksText(count)),
                                 tr("There is no short link to copy until then."));
        });
    }
    connect(m_details, &DetailsPanel::copyRequested, this, [this] { m_exporter.copy({m_details->link()}, false); });
    connect(m_details, &DetailsPanel::openRequested, this, [this] { m_exporter.openAsTest(m_details->link()); });
    connect(m_details, &DetailsPanel::editRequested, this, [this] { edit({m_details->link()}); });
    connect(m_details, &DetailsPanel::qrDesignRequested, this, [this] { designQrCode(m_details->link()); });
    connect(m_details, &DetailsPanel::linkChanged, this, &LinksPage::updateMenu);
    connect(m_details, &DetailsPanel::changeRequested, this,
            [this](const features::LinkEdit &edit) { m_operations.edit({edit}); });
    for (const QList<SidePanel *> all = panels(); SidePanel * panel : all) {
        connect(panel, &SidePanel::closeRequested, this, [this, panel] {
            if (panel == m_details)
                m_browser->table()->selectLinks({});
            showSelection();
        });
    }
}

void LinksPage::connectCommands()
{
    connect(m_menu, &LinkMenu::editRequested, this, &LinksPage::edit);
    connect(m_menu, &LinkMenu::duplicateRequested, this, [this](const QList<Link> &links) {
        if (links.size() == 1)
            openEditor([&](features::Composer &composer) { composer.duplicate(links.first()); });
        else
            duplicate(links);
    });
    connect(m_menu, &LinkMenu::rehearsalRequested, this, &LinksPage::rehearsalRequested);
    connect(m_menu, &LinkMenu::reportRequested, this, &LinksPage::reportRequested);
    connect(m_menu, &LinkMenu::copyElsewhereRequested, this, &LinksPage::copyElsewhere);
    connect(m_menu, &LinkMenu::qrDesignRequested, this, &LinksPage::designQrCode);

    connect(m_menu, &LinkMenu::historyRequested, this, [this](const Link &link) { showHistory(link.code); });
    connect(m_menu, &LinkMenu::finalDeletionRequested, this, [this](const QList<Link> &links) {
        // The first step is the one that Ctrl+Z takes.
        m_toast->present(tr("Delete %1 for good?")
                             .arg(links.size() == 1 ? u'/' + links.first().code : features::linksText(links.size())),
                         tr("%1 cannot bring a link or its clicks back.").arg(m_context.serviceName()),
                         {{tr("Keep"), [] {}}, {tr("Delete for good"), [this, links] {
                                                    m_operations.apply(features::LinkOperations::Operation::Delete,
                                                                       links);
                                                    showPanel(nullptr);
                                                }}});
    });
    announceOperations(m_operations, *m_toast);
    connect(m_menu, &LinkMenu::selectionOutgrown, this, [this] {
        m_toast->present(tr("Nothing was done"),
                         tr("Links have been added since you selected all. Select them again."));
        refresh();
    });
}

void LinksPage::connectChanges()
{
    connect(m_browser, &LinkBrowser::editRequested, this,
            [this] { m_menu->withSelection([this](const QList<Link> &links) { edit(links); }); });
    connect(m_browser, &LinkBrowser::replaceRequested, this, &LinksPage::findAndReplace);
    connect(m_menu, &LinkMenu::replaceRequested, this, &LinksPage::findAndReplace);
    for (const ChangePanel *panel : std::initializer_list<ChangePanel *>{m_selectionEditor, m_replacer}) {
        connect(panel, &ChangePanel::editsChosen, this, [this](const QList<features::LinkEdit> &edits) {
            m_operations.edit(edits);
            showPanel(nullptr);
        });
    }
    connect(m_selectionEditor, &SelectionPanel::copiesChosen, this, [this](const QList<features::LinkEdit> &copies) {
        m_operations.duplicate(copies);
        showPanel(nullptr);
    });
    // The list stays in view until there is something to show in its place.
    connect(&m_planner, &features::ChangePlanner::changed, this, [this] {
        if (!m_selectionEditor->isHidden() && !m_selectionEditor->isForCopies() && !m_planner.plan().items.isEmpty())
            m_browser->showPreview(true);
    });
    connect(m_history, &HistoryPanel::revertRequested, this,
            [this](const features::Reversal &reversal, const Link &link) {
                if (reversal.edit)
                    m_operations.revert({*reversal.edit});
                else if (reversal.operation)
                    m_operations.apply(*reversal.operation, {link});
            });
    connect(&m_operations, &features::LinkOperations::finished, this,
            [this](const features::LinkOperations::Report &report) {
                // Among many that worked, a few that did not must not vanish with the message.
                if (!report.failed.isEmpty() && report.failed.size() + report.done.size() > 1)
                    m_browser->warn(report.failureList());
                if (!m_history->isHidden())
                    m_history->reload();
                m_browser->refreshFilterChoices();
                refresh();
                emit linksChanged();
            });
}

void LinksPage::edit(const QList<Link> &links)
{
    if (links.size() == 1) {
        openEditor([this, link = links.first()](features::Composer &composer) {
            if (composer.edit(link))
                m_toast->present(tr("Your unsaved changes to /%1 are back").arg(link.code), {},
                                 {{tr("Discard them"), [this, link] {
                                       openEditor([&link](features::Composer &open) { open.editAfresh(link); });
                                   }}});
        });
    } else {
        showPanel(m_selectionEditor);
        m_selectionEditor->begin(links);
    }
}

void LinksPage::findAndReplace()
{
    constexpr qint64 maxLinks = 100'000;
    if (!m_replacer->isHidden())
        return;
    const features::LinkSelection chosen = m_browser->table()->selection();
    const bool areSelected = chosen.count > 1;
    if ((areSelected ? chosen.count : m_browser->total()) > maxLinks) {
        m_toast->present(tr("That is too many links at once"),
                         tr("Search for the old address first. Up to %1 can be changed together.")
                             .arg(features::linksText(maxLinks)));
        return;
    }
    const auto begin = [this, areSelected](const QList<Link> &links) {
        showPanel(m_replacer);
        m_replacer->begin(links, areSelected, m_browser->searchText());
    };
    m_menu->withLinksOf(
        areSelected ? chosen : features::LinkSelection{.query = m_browser->query(), .isCountExact = false}, begin);
}

void LinksPage::duplicate(const QList<Link> &links)
{
    // The catalog may not know yet that a colleague has ended a campaign.
    m_context.catalog.refreshThen(this, [this, links] {
        const features::LinkCopies copies = features::LinkCopies::of(links, m_context);
        if (copies.homeless.isEmpty()) {
            m_operations.duplicate(copies.ready);
            return;
        }
        showPanel(m_selectionEditor);
        m_selectionEditor->beginCopies(copies);
    });
}

void LinksPage::connectOutbox()
{

    connect(m_browser, &LinkBrowser::outboxRequested, this, &LinksPage::showOutbox);
    connect(m_outbox, &OutboxPanel::correctRequested, this, [this](const services::WaitingLink &link) {
        openEditor([&](features::Composer &composer) { composer.correct(link); });
    });
    connect(m_outbox, &OutboxPanel::discardRequested, this, [this](const services::WaitingLink &link) {
        m_waiting.discard(link);
        m_toast->present(tr("Discarded a link"), {}, {{tr("Undo"), [this, link] { m_waiting.putBack(link); }}});
    });
    connect(&m_waiting, &features::WaitingLinks::sent, this, [this](const Link &link) {
        m_toast->present(tr("/%1 has been sent, and works now").arg(link.code), {},
                         {{tr("Copy"), [this, link] { m_exporter.copy({link}, false); }}});
        if (!link.alteration.isEmpty())
            m_browser->warn(tr("/%1: %2").arg(link.code, link.alteration));
        refresh();
    });
}

void LinksPage::openEditor(const std::function<void(features::Composer &)> &load)
{
    showPanel(m_editor);
    if (m_editor->composer().isSending())
        m_toast->present(tr("This link is still being saved"));
    else
        load(m_editor->composer());
    m_editor->begin();
}

void LinksPage::designQrCode(const Link &link)
{
    showPanel(m_qr);
    m_qr->begin(link);
}

void LinksPage::focusSearch()
{
    if (isVisible())
        m_browser->focusSearch();
}

void LinksPage::sortByNextOrder(features::LinkListModel::Column column)
{
    m_browser->sortByNextOrder(column);
}

void LinksPage::refresh()
{
    if (!isVisible() || window()->isMinimized())
        return;
    m_browser->refresh();
    if (!m_details->isHidden())
        m_details->refresh();
}

void LinksPage::reload()
{
    m_browser->relist();
    refresh();
}

void LinksPage::keyPressEvent(QKeyEvent *event)
{
    // These arrive here only if no text field has the focus to take them.
    if (event->matches(QKeySequence::Copy) && selection().count > 0) {
        m_menu->withSelection([this](const QList<Link> &links) { m_exporter.copy(links, false); });
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::Undo)) {
        m_toast->undo();
    } else if (event->matches(QKeySequence::Cancel)) {
        m_browser->table()->selectLinks({});
        showSelection();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LinksPage::showEvent(QShowEvent *)
{
    updateMenu();
    refresh();
}

void LinksPage::hideEvent(QHideEvent *)
{
    // No key pressed on another page may delete a link that cannot be seen.
    m_menu->setSelection({});
}

QList<SidePanel *> LinksPage::panels() const
{
    return {m_composer, m_editor, m_details, m_history, m_selectionEditor, m_replacer, m_copy, m_outbox, m_qr};
}

void LinksPage::showPanel(SidePanel *panel)
{
    m_browser->showPreview(false);
    // The list takes the focus from a panel that closes, even while it is empty, so that keys still reach the page.
    if (const QWidget *focused = window()->focusWidget();
        focused != nullptr && isAncestorOf(focused) && !m_browser->isAncestorOf(focused))
        m_browser->focusList();
    SidePanel::showOnly(panel, panels());
    m_browser->showPreview(panel == m_replacer);
    // Whichever panel opens next brings its own links.
    m_planner.setLinks({});
    m_browser->setFormOpen(qobject_cast<FormPanel *>(panel) != nullptr);
    updateMenu();
}

void LinksPage::showSelection()
{
    if (const features::LinkSelection chosen = m_browser->table()->selection(); !chosen.query && chosen.count == 1)
        showDetails(chosen.loaded.first());
    else
        showPanel(nullptr);
}

void LinksPage::showDetails(const Link &link)
{
    m_details->showLink(link);
    showPanel(m_details);
}

features::LinkSelection LinksPage::selection() const
{
    // The link in the panel stays the subject even when a search has taken its row away.
    return m_details->isHidden() ? m_browser->table()->selection() : features::LinkSelection::of({m_details->link()});
}

void LinksPage::updateMenu()
{
    const bool isEditing = !m_editor->isHidden() || !m_selectionEditor->isHidden() || !m_replacer->isHidden();
    const features::LinkSelection chosen = isVisible() && !isEditing ? selection() : features::LinkSelection();
    m_menu->setSelection(chosen);
    m_browser->showSelectionCount(chosen);
}

void LinksPage::onSaved(const ComposerPanel *form, const QList<Link> &links, bool areNew)
{
    // If the user has moved on while it was being saved, the panel and the selection stay theirs.
    // So they do if some of its links were refused, and are still in the form.
    if (!form->isHidden() && form->isEmpty()) {
        if (links.size() == 1)
            showDetails(links.first());
        else
            showPanel(nullptr);
        if (areNew)
            m_browser->reveal(links);
        m_browser->focusList();
    }
    refresh();
    emit linksChanged();
    if (areNew)
        m_exporter.copy(links, false);
    else
        m_toast->present(tr("Saved /%1").arg(links.first().code));
    for (const Link &link : links) {
        if (!link.alteration.isEmpty())
            m_browser->warn(tr("/%1: %2").arg(link.code, link.alteration));
    }
}

} // namespace linkdesk::ui
