#pragma once

#include "models/features/common/typed_counts.h"
#include "models/features/reports/report_session.h"
#include "models/features/reports/shared_reports.h"
#include "ui/widgets/layout/side_panel.h"

#include <QTimer>

class QLineEdit;

namespace linkdesk::ui {

class DateField;
class SentEditor;
class Toast;

/// What a person adds to a report: its headline, the numbers sent, and notes on the chart.
class AnnotationPanel : public SidePanel
{
    Q_OBJECT

public:
    AnnotationPanel(const features::ViewContext &context, features::ReportSession &session,
                    features::SharedReports &shared, Toast &toast);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *buildSent();
    QWidget *buildNotes();
    void takeHeadline();
    void saveSent();
    void tellSentFailure(const QString &message);
    void addNote();
    void removeNote(const reports::ChartNote &note);
    void showState();
    void showNotes();

    const features::ViewContext &m_context;
    features::ReportSession &m_session;
    features::SharedReports &m_shared;
    Toast &m_toast;
    QLineEdit *m_headline;
    /// The headline is stored, which need not happen at each key.
    QTimer m_typing;
    QWidget *m_sentGroup = nullptr;
    SentEditor *m_sent = nullptr;
    TextBlock *m_sentNote = nullptr;
    /// What has been typed and not yet saved, and for which campaign.
    std::optional<std::pair<qint64, features::TypedCounts>> m_typed;
    QLineEdit *m_noteText = nullptr;
    DateField *m_noteDay = nullptr;
    QLineEdit *m_noteTime = nullptr;
    TextBlock *m_noteFault = nullptr;
    QVBoxLayout *m_notes = nullptr;
    QList<reports::ChartNote> m_shownNotes;
    bool m_isAdding = false;
};

} // namespace linkdesk::ui
