#include "models/features/rehearsal/page_signs.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkdesk::features {

namespace {

QRegularExpression patternOfAny(const QStringList &patterns)
{
    return QRegularExpression(patterns.join(u'|'), QRegularExpression::CaseInsensitiveOption
                                                       | QRegularExpression::UseUnicodePropertiesOption);
}

/// Looks in the headings and the title, and in the first words of a page that has little to say.
QString lineLike(const QRegularExpression &words, const html::PageFacts &page)
{
    const bool hasLittleToSay = lengthOf(page.lead) < 300 && lengthOf(page.body) < 600;
    static const QRegularExpression condition =
        patternOfAny({uR"(\A(?:if|should|when|falls|wenn|sollte|si|se|als|jeśli) )"_s});
    QStringList lines = page.headings + QStringList{page.title} + (hasLittleToSay ? page.lead : QStringList());
    lines.removeIf([](const QString &line) { return line.contains(condition); });
    return lines.filter(words).value(0);
}

const QRegularExpression &wordsOnBeingOver()
{
    static const QRegularExpression words = patternOfAny(
        {uR"(no longer (?:available|valid|active|sold|on sale)|(?:has|have|is) (?:now )?(?:ended|expired|closed|been (?:removed|discontinued)))"_s,
         uR"((?:sale|offer|promotion|campaign|event|giveaway|competition|contest|deal) (?:is over\b(?!-)|ended|expired|closed)|(?:is|currently|product|item) (?:un|not )available)"_s,
         uR"(\b(?:no|0) (?:products|results|items)\b|collection is empty|(?:ship to|available in) your (?:country|region)|(?:coming|opening) soon)"_s,
         uR"(nicht (?:mehr )?(?:verfügbar|zur verfügung|bestellbar|erhältlich|lieferbar|im sortiment)|ist (?:leider )?(?:beendet|abgelaufen|vorbei)|in (?:ihrem land|ihrer region) nicht|keine (?:produkte|artikel|treffer|ergebnisse))"_s,
         uR"((?:plus|pas) disponible|indisponible|est (?:terminée?|expirée?)|aucun (?:produit|résultat|article))"_s,
         uR"(no (?:está )?disponible|ha (?:finalizado|terminado|caducado)|no (?:hay|se encontraron|ha devuelto) (?:productos|resultados))"_s,
         uR"(non (?:è )?(?:più )?disponibile|è (?:terminat|scadut)[oa]|nessun (?:prodotto|risultato)|não está (?:mais )?disponível|indisponível|nenhum (?:produto|resultado))"_s,
         uR"(niet (?:meer|langer) (?:beschikbaar|leverbaar)|is (?:afgelopen|verlopen)|geen (?:producten|resultaten)|nie jest (?:już )?dostępn|niedostępn|(?:został[ao]?|jest) zakończon|dobiegła? końca|brak (?:produktów|wyników))"_s,
         uR"((?:inte längre|ikke længere|ikke lenger) til|har utgått|inga produkter|již není|ei ole enää|(?:artık )?mevcut değil|sona erdi|недоступ|снят с продажи)"_s,
         uR"(\A\w+ (?:\w+ )?(?:ended|expired|closed|beendet|abgelaufen|terminée?|expirée?|finalizad[oa]|caducad[oa]|terminat[oa]|scadut[oa]|encerrad[oa]|afgelopen|verlopen|zakończon[ay]|avslutad|ukončena?)\W*\z|wygasła?\b)"_s,
         uR"(終了(?:いた)?しました|販売終了|已下架|已结束|종료되었|판매 종료)"_s});
    return words;
}

} // namespace

