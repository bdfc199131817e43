#include "models/features/drafts/sms_cost.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "models/features/drafts/sms.h"

namespace linkdesk::features {

namespace {

/// A file's last line break is not sent, and its others are one character each.
QString asSent(QString text)
{
    text.replace(u"\r\n"_s, u"\n"_s);
    while (text.endsWith(u'\n'))
        text.chop(1);
    return text;
}

QString smsSizeText(const SmsSize &size)
{
    return Tr::tr("%1 (length %2 in %3)")
        .arg(size.segments == 1 ? Tr::tr("1 segment") : Tr::tr("%1 segments").arg(numberText(size.segments)),
             numberText(size.units), size.isGsm() ? u"GSM-7"_s : u"UCS-2"_s);
}

/// The characters that count twice in GSM-7, if they cost the text a segment.
QStringList doubleCharactersOf(const QString &text)
{
    QStringList doubles;
    if (SmsSize::of(QString(text.size(), u'a')).segments == SmsSize::of(text).segments)
        return doubles;
    for (const QChar c : text) {
        if (SmsSize::of(c).units == 2 && !doubles.contains(QString(c)))
            doubles.append(c);
    }
    return doubles;
}

/// One that cannot be seen goes by its number.
QString characterNames(const QStringList &characters)
{
    constexpr qsizetype maxNamed = 8;
    QStringList names = characters.mid(0, maxNamed);
    for (QString &name : names) {
        const char32_t code = name.toUcs4().constFirst();
        if (QChar::isSpace(code) || QChar::isMark(code) || !QChar::isPrint(code))
            name = u"U+%1"_s.arg(static_cast<uint>(code), 4, 16, QChar(u'0')).toUpper();
    }
    return names.join(u' ');
}

} // namespace

bool isSms(const Draft &draft)
{
    constexpr qsizetype longest = 2000;
    return draft.format() == Draft::Format::Text && !draft.text().isEmpty() && draft.text().size() <= longest;
}

bool looksLikeSms(const Draft &draft)
{
    constexpr qsizetype mostLines = 4;
    return isSms(draft) && QString(draft.text()).remove(u'\r').split(u'\n', Qt::SkipEmptyParts).size() <= mostLines;
}

SmsCost SmsCost::of(const QString &before, const QString &after, const QString &shown)
{
    const SmsSize size = SmsSize::of(asSent(after));
    QStringList sentences{before == after ? Tr::tr("As an SMS: %1.").arg(smsSizeText(size))
                                          : Tr::tr("As an SMS: %1 with long links, %2 with short ones.")
                                                .arg(smsSizeText(SmsSize::of(asSent(before))), smsSizeText(size)),
                          Tr::tr("That leaves room for %1 more.").arg(numberText(size.unitsLeft))};
    const QStringList characters = size.isGsm() ? doubleCharactersOf(asSent(after)) : size.beyondGsm;
    if (!size.isGsm())
        sentences.append(
            Tr::tr("Without %1 it would be GSM-7, which holds over twice as much.").arg(characterNames(characters)));
    else if (!characters.isEmpty())
        sentences.append(Tr::tr("Each %1 counts twice, which costs a segment.").arg(characterNames(characters)));

    SmsCost cost{{size.isGsm() && size.segments <= 1 ? Tone::Neutral : Tone::Warning, sentences.join(u' ')}};
    for (const QString &character : characters) {
        for (qsizetype at = shown.indexOf(character); at >= 0; at = shown.indexOf(character, at + 1))
            cost.costly.append({at, at + character.size()});
    }
    return cost;
}

} // namespace linkdesk::features
