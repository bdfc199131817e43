#pragma once

#include "models/domain/links/visitor.h"

namespace linkdesk::links {

/// A link's rules and variants, packed into bytes that a redirect reads in place. It is a view of those bytes.
/// Nodes share them through Redis, so they are the same for every compiler.
class RouteTable
{
public:
    /// The parts of a Visitor that take work to find out.
    enum Trait : quint8 { OsTrait = 1, LanguageTrait = 2, CountryTrait = 4, LotTrait = 8 };

    struct Route
    {
        /// Among the rules and then the variants.
        int index = 0;
        std::string_view name;
        std::string_view url;
    };

    /// Empty for a link that has neither.
    static std::string pack(const QList<Rule> &rules, const QList<Variant> &variants);

    explicit RouteTable(std::string_view bytes)
        : m_bytes(bytes)
    {}

    bool dependsOn(Trait trait) const { return !m_bytes.empty() && (m_bytes.front() & trait) != 0; }

    /// The first rule that fits, or else the visitor's variant. Nothing stands for the link's own destination.
    /// The service and the window both decide with this.
    std::optional<Route> choose(const Visitor &visitor) const;

private:
    std::string_view m_bytes;
};

} // namespace linkdesk::links
