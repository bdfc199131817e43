#include "models/formats/html/page_facts.h"

#include "models/core/text.h"
#include "models/formats/html/tree.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace linkdesk::html {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool isOneOf(GumboTag tag, std::initializer_list<GumboTag> tags)
{
    return std::ranges::find(tags, tag) != tags.end();
}

bool isInline(GumboTag tag)
{
    return isOneOf(tag, {GUMBO_TAG_A, GUMBO_TAG_B, GUMBO_TAG_I, GUMBO_TAG_U, GUMBO_TAG_EM, GUMBO_TAG_STRONG,
                         GUMBO_TAG_SPAN, GUMBO_TAG_CODE, GUMBO_TAG_SMALL, GUMBO_TAG_SUP, GUMBO_TAG_SUB, GUMBO_TAG_MARK,
                         GUMBO_TAG_FONT, GUMBO_TAG_WBR, GUMBO_TAG_ABBR, GUMBO_TAG_TIME, GUMBO_TAG_Q});
}

/// Of a script or a title.
QString rawTextOf(const GumboNode &element)
{
    const GumboVector &children = element.v.element.children;
    const auto *first = children.length == 0 ? nullptr : static_cast<const GumboNode *>(*children.data);
    return first != nullptr && first->type == GUMBO_NODE_TEXT ? QString::fromUtf8(first->v.text.text) : QString();
}

bool isOutOfSight(const GumboNode &element)
{
    static const QRegularExpression notDisplayed(uR"(display\s*:\s*none)"_s, anyCase);
    // A further class may show it on some screens.
    static const QRegularExpression hiding(
        uR"(\A(?!.*(?:\bd-\w\w-|:))(?:.*\s)?(?:d-none|hidden|is-hidden)(?:\z|\s))"_s);
    return findAttribute(element, "hidden") != nullptr || attributeOf(element, "class").contains(hiding)
           || attributeOf(element, "style").contains(notDisplayed);
}

bool isFrame(const GumboNode &element)
{
    static const QRegularExpression name(
        u"header|sidebar|navbar|topbar|banner|dropdown|modal|dialog|footer|cookie|breadcrumb|announcement|drawer|mini-?cart|popup"_s,
        anyCase);
    const GumboTag tag = tagOf(element);
    return isOneOf(tag, {GUMBO_TAG_HEADER, GUMBO_TAG_NAV, GUMBO_TAG_ASIDE, GUMBO_TAG_FOOTER})
           || (isOneOf(tag, {GUMBO_TAG_DIV, GUMBO_TAG_UNKNOWN})
               && QString(attributeOf(element, "id") + attributeOf(element, "class") + attributeOf(element, "role"))
                      .contains(name));
}

bool isMarkedAsNotice(const GumboNode &element)
{
    static const QRegularExpression name(
        uR"((?:\A|[\s_-])(?:no-?(?:results?|products?|items?)|not-?found|unavailable|out-?of-?stock|sold-?out|expired?|ended|discontinued|empty|alert-danger|alert-warning|alert(?!-))(?:\z|[\s_-]))"_s,
        anyCase);
    static const QRegularExpression other(u"cart|basket|wish|review|comment|compare|size|variant|swatch|option"_s,
                                          anyCase);
    const QString classes = attributeOf(element, "class");
    return !classes.isEmpty() && classes.contains(name) && !classes.contains(other);
}

bool isMarkedAsErrorMessage(const GumboNode &element)
{
    static const QRegularExpression name(
        uR"(\b(?:message|alert|flash|notice|notification|woocommerce)[\s_-]+(?:error|danger)\b)"_s, anyCase);
    return attributeOf(element, "class").contains(name);
}

bool isLogo(const GumboNode &element)
{
    static const QRegularExpression name(uR"((?<![a-z])logo(?![a-z]))"_s, anyCase);
    return attributeOf(element, "src").contains(name) || attributeOf(element, "class").contains(name);
}

/// Where the usual frameworks put their application.
bool isMountPoint(const GumboNode &element)
{
    static const QRegularExpression id(
        uR"(\A_*(?:\w+-)?(?:app|root|next|nuxt|svelte|gatsby|application|mount|spa)(?:-\w+)?\z)"_s, anyCase);
    const GumboStringPiece &opening = element.v.element.original_tag;
    return attributeOf(element, "id").contains(id)
           || std::string_view(opening.data, opening.length).starts_with("<app-root");
}

