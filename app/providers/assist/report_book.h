#pragma once

#include "app/offline/local_database.h"
#include "models/domain/reports/chart_note.h"
#include "models/domain/reports/report_spec.h"

namespace linkdesk::providers {

/// The notes on charts and the saved reports of an account at another maker's service, which this computer keeps.
class ReportBook
{
public:
    explicit ReportBook(offline::LocalDatabase &database)
        : m_database(database)
    {}

    QList<reports::ChartNote> listNotes();
    Done saveNote(const reports::ChartNote &note);
    Done deleteNote(const QString &id);
    QList<reports::SavedReport> listReports();
    Done saveReport(const reports::SavedReport &report);
    Done deleteReport(const QString &name);

private:
    QJsonObject itemsOf(const QString &document);
    /// With no content, the item is removed.
    Done put(const QString &document, const QString &name, const QJsonValue &content);

    offline::LocalDatabase &m_database;
};

} // namespace linkdesk::providers
