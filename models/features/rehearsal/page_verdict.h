#pragma once

#include "models/services/trace.h"

#include <QHash>

#include <variant>

namespace linkdesk::features {

/// All that the verdict on a page depends on.
struct PageCase
{
    /// It ends on a page, and still has its content.
    const services::Trace &trace;
    QString requiredText;
    /// Two random words, for addresses that cannot exist.
    std::array<QString, 2> madeUpWords;
    /// Other addresses of the site that the same visitor has asked for.
    const QHash<QString, services::Trace> &references;
};

/// An address that must be among the references before there is a verdict.
struct NeededReference
{
    QString url;
};

/// Tells whether a page is the one that its address promises. Mostly it does so by comparing it with what the site
/// shows for an address that cannot exist, and with its home page, which works in any language.
std::variant<services::PageVerdict, NeededReference> judgePage(const PageCase &page);

} // namespace linkdesk::features
