#pragma once

#include "models/views/link_operations.h"
#include "ui/widgets/toast.h"

namespace linkdesk::ui {

/// Has the toast say what came of each operation, and offer to undo it.
inline void announceOperations(views::LinkOperations &operations, Toast &toast)
{
    QObject::connect(
        &operations, &views::LinkOperations::finished, &toast, [&](const views::LinkOperations::Report &report) {
            const Step undo{Toast::tr("Undo"), [&operations, report] { operations.undo(report); }};
            toast.present(report.heading(), report.detail(), report.done.isEmpty() ? QList<Step>() : QList{undo});
        });
}

} // namespace linkdesk::ui