QString lineOnNotFound(const html::PageFacts &page)
{
    static const QRegularExpression words = patternOfAny(
        {uR"(\bnot\W+(?:be\W+)?found\b|\b(?:can.?t|cannot|could ?n.?t|could not) (?:be )?f(?:ou|i)nd\b|does ?n.?t exist|does not exist)"_s,
         uR"(no longer exists|page (?:is unavailable|is missing|has been removed)|\A(?:error )?404\W*\z|404 error)"_s,
         uR"(nicht gefunden|sich (?:wohl )?ver(?:laufen|irrt)|you(?:.re| are| seem| look)(?: to be)? lost|wrong turn|existiert nicht|gibt es (?:leider )?nicht|introuvable|non trouvée?|n.existe (?:pas|plus))"_s,
         uR"(no (?:se )?(?:ha )?encontr(?:ad[oa]|ó)|no existe|não (?:foi )?encontrad[oa]|non (?:è stat. )?trovat[oa]|non esiste)"_s,
         uR"(niet (?:gevonden|vinden)|nicht finden|bestaat niet|nie znaleziono|nie istnieje|nenalezena?|nenájden|hittades inte|kunde inte hittas|ikke fundet)"_s,
         uR"(ikke funnet|fant ikke|ei löy(?:dy|tynyt)|nem található|nu a fost găsit|bulunamadı|δεν βρέθηκε|не найден|не знайден)"_s,
         uR"(見つかりません|找不到|未找到|不存在|찾을 수 없|tidak ditemukan|không tìm thấy|ไม่พบ|غير موجود|לא נמצא|नहीं मिला)"_s});
    return lineLike(words, page);
}

QString lineOnBeingOver(const html::PageFacts &page)
{
    return lineLike(wordsOnBeingOver(), page);
}

QString lineOnEnding(const QStringList &lines)
{
    static const QRegularExpression words = patternOfAny(
        {uR"((?:this|the|our) [\w' -]{0,40}(?:(?:has|have) (?:now )?(?:ended|expired|closed|finished)|(?:ended|finished|closed) (?:on|yesterday|last)|(?:is|are) (?:now )?(?:closed|over)(?=[.!,]|\z)|is no longer (?:available|valid|sold)))"_s,
         uR"((?:entries|registrations?|applications|bookings?|submissions) (?:(?:are|is|have|has) (?:now )?)?closed|we(?: no longer|.ve stopped| have stopped) (?:mak|sell|stock|carry|offer))"_s,
         uR"((?:ist|wurde) (?:leider |bereits )*(?:beendet|abgelaufen|vorbei)|(?:artikel|produkt|angebot) ist (?:leider )?nicht mehr|est (?:désormais )?(?:terminée?|expirée?|clos)\b)"_s,
         uR"(ha (?:finalizado|terminado|caducado)|è (?:terminat|scadut|conclus)[oa]|is (?:\w+ )?(?:afgelopen|verlopen)|(?:został[ao]?|jest) zakończon|dobiegła? końca|終了(?:いた)?しました)"_s,
         uR"(already (?:taken|took) place|(?:bereits|schon) stattgefunden|déjà eu lieu|ya (?:se ha celebrado|tuvo lugar)|si è già svolt|al plaatsgevonden|już się odbył)"_s});
    return lines.filter(words).value(0);
}

