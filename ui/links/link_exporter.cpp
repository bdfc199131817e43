#include "ui/links/link_exporter.h"

#include "models/core/text.h"
#include "models/domain/links/reach.h"
#include "models/domain/links/url_text.h"
#include "models/features/common/wording.h"
#include "models/features/links/qr_verdicts.h"
#include "models/formats/sheets/link_tables.h"
#include "ui/exports/qr_code.h"
#include "ui/exports/qr_folder.h"
#include "ui/widgets/feedback/toast.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QUrl>

namespace linkdesk::ui {

namespace {

using links::Link;

QString testUrlOf(const Link &link)
{
    return link.shortUrl + u'?' + toQString(links::testParameter);
}

} // namespace

LinkExporter::LinkExporter(const features::ViewContext &context, Toast &toast)
    : m_context(context)
    , m_toast(toast)
    , m_saver(toast)
{}

LinkExporter::~LinkExporter()
{
    m_isCancelled = true;
}

QString LinkExporter::warning(const features::ViewContext &context, const QString &shortUrl)
{
    if (context.workspace.kind == services::Workspace::Kind::Sample)
        return tr("This is sample data. Its links work only on this computer, and are not kept.");
    return links::reachWarning(shortUrl);
}

void LinkExporter::copy(const QList<Link> &links, bool asTests)
{
    QStringList urls;
    for (const Link &link : links)
        urls.append(asTests ? testUrlOf(link) : link.shortUrl);
    QGuiApplication::clipboard()->setText(urls.join(u'\n'));
    const QString caveat = warning(m_context, urls.first());
    m_toast.present(tr("Copied %1").arg(urls.size() == 1 ? urls.first() : features::linksText(urls.size())),
                    asTests ? tr("Its clicks count as tests, so use it only in proofs. %1").arg(caveat).trimmed()
                            : caveat);
}

void LinkExporter::openAsTest(const Link &link)
{
    const QString url = m_context.can(services::Ability::TestVisits) ? testUrlOf(link) : link.shortUrl;
    // The address is the service's word, and another scheme could start any program.
    if (!links::normalizeDestination(url) || !QDesktopServices::openUrl(QUrl(url)))
        m_toast.present(tr("No browser could be started"), tr("Copy the link, and paste it into one."));
}

void LinkExporter::copyQrCode(const Link &link)
{
    if (!wouldScan({link}))
        return;
    const Result<QrCode> code = QrCode::of(link.shortUrl, QrStyle(m_context.preferences.qrLook()));
    if (!code) {
        m_toast.present(tr("Nothing was copied"), code.error().message);
        return;
    }
    QGuiApplication::clipboard()->setImage(code->toImage().convertToFormat(QImage::Format_RGB32));
    m_toast.present(tr("Copied the QR code of /%1").arg(link.code), warning(m_context, link.shortUrl));
}

void LinkExporter::saveQrCodes(const QList<Link> &links)
{
    if (links.size() > 1) {
        saveQrFolder(tr("QR codes"), links);
        return;
    }
    if (!wouldScan(links))
        return;
    const QrStyle style(m_context.preferences.qrLook());
    // The look's format comes first.
    QStringList endings = style.look.endings() + services::QrLook().endings();
    endings.removeDuplicates();
    m_saver.askForPath(qrFileName(links.first()), endings, [this, style, link = links.first()](const QString &path) {
        m_saver.write(
            path, [=] { return saveQrCode(link, style, path); }, warning(m_context, link.shortUrl));
    });
}

void LinkExporter::saveQrCodesOf(const QString &campaign)
{
    fetchAll({.campaign = campaign}, [this, campaign](const QList<Link> &links) { saveQrCodesOf(campaign, links); });
}

void LinkExporter::saveQrCodesOf(const QString &campaign, const QList<Link> &links)
{
    saveQrFolder(tr("QR codes for %1").arg(campaign), links);
}

bool LinkExporter::wouldScan(const QList<Link> &links)
{
    const features::Verdict refusal = features::judgeQrLook(m_context.preferences.qrLook(), links).refusal();
    if (!refusal.obstacle.isEmpty())
        m_toast.present(tr("A QR code would not scan"),
                        tr("%1 Change the look with “Design QR Code…” in the Link menu.").arg(refusal.note.text));
    return refusal.obstacle.isEmpty();
}

void LinkExporter::saveQrFolder(const QString &name, const QList<Link> &links)
{
    if (!wouldScan(links))
        return;
    m_saver.askForFolder([this, name = FileSaver::fileNameFor(name), links](const QString &parent) {
        QString folder = QDir(parent).filePath(name);
        for (int number = 2; QFileInfo::exists(folder); ++number)
            folder = QDir(parent).filePath(u"%1 (%2)"_s.arg(name, QString::number(number)));
        m_codesWritten = 0;
        m_isCancelled = false;
        m_toast.follow(
            tr("Saving QR codes…"),
            [this, count = links.size()] {
                return tr("%1 of %2").arg(features::numberText(m_codesWritten), features::linksText(count));
            },
            [this] { m_isCancelled = true; });
        m_saver.write(
            folder,
            [this, links, folder, style = QrStyle(m_context.preferences.qrLook())] {
                return ui::saveQrCodes(links, style, folder, m_codesWritten, m_isCancelled);
            },
            warning(m_context, links.first().shortUrl));
    });
}

void LinkExporter::saveTable(const links::LinkQuery &query)
{
    m_saver.askForPath(query.campaign.isEmpty() ? tr("links") : query.campaign, {u"xlsx"_s, u"csv"_s},
                       [this, query](const QString &path) {
                           fetchAll(query, [this, path](const QList<Link> &links) {
                               const auto outage = m_context.workspace.outage();
                               m_toast.follow(tr("Writing %1…").arg(features::linksText(links.size())));
                               m_saver.write(
                                   path,
                                   [path, links] {
                                       return sheets::writeTable(sheets::exportTable(links), path,
                                                                 sheets::systemSeparator());
                                   },
                                   (warning(m_context, links.first().shortUrl)
                                    + (outage ? u' ' + tr("It is from the offline copy.") : QString()))
                                       .trimmed());
                           });
                       });
}

void LinkExporter::fetchAll(const links::LinkQuery &query, const std::function<void(const QList<Link> &)> &use)
{
    m_toast.follow(
        tr("Fetching the links…"), [this] { return m_fetcher.progress(); }, [this] { m_fetcher.cancel(); });
    m_fetcher.fetchAll(query, [this, use](const auto &links) {
        m_toast.hide();
        if (!links)
            m_toast.present(tr("The links could not be fetched"), links.error().message);
        else if (links->isEmpty())
            m_toast.present(tr("There are no links"));
        else
            use(*links);
    });
}

} // namespace linkdesk::ui
