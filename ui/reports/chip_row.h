#pragma once

#include "models/features/reports/report_session.h"
#include "models/features/reports/shared_reports.h"

#include <QWidget>

class QPushButton;

namespace linkdesk::ui {

/// One click each: to take a narrowing or a baseline off the report, to compare a repeated campaign with its original,
/// and to open a saved report. With none of these it is hidden.
class ChipRow : public QWidget
{
    Q_OBJECT

public:
    ChipRow(features::ReportSession &session, const features::SharedReports &shared, const features::Catalog &catalog);

private:
    struct Chip
    {
        QString name;
        QString caption;
        std::function<void()> action;
    };

    QList<Chip> chips() const;
    void showChips();

    features::ReportSession &m_session;
    const features::SharedReports &m_shared;
    const features::Catalog &m_catalog;
    QList<Chip> m_chips;
    /// They are made once, so that they keep their place in the Tab order.
    QList<QPushButton *> m_buttons;
};

} // namespace linkdesk::ui