/// Tree leaves SVG pictures and frames open, so a hidden one would hide all that follows. They become empty elements.
QString withPlainMedia(const QString &source)
{
    static const QRegularExpression frame(uR"(<(?:iframe|frameset)\b)"_s, anyCase);
    QString plain;
    qsizetype from = 0;
    for (;;) {
        const qsizetype start = source.indexOf("<svg"_L1, from, Qt::CaseInsensitive);
        const qsizetype end = start < 0 ? -1 : source.indexOf("</svg>"_L1, start, Qt::CaseInsensitive);
        if (end < 0)
            return plain.append(source.sliced(from)).replace(frame, u"<embed"_s);
        plain.append(QStringView(source).sliced(from, start - from)).append(u"<area>");
        from = end + "</svg>"_L1.size();
    }
}

/// Collects the facts in one walk through a tree.
class PageReader
{
public:
    bool enter(const GumboNode &node)
    {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
            addText(QString::fromUtf8(node.v.text.text), node.type == GUMBO_NODE_TEXT);
        const GumboTag tag = tagOf(node);
        if (tag == GUMBO_TAG_LAST)
            return node.type == GUMBO_NODE_DOCUMENT;
        readAttributes(node, tag);
        if (isOneOf(tag, {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE, GUMBO_TAG_NOSCRIPT, GUMBO_TAG_TEMPLATE,
                          GUMBO_TAG_SELECT}))
            return false;
        if (!isInline(tag))
            endPassage();
        Open open = m_open.back();
        open.node = &node;
        open.contentBefore = m_content;
        open.headingsBefore = m_headingCount;
        open.textBefore = m_text.size();
        // A page may hide its body until a script has run.
        open.isHidden = open.isHidden || (tag != GUMBO_TAG_BODY && tag != GUMBO_TAG_HTML && isOutOfSight(node));
        // Within the main part, a header holds the page's own heading.
        open.isInMain = open.isInMain || tag == GUMBO_TAG_MAIN || tag == GUMBO_TAG_ARTICLE;
        open.isInFrame = tag != GUMBO_TAG_MAIN && !(open.isInMain && attributeOf(node, "role") == u"alert")
                         && (open.isInFrame || (isFrame(node) && (!open.isInMain || tag == GUMBO_TAG_ASIDE)));
        open.isSharedText = open.isSharedText || isOneOf(tag, {GUMBO_TAG_A, GUMBO_TAG_NAV, GUMBO_TAG_FOOTER});
        m_open.push_back(open);
        if (!open.isHidden)
            readVisible(node, tag);
        return true;
    }

    void leave(const GumboNode &node)
    {
        const Open open = m_open.back();
        if (open.node != &node)
            return;
        const GumboTag tag = tagOf(node);
        if (!isInline(tag))
            endPassage();
        m_open.pop_back();
        const bool isEmpty = m_content == open.contentBefore;
        if (const QString heading =
                isOneOf(tag, {GUMBO_TAG_H1, GUMBO_TAG_H2}) ? m_text.mid(open.textBefore, 300).simplified() : QString();
            !heading.isEmpty()) {
            (tag == GUMBO_TAG_H1 ? m_facts.headings : m_lesserHeadings).append(heading);
            ++m_headingCount;
        }
        if (!isEmpty && !open.isInFrame && !open.isSharedText && m_text.size() - open.textBefore < 600) {
            if (isMarkedAsNotice(node))
                m_facts.markedNotices.append(m_text.mid(open.textBefore).simplified());
            if (m_facts.errorMessage.isEmpty() && isMarkedAsErrorMessage(node))
                m_facts.errorMessage = m_text.mid(open.textBefore).simplified();
        }
        m_facts.hasEmptyHeading =
            m_facts.hasEmptyHeading || (tag == GUMBO_TAG_H1 && isEmpty && !open.isInFrame && !open.isHidden);
        if (tag == GUMBO_TAG_MAIN || attributeOf(node, "role") == u"main")
            m_facts.hasEmptyMain = isEmpty && !open.isHidden;
        // It may say "Loading".
        if (m_headingCount == open.headingsBefore && m_text.size() - open.textBefore < 200 && isMountPoint(node))
            m_hasMountPoint = m_hasMountPoint || m_text.mid(open.textBefore).simplified().size() < 30;
        m_hasEmptyBox = m_hasEmptyBox || (isEmpty && isOneOf(tag, {GUMBO_TAG_DIV, GUMBO_TAG_MAIN, GUMBO_TAG_UNKNOWN}));
    }

