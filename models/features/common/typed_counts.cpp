#include "models/features/common/typed_counts.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

TypedCounts typedCountsOf(const QList<links::SentCount> &sent)
{
    TypedCounts typed;
    for (const links::SentCount &one : sent)
        typed.insert(one.channel, numberText(one.count));
    return typed;
}

Result<QList<links::SentCount>> sentCountsOf(const TypedCounts &typed)
{
    QList<links::SentCount> sent;
    for (const auto &[channel, text] : typed.asKeyValueRange()) {
        // Some locales do not group their digits in threes.
        bool isLocal = false;
        const int local = QLocale().toInt(text, &isLocal);
        const std::optional<int> count =
            isLocal && local >= 0 && numberText(local) == text ? local : readWholeNumber(text);
        if (!count)
            return Error{
                Tr::tr("The number for %1 must be a whole one, such as %2.").arg(channel, numberText(120'000))};
        sent.append({channel, *count});
    }
    return sent;
}

} // namespace linkdesk::features
