#pragma once

#include "models/features/reports/report_session.h"
#include "models/features/reports/shared_reports.h"

#include <QTimer>
#include <QWidget>

class QLabel;

class QPushButton;
class QStackedWidget;

namespace linkdesk::ui {

class Toast;

class Banner;
class AnnotationPanel;
class ComparePanel;
class LookPanel;
class MenuButton;
class Placeholder;
class ReportBody;
class ReportExporter;
class SavedPanel;
class SidePanel;

/// The clicks of a link, a campaign or everything, and the ways to take them into a presentation.
class ReportsPage : public QWidget
{
    Q_OBJECT

public:
    explicit ReportsPage(const features::ViewContext &context);

    features::ReportSession &session() { return m_session; }

signals:
    void fallbackRequested(const linkdesk::clicks::Subject &subject);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *buildReport();
    QLayout *buildHeading();
    QPushButton *makePanelButton(const QString &name, const QString &caption,
                                 const std::function<SidePanel *()> &panel);
    void showPanel(SidePanel *panel);
    void showState();
    void showAdvice();
    void refreshInTime();

    const features::ViewContext &m_context;
    features::ReportSession m_session;
    features::SharedReports m_shared;
    QTimer m_refreshTimer;
    /// The last figures stay for a moment while others are loaded, so that the page does not flash.
    QTimer m_timeout;
    QString m_mistake;

    MenuButton *m_subject = nullptr;
    QList<QPushButton *> m_exportButtons;
    QList<QPushButton *> m_panelButtons;
    /// It gets the focus back when its panel closes.
    QPushButton *m_opener = nullptr;
    QLabel *m_subtitle = nullptr;
    Banner *m_advice = nullptr;
    QStackedWidget *m_bodyOrStatus = nullptr;
    Placeholder *m_status = nullptr;
    ReportBody *m_body = nullptr;
    QWidget *m_report;
    Toast *m_toast;

    ComparePanel *m_compare;
    LookPanel *m_look;
    AnnotationPanel *m_annotations;
    SavedPanel *m_saved;
    ReportExporter *m_exporter;
};

} // namespace linkdesk::ui
