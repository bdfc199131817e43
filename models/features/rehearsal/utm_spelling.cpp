#include "models/features/rehearsal/utm_spelling.h"

#include "models/core/text.h"
#include "models/domain/links/link_destinations.h"
#include "models/features/rehearsal/finding.h"

namespace linkdesk::features {

namespace {

QString lettersOf(const QString &value)
{
    QString letters = value.toCaseFolded();
    letters.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return letters;
}

QStringList familyOf(const links::Link &link, const links::UtmParameter &parameter, const QString &value)
{
    // The links of one campaign have no reason to name it in two ways.
    if (parameter.value == &links::Utm::campaign && !link.settings.campaign.isEmpty())
        return {link.settings.campaign};
    return {link.settings.campaign, parameter.name, lettersOf(value)};
}

} // namespace

UtmSpelling::UtmSpelling(const QList<links::Link> &links)
{
    for (const links::Link &link : links) {
        const links::Utm utm = links::utmOf(link.settings.longUrl);
        for (const links::UtmParameter &parameter : links::utmParameters) {
            if (const QString &value = utm.*parameter.value; !value.isEmpty())
                ++m_spellings[familyOf(link, parameter, value)][value];
        }
    }
}

QList<Finding> UtmSpelling::findingsOf(const links::Link &link, const links::CampaignSettings &campaign,
                                       const links::Destination &destination) const
{
    QList<Finding> findings;
    const QString own = utmCampaignOf(campaign);
    const links::Utm utm = links::utmOf(destination.url);
    const bool isOwn = destination.kind == links::Destination::Kind::Own;
    for (const links::UtmParameter &parameter : links::utmParameters) {
        const QString &value = utm.*parameter.value;
        // What it shares with the link's own destination is named, and mended, with that.
        if (!isOwn && value == links::utmOf(link.settings.longUrl).*parameter.value)
            continue;
        const QMap<QString, int> spellings = m_spellings.value(familyOf(link, parameter, value));
        // Of two that are as common, the later in this order wins, and that is the one in lower case.
        QString usual;
        for (auto spelling = spellings.begin(); spelling != spellings.end(); ++spelling) {
            if (spelling.value() >= spellings.value(usual))
                usual = spelling.key();
        }
        // New links get the campaign's own value. It wins wherever it is in use, and over one made from a later name.
        const QString fromName = links::utmNameOf(campaign.name);
        const bool isCampaigns = parameter.value == &links::Utm::campaign && !own.isEmpty()
                                 && (spellings.contains(own) || usual == fromName);
        if (isCampaigns)
            usual = own;
        const bool isToss = !(isCampaigns && value == fromName) && spellings.value(value) == spellings.value(usual)
                            && lettersOf(value) != lettersOf(usual);
        if (value.isEmpty() || usual.isEmpty() || usual == value || isToss)
            continue;
        links::Utm mended = utm;
        mended.*parameter.value = usual;
        Fix fix{Tr::tr("Sets %1 to “%2”").arg(parameter.name, usual), link.settings};
        if (isOwn)
            links::retag(fix.settings, mended);
        else
            destination.urlIn(fix.settings) = links::withUtm(destination.url, mended);
        const QString sentence =
            isCampaigns ? Tr::tr("%1 is “%2”; its campaign's is “%3”") : Tr::tr("%1 is “%2”; other links use “%3”");
        findings.append({Finding::Kind::UtmSpelling, Grade::Check, sentence.arg(parameter.name, value, usual),
                         Tr::tr("Analytics will count the two apart. Use one spelling."), std::nullopt, fix});
        findings.last().detail = parameter.name;
        findings.last().url = destination.url;
    }
    return findings;
}

} // namespace linkdesk::features
