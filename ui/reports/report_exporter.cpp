#include "ui/reports/report_exporter.h"

#include "models/core/text.h"
#include "models/features/reports/report_file_job.h"
#include "ui/exports/report_files.h"
#include "ui/widgets/feedback/toast.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>

namespace linkdesk::ui {

ReportExporter::ReportExporter(const features::ViewContext &context, const features::ReportSession &session,
                               Toast &toast, std::function<ReportExport()> options)
    : m_context(context)
    , m_session(session)
    , m_toast(toast)
    , m_options(std::move(options))
    , m_saver(toast)
{}

void ReportExporter::fill(QMenu &menu)
{
    const auto add = [&](const QString &caption, const QString &ending, int pixelWidth = 0,
                         QPageSize::PageSizeId paper = QPageSize::A4) {
        menu.addAction(caption, this, [this, ending, pixelWidth, paper] {
            ReportExport options = m_options();
            options.pixelWidth = pixelWidth;
            options.paper = paper;
            save(ending, options);
        });
    };
    add(tr("&PowerPoint Deck…"), u"pptx"_s);
    add(tr("E&xcel Workbook…"), u"xlsx"_s);
    add(tr("&CSV File…"), u"csv"_s);
    menu.addSeparator();
    add(tr("PDF, &A4…"), u"pdf"_s);
    add(tr("PDF, L&etter…"), u"pdf"_s, 0, QPageSize::Letter);
    add(tr("&Slide, 1920 × 1080 (PNG)…"), u"png"_s, 1920);
    add(tr("S&lide, 3840 × 2160 (PNG)…"), u"png"_s, 3840);
    add(tr("Slide (S&VG)…"), u"svg"_s);
    menu.addSeparator();
    menu.addAction(tr("Copy &the Chart Alone"), this, &ReportExporter::copyChart);
}

void ReportExporter::save(const QString &ending, const ReportExport &options)
{
    m_saver.askForPath(
        m_session.content().title, {ending},
        [this, ending, options, reports = m_session.reports(), content = m_session.content()](const QString &path) {
            if (ending == u"pptx" || ending == u"xlsx")
                startJob(reports, content, path, options);
            else
                m_saver.write(path, prepareReportFile(content, options, path));
        });
}

void ReportExporter::startJob(const QList<features::Report> &reports, const features::ReportContent &content,
                              const QString &path, const ReportExport &options)
{
    auto *owner = new QObject(this);
    const QString name = QFileInfo(path).fileName();
    const auto finish = [this, owner, name](const services::ServiceResult<QStringList> &caveats) {
        m_toast.present(caveats ? tr("Saved %1").arg(name) : tr("Not saved"),
                        caveats ? caveats->join(u' ') : caveats.error().message);
        owner->deleteLater();
    };
    const QPointer job = new features::ReportFileJob(m_context, reports, content, path, {owner, finish});
    job->setParent(owner);
    m_toast.follow(
        tr("Saving %1…").arg(name), [job] { return job ? job->progressText() : QString(); },
        [job] {
            if (job && !job->isWriting())
                delete job->parent();
        });
    if (path.endsWith(u".pptx", Qt::CaseInsensitive))
        job->writeDeck(options.deckLook(), options.chartsEveryone, m_session.spec().step);
    else
        job->writeWorkbook();
}

void ReportExporter::copySlide()
{
    if (m_session.loading() != features::Loading::Done)
        return;
    QGuiApplication::clipboard()->setImage(m_options().toSlide(m_session.content()));
    m_toast.present(tr("Copied the report as a slide"), pastingHint());
}

void ReportExporter::copyChart()
{
    QGuiApplication::clipboard()->setImage(m_options().toChartPicture(m_session.content().chart));
    m_toast.present(tr("Copied the chart"), pastingHint());
}

QString ReportExporter::pastingHint() const
{
    return m_session.isZoomed()
               ? tr("It has the whole range. For the zoomed one, choose “Report on this stretch” first.")
               : tr("Paste it into your presentation.");
}

} // namespace linkdesk::ui
