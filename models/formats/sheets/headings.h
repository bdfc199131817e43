#pragma once

#include "models/domain/links/link_fields.h"

namespace linkdesk::sheets {

/// What a column holds. Those from CodeKind to Version are read only from our own exports.
enum class Field : quint8 {
    Destination,
    Alias,
    CustomLink,
    ShortLink,
    Title,
    Campaign,
    Channel,
    Tags,
    Starts,
    Ends,
    Fallback,
    Private,
    StartTime,
    EndTime,
    Zone,
    /// These five are in the order of links::utmParameters.
    UtmSource,
    UtmMedium,
    UtmCampaign,
    UtmTerm,
    UtmContent,
    /// Several of them in one cell, as they stand in an address.
    UtmQuery,
    FurtherAliases,
    ClickLimit,
    CodeKind,
    State,
    Paused,
    EffectiveEnd,
    Created,
    Owner,
    /// A code with a slash in it. In the short link, that cannot be told from the path of a base URL.
    CodePath,
    /// The start of a campaign that holds the link back.
    HeldUntil,
    /// These two are JSON, as in the API.
    Rules,
    Variants,
    /// The clicks that count towards a click limit.
    ClicksUsed,
    Version,
    /// This and the values after it stand for the link's fields that have a heading.
    FirstPlain,
};

inline constexpr std::array utmFields{Field::UtmSource, Field::UtmMedium, Field::UtmCampaign, Field::UtmTerm,
                                      Field::UtmContent};
inline constexpr std::array dateFields{Field::Starts, Field::Ends, Field::EffectiveEnd, Field::Created,
                                       Field::HeldUntil};

/// Calls visit(Field, LinkField) for each field from FirstPlain on.
template <typename Visit>
void forEachPlainField(Visit visit)
{
    int next = static_cast<int>(Field::FirstPlain);
    links::forEachLinkField([&]<typename T>(const links::LinkField<T> &field) {
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
            if (field.heading != nullptr)
                visit(static_cast<Field>(next++), field);
        }
    });
}

/// The heading that our exports give a field.
QString headingOf(Field field);
/// What a message calls it, in the user's language.
QString nameOf(Field field);

/// What a heading says that its column holds.
struct Meaning
{
    /// From the weakest to the strongest.
    enum Strength : quint8 {
        /// A word such as "Source", which needs other columns to back it up.
        Hint,
        Known,
        /// The first release read it. That must never change, as it tells which links that release has made.
        Released,
    };

    Field field = Field::Destination;
    Strength strength = Known;
};

std::optional<Meaning> meaningOf(const QString &heading);
/// The UTM parameter that a heading spells out anywhere, as "Campaign (utm_campaign)" does.
std::optional<Field> utmFieldIn(const QString &heading);
qsizetype countKnownHeadings(const QStringList &cells);

/// A heading without its case, accents, punctuation, or a note in brackets such as "(optional)".
QString headingKey(const QString &heading);
/// Whether it is one of these, which have "|" between them.
bool isHeadedAs(const QString &heading, QStringView spellings);

/// "Link" is the short link beside a destination, as Bitly has it, and the destination where there is no other.
bool isPlainLink(const QString &heading);
/// Whether it has a word such as "URL" anywhere.
bool speaksOfLinks(const QString &heading);

/// The headings of the two columns that an import adds to the sheet that it hands back: the short link, and the error.
QStringList resultHeadings();
/// The headings, with those of resultHeadings() spelt as there, however they were typed.
QStringList withResultHeadingsMended(QStringList headings);

} // namespace linkdesk::sheets
