#pragma once

#include "models/views/view_context.h"

#include <future>

class QWidget;

namespace linkdesk::ui {

/// Takes links out of the program: to the clipboard, the browser or a file. Where readers could not open them, it
/// says so each time.
class LinkExporter : public QObject
{
    Q_OBJECT

public:
    LinkExporter(const views::ViewContext &context, QWidget *page);

    void copy(const QList<links::Link> &links, bool asTests);
    void openAsTest(const links::Link &link);
    void copyQrCode(const links::Link &link);
    void saveQrCode(const links::Link &link);
    /// Saves every link that the query matches, not only the pages that are loaded.
    void saveTable(const links::LinkQuery &query);

signals:
    void announced(const QString &heading, const QString &detail);

private:
    /// Asks without waiting. The endings are those of the file types to offer.
    void askForPath(const QString &name, const QStringList &endings, const std::function<void(const QString &)> &use);
    void writeInBackground(const QString &path, std::function<Result<>()> write);
    QString warning() const;

    const views::ViewContext &m_context;
    QWidget *m_page;
    /// Destroying one waits until its file is written.
    std::vector<std::future<void>> m_writes;
};

} // namespace linkdesk::ui
