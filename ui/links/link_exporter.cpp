#include "ui/links/link_exporter.h"

#include "models/core/save_file.h"
#include "models/core/text.h"
#include "models/links/reach.h"
#include "models/links/url_text.h"
#include "models/services/all_links.h"
#include "models/sheets/link_tables.h"
#include "models/views/wording.h"
#include "ui/exports/qr_code.h"

#include <QBuffer>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QGuiApplication>
#include <QStandardPaths>

namespace linkdesk::ui {
namespace {

QString testUrlOf(const links::Link &link)
{
    return link.shortUrl + u'?' + toQString(links::testParameter);
}

QByteArray toPng(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

LinkExporter::LinkExporter(const views::ViewContext &context, QWidget *page)
    : m_context(context)
    , m_page(page)
{}

void LinkExporter::copy(const QList<links::Link> &links, bool asTests)
{
    QStringList urls;
    for (const links::Link &link : links)
        urls.append(asTests ? testUrlOf(link) : link.shortUrl);
    QGuiApplication::clipboard()->setText(urls.join(u'\n'));
    emit announced(urls.size() == 1 ? tr("Copied %1").arg(urls.first())
                                    : tr("Copied %1 links").arg(views::numberText(urls.size())),
                   asTests ? tr("Its clicks count as tests, so use it only in proofs. %1").arg(warning()).trimmed()
                           : warning());
}

void LinkExporter::openAsTest(const links::Link &link)
{
    if (!QDesktopServices::openUrl(QUrl(testUrlOf(link))))
        emit announced(tr("No browser could be started"), tr("Copy the link, and paste it into one."));
}

void LinkExporter::copyQrCode(const links::Link &link)
{
    QGuiApplication::clipboard()->setImage(QrCode(link.shortUrl).toImage());
    emit announced(tr("Copied the QR code of /%1").arg(link.code), warning());
}

void LinkExporter::saveQrCode(const links::Link &link)
{
    askForPath(link.code, {u"png"_s, u"svg"_s}, [this, code = QrCode(link.shortUrl)](const QString &path) {
        writeInBackground(path, [=] {
            return saveFile(path, path.endsWith(u".svg", Qt::CaseInsensitive) ? code.toSvg() : toPng(code.toImage()));
        });
    });
}

void LinkExporter::saveTable(const links::LinkQuery &query)
{
    askForPath(tr("links"), {u"xlsx"_s, u"csv"_s}, [this, query](const QString &path) {
        emit announced(tr("Exporting…"), {});
        services::fetchAllLinks(m_context.workspace.shortener, query,
                                {this, [this, path](const auto &links) {
                                     if (links)
                                         writeInBackground(path, [path, all = *links] {
                                             return sheets::writeTable(sheets::exportTable(all), path);
                                         });
                                     else
                                         emit announced(tr("Nothing was saved"), links.error().message);
                                 }});
    });
}

void LinkExporter::askForPath(const QString &name, const QStringList &endings,
                              const std::function<void(const QString &)> &use)
{
    const QMap<QString, QString> types{{u"png"_s, tr("PNG picture")},
                                       {u"svg"_s, tr("SVG drawing, for print")},
                                       {u"xlsx"_s, tr("Excel workbook")},
                                       {u"csv"_s, tr("CSV file")}};
    QStringList filters;
    for (const QString &ending : endings)
        filters.append(u"%1 (*.%2)"_s.arg(types[ending], ending));
    auto *dialog =
        new QFileDialog(m_page, tr("Save as"), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endings.first());
    dialog->selectFile(name);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [=](const QString &filter) { dialog->setDefaultSuffix(endings.value(filters.indexOf(filter))); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, endings, use](const QString &path) {
        if (endings.contains(QFileInfo(path).suffix().toLower()))
            use(path);
        else
            emit announced(tr("Nothing was saved"),
                           tr("The name must end in .%1 or .%2.").arg(endings.first(), endings.last()));
    });
    dialog->open();
}

void LinkExporter::writeInBackground(const QString &path, std::function<Result<>()> write)
{
    std::erase_if(m_writes,
                  [](const auto &old) { return old.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    m_writes.push_back(std::async(std::launch::async, [this, path, write = std::move(write), caveat = warning()] {
        if (const Result<> written = write())
            emit announced(tr("Saved %1").arg(QFileInfo(path).fileName()), caveat);
        else
            emit announced(tr("Nothing was saved"), written.error().message);
    }));
}

QString LinkExporter::warning() const
{
    if (m_context.workspace.kind == services::Workspace::Kind::Sample)
        return tr("This is sample data. Its links work only on this computer, and are not kept.");
    return links::reachWarning(m_context.rules().baseUrl);
}

} // namespace linkdesk::ui
