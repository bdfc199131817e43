#pragma once

#include "models/core/span.h"

#include <QString>

#include <gumbo.h>

#include <cstddef>
#include <functional>
#include <vector>

namespace linkdesk::html {

/// HTML as gumbo parses it. Only this folder includes it, so that gumbo stays private to the library.
class Tree
{
public:
    explicit Tree(QByteArray utf8);
    Q_DISABLE_COPY_MOVE(Tree)

    /// Visits the nodes in order. `enter` says whether to go into an element, and `leave` is called after its children.
    void walk(const std::function<bool(const GumboNode &)> &enter,
              const std::function<void(const GumboNode &)> &leave = {}) const;

    /// Where a piece of the source stands in it, in bytes.
    Span spanOf(const GumboStringPiece &piece) const;

private:
    void *allocate(std::size_t size);

    const QByteArray m_source;
    /// All of gumbo's memory. Its own way of freeing a tree is recursive, and a deep page would overflow the stack.
    std::vector<std::vector<std::max_align_t>> m_blocks;
    std::size_t m_usedOfLastBlock = 0;
    const GumboOutput *m_output = nullptr;
};

/// GUMBO_TAG_LAST for a node that is no element.
GumboTag tagOf(const GumboNode &node);
/// Null if the element has none of that name.
const GumboAttribute *findAttribute(const GumboNode &element, const char *name);
/// With its character references resolved, or nothing.
QString attributeOf(const GumboNode &element, const char *name);

} // namespace linkdesk::html
