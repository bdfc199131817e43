#include "ui/exports/report_export.h"

#include "models/core/text.h"
#include "ui/charts/chart_painter.h"
#include "ui/charts/figure_painters.h"
#include "ui/charts/series_style.h"

#include <QSvgGenerator>

#include <numeric>

namespace linkdesk::ui {

namespace {

using features::ReportContent;
using CardPainter = std::function<void(const QRect &)>;

constexpr int cardGap = 12;

/// Paints the cards side by side at the top of the room, and takes their height off it.
void paintRow(QRect &room, int height, const QList<CardPainter> &cards, QList<int> weights = {})
{
    weights = (weights + QList<int>(cards.size(), 1)).first(cards.size());
    const int total = std::max(std::accumulate(weights.cbegin(), weights.cend(), 0), 1);
    for (int i = 0, before = 0; i < cards.size(); before += weights[i++]) {
        const int left = before * (room.width() + cardGap) / total;
        cards[i](QRect(room.left() + left, room.top(),
                       (before + weights[i]) * (room.width() + cardGap) / total - cardGap - left, height));
    }
    if (!cards.isEmpty())
        room.setTop(room.top() + height + cardGap);
}

/// Paints the parts of one report with one painter.
struct ReportPainter
{
    QPainter &painter;
    const ReportContent &content;
    const ReportExport &options;
    PaintStyle paint = options.branding.paint();

    /// Returns the room between the masthead and the notes.
    QRect frame(QRect page, const QStringList &notes) const
    {
        page.setTop(
            paintMasthead(painter, page, content.heading(), content.subheading(), content.isSample, options.branding)
            + 16);
        if (!notes.isEmpty())
            page.setBottom(paintFootnotes(painter, page, notes, paint) - cardGap);
        return page;
    }

    /// In rows of so many, all in the same type.
    void paintHeadlines(QRect &room, const QList<features::Headline> &headlines, qsizetype inARow) const
    {
        const int width = (room.width() + cardGap) / static_cast<int>(inARow) - cardGap;
        const HeadlineType type = headlineTypeFor(headlines, width, paint);
        QList<CardPainter> cards;
        for (const features::Headline &headline : headlines)
            cards.append([&](const QRect &place) { paintHeadline(painter, place, headline, type, paint); });
        for (qsizetype first = 0; first < cards.size(); first += inARow)
            paintRow(room, headlineHeight(width, paint), cards.mid(first, inARow));
    }

    QList<CardPainter> rankings(const QList<features::Ranking> &some) const
    {
        QList<CardPainter> cards;
        for (const features::Ranking &ranking : some)
            cards.append([this, ranking](const QRect &place) { paintRanking(painter, place, ranking, paint); });
        return cards;
    }

    QList<CardPainter> countries() const
    {
        if (!content.countries)
            return {};
        return {[this](const QRect &place) { paintRanking(painter, place, *content.countries, paint); }};
    }

    QList<CardPainter> week() const
    {
        if (!content.week)
            return {};
        return {[this](const QRect &place) { paintWeek(painter, place, *content.week, paint); }};
    }

    QList<CardPainter> charts(const QList<features::Chart> &some) const
    {
        QList<CardPainter> cards;
        for (const features::Chart &chart : some)
            cards.append([this, chart](const QRect &place) {
                paintChartCard(painter, place, chart, paint, options.chartsEveryone);
            });
        return cards;
    }

    void paintSlide() const
    {
        const QRect whole(QPoint(), decks::slideSize);
        painter.fillRect(whole, Qt::white);
        QRect room = frame(whole.adjusted(40, 26, -40, -22), content.slideNotes);
        const QList<CardPainter> foot = rankings(content.slideRankings());
        const QList<features::Chart> sides = content.sideCharts();
        qsizetype rows = 2;
        for (const QList<features::Ranking> shown = content.slideRankings(); const features::Ranking &ranking : shown)
            rows = std::max(rows, std::min<qsizetype>(ranking.rows.size(), 5));
        const int footHeight = rankingHeight(rows, paint);
        paintHeadlines(room, content.headlines, content.headlines.size());
        paintRow(room, room.height() - (foot.isEmpty() ? 0 : footHeight + cardGap),
                 charts({content.chart}) + (sides.isEmpty() ? week() : charts(sides)),
                 {sides.size() == 2 ? 5 : 6, 3, 3});
        paintRow(room, footHeight, foot);
    }

