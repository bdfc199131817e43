#include "models/features/reports/report_deck.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

#include <numeric>

namespace linkdesk::features {

namespace {

// lupdate takes a function whose type has a namespace for a member of that namespace.
using DeckChart = decks::Chart;
using DeckSlide = decks::Slide;
using DeckTable = decks::Table;
using decks::Ink;
using decks::Paragraph;
using decks::TextBox;

constexpr int slideGap = 12;

/// A generous guess, as the reader's computer chooses the glyphs.
int widthInSlide(const QString &text, int points, bool isBold = false)
{
    double ems = 0;
    for (const QChar c : text)
        ems += c.unicode() >= 0x2e80                         ? 1
               : c.isUpper() || c == u'm' || c == u'w'       ? 0.76
               : QStringView(u" .,:;'ilfjtr()/").contains(c) ? 0.32
                                                             : 0.56;
    return qRound(ems * points * (isBold ? 1.45 : 1.35));
}

/// In smaller type, and then cut short, until it is no wider than this.
Paragraph fitted(Paragraph paragraph, int width, int leastPoints)
{
    const auto isTooWide = [&] { return widthInSlide(paragraph.text, paragraph.points, paragraph.isBold) > width; };
    while (paragraph.points > leastPoints && isTooWide())
        --paragraph.points;
    while (paragraph.text.size() > 2 && isTooWide())
        paragraph.text =
            paragraph.text.chopped(paragraph.text.at(paragraph.text.size() - 2).isLowSurrogate() ? 3 : 2) + u'…';
    return paragraph;
}

Ink inkOf(Tone tone)
{
    return tone == Tone::Good ? Ink::Good : tone == Tone::Error ? Ink::Bad : Ink::Muted;
}

/// Divides a strip among parts of these weights.
QList<QRect> placesAcross(const QRect &strip, const QList<int> &weights)
{
    const int total = std::max(std::accumulate(weights.begin(), weights.end(), 0), 1);
    QList<QRect> places;
    int before = 0;
    for (const int weight : weights) {
        const int left = (strip.width() + slideGap) * before / total;
        before += weight;
        places.append({strip.left() + left, strip.top(), (strip.width() + slideGap) * before / total - slideGap - left,
                       strip.height()});
    }
    return places;
}

DeckChart deckChartOf(const Chart &chart, const QRect &place, bool chartsEveryone)
{
    decks::Chart made{place, chart.title(), stepHeading(chart.step)};
    if (chart.isLastRunning && chart.heading.isEmpty())
        made.title = Tr::tr("%1 (the last is still running)").arg(made.title);
    for (qsizetype i = 0; i < chart.steps.size(); ++i)
        made.categories.append(chart.shortLabelOf(i));
    for (const Chart::Series &series : chart.series) {
        if (made.series.isEmpty() || chart.isComparison || (chartsEveryone && series.total() > 0))
            made.series.append(
                {series.name, series.values, chart.isComparison, chart.isRunningTotal && !made.series.isEmpty()});
    }
    if (chart.baseline)
        made.series.append({chart.baseline->name, chart.baseline->values, true, true});
    for (const Chart::Mark &mark : chart.marks) {
        const auto index = static_cast<qsizetype>(mark.position);
        if (mark.isNote && index < made.series.first().values.size())
            made.labels.insert(index, made.labels.contains(index) ? made.labels.value(index) + u"; "_s + mark.label
                                                                  : mark.label);
    }
    return made;
}

DeckTable deckTableOf(const Ranking &ranking, const QRect &place, int rowHeight)
{
    const auto heading = [](const QString &text) { return Paragraph{text, 10, true, Ink::Muted}; };
    decks::Table table{.place = place, .rows = {{heading(ranking.title), heading(Tr::tr("Clicks"))}}};
    for (const QString &text : ranking.headings)
        table.rows.first().append(heading(text));
    for (const QList<RankedRow> rows = ranking.cutTo(place.height() / rowHeight - 1); const RankedRow &row : rows) {
        QList<Paragraph> &cells = table.rows.emplace_back(
            QList<Paragraph>{{row.name, 11, false, row.isRest ? Ink::Muted : Ink::Text}, {numberText(row.people)}});
        for (const StatusMessage &cell : row.cells)
            cells.append({cell.text, 11, false, cell.tone == Tone::Neutral ? Ink::Text : inkOf(cell.tone)});
    }
    if (ranking.rows.isEmpty())
        table.rows.append({{Tr::tr("No clicks by people"), 11, false, Ink::Muted}});

    constexpr int padding = 24;
    table.columnWidths = {place.width()};
    for (qsizetype column = 1; column < table.rows.first().size(); ++column) {
        int width = 60;
        for (const QList<Paragraph> &row : std::as_const(table.rows))
            width = std::max(width, widthInSlide(row.value(column).text, 11, true));
        table.columnWidths.append(width + padding);
        table.columnWidths.first() -= width + padding;
    }
    for (QList<Paragraph> &row : table.rows)
        row.first() = fitted(row.first(), table.columnWidths.first() - padding, 9);
    table.place.setHeight(rowHeight * static_cast<int>(table.rows.size()));
    return table;
}

void addTiles(decks::Slide &slide, const QList<Headline> &headlines, const QRect &strip)
{
    const QList<QRect> places = placesAcross(strip, QList<int>(headlines.size(), 1));
    const int width = places.first().width() - 34;
    int points = 22;
    for (const Headline &headline : headlines)
        points = headline.isInRanking ? points : fitted({headline.figure, points, true}, width, 14).points;
    for (qsizetype i = 0; i < headlines.size(); ++i) {
        const Headline &headline = headlines[i];
        const Paragraph figure{headline.figure, points, true};
        const bool isLong = widthInSlide(figure.text, 13, true) > width;
        slide.boxes.append(
            {TextBox::Kind::Card,
             places[i],
             {fitted({headline.label, 11, false, Ink::Muted}, width, 9),
              isLong ? fitted({figure.text, 11, true}, width * 17 / 10, 11) : fitted(figure, width, 13),
              fitted({headline.detail.text, 10, false, inkOf(headline.detail.tone)}, width * 17 / 10, 9)}});
    }
}

} // namespace

DeckSlide slideOf(const ReportContent &content, const decks::Look &look, bool chartsEveryone)
{
    constexpr int rowHeight = 26;
    QRect room = QRect(QPoint(), decks::slideSize).adjusted(40, 18, -40, -16);
    const auto takeTop = [&room](int height, int gap) {
        const QRect strip(room.topLeft(), QSize(room.width(), height));
        room.setTop(room.top() + height + gap);
        return strip;
    };
    decks::Slide slide;
    const QRect top = takeTop(50, 0).adjusted(0, 0, look.logo.isEmpty() ? 0 : -look.logoPlace.width() - 20, 0);
    // It says in full what it is about, on two lines if it must.
    const int points = fitted({content.heading(), 22, true}, top.width(), 14).points;
    slide.boxes.append({TextBox::Kind::Title, top, {{content.heading(), points, true}}});
    const QString warning = content.isSample ? Tr::tr("Sample data: made-up figures") + u" · "_s : QString();
    const QString subheading = warning + content.subheading();
    slide.boxes.append({TextBox::Kind::Plain,
                        takeTop(24, 8),
                        {{subheading, fitted({subheading}, room.width(), 8).points, false, Ink::Muted}}});
    addTiles(slide, content.headlines, takeTop(108, slideGap));

    if (const QString notes = content.slideNotes.join(u' '); !notes.isEmpty()) {
        const int height = 15 * (widthInSlide(notes, 9) / room.width() + 1);
        slide.boxes.append({TextBox::Kind::Footnote,
                            {room.left(), room.bottom() - height, room.width(), height},
                            {{notes, 9, false, Ink::Muted}}});
        room.setBottom(room.bottom() - height - slideGap);
    }
    const QList<Ranking> rankings = content.slideRankings();
    qsizetype rows = 0;
    for (const Ranking &ranking : rankings)
        rows = std::max(rows, std::clamp<qsizetype>(ranking.rows.size(), 1, 6) + 1);
    const QList<Chart> charts = QList{content.chart} + content.sideCharts();
    const QList<QRect> places =
        placesAcross(takeTop(room.height() - static_cast<int>(rows) * rowHeight - slideGap, slideGap),
                     QList{charts.size() == 2 ? 6 : 5, 3, 3}.first(charts.size()));
    for (qsizetype i = 0; i < charts.size(); ++i)
        slide.charts.append(deckChartOf(charts[i], places[i], chartsEveryone));
    const QList<QRect> feet = placesAcross(room, QList<int>(rankings.size(), 1));
    for (qsizetype i = 0; i < rankings.size(); ++i)
        slide.tables.append(deckTableOf(
            rankings[i], feet[i].adjusted(i == 0 ? 0 : 14, 0, i + 1 < feet.size() ? -14 : 0, 0), rowHeight));
    return slide;
}

} // namespace linkdesk::features
