#pragma once

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <string_view>

namespace linkdesk {

using namespace Qt::StringLiterals;

/// The translation context of sentences that are written outside a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(linkdesk::Tr)
};

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline std::string_view toView(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// The length as a person counts it: an emoji outside the basic plane is one character, not two.
qsizetype characterCount(QStringView text);

/// Whether the text has a control character or half of a surrogate pair.
bool hasControlCharacter(QStringView text);

/// The text cut to a length that fits in a message.
QString abridged(const QString &text);

/// A count as people write it anywhere: "1500", "1,500", "1.500" or "1 500".
std::optional<int> readWholeNumber(const QString &text);

/// The form in which two names that a person would call the same are equal.
QString nameKey(const QString &name);

} // namespace linkdesk
