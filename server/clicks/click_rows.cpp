#include "server/clicks/click_rows.h"

#include <QCborArray>
#include <QCborStreamReader>
#include <QCborStreamWriter>
#include <QtEndian>

namespace linkdesk::clicks {
namespace {

/// The numbers of a row, in their stored order.
template <typename Row>
auto numbersOf(Row &row)
{
    auto &people = row.tally.people;
    return std::array{&row.key.linkId, &row.key.quarter, &row.key.campaignId, &row.key.channelId,
                      &people[0],      &people[1],       &people[2],          &people[3],
                      &row.tally.bots, &row.tally.tests, &row.tally.late};
}

constexpr qint64 rowsVersion = 2;

auto findFacet(auto &facets, storage::Dimension dimension, std::string_view name)
{
    return std::ranges::find_if(
        facets, [&](const storage::Facet &one) { return one.dimension == dimension && one.name == name; });
}

} // namespace

bool ClickSums::has(storage::Dimension dimension, std::string_view name) const
{
    return findFacet(facets, dimension, name) != facets.end();
}

void ClickSums::add(storage::Dimension dimension, std::string_view name, qint64 clicks)
{
    // More referrers than this could not be stored for the link anyway.
    constexpr std::size_t maxFacets = 400;
    auto found = findFacet(facets, dimension, name);
    if (found == facets.end() && dimension == storage::Dimension::Referrer && facets.size() >= maxFacets)
        found = findFacet(facets, dimension, name = storage::otherReferrer);
    if (found == facets.end())
        facets.push_back({dimension, std::string(name), clicks});
    else
        found->clicks += clicks;
}

ClickSums &ClickSums::operator+=(const ClickSums &more)
{
    tally += more.tally;
    for (const storage::Facet &facet : more.facets)
        add(facet.dimension, facet.name, facet.clicks);
    visitors.insert(visitors.end(), more.visitors.begin(), more.visitors.end());
    return *this;
}

QByteArray encode(const ClickRows &rows)
{
    QByteArray bytes;
    QByteArray visitors;
    QCborStreamWriter writer(&bytes);
    writer.append(rowsVersion);
    for (const ClickRow &row : rows) {
        const auto numbers = numbersOf(row);
        writer.startArray(numbers.size() + 1 + 3 * row.facets.size());
        for (const qint64 *number : numbers)
            writer.append(*number);
        visitors.resize(8 * std::ssize(row.visitors));
        if (!row.visitors.empty())
            qToLittleEndian<quint64>(row.visitors.data(), std::ssize(row.visitors), visitors.data());
        writer.append(visitors);
        for (const storage::Facet &facet : row.facets) {
            writer.append(static_cast<qint64>(facet.dimension));
            writer.appendTextString(facet.name.data(), std::ssize(facet.name));
            writer.append(facet.clicks);
        }
        writer.endArray();
    }
    return bytes;
}

std::optional<ClickRows> decode(const QByteArray &bytes)
{
    ClickRows rows;
    const bool isFirstVersion = !bytes.startsWith(char(rowsVersion));
    for (qsizetype offset = isFirstVersion ? 0 : 1; offset < bytes.size();) {
        QCborStreamReader reader(bytes.constData() + offset, bytes.size() - offset);
        const QCborArray items = QCborValue::fromCbor(reader).toArray();
        const auto numbers = numbersOf(rows.emplace_back());
        if (reader.lastError() != QCborError::NoError || items.size() < std::ssize(numbers))
            return std::nullopt;
        qsizetype at = 0;
        for (qint64 *number : numbers)
            *number = items[at++].toInteger();
        const QByteArray visitors = isFirstVersion ? QByteArray() : items[at++].toByteArray();
        for (qsizetype byte = 0; byte + 8 <= visitors.size(); byte += 8)
            rows.back().visitors.push_back(qFromLittleEndian<quint64>(visitors.constData() + byte));
        for (; at + 1 < items.size(); at += 2) {
            const qint64 dimension = isFirstVersion ? 0 : items[at++].toInteger(-1);
            if (dimension < 0 || dimension >= storage::dimensionCount)
                return std::nullopt;
            rows.back().facets.push_back({static_cast<storage::Dimension>(dimension),
                                          items[at].toString().toStdString(), items[at + 1].toInteger()});
        }
        offset += reader.currentOffset();
    }
    return rows;
}

} // namespace linkdesk::clicks
