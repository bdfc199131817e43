// What the menus and the other pages can ask the Links page to open.

#include "models/features/import/import_session.h"
#include "ui/links/composer_panel.h"
#include "ui/links/copy_panel.h"
#include "ui/links/history_panel.h"
#include "ui/links/link_browser.h"
#include "ui/links/link_table.h"
#include "ui/links/links_page.h"
#include "ui/links/outbox_panel.h"
#include "ui/links/replace_panel.h"
#include "ui/widgets/feedback/toast.h"

#include <QClipboard>
#include <QGuiApplication>

namespace linkdesk::ui {

using links::Link;

void LinksPage::compose(const QString &destination)
{
    if (m_context.workspace.isReadOnly()) {
        m_toast->present(tr("Your key can only read"), tr("Ask an admin for an editor's key."));
        return;
    }
    m_browser->table()->selectLinks({});
    showPanel(m_composer);
    if (isVisible())
        m_composer->begin(destination);
}

features::Composer &LinksPage::composer() const
{
    return m_composer->composer();
}

void LinksPage::exportList()
{
    m_exporter.saveTable(m_browser->query());
}

void LinksPage::showCampaign(const QString &name)
{
    m_browser->showCampaign(name);
    m_browser->table()->selectLinks({});
    showPanel(nullptr);
}

void LinksPage::withLink(const QString &code, const std::function<void(const Link &)> &use)
{
    m_browser->table()->selectLinks({});
    m_fetcher.fetchOne(code, [this, use](const services::ServiceResult<Link> &link) {
        if (link)
            use(*link);
        else
            m_toast->present(tr("The link could not be loaded"), link.error().message);
    });
}

void LinksPage::editLink(const QString &code)
{
    withLink(code, [this](const Link &link) { edit({link}); });
}

void LinksPage::editFallback(const QString &code)
{
    withLink(code, [this](const Link &link) {
        edit({link});
        m_editor->focusFallback();
    });
}

void LinksPage::editClickLimit(const QString &code)
{
    withLink(code, [this](const Link &link) {
        edit({link});
        m_editor->focusClickLimit();
    });
}

void LinksPage::showLink(const QString &code)
{
    withLink(code, [this](const Link &link) { showDetails(link); });
}

void LinksPage::showHistory(const QString &code)
{
    showPanel(m_history);
    m_history->showLink(code);
}

void LinksPage::replaceIn(const QList<Link> &links, const QString &text)
{
    showPanel(m_replacer);
    m_replacer->begin(links, true, text);
}

void LinksPage::showOutbox()
{
    showPanel(m_outbox);
}

void LinksPage::paste()
{
    if (const QString text = QGuiApplication::clipboard()->text();
        features::ImportSession::looksLikeCells(text) && !m_context.workspace.isReadOnly())
        emit importRequested(text);
    else
        compose(text.trimmed());
}

void LinksPage::copyElsewhere(const QList<Link> &links)
{
    showPanel(m_copy);
    m_copy->begin(links);
}

} // namespace linkdesk::ui
