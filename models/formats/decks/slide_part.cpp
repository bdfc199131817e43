#include "models/formats/decks/slide_part.h"

#include "models/core/text.h"
#include "models/formats/decks/drawing_xml.h"

namespace linkdesk::decks {

namespace {

constexpr QStringView presentationNamespaces =
    uR"(xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" )"
    uR"(xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" )"
    uR"(xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships")";

QString shapeTreeXml(const QString &shapes)
{
    return uR"(<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>%1</p:spTree>)"_s
        .arg(shapes);
}

QString boxXml(const TextBox &box, int id)
{
    const bool isCard = box.kind == TextBox::Kind::Card;
    QString paragraphs;
    for (const Paragraph &paragraph : box.paragraphs)
        paragraphs += paragraphXml(paragraph);
    const QString shape =
        isCard
            ? uR"(<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val 7000"/></a:avLst></a:prstGeom><a:noFill/>)"_s
                  + hairlineXml(u"a:ln"_s)
            : uR"(<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/>)"_s;
    return uR"(<p:sp><p:nvSpPr><p:cNvPr id="%1" name="%2"/><p:cNvSpPr/><p:nvPr>%3</p:nvPr></p:nvSpPr><p:spPr><a:xfrm>%4</a:xfrm>%5</p:spPr>)"
           uR"(<p:txBody><a:bodyPr wrap="square" lIns="%6" tIns="%6" rIns="%6" bIns="0" anchor="%7"><a:normAutofit/></a:bodyPr>%8</p:txBody></p:sp>)"_s
               .arg(QString::number(id), xmlText(box.paragraphs.value(0).text.left(40)),
                    box.kind == TextBox::Kind::Title ? uR"(<p:ph type="title"/>)"_s : QString(),
                    offsetAndExtentXml(box.place), shape, emusOf(isCard ? 11 : 0),
                    isCard || box.kind == TextBox::Kind::Footnote ? u"t"_s : u"ctr"_s,
                    paragraphs.isEmpty() ? u"<a:p/>"_s : paragraphs);
}

QString graphicFrameXml(int id, const QString &name, const QRect &place, const QString &kind, const QString &content)
{
    return uR"(<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="%1" name="%2" descr="%2"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>)"
           uR"(<p:xfrm>%3</p:xfrm><a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/%4">%5)"
           uR"(</a:graphicData></a:graphic></p:graphicFrame>)"_s.arg(QString::number(id), xmlText(name),
                                                                     offsetAndExtentXml(place), kind, content);
}

QString tableXml(const Table &table)
{
    QString borders;
    for (const QString &side : {u"a:lnL"_s, u"a:lnR"_s, u"a:lnT"_s})
        borders += uR"(<%1 w="0"><a:noFill/></%1>)"_s.arg(side);
    borders += hairlineXml(u"a:lnB"_s);
    QString xml = uR"(<a:tbl><a:tblPr firstRow="1"/><a:tblGrid>)"_s;
    for (const int width : table.columnWidths)
        xml += uR"(<a:gridCol w="%1"/>)"_s.arg(emusOf(width));
    xml += u"</a:tblGrid>";
    for (const QList<Paragraph> &row : table.rows) {
        xml += uR"(<a:tr h="%1">)"_s.arg(emusOf(table.place.height() / static_cast<int>(table.rows.size())));
        for (qsizetype i = 0; i < table.columnWidths.size(); ++i)
            xml +=
                uR"(<a:tc><a:txBody><a:bodyPr/>%1</a:txBody><a:tcPr marT="0" marB="0" anchor="ctr">%2<a:noFill/></a:tcPr></a:tc>)"_s
                    .arg(paragraphXml(row.value(i, {u"–"_s}), i > 0), borders);
        xml += u"</a:tr>";
    }
    return xml + u"</a:tbl>"_s;
}

QString emptyTitleXml()
{
    return boxXml({TextBox::Kind::Title, {40, 22, 1000, 50}}, 2);
}

} // namespace

QString slideXml(const Slide &slide)
{
    QString shapes;
    int id = 1;
    for (const TextBox &box : slide.boxes)
        shapes += boxXml(box, ++id);
    for (int relationship = 2; const Chart &chart : slide.charts)
        shapes += graphicFrameXml(
            ++id, chart.title, chart.place, u"chart"_s,
            uR"(<c:chart xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" r:id="rId%1"/>)"_s.arg(
                relationship++));
    for (const Table &table : slide.tables)
        shapes += graphicFrameXml(++id, table.rows.first().first().text, table.place, u"table"_s, tableXml(table));
    return u"<p:sld %1><p:cSld>%2</p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sld>"_s.arg(
        presentationNamespaces, shapeTreeXml(shapes));
}

