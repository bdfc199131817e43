#include "models/core/text.h"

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

QString nameKey(const QString &name)
{
    return name.trimmed().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace linkdesk
