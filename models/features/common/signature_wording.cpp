#include "models/features/common/signature_wording.h"

#include "models/core/text.h"
#include "models/features/common/caller_wording.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

using State = links::Signature::State;

StatusMessage signatureNote(const links::Signature &signature)
{
    if (signature.state == State::SignedOff)
        return {Tone::Good, Tr::tr("Signed off")};
    if (signature.state == State::ChangedSince)
        return {Tone::Warning, Tr::tr("Changed since")};
    return {Tone::Neutral, Tr::tr("Not checked")};
}

QString signatureSentence(const links::Signature &signature, const QTimeZone &zone)
{
    if (signature.state == State::NotChecked || !signature.at)
        return Tr::tr("No one has signed it off yet.");
    const QString when = momentText(*signature.at, zone);
    const QString signedOff = signature.by.isEmpty()
                                  ? Tr::tr("Signed off on %1.").arg(when)
                                  : Tr::tr("Signed off by %1 on %2.").arg(callerText(signature.by), when);
    return signature.state == State::SignedOff ? signedOff : Tr::tr("%1 It has changed since.").arg(signedOff);
}

} // namespace linkdesk::features
