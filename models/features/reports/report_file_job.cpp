#include "models/features/reports/report_file_job.h"

#include "models/core/save_file.h"
#include "models/features/common/wording.h"
#include "models/features/reports/report_deck.h"
#include "models/features/reports/report_workbook.h"

namespace linkdesk::features {

ReportFileJob::ReportFileJob(services::Shortener &shortener, QList<Report> reports, ReportContent content, QString path,
                             services::Reply<QStringList> reply)
    : m_shortener(shortener)
    , m_reports(std::move(reports))
    , m_content(std::move(content))
    , m_path(std::move(path))
    , m_reply(std::move(reply))
{}

QString ReportFileJob::progressText() const
{
    return m_slideCount > 0
               ? tr("Slide %1 of %2")
                     .arg(numberText(std::min(m_slidesWritten + 1, m_slideCount)), numberText(m_slideCount))
               : m_progress;
}

void ReportFileJob::write(std::function<Result<QByteArray>()> make, const QStringList &caveats)
{
    const auto work = [make = std::move(make), path = m_path]() -> Result<> {
        const Result<QByteArray> bytes = make();
        return bytes ? saveFile(path, *bytes) : bytes.error();
    };
    m_isWriting = true;
    m_worker.run(work, this, [this, caveats](const Result<> &written) {
        m_reply(written ? services::ServiceResult<QStringList>(caveats)
                        : services::ServiceError{services::ServiceError::Refused, written.error().message});
    });
}

void ReportFileJob::writeDeck(const decks::Look &look, bool chartsEveryone, std::optional<clicks::Step> step)
{
    const auto writeAll = [this, look, chartsEveryone, step](const services::ServiceResult<QList<Report>> &campaigns) {
        if (!campaigns) {
            m_reply(campaigns.error());
            return;
        }
        m_slideCount = campaigns->size() + 1;
        write(
            [this, look, chartsEveryone, step, all = *campaigns] {
                decks::Deck deck{m_content.heading(), look, {slideOf(m_content, look, chartsEveryone)}};
                for (const Report &report : all)
                    deck.slides.append(
                        slideOf(ReportContent::of({report}, step, m_content.isSample), look, chartsEveryone));
                return toPresentation(deck, [this](qsizetype done) { m_slidesWritten = done; });
            },
            {});
    };
    const ReportRequest &request = m_reports.first().request;
    if (request.subject.kind != clicks::Subject::Kind::Everything || m_reports.size() > 1
        || !request.narrowing.code.isEmpty()) {
        writeAll(QList<Report>());
        return;
    }
    loadCampaignReports(m_shortener, m_reports.first(),
                        [this](qsizetype done, qsizetype count) {
                            m_progress = tr("Campaign %1 of %2").arg(numberText(done), numberText(count));
                        },
                        {this, writeAll});
}

void ReportFileJob::writeWorkbook()
{
    loadClickTable(
        m_shortener, m_reports, m_content.chart.step,
        [this](qsizetype done, qsizetype count) {
            m_progress = tr("Fetching each link's clicks: %1%").arg(numberText(100 * done / count));
        },
        {this, [this](const services::ServiceResult<ClickTable> &table) {
             m_progress = tr("Writing the sheets");
             write([this, rows = *table] { return sheets::toWorkbook(workbookOf(m_reports, m_content, rows)); },
                   caveatsOf(m_reports, m_content, *table));
         }});
}

} // namespace linkdesk::features