    /// On further pages, as many as it takes.
    void paintWholeRanking(PdfPages &pages, features::Ranking rest) const
    {
        while (!rest.rows.isEmpty()) {
            pages.turn();
            QRect room = frame(pages.room(), content.slideNotes);
            qsizetype count = rest.rows.size();
            while (count > 1 && rankingHeight(count, paint) > room.height())
                --count;
            room.setHeight(rankingHeight(count, paint));
            features::Ranking part = rest;
            part.rows = rest.rows.first(count);
            paintRanking(painter, room, part, paint);
            rest.rows.remove(0, count);
        }
    }
};

/// The painting is done in units of a slide's pixels.
QImage pictureOf(QSize size, int pixelWidth, const std::function<void(QPainter &)> &paint)
{
    const qreal scale = static_cast<qreal>(pixelWidth) / size.width();
    QImage image(size * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    return image;
}

} // namespace

QImage ReportExport::toSlide(const ReportContent &content) const
{
    QImage slide = pictureOf(decks::slideSize, pixelWidth, [&](QPainter &painter) {
        ReportPainter{painter, content, *this}.paintSlide();
    });
    slide.setText(u"Title"_s, content.title);
    slide.setText(u"Description"_s, (QStringList{content.subtitle} + content.notes + content.furtherNotes).join(u'\n'));
    return slide;
}

QImage ReportExport::toChartPicture(const features::Chart &chart) const
{
    constexpr QSize size(960, 420);
    return pictureOf(size, pixelWidth, [&](QPainter &painter) {
        const PaintStyle paint = branding.paint();
        const QRect place(QPoint(), size);
        paintChartCard(painter, place, chart, paint, chartsEveryone);
        // On a slide, the headlines would be its legend.
        int right = place.right() - 16;
        for (qsizetype i = chart.series.size() - 1; chart.isComparison && i >= 0; --i)
            right = paintLineLegend(painter, QRect(right - 140, 14, 140, 16), chart.series[i].name,
                                    comparisonPen(i, paint.colors), paint)
                    - 10;
    });
}

QByteArray ReportExport::toSvg(const ReportContent &content) const
{
    QBuffer buffer;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&buffer);
    drawing.setResolution(96);
    drawing.setSize(decks::slideSize);
    drawing.setViewBox(QRect(QPoint(), decks::slideSize));
    drawing.setTitle(u"Linkdesk"_s);
    QPainter painter(&drawing);
    ReportPainter{painter, content, *this}.paintSlide();
    painter.end();
    return buffer.data();
}

QByteArray ReportExport::toPdf(const ReportContent &content) const
{
    constexpr qsizetype rowsOfACard = 5;
    PdfPages pages(paper, content.title);
    const ReportPainter parts{pages.painter(), content, *this};
    QRect room = parts.frame(pages.room(), content.notes + content.furtherNotes);
    const int rowHeight = rankingHeight(rowsOfACard, parts.paint);

    // A link's title would need smaller type than the figures beside it, and the ranking below has it.
    QList<features::Headline> headlines = content.headlines;
    headlines.removeIf([](const features::Headline &headline) { return headline.isInRanking; });
    parts.paintHeadlines(room, headlines,
                         content.chart.isComparison ? std::min<qsizetype>((headlines.size() + 1) / 2, 2)
                                                    : headlines.size());
    const QList<CardPainter> sides = parts.charts(content.sideCharts());
    paintRow(room, content.chart.isComparison ? 380 : room.height() - 3 * (rowHeight + cardGap),
             parts.charts({content.chart}));
    paintRow(room, rowHeight, sides);
    paintRow(room, rowHeight, parts.rankings(content.rankings.mid(0, 2)),
             {4, content.rankings.value(1).headings.size() > 2 ? 6 : 4});
    paintRow(room, rowHeight,
             parts.rankings(content.rankings.mid(2, 2))
                 .mid(0, content.rankings.value(3).kind == features::Ranking::Kind::Campaigns ? 1 : 2));
    const QList<CardPainter> last = parts.countries() + parts.week();
    if (!sides.isEmpty() && !last.isEmpty()) {
        pages.turn();
        room = parts.frame(pages.room(), content.slideNotes);
    }
    paintRow(room, rowHeight, last);

    const bool isOfAll =
        std::ranges::count(content.rankings, features::Ranking::Kind::Campaigns, &features::Ranking::kind) > 0;
    for (const features::Ranking &ranking : content.rankings) {
        const bool isCut = ranking.rows.size() > rowsOfACard;
        if (ranking.kind == features::Ranking::Kind::Campaigns
            || (isCut
                && (ranking.kind == features::Ranking::Kind::Channels
                    || (ranking.kind == features::Ranking::Kind::Links && !isOfAll))))
            parts.paintWholeRanking(pages, ranking);
    }
    return pages.finish();
}

decks::Look ReportExport::deckLook() const
{
    decks::Look look{branding.paint().colors.accent.name().mid(1).toUpper()};
    if (QBuffer buffer; !branding.logo.isNull() && branding.logo.save(&buffer, "png")) {
        const QSize size = branding.logo.size().scaled(170, 48, Qt::KeepAspectRatio).expandedTo({1, 1});
        look.logo = buffer.data();
        look.logoPlace = {QPoint(decks::slideSize.width() - 40 - size.width(), 44 - size.height() / 2), size};
    }
    return look;
}

} // namespace linkdesk::ui
