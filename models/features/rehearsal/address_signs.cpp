#include "models/features/rehearsal/address_signs.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"
#include "models/domain/links/url_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <span>

namespace linkdesk::features {
namespace {

QRegularExpression wordsLike(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

/// Matches a whole segment of a path, or the first label of a host.
QRegularExpression segmentLike(const QString &pattern)
{
    return wordsLike(uR"(/(?:%1)(?:[./;]|\z))"_s.arg(pattern));
}

QString decodedText(const QString &text)
{
    return toQString(links::percentDecoded(text.toStdString()));
}

bool isIdentifier(const QString &parameter)
{
    static const QRegularExpression name =
        wordsLike(uR"(\A(?:id|p|pid|sku|isbn|(?:page|product|item|article)_?id|product|item|article)\z)"_s);
    return parameter.contains(name);
}

QStringList pairsIn(const QString &url)
{
    return url.section(u'#', 0, 0).section(u'?', 1).split(u'&', Qt::SkipEmptyParts);
}

} // namespace

QString withoutQuery(const QString &url)
{
    return url.section(u'#', 0, 0).section(u'?', 0, 0);
}

bool isHomeAddress(const QString &url)
{
    static const QRegularExpression home = wordsLike(
        uR"(\A(?:/([a-z]{2})(?:[-_/][a-z]{2})?)?(?:/(?:index|default|home|homepage|start|startseite|accueil|inicio|m|mobile)(?:\.\w+)?)?/?\z)"_s);
    static const QRegularExpression route =
        wordsLike(uR"(#!?/\w|[?&](?:id|p|page|page_id|route|controller|q|s|cat|category|product\w*)=[^&])"_s);
    const QRegularExpressionMatch match = home.match(links::resolvedPathOf(url));
    const QString locale = match.captured(1);
    return match.hasMatch() && !url.contains(route)
           && (locale.isEmpty() || QLocale::codeToLanguage(locale) > QLocale::C
               || QLocale::codeToTerritory(locale) != QLocale::AnyTerritory);
}

bool isErrorAddress(const QString &url)
{
    static const QRegularExpression error = segmentLike(
        u"404|410|500|errors?|errorpage|(?:page[-_]?)?not[-_]?found|fehler|(?:seite-)?nicht-gefunden|erreur|no-?route|maintenance"_s);
    static const QRegularExpression parameter =
        wordsLike(uR"([?&](?:(?:error|controller|route)=(?:404|(?:page|error/)?not)|not_?-?found\b|aspxerrorpath=))"_s);
    return links::resolvedPathOf(url).contains(error) || url.contains(parameter);
}

bool isLoginAddress(const QString &url)
{
    static const QRegularExpression login = segmentLike(
        u"(?:wp-)?log-?in|sign[-_]?in|sso|auth|oauth2?|authorize|anmeld(?:en|ung)|connexion|password|accounts?|konto"_s);
    return withoutQuery(url).contains(login);
}

bool isJoiningAddress(const QString &url)
{
    static const QRegularExpression joining =
        segmentLike(uR"(regist\w+|sign[-_]?up|join|create[-_]?account|inscription|konto-erstellen)"_s);
    return links::resolvedPathOf(url).contains(joining);
}

bool isConsentAddress(const QString &url)
{
    static const QRegularExpression consent = segmentLike(
        uR"([\w-]*consent[\w-]*|cookie-?(?:wall|notice|gate|check|hinweis)|age-?(?:gate|check|verification)|einwilligung|zustimmung|gdpr)"_s);
    return withoutQuery(url).contains(consent);
}

bool isSearchAddress(const QString &url)
{
    static const QRegularExpression search = segmentLike(
        uR"((?:catalog)?search\w*|suche|suchergebnis\w*|recherche|busca\w*|busqueda|cerca|ricerca|zoeken|szukaj)"_s);
    static const QRegularExpression term = wordsLike(uR"([?&](?:q|s|query|search\w*|keywords?)=[^&])"_s);
    return links::resolvedPathOf(url).contains(search) || url.contains(term);
}

bool isArticleAddress(const QString &url)
{
    static const QRegularExpression folder = wordsLike(uR"(/(?:blogs?|journal|magazine?|news|ratgeber)/[^/])"_s);
    return links::resolvedPathOf(url).contains(folder);
}

bool isWholeRangeAddress(const QString &url)
{
    static const QRegularExpression all = wordsLike(
        uR"(/(?:all|alle|all-products|alle-produkte|tous|todos|tutti|shop|store|products|produkte|catalog(?:ue)?|katalog|sklep|boutique|tienda)(?:\.html?)?/?\z)"_s);
    return links::resolvedPathOf(url).contains(all);
}

bool isItemAddress(const QString &url)
{
    static const QRegularExpression folder = wordsLike(
        uR"(/(?:p|dp|products?|produ[ck]t(?:e|en|y|o|os)?|produits?|produtos?|prodott[oi]|items?|artikel|books?|buch|urun|tovar)/[^/]|\d{5})"_s);
    return links::resolvedPathOf(url).contains(folder);
}

QStringList identifiersIn(const QString &url)
{
    QStringList pairs = pairsIn(url);
    pairs.removeIf([](const QString &pair) { return !isIdentifier(pair.section(u'=', 0, 0)); });
    pairs.sort();
    return pairs;
}

bool hasIdentifier(const QString &url)
{
    return !identifiersIn(url).isEmpty();
}

bool isDiscountAddress(const QString &url)
{
    static const QRegularExpression folder = wordsLike(uR"(/(?:discount|coupon|voucher|gutschein)/[^/])"_s);
    return links::resolvedPathOf(url).contains(folder);
}

bool isFileAddress(const QString &url)
{
    static const QRegularExpression ending =
        wordsLike(uR"(\.(?:pdf|zip|epub|ics|docx?|xlsx?|pptx?|jpe?g|png|mp[34])\z)"_s);
    return links::resolvedPathOf(url).contains(ending);
}

bool pointsBackTo(const QString &url, const QString &earlier)
{
    // These tell a site where a visitor came from, and lead nowhere.
    static const QRegularExpression origin =
        wordsLike(uR"(\A(?:utm_\w+|from|ref|referr?er|source|src|origin|via|old\w*|(?:redirected|moved)_?from)\z)"_s);
    const QString path = decodedText(links::resolvedPathOf(earlier));
    if (path == decodedText(links::resolvedPathOf(url)) && links::hostOf(url) == links::hostOf(earlier))
        return false;
    for (const QStringList pairs = pairsIn(url); const QString &pair : pairs) {
        const QString value = decodedText(pair.section(u'=', 1));
        const QString unpacked = QString::fromUtf8(
            QByteArray::fromBase64(QString(value).replace(u'-', u'+').replace(u'_', u'/').toLatin1()));
        for (const QString &text : {decodedText(value), unpacked}) {
            const QString named = withoutQuery(text);
            if (!pair.section(u'=', 0, 0).contains(origin)
                && (named == path || named.endsWith(links::hostOf(earlier) + path)
                    || named == decodedText(withoutQuery(earlier))))
                return true;
        }
    }
    return false;
}

QString impossibleSiblingOf(const QString &url, const QString &word)
{
    static const QRegularExpression ending(uR"(\.[A-Za-z]{2,5}\z)"_s);
    static const QRegularExpression number(uR"(\d+)"_s);
    static const QRegularExpression longNumber(uR"(\A\d+\z|\d{3})"_s);
    static const QRegularExpression words(uR"((?:[A-Za-z]|%\w\w){3,}(?:[-_](?:[A-Za-z]|%\w\w)+(?=[-_]|\z))*)"_s);
    const QString noSuchNumber = QString::number(900'000'000 + qHash(word) % 99'999'999);
    for (const QStringList pairs = pairsIn(url); const QString &pair : pairs) {
        if (const QString name = pair.section(u'=', 0, 0); isIdentifier(name))
            return withoutQuery(url) + u'?' + name + u'='
                   + (pair.section(u'=', 1).contains(number) ? noSuchNumber : word);
    }
    QStringList segments = links::resolvedPathOf(url).split(u'/');
    const qsizetype last = segments.size() - (segments.last().isEmpty() && segments.size() > 2 ? 2 : 1);
    // Many shops go by a number in the folder, and pass over the name after it.
    for (QString &folder : std::span(segments.data(), static_cast<std::size_t>(last))) {
        if (folder.contains(longNumber))
            folder.replace(number, noSuchNumber);
    }
    const QString suffix = ending.match(segments[last]).captured();
    QString stem = segments[last].chopped(suffix.size());
    segments[last] =
        (stem.contains(number) && !stem.contains(u'%') ? stem.replace(words, word).replace(number, noSuchNumber) : word)
        + suffix;
    return homeAddressOf(url).chopped(1) + segments.join(u'/');
}

QString homeAddressOf(const QString &url)
{
    return withoutQuery(url).section(u'/', 0, 2) + u'/';
}

} // namespace linkdesk::features
