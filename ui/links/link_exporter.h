#pragma once

#include "models/features/links/link_fetcher.h"
#include "ui/widgets/inputs/file_saver.h"

namespace linkdesk::ui {

/// Takes links out of the program: to the clipboard, the browser or a file. Where readers could not open them, it
/// says so each time.
class LinkExporter : public QObject
{
    Q_OBJECT

public:
    LinkExporter(const features::ViewContext &context, Toast &toast);
    ~LinkExporter() override;

    static QString warning(const features::ViewContext &context, const QString &shortUrl);

    void copy(const QList<links::Link> &links, bool asTests);
    void openAsTest(const links::Link &link);
    /// QR codes have the remembered look, and are refused if they would not scan in it.
    void copyQrCode(const links::Link &link);
    /// One link's goes to a file, and those of several into a new folder.
    void saveQrCodes(const QList<links::Link> &links);
    void saveQrCodesOf(const QString &campaign);
    /// The same for links that have been fetched.
    void saveQrCodesOf(const QString &campaign, const QList<links::Link> &links);
    /// Saves every link that the query matches, not only the pages that are loaded.
    void saveTable(const links::LinkQuery &query);
    /// Fetches those links, with progress and a way to cancel.
    void fetchAll(const links::LinkQuery &query, const std::function<void(const QList<links::Link> &)> &use);

private:
    /// Says why, if not.
    bool wouldScan(const QList<links::Link> &links);
    void saveQrFolder(const QString &name, const QList<links::Link> &links);

    const features::ViewContext &m_context;
    Toast &m_toast;
    features::LinkFetcher m_fetcher{m_context};
    std::atomic<qsizetype> m_codesWritten = 0;
    std::atomic<bool> m_isCancelled = false;
    FileSaver m_saver;
};

} // namespace linkdesk::ui
