#include "models/formats/decks/chart_part.h"

#include "models/core/text.h"
#include "models/formats/decks/drawing_xml.h"
#include "models/formats/sheets/table_writer.h"

namespace linkdesk::decks {

namespace {

constexpr QStringView chartAxisIds = uR"(<c:axId val="1"/><c:axId val="2"/>)";

/// The angle is left to the program that shows the deck: at a fixed one, LibreOffice sets labels beside their bars.
QString smallTextXml()
{
    return u"<c:txPr><a:bodyPr/><a:lstStyle/><a:p><a:pPr>%1</a:pPr></a:p></c:txPr>"_s.arg(
        runPropertiesXml(u"a:defRPr"_s, {.points = 10, .ink = Ink::Muted}));
}

QString richTextXml(const Paragraph &paragraph)
{
    return u"<c:tx><c:rich><a:bodyPr/><a:lstStyle/>%1</c:rich></c:tx>"_s.arg(paragraphXml(paragraph));
}

QString pointsXml(const QStringList &values, qsizetype count)
{
    QString xml = uR"(<c:ptCount val="%1"/>)"_s.arg(count);
    for (qsizetype i = 0; i < values.size(); ++i)
        xml += uR"(<c:pt idx="%1"><c:v>%2</c:v></c:pt>)"_s.arg(QString::number(i),
                                                               xmlText(sheets::withEscapedEscapes(values[i])));
    return xml;
}

QString textReferenceXml(const QString &cells, const QStringList &texts)
{
    return u"<c:strRef><c:f>Sheet1!%1</c:f><c:strCache>%2</c:strCache></c:strRef>"_s.arg(
        cells, pointsXml(texts, texts.size()));
}

/// The position may be empty.
QString pointLabelsXml(const Chart &chart, const QString &position)
{
    const QString shown =
        uR"(<c:showLegendKey val="0"/><c:showVal val="%1"/><c:showCatName val="0"/><c:showSerName val="0"/>)"
        uR"(<c:showPercent val="0"/><c:showBubbleSize val="0"/>)"_s;
    QString xml;
    for (const auto &[index, text] : chart.labels.asKeyValueRange())
        xml += uR"(<c:dLbl><c:idx val="%1"/>%2%3%4</c:dLbl>)"_s.arg(
            QString::number(index),
            richTextXml({text, 9}) + u"<c:spPr>%1%2</c:spPr>"_s.arg(fillXml(u"bg1"_s), hairlineXml(u"a:ln"_s)),
            position.isEmpty() ? QString() : uR"(<c:dLblPos val="%1"/>)"_s.arg(position), shown.arg(1));
    return xml.isEmpty() ? xml : u"<c:dLbls>%1%2</c:dLbls>"_s.arg(xml, shown.arg(0));
}

QString seriesXml(const Chart &chart, qsizetype index, bool isStacked)
{
    const Chart::Series &series = chart.series[index];
    const QString column(QChar(static_cast<char16_t>(u'B' + index)));
    const QString lastRow = QString::number(chart.categories.size() + 1);
    const QString fill = fillXml(series.isBaseline ? u"tx2"_s : u"accent%1"_s.arg(index % 5 + 1));
    QStringList values;
    for (const qint64 value : series.values)
        values.append(QString::number(value));
    const QString look =
        series.isLine
            ? uR"(<c:spPr><a:ln w="22225">%1<a:prstDash val="%2"/></a:ln></c:spPr><c:marker><c:symbol val="%3"/></c:marker>)"_s
                  .arg(fill, series.isBaseline ? u"sysDash"_s : u"solid"_s,
                       values.size() == 1 ? u"circle"_s : u"none"_s)
            : uR"(<c:spPr>%1</c:spPr><c:invertIfNegative val="0"/>)"_s.arg(fill);
    return uR"(<c:ser><c:idx val="%1"/><c:order val="%1"/><c:tx>%2</c:tx>%3%4<c:cat>%5</c:cat><c:val><c:numRef><c:f>Sheet1!%6</c:f>)"
           uR"(<c:numCache><c:formatCode>General</c:formatCode>%7</c:numCache></c:numRef></c:val>%8</c:ser>)"_s.arg(
               QString::number(index), textReferenceXml(u"$%1$1"_s.arg(column), {series.name}), look,
               index == 0 ? pointLabelsXml(chart, series.isLine ? u"t"_s
                                                  : isStacked   ? QString()
                                                                : u"outEnd"_s)
                          : QString(),
               textReferenceXml(u"$A$2:$A$"_s + lastRow, chart.categories), u"$%1$2:$%1$%2"_s.arg(column, lastRow),
               pointsXml(values, chart.categories.size()), series.isLine ? uR"(<c:smooth val="0"/>)"_s : QString());
}

QString plotsXml(const Chart &chart)
{
    const bool isStacked = std::ranges::count(chart.series, false, &Chart::Series::isLine) > 1;
    QString bars;
    QString lines;
    for (qsizetype i = 0; i < chart.series.size(); ++i)
        (chart.series[i].isLine ? lines : bars) += seriesXml(chart, i, isStacked);
    if (!bars.isEmpty())
        bars =
            uR"(<c:barChart><c:barDir val="col"/><c:grouping val="%1"/><c:varyColors val="0"/>%2<c:gapWidth val="%3"/>)"
            uR"(<c:overlap val="100"/>%4</c:barChart>)"_s.arg(isStacked ? u"stacked"_s : u"clustered"_s, bars,
                                                              chart.categories.size() > 200 ? u"0"_s : u"25"_s,
                                                              chartAxisIds);
    if (!lines.isEmpty())
        lines =
            uR"(<c:lineChart><c:grouping val="standard"/><c:varyColors val="0"/>%1<c:marker val="1"/>%2</c:lineChart>)"_s
                .arg(lines, chartAxisIds);
    return bars + lines;
}

QString axesXml(const Chart &chart)
{
    qsizetype longest = 1;
    for (const QString &category : chart.categories)
        longest = std::max(longest, category.size());
    const qsizetype room = std::max<qsizetype>((chart.place.width() - 70) / (longest * 7 + 20), 1);
    qint64 highest = 0;
    for (const Chart::Series &series : chart.series)
        highest = std::max(highest, series.values.isEmpty() ? 0 : std::ranges::max(series.values));
    return uR"(<c:catAx><c:axId val="1"/><c:scaling><c:orientation val="minMax"/></c:scaling><c:delete val="0"/><c:axPos val="b"/>)"
           uR"(<c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="low"/><c:spPr>%1</c:spPr>%2)"
           uR"(<c:crossAx val="2"/><c:crosses val="autoZero"/><c:auto val="0"/><c:tickLblSkip val="%3"/><c:noMultiLvlLbl val="1"/></c:catAx>)"
           uR"(<c:valAx><c:axId val="2"/><c:scaling><c:orientation val="minMax"/><c:min val="0"/></c:scaling><c:delete val="0"/>)"
           uR"(<c:axPos val="l"/><c:majorGridlines><c:spPr>%1</c:spPr></c:majorGridlines><c:numFmt formatCode="#,##0" sourceLinked="0"/>)"
           uR"(<c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/><c:spPr><a:ln><a:noFill/></a:ln></c:spPr>%2)"
           uR"(<c:crossAx val="1"/><c:crosses val="autoZero"/><c:crossBetween val="between"/>%4</c:valAx>)"_s.arg(
               hairlineXml(u"a:ln"_s), smallTextXml(),
               QString::number(std::max<qsizetype>(chart.categories.size() - 1, 0) / room + 1),
               // Left to itself, the axis of a few clicks would count halves.
               highest < 8 ? uR"(<c:majorUnit val="1"/>)"_s : QString());
}

} // namespace

QString chartXml(const Chart &chart)
{
    const QString legend =
        chart.series.size() > 1
            ? uR"(<c:legend><c:legendPos val="b"/><c:overlay val="0"/>%1</c:legend>)"_s.arg(smallTextXml())
            : QString();
    return uR"(<c:chartSpace xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" )"
           uR"(xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" )"
           uR"(xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><c:roundedCorners val="0"/>)"
           uR"(<c:chart><c:title>%1<c:overlay val="0"/></c:title><c:autoTitleDeleted val="0"/><c:plotArea><c:layout/>%2%3</c:plotArea>%4)"
           uR"(<c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/></c:chart><c:spPr><a:noFill/>%5</c:spPr>)"
           uR"(<c:externalData r:id="rId1"><c:autoUpdate val="0"/></c:externalData></c:chartSpace>)"_s.arg(
               richTextXml({chart.title, 11, true}), plotsXml(chart), axesXml(chart), legend, hairlineXml(u"a:ln"_s));
}

Result<QByteArray> chartWorkbook(const Chart &chart)
{
    sheets::Table table{.rows = {{chart.categoryHeading}}, .name = u"Sheet1"_s};
    for (const QString &category : chart.categories)
        table.rows.append({category});
    for (const Chart::Series &series : chart.series) {
        table.numberColumns.insert(table.rows.first().size());
        table.rows.first().append(series.name);
        for (qsizetype i = 0; i < chart.categories.size(); ++i)
            table.rows[i + 1].append(i < series.values.size() ? QString::number(series.values[i]) : QString());
    }
    return sheets::toWorkbook({table});
}

} // namespace linkdesk::decks
