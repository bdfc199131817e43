#include "ui/links/links_page.h"

#include "models/core/text.h"
#include "models/links/url_text.h"
#include "ui/links/composer_panel.h"
#include "ui/links/details_panel.h"
#include "ui/links/link_browser.h"
#include "ui/links/link_table.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toast.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QUrl>

namespace linkdesk::ui {

LinksPage::LinksPage(views::ViewContext context)
    : m_context(std::move(context))
    , m_browser(new LinkBrowser(m_context))
    , m_composer(new ComposerPanel(m_context))
    , m_details(new DetailsPanel(m_context))
    , m_toast(new Toast(m_browser))
{
    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_browser, 1);
    row->addWidget(m_composer);
    row->addWidget(m_details);
    setLayout(row);
    showPanel(nullptr);

    connect(m_browser, &LinkBrowser::newLinkRequested, this, [this] { compose(); });
    connect(m_browser, &LinkBrowser::sampleRequested, this, &LinksPage::sampleRequested);
    connect(m_browser, &LinkBrowser::thisComputerRequested, this, &LinksPage::thisComputerRequested);
    connect(m_browser->table(), &LinkTable::linkChosen, this, &LinksPage::showDetails);
    connect(m_composer, &ComposerPanel::created, this, &LinksPage::onCreated);
    connect(m_details, &DetailsPanel::copyRequested, this, &LinksPage::copySelected);
    connect(m_details, &DetailsPanel::openRequested, this, &LinksPage::openSelected);
    for (SidePanel *panel : std::initializer_list<SidePanel *>{m_composer, m_details})
        connect(panel, &SidePanel::closeRequested, this, [this] { showPanel(nullptr); });

    connect(&m_refreshTimer, &QTimer::timeout, this, &LinksPage::refresh);
    m_refreshTimer.start(std::chrono::milliseconds(1500));
}

LinksPage::~LinksPage()
{
    // They refer to the context, which would be gone by the time that QWidget deleted them.
    delete m_composer;
    delete m_details;
    delete m_browser;
}

void LinksPage::compose(const QString &destination)
{
    showPanel(m_composer);
    if (isVisible())
        m_composer->begin(destination);
}

void LinksPage::focusSearch()
{
    if (isVisible())
        m_browser->focusSearch();
}

void LinksPage::sortByNextOrder(views::LinkListModel::Column column)
{
    m_browser->sortByNextOrder(column);
}

void LinksPage::refresh()
{
    if (!isVisible() || window()->isMinimized())
        return;
    m_browser->refresh();
    if (hasSelection())
        m_details->refresh();
}

bool LinksPage::hasSelection() const
{
    return !m_details->isHidden();
}

void LinksPage::copySelected()
{
    if (!hasSelection())
        return;
    const QString &url = m_details->link().shortUrl;
    QGuiApplication::clipboard()->setText(url);
    m_toast->present(tr("Copied %1").arg(url),
                     m_context.workspace.kind == services::Workspace::Kind::Sample
                         ? tr("This is a sample link. It works only on this computer, and is not kept.")
                         : tr("It works only on this computer. Do not send it to readers."));
}

void LinksPage::openSelected()
{
    if (hasSelection()
        && !QDesktopServices::openUrl(QUrl(m_details->link().shortUrl + u'?' + toQString(links::testParameter))))
        m_toast->present(tr("No browser could be started"), tr("Copy the link, and paste it into one."));
}

void LinksPage::keyPressEvent(QKeyEvent *event)
{
    // These arrive here only if no text field has the focus to take them.
    if (event->matches(QKeySequence::Copy))
        copySelected();
    else if (event->matches(QKeySequence::Paste))
        compose(QGuiApplication::clipboard()->text().trimmed());
    else if (event->matches(QKeySequence::Cancel))
        showPanel(nullptr);
    else
        QWidget::keyPressEvent(event);
}

void LinksPage::showEvent(QShowEvent *)
{
    refresh();
}

void LinksPage::showDetails(const links::Link &link)
{
    m_details->showLink(link);
    showPanel(m_details);
}

void LinksPage::showPanel(QWidget *panel)
{
    // The page takes the focus from a panel that closes, so that keys still reach it while the list is empty.
    if (const QWidget *focused = window()->focusWidget();
        focused != nullptr && isAncestorOf(focused) && !m_browser->isAncestorOf(focused))
        (m_browser->table()->isVisible() ? static_cast<QWidget *>(m_browser->table()) : this)->setFocus();
    if (panel != m_details)
        m_browser->table()->selectLink({});
    // One is hidden before the other is shown, or the window would grow to fit both.
    for (QWidget *other : std::initializer_list<QWidget *>{m_composer, m_details}) {
        if (other != panel)
            other->hide();
    }
    if (panel != nullptr)
        panel->show();
    m_browser->setFormOpen(panel == m_composer);
    emit selectionChanged();
}

void LinksPage::onCreated(const links::Link &link)
{
    showDetails(link);
    m_browser->reveal(link.code);
    copySelected();
}

} // namespace linkdesk::ui
