#pragma once

#include "models/core/worker.h"
#include "models/features/common/view_context.h"
#include "models/features/reports/report_content.h"
#include "models/formats/decks/deck.h"

#include <atomic>

namespace linkdesk::features {

/// Fetches what a deck or a workbook needs beyond its report, and writes the file on another thread. Destroying it
/// stops the fetching, and waits for a file that is being written.
class ReportFileJob : public QObject
{
    Q_OBJECT

public:
    /// The reply has what the user should know about the file.
    ReportFileJob(services::Shortener &shortener, QList<Report> reports, ReportContent content, QString path,
                  services::Reply<QStringList> reply);
    ReportFileJob(const ViewContext &context, QList<Report> reports, ReportContent content, QString path,
                  services::Reply<QStringList> reply)
        : ReportFileJob(context.shortener(), std::move(reports), std::move(content), std::move(path), std::move(reply))
    {}

    /// A report on everything is followed by a slide for each campaign, in the step, or else in one that suits it.
    void writeDeck(const decks::Look &look, bool chartsEveryone, std::optional<clicks::Step> step);
    void writeWorkbook();
    /// Such as "Slide 12 of 50".
    QString progressText() const;
    /// From then on it is too late to stop it.
    bool isWriting() const { return m_isWriting; }

private:
    void write(std::function<Result<QByteArray>()> make, const QStringList &caveats);

    services::Shortener &m_shortener;
    const QList<Report> m_reports;
    const ReportContent m_content;
    const QString m_path;
    const services::Reply<QStringList> m_reply;
    QString m_progress;
    bool m_isWriting = false;
    qsizetype m_slideCount = 0;
    std::atomic<qsizetype> m_slidesWritten = 0;
    Worker m_worker;
};

} // namespace linkdesk::features