    PageFacts finish()
    {
        constexpr qsizetype littleText = 200;
        endPassage();
        PageFacts &facts = m_facts;
        facts.text = m_text.simplified();
        const qsizetype ownText = facts.passages.join(u' ').size();
        facts.leavesByScript = m_leavesAtOnce
                               || (m_setsLocation && ownText < littleText && !m_hasMountPoint && !m_hasLongScript
                                   && facts.scriptFiles.isEmpty());
        facts.isApplication = facts.hasScripts && !facts.leavesByScript
                              && ((m_hasMountPoint && facts.headings.isEmpty() && ownText < littleText)
                                  || (m_hasEmptyBox && facts.text.isEmpty()));
        if (facts.headings.isEmpty())
            facts.headings = m_lesserHeadings.mid(0, 1);
        // One size that can be had is enough.
        static const QRegularExpression offered(u"in ?stock|pre-?order|back-?order|limited|online"_s, anyCase);
        static const QRegularExpression soldOut(u"out ?of ?stock|sold ?out|oos"_s, anyCase);
        const bool isOffered = m_availability.contains(offered);
        facts.isSoldOut = !isOffered && m_availability.contains(soldOut);
        facts.isDiscontinued = !isOffered
                               && (m_availability.contains(u"discontinued", Qt::CaseInsensitive)
                                   || m_availability.contains(u"EventCancelled"));
        facts.card.hasOpenGraphTags = !facts.card.title.isEmpty() || !facts.card.image.isEmpty();
        if (facts.card.title.isEmpty())
            facts.card.title = facts.title;
        if (facts.card.description.isEmpty())
            facts.card.description = m_description;
        return std::move(facts);
    }

private:
    enum class Part : quint8 { BeforeHeading, Lead, Rest };

    struct Open
    {
        const GumboNode *node = nullptr;
        qsizetype contentBefore = 0;
        qsizetype headingsBefore = 0;
        qsizetype textBefore = 0;
        bool isHidden = false;
        bool isInFrame = false;
        bool isInMain = false;
        bool isSharedText = false;
    };

    void addText(const QString &text, bool isContent)
    {
        if (m_open.back().isHidden)
            return;
        m_content += isContent && !text.trimmed().isEmpty() ? 1 : 0;
        m_text += text;
        if (!m_open.back().isSharedText)
            m_passage += text;
    }

    void endPassage()
    {
        constexpr qsizetype maxPassages = 500;
        m_text += u' ';
        const QString passage = std::exchange(m_passage, {}).simplified().left(2000);
        if (passage.isEmpty() || m_facts.passages.size() >= maxPassages)
            return;
        m_facts.passages.append(passage);
        if (m_open.back().isInFrame)
            return;
        m_facts.body.append(passage);
        if (m_part != Part::Rest)
            m_facts.lead.append(passage);
    }

    void readAttributes(const GumboNode &node, GumboTag tag)
    {
        for (const QString &anchor :
             {attributeOf(node, "id"), tag == GUMBO_TAG_A ? attributeOf(node, "name") : QString()}) {
            if (!anchor.isEmpty())
                m_facts.anchors.insert(anchor);
        }
        m_facts.describesItem = m_facts.describesItem || attributeOf(node, "itemprop") == u"price";
        if (attributeOf(node, "itemprop") == u"availability")
            m_availability += attributeOf(node, "href") + attributeOf(node, "content");
        if (tag == GUMBO_TAG_TITLE && m_facts.title.isEmpty())
            m_facts.title = rawTextOf(node).simplified().left(300);
        else if (tag == GUMBO_TAG_META)
            readMeta(node);
        else if (tag == GUMBO_TAG_SCRIPT)
            readScript(node);
        else if (tag == GUMBO_TAG_BODY)
            readBody(node);
        else if (isOneOf(tag, {GUMBO_TAG_AREA, GUMBO_TAG_SELECT}))
            ++m_content;
        m_facts.hasMedia = m_facts.hasMedia || tag == GUMBO_TAG_AREA;
    }

