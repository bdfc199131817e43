#include "models/features/links/qr_grid.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace linkdesk::features {
namespace {

/// Larger codes are too dense for a phone.
constexpr int lastQrVersion = 20;

/// The standard's error correction blocks at one level, from version 1.
struct QrBlockTable
{
    std::array<int, lastQrVersion> blocks;
    std::array<int, lastQrVersion> checkWords;
};

constexpr QrBlockTable qrLevelM{{1, 1, 1, 2, 2, 4, 4, 4, 5, 5, 5, 8, 9, 9, 10, 10, 11, 13, 14, 16},
                                {10, 16, 26, 18, 24, 16, 18, 22, 22, 26, 30, 22, 22, 24, 24, 28, 28, 26, 26, 26}};
constexpr QrBlockTable qrLevelH{{1, 1, 2, 4, 4, 4, 5, 6, 8, 8, 11, 11, 16, 16, 18, 16, 19, 21, 25, 25},
                                {17, 28, 22, 16, 22, 28, 26, 26, 24, 28, 24, 28, 22, 24, 24, 30, 28, 28, 26, 28}};

} // namespace

QrGrid::QrGrid(int version, bool hasLogo)
    : m_version(version)
    , m_blocks((hasLogo ? qrLevelH : qrLevelM).blocks.at(version - 1))
    , m_checkWords((hasLogo ? qrLevelH : qrLevelM).checkWords.at(version - 1))
{}

std::optional<QrGrid> QrGrid::holding(qsizetype bytes, bool hasLogo)
{
    for (int version = 1; version <= lastQrVersion; ++version) {
        // Version 1 has no room for a logo, and 7 to 13 have an alignment pattern in the very middle.
        if (hasLogo && (version == 1 || (version >= 7 && version <= 13)))
            continue;
        const QrGrid grid(version, hasLogo);
        const int header = version < 10 ? 2 : 3;
        if (bytes + header <= grid.codewords() - grid.m_blocks * grid.m_checkWords)
            return grid;
    }
    return std::nullopt;
}

QRect QrGrid::logoArea(QSize picture, int percent) const
{
    // Only an odd number of modules lies in the middle.
    const int longer = std::max(3, side() * percent / 100 | 1);
    const double shape =
        static_cast<double>(std::min(picture.width(), picture.height())) / std::max(picture.width(), picture.height());
    const int shorter = static_cast<int>(std::ceil((longer - 1) * shape + 1)) | 1;
    const QSize size = picture.width() < picture.height() ? QSize(shorter, longer) : QSize(longer, shorter);
    return {QPoint((side() - size.width()) / 2, (side() - size.height()) / 2), size};
}

QrGrid::Cover QrGrid::cover(const QRect &area) const
{
    const QList<QPoint> modules = dataModules();
    QList<int> lostWords(m_blocks);
    int hidden = 0;
    int lastWord = -1;
    for (int bit = 0; bit < modules.size(); ++bit) {
        if (!area.contains(modules[bit]))
            continue;
        ++hidden;
        if (const int word = bit / 8; word != lastWord && word < codewords()) {
            ++lostWords[blockOf(word)];
            lastWord = word;
        }
    }
    if (hidden < area.width() * area.height())
        return Cover::HidesPattern;
    // Two check codewords mend one that is wrong. A third of that is kept for creases, glare and dirt.
    return 3 * std::ranges::max(lostWords) <= m_checkWords ? Cover::Bearable : Cover::HidesTooMuchData;
}

QList<int> QrGrid::alignmentCenters() const
{
    if (m_version == 1)
        return {};
    // They are spread from the far edge in equal, even steps, and the first gap takes what is left.
    const int gaps = m_version / 7 + 1;
    const int step = (side() - 13 + 2 * gaps - 1) / (2 * gaps) * 2;
    QList<int> centers{6};
    for (int i = gaps - 1; i >= 0; --i)
        centers.append(side() - 7 - i * step);
    return centers;
}

bool QrGrid::isPattern(QPoint module, const QList<int> &centers) const
{
    // The patterns are mirrored along the diagonal.
    const int low = std::min(module.x(), module.y());
    const int high = std::max(module.x(), module.y());
    if (low == 6 || high == 6 || (low <= 8 && (high <= 8 || high >= side() - 8)))
        return true;
    if (m_version >= 7 && low < 6 && high >= side() - 11)
        return true;
    const auto centerAt = [&](int place) {
        const auto found = std::ranges::find_if(centers, [place](int center) { return std::abs(center - place) <= 2; });
        return found == centers.end() ? 0 : *found;
    };
    const int first = centerAt(low);
    const int second = centerAt(high);
    const bool isAtFinder = first == 6 && (second == 6 || second == side() - 7);
    return first != 0 && second != 0 && !isAtFinder;
}

QList<QPoint> QrGrid::dataModules() const
{
    // Bits run up and down in columns of two, from the bottom right, and step over the vertical timing pattern.
    const QList<int> centers = alignmentCenters();
    QList<QPoint> modules;
    bool isUpward = true;
    for (int right = side() - 1; right > 0; right -= right == 8 ? 3 : 2) {
        for (int step = 0; step < 2 * side(); ++step) {
            const QPoint module(right - step % 2, isUpward ? side() - 1 - step / 2 : step / 2);
            if (!isPattern(module, centers))
                modules.append(module);
        }
        isUpward = !isUpward;
    }
    return modules;
}

int QrGrid::codewords() const
{
    static constexpr std::array<int, lastQrVersion> totals{26,  44,  70,  100, 134, 172, 196, 242, 292, 346,
                                                           404, 466, 532, 581, 655, 733, 815, 901, 991, 1085};
    return totals.at(m_version - 1);
}

int QrGrid::blockOf(int codeword) const
{
    // The blocks take turns: first with their data, of which the last ones have a codeword more, then with their
    // checks.
    const int dataWords = codewords() - m_blocks * m_checkWords;
    if (codeword >= dataWords)
        return (codeword - dataWords) % m_blocks;
    return codeword < dataWords - dataWords % m_blocks ? codeword % m_blocks : m_blocks - (dataWords - codeword);
}

} // namespace linkdesk::features
