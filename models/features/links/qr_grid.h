#pragma once

#include <QList>
#include <QRect>

#include <optional>

namespace linkdesk::features {

/// The layout that ISO/IEC 18004 gives the QR code of a text, and how much of it a logo may hide. It depends only on
/// the text's length. Places are counted in modules, the small squares, from the corner inside the quiet zone.
class QrGrid
{
public:
    /// The white border that scanners need, in modules.
    static constexpr int quietZone = 4;

    enum class Cover : quint8 { Bearable, HidesPattern, HidesTooMuchData };

    /// The smallest that holds so many bytes: at error correction level H for a logo, and otherwise at M.
    static std::optional<QrGrid> holding(qsizetype bytes, bool hasLogo);

    int version() const { return m_version; }
    int side() const { return 17 + 4 * m_version; }
    int sideWithQuietZone() const { return side() + 2 * quietZone; }

    /// The modules in the middle that are left white for a picture of this shape, and half a module around it.
    QRect logoArea(QSize picture, int percent) const;
    Cover cover(const QRect &area) const;

private:
    QrGrid(int version, bool hasLogo);

    /// The rows and columns that alignment patterns are centred on.
    QList<int> alignmentCenters() const;
    /// Whether the module belongs to a finder, timing or alignment pattern, or tells the format or the version.
    bool isPattern(QPoint module, const QList<int> &centers) const;
    /// The modules that hold data, in the order of its bits.
    QList<QPoint> dataModules() const;
    int codewords() const;
    int blockOf(int codeword) const;

    int m_version;
    /// The data is corrected in blocks, each with so many check codewords.
    int m_blocks;
    int m_checkWords;
};

} // namespace linkdesk::features
