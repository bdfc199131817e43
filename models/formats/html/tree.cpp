#include "models/formats/html/tree.h"

#include "models/core/ascii.h"
#include "models/core/text.h"

#include <array>

namespace linkdesk::html {

namespace {

/// Gumbo aborts the program on some misnested SVG and MathML, and drops the body of a page with a frameset. These tags
/// are therefore given unknown names of the same length, and so are those that may close themselves only inside SVG.
/// So is an iframe, whose content mail programs show.
QByteArray withoutRiskyTags(QByteArray source)
{
    constexpr std::array<std::string_view, 9> risky{"svg",    "iframe",  "math",   "isindex", "frameset",
                                                    "title/", "title /", "style/", "style /"};
    for (qsizetype at = source.indexOf('<'); at >= 0; at = source.indexOf('<', at + 1)) {
        const std::string_view rest = toView(source).substr(at + 1);
        if (std::ranges::any_of(
                risky, [rest](auto name) { return ascii::equalIgnoringCase(rest.substr(0, name.size()), name); }))
            source[at + 1] = 'x';
    }
    return source;
}

const GumboVector &childrenOf(const GumboNode &node)
{
    return node.type == GUMBO_NODE_DOCUMENT ? node.v.document.children : node.v.element.children;
}

} // namespace

Tree::Tree(QByteArray utf8)
    : m_source(withoutRiskyTags(std::move(utf8)))
{
    GumboOptions options = kGumboDefaultOptions;
    options.userdata = this;
    options.allocator = [](void *tree, std::size_t size) { return static_cast<Tree *>(tree)->allocate(size); };
    options.deallocator = [](void *, void *) {};
    // Each error would hold a copy of the stack of open elements.
    options.max_errors = 0;
    m_output = gumbo_parse_with_options(&options, m_source.constData(), m_source.size());
}

void *Tree::allocate(std::size_t size)
{
    constexpr std::size_t unitsInBlock = 4096;
    const std::size_t units = size / sizeof(std::max_align_t) + 1;
    if (m_blocks.empty() || m_usedOfLastBlock + units > m_blocks.back().size()) {
        m_blocks.emplace_back(std::max(units, unitsInBlock));
        m_usedOfLastBlock = 0;
    }
    return &m_blocks.back()[std::exchange(m_usedOfLastBlock, m_usedOfLastBlock + units)];
}

void Tree::walk(const std::function<bool(const GumboNode &)> &enter,
                const std::function<void(const GumboNode &)> &leave) const
{
    struct Level
    {
        const GumboNode *node;
        unsigned nextChild;
    };
    std::vector<Level> levels{{m_output->document, 0}};
    while (!levels.empty()) {
        Level &level = levels.back();
        if (const GumboVector &children = childrenOf(*level.node); level.nextChild < children.length) {
            const auto *child = static_cast<const GumboNode *>(children.data[level.nextChild++]);
            if (enter(*child) && tagOf(*child) != GUMBO_TAG_LAST)
                levels.push_back({child, 0});
        } else {
            if (leave && levels.size() > 1)
                leave(*level.node);
            levels.pop_back();
        }
    }
}

Span Tree::spanOf(const GumboStringPiece &piece) const
{
    if (piece.data == nullptr || piece.length == 0)
        return {};
    const qsizetype begin = piece.data - m_source.constData();
    return {begin, std::min(begin + static_cast<qsizetype>(piece.length), m_source.size())};
}

GumboTag tagOf(const GumboNode &node)
{
    return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE ? node.v.element.tag : GUMBO_TAG_LAST;
}

const GumboAttribute *findAttribute(const GumboNode &element, const char *name)
{
    const GumboVector &attributes = element.v.element.attributes;
    if (const GumboAttribute *found = gumbo_get_attribute(&attributes, name))
        return found;
    // After a repeated attribute with no value, gumbo runs that name and the next together. The source keeps them
    // apart.
    for (unsigned index = 0; index < attributes.length; ++index) {
        const auto *attribute = static_cast<const GumboAttribute *>(attributes.data[index]);
        const std::string_view written(attribute->original_name.data, attribute->original_name.length);
        if (ascii::equalIgnoringCase(written.substr(written.find_last_of(" \t\r\n") + 1), name))
            return attribute;
    }
    return nullptr;
}

QString attributeOf(const GumboNode &element, const char *name)
{
    const GumboAttribute *attribute = findAttribute(element, name);
    return attribute == nullptr ? QString() : QString::fromUtf8(attribute->value);
}

} // namespace linkdesk::html
