#include "models/formats/sheets/headings.h"

#include "models/core/text.h"
#include "models/formats/sheets/written_zones.h"

#include <QHash>
#include <QRegularExpression>

namespace linkdesk::sheets {
namespace {

/// The spellings of a field's heading, by their Meaning::Strength. The very first is our own.
struct Spellings
{
    QStringView released;
    QStringView known;
    QStringView hints;
};

/// In the order of Field.
constexpr std::array<Spellings, static_cast<std::size_t>(Field::FirstPlain)> spellingsOfFields{{
    {u"Destination|url|long url|destination url|original url|target|target url|landing page|long link|ziel|ziel url",
     u"final url|full url|tagged url|utm url|utm link|campaign url|tracking url|tracking link|website url|page url|"
     u"landing page url|landing url|destination link|redirect to|new url|zielseite|zieladresse|ziellink|destino|"
     u"url de destino|página de destino|url de destination|page de destination|destinazione|bestemming|doel url"},
    {u"Alias|slug|custom alias|short code|custom slug|back half|kurzname",
     u"slashtag|custom back half|vanity|short name|wunschkürzel"},
    {u"Custom link|custom links|custom bitlink"},
    {u"Short link|short url|bitlink|kurzlink"},
    {u"Title|titel|link title", u"link name|titre|título|titolo|tytuł|otsikko|заголовок|タイトル|标题"},
    {u"Campaign|campaign name|kampagne",
     u"kampagnenname|campagne|nom de la campagne|nom de campagne|campaña|nombre de campaña|nombre de la campaña|"
     u"campanha|nome da campanha|campagna|nome campagna|campagnenaam|kampania|nazwa kampanii|"
     u"kampanj|kampanje|kampanja|kampanya|"
     u"kampaň|кампания|キャンペーン|キャンペーン名|活动|캠페인"},
    {u"Channel|kanal", u"marketing channel|canal|canale|kanaal|kanał|kanava|канал|チャネル|渠道|채널"},
    {u"Tags|tag|labels", u"schlagwörter|étiquettes|etiquetas|etichette|tagi"},
    {u"Starts|start|starts at|start date|valid from|valid since|beginn|gültig ab",
     u"starts on|active from|live from|startdatum|startdato|début|date de début|inicio|fecha de inicio|fecha inicio|"
     u"data de início|inizio|data inizio|data di inizio|begindatum|geldig vanaf|data rozpoczęcia|дата начала|開始日"},
    {u"Expires|expires at|expires on|expiry|expiry date|expiration|expiration date|ends|end|ends at|end date|"
     u"valid until|ende|ablauf|ablaufdatum|gültig bis",
     u"ends on|valid to|valid through|active until|expire date|enddatum|läuft ab|fin|date de fin|date d'expiration|"
     u"expire le|fecha de fin|fecha fin|caducidad|fecha de caducidad|vencimiento|válido hasta|expira|data de fim|"
     u"data de término|validade|válido até|scadenza|data fine|data di fine|einddatum|vervaldatum|geldig tot|slutdatum|"
     u"slutdato|data zakończenia|ważny do|дата окончания|終了日|有効期限"},
    {u"Fallback|fallback url|fallback page|expired url", u"ausweichseite|ersatzseite"},
    {u"Private|privat"},
    {{}, u"Start time|startzeit|heure de début|hora de inicio|ora inizio|starttijd|begintijd"},
    {{}, u"End time|expiry time|expiration time|endzeit|heure de fin|hora de fin|hora fin|ora fine|eindtijd"},
    {{}, u"Time zone|tz|zeitzone|fuseau horaire|zona horaria|fuso horário|fuso orario|tijdzone"},
    {{},
     u"utm_source|campaign source|kampagnenquelle|source de la campagne|fuente de la campaña|origem da campanha|"
     u"źródło kampanii",
     u"source|traffic source|quelle|fuente|fonte|origem|origen|sorgente|bron|źródło|källa|kilde|источник|参照元|来源"},
    {{},
     u"utm_medium|campaign medium|kampagnenmedium|support de la campagne|medio de la campaña|mídia da campanha|"
     u"medium kampanii",
     u"medium|support|medio|meio|mídia|mezzo|メディア|媒介"},
    {{}, u"utm_campaign"},
    {{},
     u"utm_term|campaign term|kampagnenbegriff|terme de la campagne|término de la campaña|termo da campanha|"
     u"hasło kampanii",
     u"term|keyword|keywords|begriff|suchbegriff|terme|término|termo|termine"},
    {{},
     u"utm_content|campaign content|kampagneninhalt|contenu de la campagne|contenido de la campaña|"
     u"conteúdo da campanha|treść kampanii",
     u"content|ad content|inhalt|contenu|contenido|conteúdo|contenuto|inhoud"},
    {{}, u"UTM parameters"},
    {{}, u"Also answers to|further aliases|antwortet auch auf|weitere aliasse"},
    {{}, u"Click limit|max clicks|klicklimit"},
    {u"Code kind"},
    {u"State"},
    {u"Paused"},
    {u"Effective end"},
    {u"Created"},
    {u"Owner"},
    {{}, u"Code path"},
    {{}, u"Held until"},
    {{}, u"Routing rules"},
    {{}, u"Split variants"},
    {{}, u"Clicks used"},
    {{}, u"Version"},
}};

QHash<QString, Meaning> meaningsByKey()
{
    QHash<QString, Meaning> meanings;
    for (std::size_t field = 0; field < spellingsOfFields.size(); ++field) {
        const auto &[released, known, hints] = spellingsOfFields[field];
        for (const auto &[spellings, strength] :
             {std::pair{released, Meaning::Released}, {known, Meaning::Known}, {hints, Meaning::Hint}}) {
            for (const QStringView spelling : spellings.tokenize(u'|', Qt::SkipEmptyParts))
                meanings.insert(headingKey(spelling.toString()), {static_cast<Field>(field), strength});
        }
    }
    forEachPlainField([&](Field plain, const auto &) {
        meanings.insert(headingKey(headingOf(plain)), {plain, Meaning::Released});
    });
    return meanings;
}

bool canHaveZone(Field field)
{
    return field == Field::Starts || field == Field::Ends || field == Field::StartTime || field == Field::EndTime;
}

} // namespace

QString headingOf(Field field)
{
    if (field < Field::FirstPlain) {
        const Spellings &spellings = spellingsOfFields.at(static_cast<std::size_t>(field));
        return (spellings.released.isEmpty() ? spellings.known : spellings.released).toString().section(u'|', 0, 0);
    }
    QString heading;
    forEachPlainField([&](Field plain, const auto &linkField) {
        if (plain == field)
            heading = QString::fromUtf8(linkField.heading);
    });
    return heading;
}

QString nameOf(Field field)
{
    // The fields that only exports have keep their headings, which are the same in every language.
    const QMap<Field, QString> names{{Field::Destination, Tr::tr("Destination")}, {Field::Title, Tr::tr("Title")},
                                     {Field::Campaign, Tr::tr("Campaign")},       {Field::Channel, Tr::tr("Channel")},
                                     {Field::Starts, Tr::tr("Starts")},           {Field::Ends, Tr::tr("Expires")},
                                     {Field::Fallback, Tr::tr("Fallback")},       {Field::Zone, Tr::tr("Time zone")},
                                     {Field::StartTime, Tr::tr("Start time")},    {Field::EndTime, Tr::tr("End time")}};
    return names.value(field, headingOf(field));
}

std::optional<Meaning> meaningOf(const QString &heading)
{
    static const QHash<QString, Meaning> meanings = meaningsByKey();
    static const QRegularExpression note(uR"([\[\n].*)"_s, QRegularExpression::DotMatchesEverythingOption);
    if (const auto found = meanings.find(headingKey(heading)); found != meanings.end())
        return *found;
    // A description on a second line, or a zone, is not part of the name.
    const QString name = heading.left(100).remove(note);
    const auto found = meanings.find(headingKey(withoutZone(name)));
    if (found != meanings.end() && (name == withoutZone(name) || canHaveZone(found->field)))
        return Meaning{found->field, std::min(found->strength, Meaning::Known)};
    const std::optional<Field> utm = utmFieldIn(heading);
    return utm ? std::optional(Meaning{*utm}) : std::nullopt;
}

std::optional<Field> utmFieldIn(const QString &heading)
{
    static const QRegularExpression name(
        uR"((?<![?&a-z])utm[ _-]?(?:(source)|(medium)|(campaign)|(term)|(content))\b)"_s);
    const QString text = heading.left(100).toLower();
    const QRegularExpressionMatch match = name.match(text);
    if (!match.hasMatch() || text.contains(u"://") || text.indexOf(name, match.capturedEnd()) >= 0)
        return std::nullopt;
    return utmFields.at(match.lastCapturedIndex() - 1);
}

qsizetype countKnownHeadings(const QStringList &cells)
{
    return std::ranges::count_if(
        cells, [](const QString &cell) { return !cell.isEmpty() && (meaningOf(cell) || isPlainLink(cell)); });
}

QString headingKey(const QString &heading)
{
    const QString name = nameKey(heading.left(60).section(u'(', 0, 0)).normalized(QString::NormalizationForm_KD);
    QString key;
    std::ranges::copy_if(name, std::back_inserter(key), [](QChar c) { return c.isLetterOrNumber(); });
    return key;
}

bool isHeadedAs(const QString &heading, QStringView spellings)
{
    return spellings.toString().remove(u' ').split(u'|').contains(headingKey(heading));
}

bool isPlainLink(const QString &heading)
{
    return isHeadedAs(heading, u"link|links");
}

bool speaksOfLinks(const QString &heading)
{
    static const QRegularExpression word(u"url|link|lien|enlace|odkaz|lank|ссылк|リンク|链接"_s);
    const std::optional<Meaning> meaning = meaningOf(heading);
    return (meaning && meaning->field == Field::Destination) || headingKey(heading).contains(word);
}

QStringList resultHeadings()
{
    return {u"Linkdesk short link"_s, u"Linkdesk error"_s};
}

QStringList withResultHeadingsMended(QStringList headings)
{
    for (const QStringList names = resultHeadings(); const QString &name : names)
        std::ranges::replace_if(
            headings, [key = headingKey(name)](const QString &heading) { return headingKey(heading) == key; }, name);
    return headings;
}

} // namespace linkdesk::sheets