    void readBody(const GumboNode &node)
    {
        static const QRegularExpression missing(
            uR"((?:\A|\s)(?:(?:error|page|template)-{0,2}404|cms-no-?route\S*|pagenotfound|page-not-found)(?:\z|\s))"_s);
        readCode(attributeOf(node, "onload"));
        m_facts.isMarkedAsMissing = m_facts.isMarkedAsMissing || attributeOf(node, "class").contains(missing);
    }

    void readVisible(const GumboNode &node, GumboTag tag)
    {
        const QString type = tag == GUMBO_TAG_INPUT ? attributeOf(node, "type").toLower() : QString();
        const bool isPixel = attributeOf(node, "width") == u"1" || attributeOf(node, "width") == u"0";
        if (!isPixel && type != u"hidden"
            && isOneOf(tag, {GUMBO_TAG_IMG, GUMBO_TAG_VIDEO, GUMBO_TAG_EMBED, GUMBO_TAG_OBJECT, GUMBO_TAG_CANVAS,
                             GUMBO_TAG_INPUT})) {
            m_facts.hasMedia = true;
            m_facts.hasOwnMedia = m_facts.hasOwnMedia || (!m_open.back().isInFrame && !isLogo(node));
            ++m_content;
            m_text += attributeOf(node, "alt") + u' ';
        }
        if (tag == GUMBO_TAG_A && m_facts.links.size() < 500)
            m_facts.links.insert(attributeOf(node, "href"));
        m_facts.hasDisabledButton =
            m_facts.hasDisabledButton
            || (tag == GUMBO_TAG_BUTTON && !m_open.back().isInFrame && findAttribute(node, "disabled") != nullptr);
        if (!m_open.back().isInFrame && findAttribute(node, "disabled") == nullptr) {
            m_facts.ownLinkCount += tag == GUMBO_TAG_A ? 1 : 0;
            if (isOneOf(tag, {GUMBO_TAG_BUTTON, GUMBO_TAG_TEXTAREA}) || (tag == GUMBO_TAG_INPUT && type != u"hidden")) {
                m_facts.hasOwnControls = true;
                m_facts.hasLeadControls = m_facts.hasLeadControls || m_part != Part::Rest;
            }
        }
        if (tag == GUMBO_TAG_H1 && m_part == Part::BeforeHeading && !m_open.back().isInFrame) {
            m_facts.lead.clear();
            m_facts.ownLinkCount = 0;
            m_facts.hasLeadControls = false;
            m_part = Part::Lead;
            m_facts.hasMainHeading = true;
        } else if (isOneOf(tag, {GUMBO_TAG_H2, GUMBO_TAG_H3}) && m_part == Part::Lead && m_facts.lead.size() > 1) {
            m_part = Part::Rest;
        }
        if (tag == GUMBO_TAG_FORM) {
            m_fieldsOfForm = 0;
            m_hadLoginForm = m_facts.asksForLogin;
        }
        if (tag != GUMBO_TAG_INPUT || m_open.back().isInFrame
            || !QStringList{{}, u"text"_s, u"email"_s, u"password"_s, u"tel"_s}.contains(type))
            return;
        // A form that asks for more is one for joining.
        if (++m_fieldsOfForm > 2 || type == u"password")
            m_facts.asksForLogin =
                m_hadLoginForm || (m_fieldsOfForm <= 2 && attributeOf(node, "autocomplete") != u"new-password");
    }

    void readMeta(const GumboNode &node)
    {
        const QString name =
            (findAttribute(node, "property") != nullptr ? attributeOf(node, "property") : attributeOf(node, "name"))
                .toLower();
        const QString content = attributeOf(node, "content").simplified().left(2000);
        ShareCard &card = m_facts.card;
        for (const auto &[key, target] : {std::pair{"og:title"_L1, &card.title},
                                          {"og:description"_L1, &card.description},
                                          {"og:image"_L1, &card.image},
                                          {"og:site_name"_L1, &card.siteName},
                                          {"description"_L1, &m_description}}) {
            if (name == key && target->isEmpty())
                *target = content;
        }
        m_facts.isMarkedAsMissing = m_facts.isMarkedAsMissing || (name == u"next-error" && content == u"not-found")
                                    || (name.endsWith(u"status-code") && (content == u"404" || content == u"410"));
        if (name.endsWith(u":availability"))
            m_availability += content;
        m_facts.isArticle = m_facts.isArticle || (name == u"og:type" && content == u"article");
        m_facts.isHiddenFromSearch =
            m_facts.isHiddenFromSearch || (name == u"robots" && content.contains(u"noindex", Qt::CaseInsensitive));
        m_facts.describesItem = m_facts.describesItem
                                || (name == u"og:type" && (content.contains(u"product") || content.contains(u"book")));
    }