QString masterXml(const Look &look)
{
    const QString logo =
        look.logo.isEmpty()
            ? QString()
            : uR"(<p:pic><p:nvPicPr><p:cNvPr id="3" name="Logo"/><p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr userDrawn="1"/></p:nvPicPr>)"
              uR"(<p:blipFill><a:blip r:embed="rId3"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>)"
              uR"(<p:spPr><a:xfrm>%1</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr></p:pic>)"_s.arg(
                  offsetAndExtentXml(look.logoPlace));
    return uR"(<p:sldMaster %1><p:cSld><p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>%2</p:cSld>)"
           uR"(<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" )"
           uR"(accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>)"
           uR"(<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>)"
           uR"(<p:txStyles><p:titleStyle><a:lvl1pPr algn="l"><a:defRPr sz="2200" b="1">%3<a:latin typeface="+mj-lt"/></a:defRPr></a:lvl1pPr></p:titleStyle>)"
           uR"(<p:bodyStyle/><p:otherStyle/></p:txStyles></p:sldMaster>)"_s.arg(
               presentationNamespaces, shapeTreeXml(emptyTitleXml() + logo), fillXml(u"tx1"_s));
}

QString layoutXml()
{
    return uR"(<p:sldLayout %1 type="titleOnly"><p:cSld name="Title Only">%2</p:cSld></p:sldLayout>)"_s.arg(
        presentationNamespaces, shapeTreeXml(emptyTitleXml()));
}

QString themeXml(const Look &look)
{
    QString colors;
    for (const auto &[name, value] : {std::pair{u"dk1"_s, u"1B2130"_s},
                                      {u"lt1"_s, u"FFFFFF"_s},
                                      {u"dk2"_s, u"5F6879"_s},
                                      {u"lt2"_s, u"E2E5EA"_s},
                                      {u"accent1"_s, look.accent},
                                      {u"accent2"_s, u"E69F00"_s},
                                      {u"accent3"_s, u"147A4B"_s},
                                      {u"accent4"_s, u"CC79A7"_s},
                                      {u"accent5"_s, u"1B2130"_s},
                                      {u"accent6"_s, u"C0302F"_s},
                                      {u"hlink"_s, look.accent},
                                      {u"folHlink"_s, u"5F6879"_s}})
        colors += uR"(<a:%1><a:srgbClr val="%2"/></a:%1>)"_s.arg(name, value);
    // Windows and macOS both have this typeface. The format asks for three of each kind of style.
    const QString font = uR"(<a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/>)"_s;
    const QString fill = fillXml(u"phClr"_s);
    return uR"(<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Linkdesk"><a:themeElements>)"
           uR"(<a:clrScheme name="Linkdesk">%1</a:clrScheme><a:fontScheme name="Linkdesk"><a:majorFont>%2</a:majorFont><a:minorFont>%2</a:minorFont></a:fontScheme>)"
           uR"(<a:fmtScheme name="Linkdesk"><a:fillStyleLst>%3</a:fillStyleLst><a:lnStyleLst>%4</a:lnStyleLst><a:effectStyleLst>%5</a:effectStyleLst>)"
           uR"(<a:bgFillStyleLst>%3</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>)"_s.arg(
               colors, font, fill.repeated(3), uR"(<a:ln w="9525">%1</a:ln>)"_s.arg(fill).repeated(3),
               u"<a:effectStyle><a:effectLst/></a:effectStyle>"_s.repeated(3));
}

QString presentationXml(qsizetype slideCount)
{
    QString slides;
    for (qsizetype i = 0; i < slideCount; ++i)
        slides += uR"(<p:sldId id="%1" r:id="rId%2"/>)"_s.arg(QString::number(256 + i), QString::number(2 + i));
    return uR"(<p:presentation %1><p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst><p:sldIdLst>%2</p:sldIdLst>)"
           uR"(<p:sldSz cx="%3" cy="%4"/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>)"_s.arg(
               presentationNamespaces, slides, emusOf(slideSize.width()), emusOf(slideSize.height()));
}

} // namespace linkdesk::decks
