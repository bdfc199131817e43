#include "app/providers/assist/report_book.h"

#include "models/core/text.h"

namespace linkdesk::providers {

QJsonObject ReportBook::itemsOf(const QString &document)
{
    QJsonArray items;
    for (const QJsonObject byName = m_database.document(document).value_or(offline::LocalDatabase::Document()).content;
         const auto &item : byName)
        items.append(item);
    return {{u"items"_s, items}};
}

Done ReportBook::put(const QString &document, const QString &name, const QJsonValue &content)
{
    offline::LocalDatabase::Document kept = m_database.document(document).value_or(offline::LocalDatabase::Document());
    kept.content.insert(nameKey(name), content);
    m_database.keep(document, kept);
    return {};
}

QList<reports::ChartNote> ReportBook::listNotes()
{
    return *reports::chartNotesFromJson(itemsOf(u"notes"_s));
}

Done ReportBook::saveNote(const reports::ChartNote &note)
{
    return put(u"notes"_s, note.id, toJson(note));
}

Done ReportBook::deleteNote(const QString &id)
{
    return put(u"notes"_s, id, QJsonValue::Undefined);
}

QList<reports::SavedReport> ReportBook::listReports()
{
    return *reports::savedReportsFromJson(itemsOf(u"saved reports"_s));
}

Done ReportBook::saveReport(const reports::SavedReport &report)
{
    return put(u"saved reports"_s, report.name, toJson(report));
}

Done ReportBook::deleteReport(const QString &name)
{
    return put(u"saved reports"_s, name, QJsonValue::Undefined);
}

} // namespace linkdesk::providers
