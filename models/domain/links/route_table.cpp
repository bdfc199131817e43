#include "models/domain/links/route_table.h"

#include "models/core/ascii.h"

#include <QtEndian>

namespace linkdesk::links {
namespace {

/// The table is a byte of traits, and then for each route one of these with its four texts.
struct RouteHead
{
    qint64_le from;
    qint64_le until;
    quint32_le urlSize;
    quint16_le nameSize;
    quint16_le languagesSize;
    quint16_le countriesSize;
    /// A bit for each Os.
    quint16_le systems;
    /// The route takes the lots below this.
    qint32_le lotsEnd;
};
static_assert(sizeof(RouteHead) == 32);

constexpr int bitOf(Os os)
{
    return 1 << static_cast<int>(os);
}

void appendRoute(std::string &bytes, const Rule &rule, int lotsEnd)
{
    const Condition &when = rule.when;
    const std::string url = rule.longUrl.toStdString();
    const std::string name = rule.name.left(1000).toStdString();
    const std::string languages = when.languages.join(u',').left(10'000).toLower().toStdString();
    const std::string countries = when.countries.join(u',').left(10'000).toStdString();
    int systems = when.os.isEmpty() ? 0xff : 0;
    for (const Os os : when.os)
        systems |= bitOf(os);

    RouteHead head{};
    head.from = toMillis(when.from.value_or(Instant::min()));
    head.until = toMillis(when.until.value_or(Instant::max()));
    head.urlSize = static_cast<quint32>(url.size());
    head.nameSize = static_cast<quint16>(name.size());
    head.languagesSize = static_cast<quint16>(languages.size());
    head.countriesSize = static_cast<quint16>(countries.size());
    head.systems = static_cast<quint16>(systems);
    head.lotsEnd = lotsEnd;
    bytes.append(reinterpret_cast<const char *>(&head), sizeof head);
    bytes.append(url).append(name).append(languages).append(countries);
}

/// Whether the list is empty, or has the value or what stands before one of its hyphens.
bool admits(std::string_view list, std::string_view value)
{
    if (list.empty())
        return true;
    while (!list.empty()) {
        const std::string_view item = ascii::takeUntil(list, ',');
        if (value.starts_with(item) && (value.size() == item.size() || value[item.size()] == '-'))
            return true;
    }
    return false;
}

} // namespace

std::string RouteTable::pack(const QList<Rule> &rules, const QList<Variant> &variants)
{
    if (rules.isEmpty() && variants.isEmpty())
        return {};
    std::string bytes(1, '\0');
    int traits = variants.isEmpty() ? 0 : LotTrait;
    for (const Rule &rule : rules) {
        traits |= (rule.when.os.isEmpty() ? 0 : OsTrait) | (rule.when.languages.isEmpty() ? 0 : LanguageTrait)
                  | (rule.when.countries.isEmpty() ? 0 : CountryTrait);
        appendRoute(bytes, rule, Visitor::lots);
    }
    for (int lotsEnd = 0; const Variant &variant : variants) {
        lotsEnd += std::clamp(variant.percent, 0, Visitor::lots);
        appendRoute(bytes, {variant.name, {}, variant.longUrl}, lotsEnd);
    }
    bytes.front() = static_cast<char>(traits);
    return bytes;
}

std::optional<RouteTable::Route> RouteTable::choose(const Visitor &visitor) const
{
    std::string_view rest = m_bytes;
    const auto take = [&rest](std::size_t size) {
        const std::string_view piece = rest.substr(0, size);
        rest.remove_prefix(piece.size());
        return piece;
    };
    const qint64 at = toMillis(visitor.at);
    take(1);
    for (int index = 0; rest.size() >= sizeof(RouteHead); ++index) {
        const auto head = qFromUnaligned<RouteHead>(take(sizeof(RouteHead)).data());
        const std::string_view url = take(head.urlSize);
        const std::string_view name = take(head.nameSize);
        const std::string_view languages = take(head.languagesSize);
        const std::string_view countries = take(head.countriesSize);
        if ((head.systems & bitOf(visitor.os)) != 0 && at >= head.from && at < head.until && visitor.lot < head.lotsEnd
            && admits(languages, visitor.language) && admits(countries, visitor.country))
            return Route{index, name, url};
    }
    return std::nullopt;
}

} // namespace linkdesk::links
