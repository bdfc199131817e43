#include "models/features/drafts/draft_item.h"

#include "models/core/text.h"
#include "models/domain/links/destination_advice.h"
#include "models/domain/links/near_names.h"
#include "models/domain/links/reach.h"
#include "models/domain/links/url_text.h"
#include "models/domain/links/utm.h"
#include "models/features/drafts/plain_text.h"

#include <QRegularExpression>

namespace linkdesk::features {

namespace {

using Target = DraftItem::Target;

/// A phone opens an address with no scheme in a text. A mail program takes one in an attribute for a file.
QString urlOf(const Occurrence &occurrence, const links::LinkRules &rules)
{
    auto url = links::normalizeDestination(links::trimmedAddress(occurrence.address));
    if (!url && occurrence.isInPlainText && url.error() == links::DestinationFault::MissingScheme) {
        const QString secure = u"https://"_s + occurrence.address;
        const bool isPlain = links::pathAtService(secure, rules.baseUrl) ? rules.baseUrl.startsWith(u"http:")
                                                                         : !links::reachWarning(secure).isEmpty();
        url = links::normalizeDestination(isPlain ? QString(u"http://"_s + occurrence.address) : secure);
    }
    return url ? *url : QString();
}

/// Whether it is an address that a mail program hands to an app, or a place in the mail itself.
bool leadsOutOfTheWeb(const QString &address)
{
    static const QRegularExpression other(uR"(\A(?:#.|(?!(?:h?t+p*s*|file|javascript|about|data|blob|localhost|todo):))"
                                          uR"([a-z][a-z0-9+-]+:(?:\S|\s+[+\d])))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return address.contains(other);
}

bool isSomeonesOptOut(const DraftItem &item)
{
    static const QRegularExpression words(
        uR"(unsub|\bopt[-_ ]?out|ab(?:zu)?meld|ab(?:zu)?bestell|austragen|afmeld|uitschrijv|d[eé]sinscri|d[eé]sabonn)"
        uR"(|disiscri|de[-_ ]baja|descadastr|wypis[zua]|avregistrer|avmeld|odhl[aá]|отпис|配信停止|配信解除|退订|수신\s?거부)"
        uR"(|remove me\b|stop receiving|no longer (?:want|wish)|(?:your|e-?mail|manage) preferences|list-manage\.com/profile)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pointer(uR"(\A\z|\b(?:here|hier|ici|aqu[ií]|qui|link|lien|enlace)(?!\pL))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    // A page that is the same for all has neither a value of its own nor a token in its path.
    static const QRegularExpression personal(
        uR"([?&](?!utm_|(?:ref|src|source|lang)=)[^=&]+=|/(?=[A-Za-z]*\d)[A-Za-z0-9]{16})"_s);
    const Occurrence &link = item.first;
    return !item.isPicture() && item.url.contains(personal)
           && (item.url.contains(words) || link.text.contains(words)
               || (link.text.contains(pointer) && link.surroundings.contains(words)));
}

/// Whether an address names a reader, by a mail address or by a token under one of the usual names.
bool namesReader(const QString &url)
{
    static const QRegularExpression reader(
        uR"([?&](?!utm_)[^=&]+=[\w.+%-]{1,99}(?:@|%40)[\w-]+\.\w)"
        uR"(|[?&](?:token|(?:subscriber|recipient|contact|member|user|u)[_-]?id|subscriber|recipient)=[\w%.-]{6}|[?&]e=[\da-f]{8})"_s,
        QRegularExpression::CaseInsensitiveOption);
    return url.contains(reader);
}

QString shortCodeIn(const QString &url, const links::LinkRules &rules)
{
    for (qsizetype index = 0; index < std::max<qsizetype>(rules.domains.size(), 1); ++index) {
        const QString domain = index == 0 ? QString() : rules.domains[index];
        const auto path = links::pathAtService(url, rules.baseUrlOf(domain));
        if (!path)
            continue;
        // With a character that no code has, it is still meant for the service.
        const std::string clean = links::codeInPath(*path);
        const QString code = clean.empty() ? toQString(links::percentDecoded(*path)).mid(1) : toQString(clean);
        if (!code.isEmpty() && !rules.aliases.isReserved(code.section(u'/', 0, 0)))
            return rules.codeOf(code, domain);
    }
    return {};
}

DraftItem itemFor(const Occurrence &occurrence, const links::LinkRules &rules)
{
    DraftItem item{.first = occurrence, .url = urlOf(occurrence, rules)};
    if (!item.url.isEmpty() && !item.isPicture() && !hasMergeTag(occurrence.address.section(u'?', 0, 0)))
        item.code = shortCodeIn(item.url, rules);
    if (!item.code.isEmpty())
        item.target = Target::ShortLink;
    else if (hasMergeTag(occurrence.address))
        item.target = Target::MergeTag;
    else if (item.url.isEmpty())
        item.target = !item.isPicture() && leadsOutOfTheWeb(occurrence.address) ? Target::NotWeb : Target::Broken;
    else if (isSomeonesOptOut(item))
        item.target = Target::OptOut;
    item.namesReader = item.canBeShortened() && namesReader(item.url);
    return item;
}

/// Neither example.com nor de.example.com is a slip for go.example.com, and example.com is none for example.co.
bool isSlipFor(const QString &host, const QString &domain)
{
    const auto parentOf = [](const QString &name) { return name.section(u'.', 1); };
    const bool isSibling = parentOf(host) == parentOf(domain)
                           && links::nearestName(host.section(u'.', 0, 0), {domain.section(u'.', 0, 0)}).isEmpty();
    const bool isSameBrand = host.count(u'.') == 1 && host.section(u'.', 0, 0) == domain.section(u'.', 0, 0);
    return host != domain && host != parentOf(domain) && parentOf(host) != domain && !isSibling && !isSameBrand
           && !links::nearestName(host, {domain}).isEmpty();
}

void markMistypedDomains(QList<DraftItem> &items, const links::LinkRules &rules)
{
    const QStringList domains = rules.domains + QStringList{links::hostOf(rules.baseUrl)};
    // A host with pictures or deeper pages is a site, however like the short domain its name is.
    QSet<QString> sites;
    for (const DraftItem &item : std::as_const(items)) {
        if (item.isPicture() || links::codeInPath(links::resolvedPathOf(item.url).toStdString()).empty())
            sites.insert(links::hostOf(item.url));
    }
    for (DraftItem &item : items) {
        const QString host = links::hostOf(item.url);
        if (item.target != Target::Page || sites.contains(host) || !links::reachWarning(item.url).isEmpty())
            continue;
        const auto meant =
            std::ranges::find_if(domains, [&](const QString &domain) { return isSlipFor(host, domain); });
        item.meantDomain = meant == domains.end() ? QString() : *meant;
    }
}

/// Gathers occurrences into items.
class Grouping
{
public:
    Grouping(const Draft &draft, const links::LinkRules &rules)
        : m_occurrences(draft.occurrences())
        , m_rules(rules)
    {}

    void add(qsizetype index)
    {
        const Occurrence &occurrence = m_occurrences[index];
        const DraftItem fresh = itemFor(occurrence, m_rules);
        const auto addressAs = [&](Occurrence::Role role) {
            return QStringList{QString::number(static_cast<int>(role)),
                               fresh.url.isEmpty() ? occurrence.address : fresh.url};
        };
        const QStringList address = addressAs(occurrence.role);
        const QStringList exact = address + QStringList{fresh.isPicture() ? QString() : occurrence.text};
        qsizetype item = m_byText.value(exact, -1);
        if (item < 0 && isTwin(occurrence))
            item = nearestOf(m_byAddress.value(address), index);
        // Outlook writes each picture's address into a mail's plain text.
        if (item < 0 && occurrence.isInPlainText && occurrence.role == Occurrence::Role::Link)
            item = nearestOf(m_byAddress.value(addressAs(Occurrence::Role::Picture)), index);
        if (item < 0) {
            item = m_items.size();
            m_items.append(fresh);
            m_byText.insert(exact, item);
        }
        if (fresh.target == Target::OptOut)
            m_optOuts.insert(fresh.url);
        if (!isTwin(occurrence))
            m_byAddress[address].insert(index, item);
        m_items[item].occurrences.append(index);
        m_items[item].hasOutlookTwin |= occurrence.isForOutlook && !m_items[item].first.isForOutlook;
    }

    /// Whether it repeats a link for those who are not shown that.
    static bool isTwin(const Occurrence &occurrence) { return occurrence.isForOutlook || occurrence.isInPlainText; }

    QList<DraftItem> items() const
    {
        QList<DraftItem> items = m_items;
        // Under other words, the address does the same.
        for (DraftItem &item : items) {
            if (item.target == Target::Page && m_optOuts.contains(item.url))
                item.target = Target::OptOut;
        }
        return items;
    }

private:
    /// Outlook's twin stands just before its link, or else just after it. -1 if there is no such link.
    qsizetype nearestOf(const QMap<qsizetype, qsizetype> &itemsByOccurrence, qsizetype index) const
    {
        if (itemsByOccurrence.isEmpty())
            return -1;
        const auto after = itemsByOccurrence.lowerBound(index);
        if (after == itemsByOccurrence.begin() || m_occurrences[index].isInPlainText)
            return itemsByOccurrence.first();
        const auto before = std::prev(after);
        return after != itemsByOccurrence.end() && after.key() - index <= index - before.key() ? *after : *before;
    }

    const QList<Occurrence> &m_occurrences;
    const links::LinkRules &m_rules;
    QList<DraftItem> m_items;
    QSet<QString> m_optOuts;
    QHash<QStringList, qsizetype> m_byText;
    QHash<QStringList, QMap<qsizetype, qsizetype>> m_byAddress;
};

} // namespace

QList<DraftItem> itemsOf(const Draft &draft, const links::LinkRules &rules)
{
    const auto isCarriedWithin = [](const Occurrence &occurrence) {
        const QString scheme = occurrence.address.left(5).toLower();
        return occurrence.role == Occurrence::Role::Picture && (scheme.startsWith(u"cid:") || scheme == u"data:");
    };
    Grouping grouping(draft, rules);
    for (const bool takesTwins : {false, true}) {
        for (qsizetype index = 0; const Occurrence &occurrence : draft.occurrences()) {
            if (Grouping::isTwin(occurrence) == takesTwins && !isCarriedWithin(occurrence))
                grouping.add(index);
            ++index;
        }
    }
    QList<DraftItem> items = grouping.items();
    std::ranges::stable_sort(items, {}, [](const DraftItem &item) { return item.first.span.begin; });
    markMistypedDomains(items, rules);
    return items;
}

links::LinkSettings DraftTags::settingsFor(const DraftItem &item) const
{
    // What this makes is hashed into an idempotency key: a change here gives known drafts new links.
    const QString words = abridged(withoutMergeTags(item.first.text));
    // At the end of an address, these would pass for damage.
    static const QRegularExpression sentenceEnd(uR"([\s.,;…>"“”]+\z)"_s);
    const links::Utm chosen{
        channel.utmSource, channel.utmMedium, utmCampaignOf(campaign), {}, QString(words).remove(sentenceEnd)};
    links::Utm utm = links::utmOf(item.url);
    for (const links::UtmParameter &parameter : links::utmParameters) {
        if ((utm.*parameter.value).isEmpty())
            utm.*parameter.value = chosen.*parameter.value;
    }
    return {
        .longUrl = links::withUtm(item.url, utm), .title = words, .campaign = campaign.name, .channel = channel.name};
}

} // namespace linkdesk::features
