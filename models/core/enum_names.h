#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

namespace linkdesk {

/// The names that an enum has in the API, in the order of its values, which count from zero.
template <typename Enum, std::size_t Count>
struct EnumNames
{
    std::array<const char *, Count> names;

    QString operator[](Enum value) const { return QString::fromLatin1(names.at(static_cast<std::size_t>(value))); }

    std::optional<Enum> find(QStringView name) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (name == QLatin1StringView(names[i]))
                return static_cast<Enum>(i);
        }
        return std::nullopt;
    }

    QStringList all() const
    {
        QStringList result;
        for (const char *name : names)
            result.append(QString::fromLatin1(name));
        return result;
    }
};

} // namespace linkdesk
