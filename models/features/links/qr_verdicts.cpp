#include "models/features/links/qr_verdicts.h"

#include "models/core/text.h"
#include "models/features/links/qr_grid.h"

#include <QLocale>
#include <QMap>

#include <cmath>

namespace linkdesk::features {
namespace {

using services::QrLook;

constexpr double leastQrContrast = 3;
constexpr double goodQrContrast = 4.5;
constexpr int leastModuleMicrons = 300;
constexpr int goodModuleMicrons = 400;

/// A grid, and one of the links that have it.
struct GridOfLink
{
    QrGrid grid;
    QString code;
};

/// The contrast ratio of WCAG 2.
double contrastToWhite(quint32 color)
{
    const auto light = [color](int shift) {
        const double value = ((color >> shift) & 0xffU) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 1.05 / (0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0) + 0.05);
}

/// The lightest shade of the colour that has a good contrast.
QString darkerShadeOf(quint32 color)
{
    QrLook shade{.color = color};
    for (quint32 percent = 99; contrastToWhite(shade.color) < goodQrContrast; --percent) {
        shade.color = 0;
        for (const int shift : {0, 8, 16})
            shade.color |= ((color >> shift) & 0xffU) * percent / 100 << shift;
    }
    return shade.colorName();
}

Verdict judgeQrColor(quint32 color)
{
    const double contrast = contrastToWhite(color);
    if (contrast >= goodQrContrast)
        return {};
    const QStringList offers{darkerShadeOf(color)};
    if (contrast >= leastQrContrast)
        return {{Tone::Warning, Tr::tr("This is pale, and may not scan in dim light.")}, {}, offers};
    return {
        {Tone::Error, Tr::tr("This colour is too pale to scan on white.")}, Tr::tr("Choose a darker colour"), offers};
}

QString aboutLink(const GridOfLink &link, const QString &sentence)
{
    return link.code.isEmpty() ? sentence : Tr::tr("/%1: %2").arg(link.code, sentence);
}

Verdict judgeQrLogo(const QrLook &look, const QList<GridOfLink> &links)
{
    if (look.logo.isEmpty())
        return {};
    if (look.logoSize().isEmpty())
        return {{Tone::Error, Tr::tr("The logo cannot be read. Choose it again.")}, Tr::tr("Choose another logo")};

    const auto coverOf = [&](const GridOfLink &link, int percent) {
        return link.grid.cover(link.grid.logoArea(look.logoSize(), percent));
    };
    const auto firstHarmedAt = [&](int percent) {
        return std::ranges::find_if(
            links, [&](const GridOfLink &link) { return coverOf(link, percent) != QrGrid::Cover::Bearable; });
    };
    const auto harmed = firstHarmedAt(look.logoPercent);
    if (harmed == links.end())
        return {};

    const QString cause = coverOf(*harmed, look.logoPercent) == QrGrid::Cover::HidesPattern
                              ? Tr::tr("The logo hides a square that scanners align by.")
                              : Tr::tr("The logo hides too much of the code to scan.");
    Verdict verdict{{Tone::Error, aboutLink(*harmed, cause)}, Tr::tr("Make the logo smaller")};
    for (int percent = look.logoPercent - 1; percent >= QrLook::minLogoPercent; --percent) {
        if (firstHarmedAt(percent) == links.end()) {
            verdict.offers = QStringList{QString::number(percent)};
            verdict.offerCaption = Tr::tr("Shrink it to %1%").arg(percent);
            break;
        }
    }
    return verdict;
}

Verdict judgeQrCaption(const QrLook &look)
{
    // At five points, a letter is about a millimetre wide. The caption has about four fifths of the width.
    if (5 * look.caption.size() <= qsizetype{4} * look.sizeMm)
        return {};
    return {{Tone::Warning, Tr::tr("At this width, so long a caption is hard to read.")}};
}

Verdict judgeQrSize(int sizeMm, const GridOfLink &densest)
{
    const int modules = densest.grid.sideWithQuietZone();
    const int microns = sizeMm * 1000 / modules;
    if (microns >= goodModuleMicrons) {
        // A phone reads a code from about ten times its width.
        return {{Tone::Neutral, Tr::tr("It scans from about %1 cm away.")
                                    .arg(QLocale().toString(sizeMm * densest.grid.side() / modules))}};
    }
    const QString dots = QLocale().toString(std::floor(microns / 10.0) / 100, 'f', 2);
    const QString goodSize = QString::number((modules * goodModuleMicrons + 999) / 1000);
    Verdict verdict{.offers = {goodSize}, .offerCaption = Tr::tr("Widen it to %1 mm").arg(goodSize)};
    if (microns >= leastModuleMicrons) {
        verdict.note = {Tone::Warning, aboutLink(densest, Tr::tr("Dots of %1 mm need a sharp print.").arg(dots))};
    } else {
        verdict.note = {Tone::Error, aboutLink(densest, Tr::tr("Dots of %1 mm are too small to scan.").arg(dots))};
        verdict.obstacle = Tr::tr("Make the code wider");
    }
    return verdict;
}

} // namespace

Verdict QrVerdicts::refusal() const
{
    for (const Verdict *verdict : {&color, &logo, &size}) {
        if (!verdict->obstacle.isEmpty())
            return *verdict;
    }
    return {};
}

QList<links::Link> oneOfEachLength(const QList<links::Link> &links)
{
    QMap<qsizetype, links::Link> byLength;
    for (const links::Link &link : links) {
        if (const qsizetype length = link.shortUrl.toUtf8().size(); !byLength.contains(length))
            byLength.insert(length, link);
    }
    return byLength.values();
}

QrVerdicts judgeQrLook(const QrLook &look, const QList<links::Link> &links)
{
    QrVerdicts verdicts{.color = judgeQrColor(look.color), .caption = judgeQrCaption(look)};
    QList<GridOfLink> grids;
    for (const QList<links::Link> samples = oneOfEachLength(links); const links::Link &link : samples) {
        const qsizetype bytes = link.shortUrl.toUtf8().size();
        const std::optional<QrGrid> grid = QrGrid::holding(bytes, !look.logo.isEmpty());
        if (!grid) {
            if (QrGrid::holding(bytes, false))
                verdicts.logo = {{Tone::Error, Tr::tr("/%1 is too long for a QR code with a logo.").arg(link.code)},
                                 Tr::tr("Remove the logo")};
            else
                verdicts.size = {{Tone::Error, Tr::tr("/%1 is too long for a QR code.").arg(link.code)},
                                 Tr::tr("Use a shorter link")};
            return verdicts;
        }
        if (grids.isEmpty() || grids.last().grid.version() != grid->version())
            grids.append({*grid, links.size() > 1 ? link.code : QString()});
    }
    verdicts.logo = judgeQrLogo(look, grids);
    if (!grids.isEmpty())
        verdicts.size = judgeQrSize(look.sizeMm, grids.last());
    return verdicts;
}

} // namespace linkdesk::features
