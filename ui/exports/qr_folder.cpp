#include "ui/exports/qr_folder.h"

#include "models/core/save_file.h"
#include "ui/exports/qr_code.h"

#include <QUrl>

namespace linkdesk::ui {

QString qrFileName(const links::Link &link)
{
    return u"qr-"_s + QString::fromLatin1(QUrl::toPercentEncoding(link.code));
}

Result<> saveQrCode(const links::Link &link, const QrStyle &style, const QString &path)
{
    const Result<QrCode> code = QrCode::of(link.shortUrl, style);
    if (!code)
        return code.error();
    if (path.endsWith(u".svg", Qt::CaseInsensitive))
        return saveFile(path, code->toSvg());
    return saveFile(path, path.endsWith(u".pdf", Qt::CaseInsensitive) ? code->toPdf() : code->toPng());
}

Result<> saveQrCodes(const QList<links::Link> &links, const QrStyle &style, const QString &folder,
                     std::atomic<qsizetype> &done, const std::atomic<bool> &isCancelled)
{
    if (!QDir().mkpath(folder))
        return Error{Tr::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(folder))};
    QHash<QString, int> namesakes;
    for (const links::Link &link : links) {
        if (isCancelled)
            return Error{
                Tr::tr("It was cancelled. The codes written so far are in %1.").arg(QDir::toNativeSeparators(folder))};
        // Windows and macOS would take /Sale and /sale for one file.
        QString name = qrFileName(link);
        if (const int number = ++namesakes[name.toLower()]; number > 1)
            name += u" (%1)"_s.arg(number);
        for (const QStringList endings = style.look.endings(); const QString &ending : endings) {
            if (Result<> saved = saveQrCode(link, style, QDir(folder).filePath(name + u'.' + ending)); !saved)
                return saved;
        }
        ++done;
    }
    return Done();
}

} // namespace linkdesk::ui
