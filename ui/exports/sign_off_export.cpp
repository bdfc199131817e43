#include "ui/exports/sign_off_export.h"

#include "models/core/save_file.h"
#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/widgets/layout/painting.h"

#include <QTextOption>
#include <Qt>

namespace linkdesk::ui {

namespace {

struct SheetLine
{
    /// A heading and an address are cut short to fit on one line.
    enum Kind : quint8 { Sentence, Heading, Address };

    QString text;
    Kind kind = Sentence;
};

/// Sets the links one below the other, on as many pages as they take.
class SignOffPages
{
public:
    SignOffPages(const features::SignOff &signOff, const Branding &branding, QPageSize::PageSizeId paper)
        : m_signOff(signOff)
        , m_branding(branding)
        , m_paint(branding.paint())
        , m_pages(paper, title())
    {
        m_wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        beginPage();
    }

    QByteArray paint()
    {
        QStringList told;
        if (!m_signOff.checks.isEmpty() || !m_signOff.unchecked.isEmpty()) {
            const features::Grade worst =
                std::max(m_signOff.checks.value(0).grade(),
                         m_signOff.unchecked.isEmpty() ? features::Grade::Passes : features::Grade::CouldNotCheck);
            QList<SheetLine> summary{{m_signOff.occasion()}};
            for (const auto shared = m_signOff.sharedFindings(); const features::Finding &finding : shared) {
                summary.append({Tr::tr("All links: %1. %2").arg(finding.text, finding.advice)});
                told.append(finding.text);
            }
            addEntry({features::gradeNote(worst).tone, Tr::tr("Summary")}, summary);
        }
        for (const features::LinkCheck &check : m_signOff.checks)
            addCheck(check, told);
        for (const links::Link &link : m_signOff.unchecked)
            addEntry({features::Tone::Neutral, Tr::tr("Not checked")},
                     {{nameOf(link), SheetLine::Heading}, {link.settings.longUrl, SheetLine::Address}});
        if (const auto &draft = m_signOff.draft) {
            addEntry({features::Tone::Neutral, Tr::tr("Draft")}, {{draft->name, SheetLine::Heading}, {draft->tally}});
            for (const features::DraftResults::Item &item : draft->items)
                addEntry(item.grade ? features::gradeNote(*item.grade)
                                    : features::StatusMessage{features::Tone::Neutral, Tr::tr("Not checked")},
                         {{item.name, SheetLine::Address}, {item.finding}});
        }
        const QString signature = m_signOff.signatureText();
        addEntry({}, signature.isEmpty()
                         ? QList<SheetLine>{{}, {}, {Tr::tr("Approved by, and date"), SheetLine::Address}}
                         : QList<SheetLine>{{signature, SheetLine::Heading}});
        return m_pages.finish();
    }

private:
    static QString nameOf(const links::Link &link)
    {
        return Tr::tr("%1 (version %2)").arg(features::withoutScheme(link.shortUrl), QString::number(link.version));
    }

    void addCheck(const features::LinkCheck &check, const QStringList &told)
    {
        QList<SheetLine> lines{
            {check.title.isEmpty() ? nameOf(check.link) : QString(nameOf(check.link) + u" · "_s + check.title),
             SheetLine::Heading},
            {check.landsOn.isEmpty() ? check.link.settings.longUrl : check.landsOn, SheetLine::Address}};
        if (const QString asked = check.findings.value(0).url;
            !asked.isEmpty() && asked != lines.last().text && !check.landsOn.isEmpty())
            lines.insert(1, {asked + u" →"_s, SheetLine::Address});
        for (const features::Finding &finding : check.findings) {
            if (!finding.acceptance.isEmpty())
                lines.append({u"%1. %2"_s.arg(finding.text, finding.acceptanceText())});
            else if (!told.contains(finding.text))
                lines.append({finding.text});
        }
        addEntry(features::gradeNote(check.grade()), lines);
    }

    QFont fontOf(SheetLine::Kind kind) const
    {
        QFont font = m_paint.font(kind == SheetLine::Heading ? TextStyle::Strong : TextStyle::Body);
        font.setPixelSize(kind == SheetLine::Address ? 9 : 10);
        return font;
    }

    QString title() const { return Tr::tr("Link check: %1").arg(m_signOff.title); }

    void beginPage()
    {
        m_room = m_pages.room();
        m_room.setTop(
            paintMasthead(m_pages.painter(), m_room, title(), m_signOff.tally(), m_signOff.isSample, m_branding) + 16);
        m_room.setBottom(paintFootnotes(m_pages.painter(), m_room,
                                        m_signOff.caveats() << Tr::tr("Page %1.").arg(++m_pageNumber), m_paint)
                         - 12);
    }

    /// Returns the height of the lines, and paints them if it is given their top.
    int set(const QList<SheetLine> &lines, std::optional<int> top)
    {
        constexpr int indent = 96;
        constexpr int lineHeight = 12;
        QPainter &painter = m_pages.painter();
        int height = 0;
        for (const SheetLine &line : lines) {
            const QRectF place(m_room.left() + indent, top.value_or(0) + height, m_room.width() - indent,
                               m_pages.room().height());
            painter.setFont(fontOf(line.kind));
            painter.setPen(line.kind == SheetLine::Address ? m_paint.colors.muted : m_paint.colors.text);
            const QString text =
                line.kind == SheetLine::Sentence
                    ? line.text
                    : painter.fontMetrics().elidedText(line.text.left(1000), Qt::ElideRight, qRound(place.width()) - 8);
            if (top)
                painter.drawText(place, text, m_wrapping);
            height += lineHeight
                      * std::max(1, qRound(painter.boundingRect(place, text, m_wrapping).height()
                                           / painter.fontMetrics().height()));
        }
        return height;
    }

    void addEntry(const features::StatusMessage &result, const QList<SheetLine> &lines)
    {
        constexpr int padding = 2;
        if (set(lines, std::nullopt) + 2 * padding > m_room.height()) {
            m_pages.turn();
            beginPage();
        }
        QPainter &painter = m_pages.painter();
        painter.fillRect(QRect(m_room.topLeft(), QSize(m_room.width(), 1)), m_paint.colors.line);
        paintLine(painter, m_room.adjusted(0, padding, 0, 0), Qt::AlignTop, result.text, fontOf(SheetLine::Heading),
                  m_paint.colors.of(result.tone));
        m_room.setTop(m_room.top() + set(lines, m_room.top() + padding) + 2 * padding);
    }

    const features::SignOff &m_signOff;
    const Branding &m_branding;
    PaintStyle m_paint;
    PdfPages m_pages;
    QTextOption m_wrapping;
    QRect m_room;
    int m_pageNumber = 0;
};

} // namespace

Result<> saveSignOff(const features::SignOff &signOff, const Branding &branding, QPageSize::PageSizeId paper,
                     const QString &path, QChar csvSeparator)
{
    if (sheets::isTablePath(path))
        return sheets::writeTable(signOff.toTable(), path, csvSeparator);
    return saveFile(path, SignOffPages(signOff, branding, paper).paint());
}

} // namespace linkdesk::ui
