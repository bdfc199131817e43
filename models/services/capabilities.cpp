#include "models/services/capabilities.h"

#include "models/core/text.h"

namespace linkdesk::services {

void checkRoutingIsOffered(const QList<Ability> &abilities, const QString &name, const links::LinkSettings &settings,
                           FieldErrors &errors)
{
    if (!settings.rules.isEmpty() && !abilities.contains(Ability::Rules))
        errors.add(u"rules"_s, Tr::tr("%1 has no rules for where visitors go.").arg(name));
    if (!settings.variants.isEmpty() && !abilities.contains(Ability::Variants))
        errors.add(u"variants"_s, Tr::tr("%1 cannot split a link's visitors.").arg(name));
    if (!settings.aliases.isEmpty() && !abilities.contains(Ability::FurtherAliases))
        errors.add(u"aliases"_s, Tr::tr("%1 has no further aliases.").arg(name));
    if (settings.clickLimit && !abilities.contains(Ability::ClickLimits))
        errors.add(u"clickLimit"_s, Tr::tr("%1 has no click limits.").arg(name));
}

} // namespace linkdesk::services
