#pragma once

#include "models/features/common/view_context.h"
#include "models/features/reports/report_content.h"

namespace linkdesk::features {

/// The state of the Reports page: what is asked for, and the last figures that came for it. It starts as it was left.
class ReportSession : public QObject
{
    Q_OBJECT

public:
    struct NamedSubject
    {
        clicks::Subject subject;
        QString name;
    };

    explicit ReportSession(const ViewContext &context, QObject *parent = nullptr);

    /// With the zone that it is shown in, so that it gives a colleague the same figures.
    ReportSpec spec() const;
    /// More than one are compared.
    QList<NamedSubject> subjects() const;
    const ReportRange &range() const { return m_spec.range; }
    QTimeZone zone() const;
    /// That of the one subject, or null.
    const links::Campaign *campaign() const;

    /// Shows it alone. A campaign opens on its own dates and zone.
    void open(const NamedSubject &subject);
    void openSaved(const ReportSpec &spec);
    void addSubject(const NamedSubject &subject);
    void removeSubject(qsizetype index);
    void setRange(const ReportRange &range);
    void setZone(const QTimeZone &zone);
    /// With none, it suits the range.
    void setStep(std::optional<clicks::Step> step);
    void setBaseline(const Baseline &baseline);
    void setNarrowing(const clicks::Narrowing &narrowing);
    bool canNarrowTo(const Ranking &ranking) const;
    /// Where the service cannot narrow a report to a link, that link's own report is opened.
    void narrowTo(Ranking::Kind kind, const QString &key);
    void setHeadline(const QString &headline);
    /// The stretch that the chart shows, which then gets shorter steps.
    void setZoom(std::optional<Period> stretch);
    /// What is shown stays until the new figures have come.
    void refresh();
    /// The same after a change that a fetch under way would miss.
    void reload();

    Loading loading() const { return m_loading; }
    /// Why the last fetch failed. With the figures loaded, it means that they are out of date.
    const QString &failure() const { return m_failure; }
    /// These are those of an earlier request unless it is loaded.
    const QList<Report> &reports() const { return m_reports; }
    const ReportContent &content() const { return m_content; }
    bool isZoomed() const { return m_zoom.has_value(); }
    const Chart &shownChart() const { return m_zoomed ? *m_zoomed : m_content.chart; }

signals:
    void requestChanged();
    void changed();

private:
    QList<ReportRequest> requests() const;
    void remember();
    void restart();
    void show(const QList<Report> &reports);
    clicks::Step zoomedStep() const;
    void fetchQuarters();
    void showZoom();

    const ViewContext &m_context;
    ReportSpec m_spec;
    QString m_unknownZone;
    /// By their ids.
    QHash<QString, QString> m_names;
    /// What was typed for each subject, for whoever comes back to it.
    QHash<QString, QString> m_headlines;
    services::LatestCall m_call{this};
    Loading m_loading = Loading::Pending;
    QString m_failure;
    QList<Report> m_reports;
    ReportContent m_content;
    std::optional<Period> m_zoom;
    services::LatestCall m_quartersCall{this};
    /// For some days around the zoom.
    std::optional<clicks::Stats> m_quarters;
    std::optional<Chart> m_zoomed;
};

} // namespace linkdesk::features
