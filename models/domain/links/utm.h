#pragma once

#include <QString>
#include <array>

namespace linkdesk::links {

/// The campaign tags in a destination's query, decoded. An empty one is absent.
struct Utm
{
    QString source;
    QString medium;
    QString campaign;
    QString term;
    QString content;

    bool operator==(const Utm &) const = default;
};

struct UtmParameter
{
    QLatin1StringView name;
    QString Utm::*value;
};

inline constexpr std::array<UtmParameter, 5> utmParameters{{{QLatin1StringView("utm_source"), &Utm::source},
                                                            {QLatin1StringView("utm_medium"), &Utm::medium},
                                                            {QLatin1StringView("utm_campaign"), &Utm::campaign},
                                                            {QLatin1StringView("utm_term"), &Utm::term},
                                                            {QLatin1StringView("utm_content"), &Utm::content}}};

Utm utmOf(const QString &url);
/// Edits the text: a pair whose value stays, and everything that is no UTM value, is kept byte for byte.
QString withUtm(const QString &url, const Utm &utm);
/// The address with each of its values that was `before`'s changed to `after`'s. Values of its own stay.
QString withUtmFollowing(const QString &url, const Utm &before, const Utm &after);

/// The utm_campaign that goes with a campaign's name: "autumn-sale" for "Autumn sale".
QString utmNameOf(const QString &campaign);

} // namespace linkdesk::links
