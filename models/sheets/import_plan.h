#pragma once

#include "models/links/link_rules.h"
#include "models/links/written_dates.h"
#include "models/sheets/columns.h"

namespace linkdesk::sheets {

using links::DateOrder;
using links::DateRole;

struct ImportOptions
{
    QTimeZone zone;
    /// Without one, each column's own dates must settle it.
    std::optional<DateOrder> dateOrder;
    Instant now;
    links::LinkRules rules;
};

/// What importing one row would do.
struct PlannedRow
{
    /// Its index among the sheet's rows, and its line in the file.
    qsizetype row = 0;
    int line = 0;
    /// A new link, one from an export, or why it is neither.
    std::variant<links::LinkDraft, links::Link, Error> outcome;
    bool needsDateOrder = false;
    /// The cell to mend, if the row has an error or its alias proves to be taken.
    Field suspect = Field::Alias;
    /// Comes from the row's content and the number of equal rows before it, so a second run makes no second link.
    QString idempotencyKey;

    const Error *error() const { return std::get_if<Error>(&outcome); }
    /// The body that would be sent.
    QJsonObject body() const;
    /// A short hash of that body.
    QString fingerprint() const;
    /// Both are empty for an error.
    links::LinkSettings settings() const;
    QString code() const;
};

/// Judges every row under the headings, with no service.
Result<QList<PlannedRow>> planImport(const Sheet &sheet, const Layout &layout, const ImportOptions &options);

} // namespace linkdesk::sheets
