#pragma once

#include "models/links/campaign.h"
#include "models/sheets/import_plan.h"

namespace linkdesk::sheets {

/// A campaign that a sheet names and the service does not have.
struct NewCampaign
{
    QString name;
    /// A campaign, there or further up in the sheet, that it may be a slip for.
    QString nearName;
};

/// A sheet as it is read so far, and what importing it would do.
struct ImportPreview
{
    Sheet sheet;
    Layout layout;
    /// The most cells in a row.
    int width = 0;
    /// Why there is no plan.
    QString problem;
    QList<PlannedRow> plan;
    bool needsDateOrder = false;
    /// By the names' keys.
    QHash<QString, NewCampaign> newCampaigns;
};

/// With no layout, it is detected. If that fails, the preview has the cells all the same, so that a person can choose.
ImportPreview previewImport(Sheet sheet, const std::optional<Layout> &layout, const ImportOptions &options,
                            const QList<links::Campaign> &campaigns);

} // namespace linkdesk::sheets