QString lineOnBeingOutOfOrder(const html::PageFacts &page)
{
    static const QRegularExpression words = patternOfAny(
        {uR"(internal server error|service (?:temporarily )?unavailable|bad gateway|something went wrong|an error (?:has )?occurred)"_s,
         uR"(there has been an? (?:critical )?error|application error|database (?:connection|error)|(?:fatal|parse|liquid|template) error)"_s,
         uR"((?:under|down for|scheduled) maintenance|maintenance mode|under construction|be back soon|wartungs(?:arbeiten|modus))"_s,
         uR"(fehler (?:ist )?aufgetreten|en maintenance|une erreur|en mantenimiento|(?:ocurrido|producido) un error|in manutenzione)"_s,
         uR"(em manutenção|(?:in|wegens) onderhoud|przerwa techniczna|w budowie|im aufbau|hier entsteht|wird (?:gerade |derzeit |zurzeit )?gewartet|(?:gleich|bald) wieder (?:für sie )?da|be right back|en construc(?:tion|ción)|in costruzione|технические работы|メンテナンス中|エラーが発生|维护中|점검 중)"_s,
         uR"(welcome to nginx|apache2? \w* ?default page|\Aindex of /|domain (?:is|may be) for sale|account (?:has been )?suspended)"_s,
         uR"(\A(?:undefined|null|\[object Object\]|\{\{.*\}\})\z|\Alorem ipsum)"_s});
    static const QRegularExpression crash(
        uR"((?:(?:Fatal|Parse) error|Warning|Notice)\s?: .{0,300}(?: on line \d|Stack trace)|Traceback \(most recent call last\)|SQLSTATE\[|Error filtering template|Liquid error|"error"\s*:\s*["{t])"_s);
    const qsizetype at = page.text.size() < 3000 ? page.text.indexOf(crash) : -1;
    return at >= 0 ? page.text.mid(at, 200) : lineLike(words, page);
}

bool isSoldOut(const html::PageFacts &page)
{
    // The whole line, as "Size S is sold out" leaves something to buy.
    static const QRegularExpression words = patternOfAny(
        {uR"(\A(?:(?:currently|temporarily|leider|derzeit|zurzeit|momentan|produit|article|producto|prodotto|produkt) )?)"
         uR"((?:sold out|out of stock|unavailable|ausverkauft|vergriffen|nicht (?:lieferbar|verfügbar|auf lager)|épuisée?|(?:en )?rupture de stock|indisponible|agotad[oa])"
         uR"(|esaurit[oa]|esgotad[oa]|uitverkocht|wyprzedan[ye]|niedostępny|slutsåld|udsolgt|utsolgt|vyprodáno|loppuunmyyty|tükendi|нет в наличии|売り切れ|在庫切れ|已售罄|품절)\W*\z)"_s});
    static const QRegularExpression anywhere = patternOfAny({words.pattern().remove(uR"(\A)"_s).remove(uR"(\W*\z)"_s)});
    return page.isSoldOut
           || (showsOwnPrice(page) && (page.hasDisabledButton || !page.hasOwnControls)
               && !page.lead.filter(page.hasDisabledButton ? anywhere : words).isEmpty());
}

QString noticeInPlaceOfAnOffer(const html::PageFacts &page)
{
    if (page.isArticle || (page.hasLeadControls && !page.hasDisabledButton))
        return {};
    // In a list, some products may well be sold out.
    if (!page.markedNotices.isEmpty() && (!page.hasOwnControls || page.hasDisabledButton)
        && (priceCountOf(page) == 0 || showsOwnPrice(page) || std::ranges::none_of(page.lead, hasPrice)))
        return page.markedNotices.first();
    const QString line = showsOwnPrice(page) ? page.lead.mid(1).filter(wordsOnBeingOver()).value(0) : QString();
    return line.size() < 150 ? line : QString();
}

QString unrenderedCodeIn(const html::PageFacts &page)
{
    static const QRegularExpression code(
        uR"(\[/?[a-z]+[_-][a-z_-]+(?: [^\]]*)?\]|\[[a-z]+ \w+=[^\]]*\]|\{%[^}]*%\}|\{\{(?:widget|block) [^}]*\}\})"_s);
    static const QRegularExpression sample(
        uR"(\[[a-z][\w-]+ id=[^\]]*\]|Example product title|Talk about your brand|Lorem ipsum dolor)"_s);
    const QString lead = page.lead.join(u' ');
    if (page.isArticle)
        return {};
    const QString found = QString(lead).remove(code).size() < 200 ? code.match(lead).captured() : QString();
    return found.isEmpty() ? sample.match(page.body.join(u' ')).captured() : found;
}

