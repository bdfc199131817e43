#pragma once

#include "models/domain/links/link.h"
#include "models/features/common/field_verdicts.h"
#include "models/services/qr_look.h"

namespace linkdesk::features {

/// Whether QR codes would scan in a look, by the part of the look that decides it. An offer is a value that would.
struct QrVerdicts
{
    Verdict color;
    Verdict logo;
    Verdict caption;
    Verdict size;

    /// The first verdict that refuses the look. It has no obstacle if none does.
    Verdict refusal() const;
};

/// One link of each length. The look is as good for these as it is for all.
QList<links::Link> oneOfEachLength(const QList<links::Link> &links);

/// Among several links, a message names the one that it is about.
QrVerdicts judgeQrLook(const services::QrLook &look, const QList<links::Link> &links);

} // namespace linkdesk::features
