#include "models/sheets/import_preview.h"

#include "models/core/text.h"
#include "models/links/near_names.h"

namespace linkdesk::sheets {

namespace {

void judgeCampaigns(ImportPreview &preview, const QList<links::Campaign> &campaigns, Instant now)
{
    // Comparing every name with every other would take hours where each row has its own.
    constexpr qsizetype mostCompared = 500;
    QHash<QString, std::optional<Instant>> ends;
    QStringList names;
    for (const links::Campaign &campaign : campaigns) {
        ends.insert(nameKey(campaign.settings.name), campaign.settings.endsAt);
        names.append(campaign.settings.name);
    }
    for (PlannedRow &row : preview.plan) {
        const QString name = row.settings().campaign;
        const QString key = nameKey(name);
        if (name.isEmpty() || preview.newCampaigns.contains(key))
            continue;
        if (!ends.contains(key)) {
            const QString similar =
                preview.newCampaigns.size() < mostCompared ? links::nearestName(name, names) : QString();
            preview.newCampaigns.insert(key, {name, similar});
            if (similar.isEmpty())
                names.append(name);
        } else if (FieldErrors errors; std::holds_alternative<links::LinkDraft>(row.outcome)) {
            links::checkDates(row.settings(), {}, ends[key], now, errors);
            if (!errors.isEmpty()) {
                row.outcome = Error{errors.messages().first()};
                row.suspect = Field::Campaign;
            }
        }
    }
}

} // namespace

ImportPreview previewImport(Sheet sheet, const std::optional<Layout> &layout, const ImportOptions &options,
                            const QList<links::Campaign> &campaigns)
{
    ImportPreview preview{std::move(sheet)};
    for (const Row &row : std::as_const(preview.sheet.rows))
        preview.width = std::max(preview.width, static_cast<int>(row.cells.size()));

    const Result<Layout> chosen = layout ? *layout : detectLayout(preview.sheet);
    if (!chosen) {
        const bool startsWithData = !preview.sheet.rows.value(0).cells.filter(u"://"_s).isEmpty();
        preview.layout.headingRow = findHeadings(preview.sheet).value_or(startsWithData || preview.width == 0 ? -1 : 0);
    } else {
        preview.layout = *chosen;
    }
    if (!preview.layout.columns.contains(Field::Destination)) {
        preview.problem =
            preview.width == 0
                ? Tr::tr("The file is empty.")
                : Tr::tr(
                    "It is not clear which column holds what. On the right, choose the one with the destinations.");
        return preview;
    }

    Result<QList<PlannedRow>> plan = planImport(preview.sheet, preview.layout, options);
    if (!plan) {
        preview.problem = plan.error().message;
        return preview;
    }
    preview.plan = std::move(*plan);
    preview.needsDateOrder = std::ranges::any_of(std::as_const(preview.plan), &PlannedRow::needsDateOrder);
    judgeCampaigns(preview, campaigns, options.now);
    return preview;
}

} // namespace linkdesk::sheets
