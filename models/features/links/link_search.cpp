#include "models/features/links/link_search.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

#include <QRegularExpression>

namespace linkdesk::features {

QString shortLinkPathIn(const QString &pasted, const links::LinkRules &rules)
{
    static const QRegularExpression opening(uR"(\A[\s\p{Cf}<(\["'\p{Pi}\p{Ps}]*(https?://)?)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression query(uR"([?#].*)"_s);
    const QString address = pasted.simplified().remove(opening).remove(query);
    const auto pathBelow = [&address](const QString &base) {
        const bool isBelow = address.size() > base.size() + 1 && address.startsWith(base + u'/', Qt::CaseInsensitive);
        return isBelow ? address.mid(base.size()) : QString();
    };
    if (QString path = pathBelow(withoutScheme(rules.baseUrl)); !path.isEmpty())
        return path;
    for (const QString &domain : rules.domains) {
        if (const QString path = pathBelow(domain); !path.isEmpty())
            return rules.codeOf(path, domain);
    }
    return {};
}

} // namespace linkdesk::features
