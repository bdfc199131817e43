#include "models/formats/decks/deck.h"

#include "models/core/text.h"
#include "models/formats/decks/chart_part.h"
#include "models/formats/decks/drawing_xml.h"
#include "models/formats/decks/package_writer.h"
#include "models/formats/decks/slide_part.h"

namespace linkdesk::decks {

Result<QByteArray> toPresentation(const Deck &deck, const std::function<void(qsizetype)> &progress)
{
    using Relationships = QList<PackageWriter::Relationship>;
    const QString kind = u"officedocument.presentationml."_s;
    const PackageWriter::Relationship master{u"slideMaster"_s, u"ppt/slideMasters/slideMaster1.xml"_s};
    const PackageWriter::Relationship layout{u"slideLayout"_s, u"ppt/slideLayouts/slideLayout1.xml"_s};
    const PackageWriter::Relationship theme{u"theme"_s, u"ppt/theme/theme1.xml"_s};
    const PackageWriter::Relationship logo{u"image"_s, u"ppt/media/logo.png"_s};
    const PackageWriter::Relationship presentation{u"officeDocument"_s, u"ppt/presentation.xml"_s};
    const PackageWriter::Relationship properties{
        u"http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties"_s,
        u"docProps/core.xml"_s};

    PackageWriter package;
    Relationships slides;
    int chartCount = 0;
    for (const Slide &slide : deck.slides) {
        Relationships used{layout};
        for (const Chart &chart : slide.charts) {
            const Result<QByteArray> workbook = chartWorkbook(chart);
            if (!workbook)
                return workbook.error();
            const QString workbookPath = u"ppt/embeddings/chart%1.xlsx"_s.arg(++chartCount);
            used.append({u"chart"_s, u"ppt/charts/chart%1.xml"_s.arg(chartCount)});
            package.addFile(workbookPath, *workbook);
            package.addXml(used.last().target, u"officedocument.drawingml.chart"_s, chartXml(chart),
                           {{u"package"_s, workbookPath}});
        }
        slides.append({u"slide"_s, u"ppt/slides/slide%1.xml"_s.arg(slides.size() + 1)});
        package.addXml(slides.last().target, kind + u"slide"_s, slideXml(slide), used);
        if (progress)
            progress(slides.size());
    }

    const bool hasLogo = !deck.look.logo.isEmpty();
    if (hasLogo)
        package.addFile(logo.target, deck.look.logo);
    package.addXml(theme.target, u"officedocument.theme"_s, themeXml(deck.look));
    package.addXml(layout.target, kind + u"slideLayout"_s, layoutXml(), {master});
    package.addXml(master.target, kind + u"slideMaster"_s, masterXml(deck.look),
                   hasLogo ? Relationships{layout, theme, logo} : Relationships{layout, theme});
    package.addXml(presentation.target, kind + u"presentation.main"_s, presentationXml(slides.size()),
                   Relationships{master} + slides + Relationships{theme});
    package.addXml(
        properties.target, u"package.core-properties"_s,
        uR"(<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" )"
        uR"(xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>%1</dc:title></cp:coreProperties>)"_s.arg(
            xmlText(deck.title)));
    return package.finish({presentation, properties});
}

} // namespace linkdesk::decks