bool hasEmptyFields(const html::PageFacts &page)
{
    static const QRegularExpression placeholder(
        uR"(\b(?:undefined|NaN)\b|\[object Object\]|\{\{[^}]*\}\}|\$\{[^}]*\}|\A(?:null|None|Array)\z)"_s);
    static const QRegularExpression noAmount(
        uR"(\A(?:[\p{L} ]{1,12}: ?)?(?:\p{Sc}\s?(?:0(?:[.,]00?)?)?|(?:0(?:[.,]00?)?)?\s?(?:\p{Sc}|EUR|CHF|zł|kr|Kč))\z)"_s);
    static const QRegularExpression noName(uR"(\A[|–—·-] )"_s);
    const bool lacksName = page.hasEmptyHeading || page.title.contains(noName);
    const bool lacksPrice = !page.lead.filter(noAmount).isEmpty();
    const bool hasLittleToSay = lengthOf(page.lead) < 200;
    const auto price = std::ranges::find_if(page.lead, hasPrice);
    const bool costsNothing =
        page.describesItem && page.hasMainHeading && price != page.lead.end() && price->contains(noAmount);
    // A framework's script may yet fill its own placeholders.
    return costsNothing || (lacksName && (lacksPrice || (hasLittleToSay && !showsOwnPrice(page))))
           || (!page.isArticle && hasLittleToSay && !page.hasScripts && !page.lead.filter(placeholder).isEmpty());
}

bool isOnlyANote(const html::PageFacts &page)
{
    return lengthOf(page.lead) < 300 && lengthOf(page.body) < 600 && !page.describesItem && !showsOwnPrice(page)
           && !page.hasOwnControls && !page.hasOwnMedia && page.ownLinkCount < 3 && priceCountOf(page) == 0;
}

bool saysNotFound(const html::PageFacts &page)
{
    return page.isMarkedAsMissing || !lineOnNotFound(page).isEmpty();
}

bool asksForConsent(const html::PageFacts &page)
{
    static const QRegularExpression words = patternOfAny(
        {uR"(\bconsent|before you continue|we value your privacy|(?:accept|allow|we use|uses) (?:all )?cookies|cookie.(?:settings|einstellungen))"_s,
         uR"(einwilligung|bevor sie fortfahren|cookies (?:akzeptieren|zulassen)|are you (?:over )?(?:18|21)|(?:verify|confirm) your age)"_s});
    // A banner that lies over a page leaves its title alone.
    return (page.title.contains(words) || (page.headings.size() == 1 && page.headings.first().contains(words)))
           && page.text.size() < 3000;
}

bool asksIfHuman(const html::PageFacts &page)
{
    static const QRegularExpression words = patternOfAny(
        {uR"(\Ajust a moment\W*\z|(?<!protected by re)(?<!protected by h)captcha|are you (?:a )?(?:human|robot)|checking your browser|access denied)"_s,
         uR"(verify you are (?:a )?human|request unsuccessful|pardon our interruption|waiting room|you are (?:now )?in (?:the )?(?:line|queue))"_s});
    return !lineLike(words, page).isEmpty();
}

bool hasPrice(const QString &passage)
{
    static const QRegularExpression price(
        uR"(\d\s?(?:\p{Sc}|円|元|원|(?:EUR|CHF|USD|GBP|PLN|SEK|TL|zł|kr|Kč|Ft|lei|руб)(?!\p{L}))|(?:\p{Sc}|EUR|CHF|USD|kr\.?)\s?\d)"_s);
    return passage.contains(price);
}

bool offersSomething(const html::PageFacts &page)
{
    return page.describesItem || std::ranges::any_of(page.lead, hasPrice);
}

bool showsOwnPrice(const html::PageFacts &page)
{
    const auto prices = std::ranges::count_if(page.lead, hasPrice);
    return page.hasMainHeading && prices > 0 && prices < 4;
}

qsizetype priceCountOf(const html::PageFacts &page)
{
    return std::ranges::count_if(page.body, hasPrice);
}

qsizetype lengthOf(const QStringList &passages)
{
    return passages.join(u' ').size();
}

} // namespace linkdesk::features