    void readScript(const GumboNode &node)
    {
        static const QRegularExpression item(uR"("@type"\s*:\s*"(?:Product|Book|Event|Movie)["])"_s);
        static const QRegularExpression article(uR"("@type"\s*:\s*"(?:\w*Article|BlogPosting)["])"_s);
        static const QRegularExpression availability(uR"("(?:availability|eventStatus)["]\s*:\s*"([^"]*))"_s);
        static const QRegularExpression tracker(
            u"googletagmanager|google-analytics|gtag|dataLayer|matomo|piwik|facebook\\.net|hotjar|plausible|analytics"_s);
        const QString code = rawTextOf(node);
        const QString source = attributeOf(node, "src");
        if (attributeOf(node, "type").contains(u"json")) {
            m_facts.describesItem = m_facts.describesItem || code.contains(item);
            m_facts.isArticle = m_facts.isArticle || code.contains(article);
            for (const QRegularExpressionMatch &match : availability.globalMatch(code))
                m_availability += match.captured(1);
            return;
        }
        readCode(code);
        if ((source.isEmpty() && code.isEmpty()) || source.contains(tracker)
            || (code.size() < 1000 && code.contains(tracker)))
            return;
        m_facts.hasScripts = true;
        m_hasLongScript = m_hasLongScript || code.size() > 2000;
        if (!source.isEmpty())
            m_facts.scriptFiles.append(source);
    }

    void readCode(const QString &code)
    {
        static const QString move =
            uR"((?:(?:window|document|top|self|parent)\.)*\blocation(?:(?:\.href)?\s*=[^=]|\.(?:replace|assign)\s*\())"_s;
        static const QRegularExpression anywhere(move);
        static const QRegularExpression atOnce(
            uR"(\A\s*(?:<!--\s*)?(?:(?:window\.)?(?:setTimeout\s*\(|onload\s*=)\s*(?:function\s*\(\s*\)|\(\s*\)\s*=>)?\s*[{"']?\s*)?)"_s
            + move);
        m_leavesAtOnce = m_leavesAtOnce || code.contains(atOnce);
        m_setsLocation = m_setsLocation || (code.size() < 1000 && !code.contains(u"click") && code.contains(anywhere));
    }

    PageFacts m_facts;
    std::vector<Open> m_open = std::vector<Open>(1);
    QString m_text;
    QString m_passage;
    QString m_description;
    /// All that its markup says on whether something can be had.
    QString m_availability;
    QStringList m_lesserHeadings;
    Part m_part = Part::BeforeHeading;
    /// Counts the pieces of text and the media so far.
    qsizetype m_content = 0;
    qsizetype m_headingCount = 0;
    int m_fieldsOfForm = 0;
    bool m_hadLoginForm = false;
    bool m_hasMountPoint = false;
    bool m_hasEmptyBox = false;
    bool m_hasLongScript = false;
    bool m_leavesAtOnce = false;
    bool m_setsLocation = false;
};

} // namespace

PageFacts factsOfPage(const QByteArray &bytes, const QByteArray &charset)
{
    QStringDecoder decoder =
        charset.isEmpty() ? QStringDecoder::decoderForHtml(bytes) : QStringDecoder(charset.constData());
    PageReader reader;
    Tree(withPlainMedia(decoder.isValid() ? QString(decoder(bytes)) : QString::fromUtf8(bytes)).toUtf8())
        .walk([&](const GumboNode &node) { return reader.enter(node); },
              [&](const GumboNode &node) { reader.leave(node); });
    return reader.finish();
}

PageFacts factsOfPlainText(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes).simplified();
    const QStringList passages = text.isEmpty() ? QStringList() : QStringList{text.left(400)};
    return {.passages = passages, .body = passages, .lead = passages, .text = text};
}

} // namespace linkdesk::html
