#include "models/formats/decks/drawing_xml.h"

#include "models/core/text.h"

#include <QLocale>

namespace linkdesk::decks {

QString xmlText(const QString &text)
{
    // Going through UTF-8 replaces half a surrogate pair.
    return QString::fromUtf8(text.toUtf8())
        .removeIf([](QChar c) { return c.unicode() < 0x20 || c.unicode() >= 0xfffe; })
        .toHtmlEscaped();
}

QString fillXml(const QString &color)
{
    return uR"(<a:solidFill><a:schemeClr val="%1"/></a:solidFill>)"_s.arg(color);
}

QString hairlineXml(const QString &element)
{
    return uR"(<%1 w="9525">%2</%1>)"_s.arg(element, fillXml(u"bg2"_s));
}

QString runPropertiesXml(const QString &element, const Paragraph &paragraph)
{
    const QStringList colors{u"tx1"_s, u"tx2"_s, u"accent3"_s, u"accent6"_s};
    return uR"(<%1 lang="%2" sz="%3" b="%4">%5</%1>)"_s.arg(
        element, QLocale().bcp47Name(), QString::number(paragraph.points * 100),
        QString::number(paragraph.isBold ? 1 : 0), fillXml(colors.at(static_cast<int>(paragraph.ink))));
}

QString paragraphXml(const Paragraph &paragraph, bool isRightAligned)
{
    return uR"(<a:p><a:pPr algn="%1"/><a:r>%2<a:t>%3</a:t></a:r></a:p>)"_s.arg(
        isRightAligned ? u"r"_s : u"l"_s, runPropertiesXml(u"a:rPr"_s, paragraph), xmlText(paragraph.text));
}

QString emusOf(int pixels)
{
    return QString::number(pixels * 9525);
}

QString offsetAndExtentXml(const QRect &place)
{
    return uR"(<a:off x="%1" y="%2"/><a:ext cx="%3" cy="%4"/>)"_s.arg(emusOf(place.x()), emusOf(place.y()),
                                                                      emusOf(place.width()), emusOf(place.height()));
}

} // namespace linkdesk::decks
