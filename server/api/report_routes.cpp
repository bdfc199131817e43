#include "server/api/routes.h"

#include "models/core/text.h"
#include "models/domain/reports/chart_note.h"
#include "models/domain/reports/report_spec.h"
#include "server/storage/tables/document_table.h"

namespace linkdesk::api {

namespace {

using storage::DocumentKind;
using storage::DocumentTable;

/// The name is in the body, as a path cannot hold every text, such as "..".
QString readDocumentName(JsonReader &reader, QLatin1StringView field)
{
    QString name;
    reader.read(field, name);
    links::checkTextField(field, name, links::maxNameLength, reader.errors());
    if (name.isEmpty())
        reader.errors().add(field, Tr::tr("It must not be empty."));
    return name;
}

Answer keepDocument(Call &call, JsonReader &reader, DocumentKind kind, const QString &name, const QJsonObject &content)
{
    constexpr int maxDocuments = 2000;
    if (const auto problem = problemWith(reader))
        return *problem;
    bool isFull = false;
    call.db.write([&] {
        DocumentTable table(call.db, kind);
        isFull = table.countOthersThan(name) >= maxDocuments;
        if (!isFull)
            table.put(name, content);
    });
    if (isFull)
        return Problem{409, u"too-many"_s,
                       Tr::tr("There are already %1 of these. Delete some first.").arg(maxDocuments)};
    return content;
}

Answer keepNote(Call &call)
{
    JsonReader reader(call.body);
    reports::ChartNote note = reports::readNote(reader);
    note.id = readDocumentName(reader, "id"_L1);
    return keepDocument(call, reader, DocumentKind::ChartNote, note.id, toJson(note));
}

Answer keepReport(Call &call)
{
    JsonReader reader(call.body);
    const reports::SavedReport report{readDocumentName(reader, "name"_L1), reports::readSpec(reader)};
    return keepDocument(call, reader, DocumentKind::SavedReport, report.name, toJson(report));
}

auto documentLister(DocumentKind kind)
{
    return [kind](Call &call) { return itemsAnswer(DocumentTable(call.db, kind).all()); };
}

auto documentRemover(DocumentKind kind, QLatin1StringView field)
{
    return [kind, field](Call &call) -> Answer {
        JsonReader reader = call.query();
        const QString name = readDocumentName(reader, field);
        if (const auto problem = problemWith(reader))
            return *problem;
        call.db.write([&] { DocumentTable(call.db, kind).remove(name); });
        return 204;
    };
}

} // namespace

void addReportRoutes(Router &router)
{
    using enum links::Access;
    router.add({"GET", "/api/notes", Viewer, documentLister(DocumentKind::ChartNote)});
    router.add({"POST", "/api/notes", Editor, keepNote, Route::Body::Json});
    router.add({"DELETE", "/api/notes", Editor, documentRemover(DocumentKind::ChartNote, "id"_L1)});
    router.add({"GET", "/api/reports", Viewer, documentLister(DocumentKind::SavedReport)});
    router.add({"POST", "/api/reports", Editor, keepReport, Route::Body::Json});
    router.add({"DELETE", "/api/reports", Editor, documentRemover(DocumentKind::SavedReport, "name"_L1)});
}

} // namespace linkdesk::api
