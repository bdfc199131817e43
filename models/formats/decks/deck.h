#pragma once

#include "models/core/result.h"

#include <QMap>
#include <QRect>
#include <QStringList>

#include <functional>

namespace linkdesk::decks {

/// Places are in pixels of this size, at 96 to the inch.
inline constexpr QSize slideSize(1280, 720);

/// The colours of the deck's theme, so that a change there reaches every slide.
enum class Ink : quint8 { Text, Muted, Good, Bad };

struct Paragraph
{
    QString text;
    int points = 11;
    bool isBold = false;
    Ink ink = Ink::Text;
};

struct TextBox
{
    enum class Kind : quint8 { Title, Plain, Card, Footnote };

    Kind kind = Kind::Plain;
    QRect place;
    QList<Paragraph> paragraphs;
};

/// Its first row has the headings, and all columns but the first are aligned to the right.
struct Table
{
    QRect place;
    QList<int> columnWidths;
    QList<QList<Paragraph>> rows;
};

struct Chart
{
    struct Series
    {
        QString name;
        /// It may have fewer than there are categories.
        QList<qint64> values;
        /// Otherwise it has bars, which are stacked.
        bool isLine = false;
        /// Drawn in grey, behind what matters.
        bool isBaseline = false;
    };

    QRect place;
    QString title;
    QString categoryHeading;
    QStringList categories;
    QList<Series> series;
    /// Texts at some points of the first series, by their indexes.
    QMap<qsizetype, QString> labels;
};

struct Slide
{
    QList<TextBox> boxes;
    QList<Chart> charts;
    QList<Table> tables;
};

/// What every slide has.
struct Look
{
    /// Such as "C8102E".
    QString accent;
    /// A PNG picture, or nothing.
    QByteArray logo;
    QRect logoPlace;
};

struct Deck
{
    QString title;
    Look look;
    QList<Slide> slides;
};

/// A .pptx file. Each chart has its values in a workbook of its own, so that PowerPoint can edit them.
/// The function is told how many slides are done.
Result<QByteArray> toPresentation(const Deck &deck, const std::function<void(qsizetype)> &progress = {});

} // namespace linkdesk::decks
