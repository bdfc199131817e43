#include "models/core/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace linkdesk {

qsizetype characterCount(QStringView text)
{
    return std::ranges::count_if(text, [](QChar c) { return !c.isLowSurrogate(); });
}

bool hasControlCharacter(QStringView text)
{
    return !text.isValidUtf16()
           || std::ranges::any_of(text, [](QChar c) { return c.category() == QChar::Other_Control; });
}

QString abridged(const QString &text)
{
    constexpr qsizetype room = 100;
    if (text.size() <= room)
        return text;
    return text.left(text[room].isLowSurrogate() ? room - 1 : room) + u'…';
}

std::optional<int> readWholeNumber(const QString &text)
{
    static const QRegularExpression shape(uR"(\A(?:[0-9]+|[1-9][0-9]{0,2}([,.'’\h])[0-9]{3}(?:\1[0-9]{3})*)\z)"_s);
    const QRegularExpressionMatch match = shape.match(text.trimmed());
    bool fits = false;
    const int number = match.captured().remove(match.captured(1)).toInt(&fits);
    return fits ? std::optional(number) : std::nullopt;
}

QString nameKey(const QString &name)
{
    return name.trimmed().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace linkdesk
