#include "server/visits/visitor_sketch.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cmath>

namespace linkdesk::visits {

namespace {

constexpr int indexBits = 12;
constexpr qsizetype registerCount = qsizetype(1) << indexBits;
/// The stored form is the exact numbers, or else the registers and then the estimate. Both are little-endian.
constexpr qsizetype estimatedSize = registerCount + qsizetype(sizeof(double));

} // namespace

VisitorSketch::VisitorSketch(const QByteArray &stored)
{
    if (stored.size() == estimatedSize) {
        m_registers = stored.first(registerCount);
        m_estimate = qFromLittleEndian<double>(stored.constData() + registerCount);
        for (const char value : std::as_const(m_registers))
            m_room += std::ldexp(1.0, -value);
    } else if (stored.size() < estimatedSize && stored.size() >= 8) {
        m_exact.resize(static_cast<std::size_t>(stored.size() / 8));
        qFromLittleEndian<quint64>(stored.constData(), std::ssize(m_exact), m_exact.data());
    }
}

bool VisitorSketch::raiseRegister(quint64 visitor)
{
    char &value = m_registers[static_cast<qsizetype>(visitor >> (64 - indexBits))];
    const auto rank = static_cast<char>(std::countl_zero(visitor << indexBits | 1) + 1);
    if (rank <= value)
        return false;
    m_estimate += registerCount / m_room;
    m_room += std::ldexp(1.0, -rank) - std::ldexp(1.0, -std::exchange(value, rank));
    return true;
}

bool VisitorSketch::add(quint64 visitor)
{
    if (!m_registers.isEmpty())
        return raiseRegister(visitor);
    const auto place = std::ranges::lower_bound(m_exact, visitor);
    if (place != m_exact.end() && *place == visitor)
        return false;
    m_exact.insert(place, visitor);
    if (m_exact.size() > maxExact) {
        m_registers.fill(0, registerCount);
        m_room = registerCount;
        for (const quint64 one : m_exact)
            raiseRegister(one);
        m_estimate = static_cast<double>(std::exchange(m_exact, {}).size());
    }
    return true;
}

qint64 VisitorSketch::count() const
{
    return m_registers.isEmpty() ? std::ssize(m_exact) : std::llround(m_estimate);
}

QByteArray VisitorSketch::toBytes() const
{
    QByteArray bytes = m_registers;
    bytes.resize(m_registers.isEmpty() ? 8 * std::ssize(m_exact) : estimatedSize);
    if (!m_registers.isEmpty())
        qToLittleEndian(m_estimate, bytes.data() + registerCount);
    else if (!m_exact.empty())
        qToLittleEndian<quint64>(m_exact.data(), std::ssize(m_exact), bytes.data());
    return bytes;
}

} // namespace linkdesk::visits
