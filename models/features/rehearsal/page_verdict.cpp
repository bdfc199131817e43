#include "models/features/rehearsal/page_verdict.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"
#include "models/domain/links/link.h"
#include "models/domain/links/url_text.h"
#include "models/features/rehearsal/address_signs.h"
#include "models/features/rehearsal/page_likeness.h"
#include "models/features/rehearsal/page_signs.h"

#include <QRegularExpression>
#include <QUrl>

namespace linkdesk::features {
namespace {

using services::PageVerdict;
using services::Trace;
using Fault = PageVerdict::Fault;
using Presence = PageVerdict::Presence;

/// The host and the path, without what makes no other page of them.
QString pageOf(const QString &url)
{
    static const QRegularExpression ornaments(uR"(\Awww\.|(?:/index|/page/1)?(?:\.(?:html?|php))?/*\z)"_s);
    return QString(links::hostOf(url) + links::resolvedPathOf(url)).toLower().remove(ornaments);
}

/// Those on the page's own site. A page must not make a check call anywhere else.
QStringList scriptsOf(const Trace &trace)
{
    const QUrl page(trace.last().url);
    QStringList scripts;
    for (const QString &file : trace.content ? trace.content->scriptFiles : QStringList()) {
        if (const QUrl url = page.resolved(QUrl(file));
            url.scheme() == page.scheme() && url.authority() == page.authority())
            scripts.append(url.toString(QUrl::FullyEncoded));
    }
    return scripts;
}

/// Each step gives up, and says that nothing is wrong, as soon as a reference is missing.
class PageJudge
{
public:
    explicit PageJudge(const PageCase &page)
        : m_case(page)
        , m_trace(page.trace)
        , m_asked(m_trace.steps[m_trace.firstOutside()].url)
        , m_reached(m_trace.last().url)
        , m_hasMoved(pageOf(m_asked) != pageOf(m_reached))
    {}

    const std::optional<QString> &needed() const { return m_needed; }
    const QString &quote() const { return m_quote; }

    Fault fault()
    {
        for (const auto step : {&PageJudge::wall, &PageJudge::wrongTurn, &PageJudge::blank, &PageJudge::missingScript,
                                &PageJudge::errorPage, &PageJudge::errorWords, &PageJudge::notice,
                                &PageJudge::otherPage, &PageJudge::bareNote}) {
            if (const Fault found = (this->*step)(); found != Fault::None || m_needed)
                return found;
        }
        return m_lacksComparison ? Fault::NotCompared : Fault::None;
    }

    /// A list or a product under another name is sound, but may not be what the link promises.
    bool mayBeStandIn() const
    {
        const html::PageFacts *page = content();
        if (page == nullptr || !m_hasMoved || pageOf(m_asked).section(u'/', -1) == pageOf(m_reached).section(u'/', -1))
            return false;
        if (!page->describesItem && priceCountOf(*page) >= 3)
            return true;
        return isItemAddress(m_asked) && shareOfItsName() == 0;
    }

private:
    const html::PageFacts *content() const { return m_trace.content.get(); }

    const Trace *reference(const QString &url)
    {
        const auto found = m_case.references.constFind(url);
        if (found != m_case.references.cend())
            return &*found;
        m_needed = m_needed.value_or(url);
        return nullptr;
    }

    /// Without what the home page has too, since older sites do not mark their frame.
    html::PageFacts ownPart()
    {
        html::PageFacts own = *content();
        const Trace *home =
            own.hasMainHeading || isHomeAddress(m_reached) ? nullptr : reference(homeAddressOf(m_reached));
        if (home != nullptr && home->content && !isLike(*home)) {
            const auto isShared = [home](const QString &passage) { return home->content->passages.contains(passage); };
            own.body.removeIf(isShared);
            own.lead.removeIf(isShared);
        }
        return own;
    }

    const Trace *siblingOfReached(std::size_t word)
    {
        // A query that a redirect has only handed on does not choose the page.
        const bool isHandedOn = m_hasMoved && m_asked.section(u'?', 1) == m_reached.section(u'?', 1);
        return reference(
            impossibleSiblingOf(isHandedOn ? m_reached.section(u'?', 0, 0) : m_reached, m_case.madeUpWords.at(word)));
    }

    Fault wall()
    {
        const html::PageFacts none;
        const html::PageFacts &page = content() != nullptr ? *content() : none;
        const bool pointsBack =
            std::ranges::any_of(m_trace.steps.mid(m_trace.firstOutside()),
                                [this](const services::TraceStep &step) { return pointsBackTo(m_reached, step.url); });
        if (!isConsentAddress(m_asked) && ((m_hasMoved && isConsentAddress(m_reached)) || asksForConsent(page)))
            return Fault::ConsentWall;
        const bool wantsLogin = isLoginAddress(m_asked) && !isItemAddress(m_asked);
        if (!wantsLogin && (pointsBack || !isJoiningAddress(m_reached))
            && ((m_hasMoved && isLoginAddress(m_reached)) || (page.asksForLogin && (pointsBack || isOnlyALogin()))))
            return Fault::LoginWall;
        if (pointsBack)
            return isErrorAddress(m_reached) || saysNotFound(page) ? Fault::ErrorPage : Fault::OtherWall;
        return asksIfHuman(page) && !offersSomething(page) ? Fault::OtherWall : Fault::None;
    }

    /// Rather than a page of a shop that has a login box on each.
    bool isOnlyALogin()
    {
        const html::PageFacts own = ownPart();
        if (lengthOf(own.body) > (m_hasMoved ? 1500 : 400) || own.describesItem || showsOwnPrice(own))
            return false;
        const Trace *home = reference(homeAddressOf(m_reached));
        return home != nullptr && (!home->content || !home->content->asksForLogin || isLike(*home));
    }

    /// What the addresses alone tell.
    Fault wrongTurn()
    {
        if (!m_hasMoved || isHomeAddress(m_asked) || (isDiscountAddress(m_asked) && !isErrorAddress(m_reached)))
            return Fault::None;
        if (isErrorAddress(m_reached) && !isErrorAddress(m_asked)
            && (content() == nullptr || (!content()->describesItem && !showsOwnPrice(*content()))))
            return Fault::ErrorPage;
        if (isHomeAddress(m_reached) && pageOf(homeAddressOf(m_asked)) == pageOf(homeAddressOf(m_reached)))
            return Fault::HomePage;
        const Trace *home = reference(homeAddressOf(m_asked));
        if (home != nullptr && home->endsOnPage() && pageOf(home->last().url) == pageOf(m_reached) && !carriesOwnName())
            return Fault::HomePage;
        const Trace *probe = m_needed ? nullptr : reference(impossibleSiblingOf(m_asked, m_case.madeUpWords[0]));
        return probe != nullptr && probe->endsOnPage() && pageOf(probe->last().url) == pageOf(m_reached)
                       && !carriesOwnName()
                   ? Fault::ErrorPage
                   : Fault::None;
    }

    /// Whether the address that was reached still names the page, as /#/sale or /index.php?page=sale do for /sale.
    bool carriesOwnName() const
    {
        static const QRegularExpression tags(uR"(utm_\w+=[^&#]*)"_s);
        const QString name = pageOf(m_asked).section(u'/', -1);
        const QString reached = QString(m_reached).remove(tags).section(u'/', 3).toLower();
        const QRegularExpression whole(uR"((?<![\w-])%1(?![a-z]))"_s.arg(QRegularExpression::escape(name)));
        return reached.contains(whole) && !isErrorAddress(m_reached) && !reached.contains(u"search")
               && (content() == nullptr || !saysNotFound(*content()));
    }

    Fault blank()
    {
        const html::PageFacts *page = content();
        if (page != nullptr && page->isMarkedAsMissing)
            return Fault::ErrorPage;
        if (page == nullptr || page->isApplication)
            return Fault::None;
        if (page->leavesByScript)
            return Fault::ScriptRedirect;
        if ((page->text.isEmpty() && !page->hasMedia) || page->hasEmptyMain)
            return m_trace.last().isCut ? Fault::TooLong : page->hasScripts ? Fault::MaybeEmpty : Fault::Empty;
        return Fault::None;
    }

    Fault missingScript()
    {
        const QStringList scripts =
            content() != nullptr && content()->isApplication ? scriptsOf(m_trace) : QStringList();
        // The application itself comes after the libraries that it needs.
        const Trace *script = scripts.isEmpty() ? nullptr : reference(scripts.last());
        if (script == nullptr)
            return Fault::None;
        const int status = script->last().status;
        if (status != 404 && status != 410 && !(script->endsOnPage() && script->last().isHtml))
            return Fault::None;
        // That tells nothing of a site which gives its scripts to browsers alone.
        const Trace *home = reference(homeAddressOf(m_reached));
        QStringList others = home != nullptr ? scripts + scriptsOf(*home) : QStringList();
        others.removeAll(scripts.last());
        const Trace *other = others.isEmpty() ? nullptr : reference(others.first());
        m_quote = links::resolvedPathOf(scripts.last());
        return other != nullptr && other->endsOnPage() && !other->last().isHtml ? Fault::MissingScript : Fault::None;
    }

    Fault errorPage()
    {
        if (content() == nullptr || content()->isApplication || isHomeAddress(m_reached))
            return Fault::None;
        const Trace *probe = siblingOfReached(0);
        if (probe == nullptr)
            return Fault::None;
        m_lacksComparison = probe->last().status == 0 || probe->last().status == 429;
        // A site may well send those who are lost to this very page.
        const bool leadsHere = pageOf(probe->last().url) == pageOf(m_reached) && probe->steps.size() > 1;
        if (leadsHere || !isLikeMissing(*probe))
            return Fault::None;
        const Trace *home = reference(homeAddressOf(m_reached));
        if (home == nullptr)
            return Fault::None;
        if (saysNotFound(*content()))
            return Fault::ErrorPage;
        if (isLike(*home))
            return probe->endsOnPage() ? Fault::SameForAnyAddress : Fault::None;
        return probe->endsOnPage() && (content()->describesItem || lengthOf(content()->body) > 600)
                   ? Fault::SameForAnyAddress
                   : Fault::ErrorPage;
    }

    Fault errorWords()
    {
        if (content() == nullptr)
            return Fault::None;
        const html::PageFacts page = ownPart();
        if (page.isHiddenFromSearch && !page.describesItem && saysNotFound(page))
            return Fault::ErrorPage;
        if (page.isDiscontinued)
            return Fault::Discontinued;
        if (isSoldOut(page))
            return Fault::SoldOut;
        if (!page.isApplication && hasEmptyFields(page))
            return Fault::EmptyFields;
        // An address that does something, such as redeem a code, says on the next page that it has failed.
        if (isDetour() && !page.errorMessage.isEmpty()) {
            m_quote = page.errorMessage;
            return Fault::SaysError;
        }
        // Whatever else it says, as of one size or colour, its product can be bought.
        const bool isForSale =
            (page.describesItem || (isItemAddress(m_reached) && page.hasOwnMedia && page.hasMainHeading))
            && page.hasOwnControls && !page.hasDisabledButton;
        // Below that, a search shows other products.
        m_quote = isSearchAddress(m_reached) ? lineOnBeingOver(page) : QString();
        if (!m_quote.isEmpty())
            return Fault::SaysError;
        for (const auto lineOf : {noticeInPlaceOfAnOffer, unrenderedCodeIn}) {
            m_quote = isHomeAddress(m_reached) ? QString() : lineOf(page);
            if (!m_quote.isEmpty())
                return Fault::SaysError;
        }
        // The terms of a contest stay on its page when it is over, and so does an offer's price.
        if (!page.isArticle && !isArticleAddress(m_reached) && page.hasMainHeading && !isHomeAddress(m_reached)) {
            QStringList opening = page.lead.mid(page.describesItem || showsOwnPrice(page) ? 1 : 0, 3);
            opening.removeIf([](const QString &line) { return line.size() > 120; });
            m_quote = lineOnEnding(opening);
            if (!m_quote.isEmpty())
                return Fault::SaysError;
        }
        // A book or an article may be called anything, and has a price or something to read.
        if (isForSale || showsOwnPrice(page) || lengthOf(page.lead) > 600
            || lengthOf(page.body) > (page.isArticle || isArticleAddress(m_reached) ? 250 : 1500))
            return Fault::None;
        const bool mayBeAnItem = page.describesItem || (!page.hasMainHeading && offersSomething(page));
        for (const auto lineOf : {lineOnNotFound, lineOnBeingOutOfOrder, lineOnBeingOver}) {
            m_quote = lineOf(page);
            const bool isName = page.title.contains(m_quote) || page.headings.contains(m_quote);
            if (!m_quote.isEmpty() && !(mayBeAnItem && isName))
                return Fault::SaysError;
        }
        return Fault::None;
    }

    /// Whether a temporary redirect has led to a page of another name.
    bool isDetour() const
    {
        const auto isForNow = [](const services::TraceStep &step) {
            return step.status / 100 == 3 && !links::isPermanent(step.status);
        };
        return m_hasMoved && !carriesOwnName()
               && std::ranges::any_of(m_trace.steps.mid(m_trace.firstOutside()), isForNow);
    }

    /// A sound page, but not the one that was asked for.
    Fault otherPage()
    {
        // Pages with neither a heading nor menus have too little to be told apart by.
        if (content() != nullptr && content()->hasMainHeading && content()->links.size() >= 4
            && !content()->isApplication && !isHomeAddress(m_reached) && !isHomeAddress(m_asked)) {
            const Trace *home = reference(homeAddressOf(m_reached));
            if (home != nullptr && isLike(*home))
                return isFileAddress(m_reached) ? Fault::HomePage : Fault::LikeHomePage;
        }
        // A few words stand where a file was asked for.
        if (isFileAddress(m_reached) && m_trace.last().isHtml && content() != nullptr && !content()->isApplication
            && !content()->body.isEmpty() && lengthOf(content()->body) < 600) {
            m_quote = content()->lead.mid(0, 2).join(u' ');
            return Fault::SaysError;
        }
        // A reader is shown an answer that was meant for a program.
        static const QRegularExpression data(uR"(\A(?:\[?\s*\{\s*["}]|<\?(?:xml|php)))"_s);
        if (content() != nullptr && !m_trace.last().isHtml && content()->text.contains(data)
            && !m_reached.contains(u".json") && !m_reached.contains(u".xml")) {
            m_quote = content()->text;
            return Fault::SaysError;
        }
        if (!m_hasMoved || isHomeAddress(m_asked) || isDiscountAddress(m_asked))
            return Fault::None;
        if (isSearchAddress(m_reached) && !isSearchAddress(m_asked))
            return Fault::ParentPage;
        if (carriesOwnName())
            return Fault::None;
        if (isWholeRangeAddress(m_reached) && !isWholeRangeAddress(m_asked))
            return Fault::ParentPage;
        if (isOtherProduct())
            return Fault::OtherProduct;
        if (pageOf(m_asked).startsWith(pageOf(m_reached) + u'/'))
            return Fault::ParentPage;
        const html::PageFacts *page = content();
        if (isDetour() && hasIdentifier(m_asked) && page != nullptr && !page->describesItem && !showsOwnPrice(*page)
            && priceCountOf(*page) >= 3)
            return Fault::ParentPage;
        // A product may have a new address, or a successor.
        const bool showsOneItem = page == nullptr || page->isApplication || page->describesItem
                                  || (offersSomething(*page) && priceCountOf(*page) < 3);
        return isItemAddress(m_asked) && !isItemAddress(m_reached) && !showsOneItem && shareOfItsName() <= 0.5
                   ? Fault::ParentPage
                   : Fault::None;
    }

    /// A product that has been renamed keeps a word of its old name somewhere. One that stands in for another does not.
    bool isOtherProduct() const
    {
        static const QRegularExpression noName(
            uR"(\d|\A(?:.{1,3}|former|legacy|moved|renamed|alter?|product|produkt|item|name|slug)\z)"_s);
        QStringList wanted = wordsOf(pageOf(m_asked).section(u'/', -1));
        const bool isName =
            wanted.removeIf([](const QString &word) { return word.contains(noName); }) == 0 || wanted.size() > 1;
        if (content() == nullptr || content()->isApplication || wanted.isEmpty() || !isName || !isItemAddress(m_asked)
            || pageOf(m_asked).section(u'/', 0, -2) != pageOf(m_reached).section(u'/', 0, -2))
            return false;
        const QString found =
            QString(m_reached.section(u'?', 0, 0) + u' ' + content()->title + u' ' + content()->lead.join(u' '))
                .toCaseFolded();
        return std::ranges::none_of(wanted, [&found](const QString &word) { return found.contains(word.left(5)); });
    }

    /// How much of the name that was asked for is in the address or the heading that was reached, from 0 to 1.
    double shareOfItsName() const
    {
        const QStringList wanted = wordsOf(pageOf(m_asked).section(u'/', -1));
        const QStringList found = wordsOf(pageOf(m_reached).section(u'/', 1) + u' ' + content()->headings.join(u' '));
        const auto shared = std::ranges::count_if(wanted, [&](const QString &word) { return found.contains(word); });
        return wanted.isEmpty() ? 0 : static_cast<double>(shared) / static_cast<double>(wanted.size());
    }

    /// In any language, a gate or a message from the server has a few words, and none of the site's menus.
    Fault notice()
    {
        const html::PageFacts *page = content();
        if (page == nullptr || page->isApplication || !m_trace.last().isHtml || isHomeAddress(m_reached)
            || page->text.size() > 500 || offersSomething(*page)
            || (page->hasOwnMedia && !page->title.isEmpty() && !isDetour()) || (!page->links.isEmpty() && !isDetour()))
            return Fault::None;
        const Trace *home = reference(homeAddressOf(m_asked));
        if (home == nullptr || !home->endsOnPage() || !home->content || home->content->links.size() < 4
            || (home->content->links & page->links).size() > 1)
            return Fault::None;
        m_quote = page->headings.value(0, page->text);
        return Fault::Notice;
    }

    /// Whatever a note in the site's frame says, it is not what a product's address or a detour should lead to.
    Fault bareNote()
    {
        if (content() == nullptr || content()->isApplication || !m_trace.last().isHtml || isHomeAddress(m_reached))
            return Fault::None;
        const html::PageFacts page = ownPart();
        m_quote = page.lead.mid(0, 2).join(u' ');
        // Such as a choice of countries.
        if (isDetour() && page.links.size() >= 4 && lengthOf(page.body) < 120 && !page.hasOwnMedia
            && !offersSomething(page) && shareOfItsName() == 0 && !isDiscountAddress(m_asked))
            return Fault::Gate;
        if (!isOnlyANote(page))
            return Fault::None;
        if (page.hasMainHeading && page.lead.size() == 1 && page.body.last() == page.lead.first()
            && page.ownLinkCount == 0 && page.links.size() >= 4)
            return Fault::OnlyHeading;
        if (page.isHiddenFromSearch)
            return Fault::HiddenNotice;
        // A site that shows no prices at all may well describe a product in a line.
        const Trace *home =
            isItemAddress(m_asked) || hasIdentifier(m_asked) ? reference(homeAddressOf(m_asked)) : nullptr;
        return home != nullptr && home->content && priceCountOf(*home->content) > 0 ? Fault::NoProduct : Fault::None;
    }

    bool isLike(const Trace &other) const { return other.content && readAlike(*content(), *other.content); }

    bool isLikeMissing(const Trace &probe)
    {
        return readsLikeMissing(m_trace, probe, {m_case.madeUpWords[0], m_case.madeUpWords[1]},
                                [this] { return siblingOfReached(1); });
    }

    const PageCase &m_case;
    const Trace &m_trace;
    const QString m_asked;
    const QString m_reached;
    const bool m_hasMoved;
    std::optional<QString> m_needed;
    QString m_quote;
    bool m_lacksComparison = false;
};

Presence presenceOf(bool isFound, const Trace &trace)
{
    if (isFound)
        return Presence::Present;
    return !trace.content || trace.content->isApplication || trace.last().isCut ? Presence::Unknown : Presence::Missing;
}

Presence presenceOfAnchor(const Trace &trace)
{
    // These are for a script or for the browser, and name no element.
    static const QRegularExpression other(uR"(\A(?:top)?\z|\A[!/]|[=/]|:~:)"_s);
    const QString anchor = trace.steps[trace.firstOutside()].url.section(u'#', 1);
    if (anchor.contains(other) || !trace.last().isHtml || !trace.content || trace.content->isApplication)
        return Presence::Present;
    const QSet<QString> &anchors = trace.content->anchors;
    return presenceOf(
        anchors.contains(anchor) || anchors.contains(toQString(links::percentDecoded(anchor.toStdString()))), trace);
}

} // namespace

std::variant<PageVerdict, NeededReference> judgePage(const PageCase &page)
{
    PageJudge judge(page);
    PageVerdict verdict{judge.fault()};
    if (judge.needed())
        return NeededReference{*judge.needed()};
    const html::PageFacts *content = page.trace.content.get();
    if (content != nullptr) {
        verdict.title = content->title;
        verdict.card = content->card;
    }
    if (verdict.fault != Fault::None) {
        verdict.quote = judge.quote();
        return verdict;
    }
    verdict.quote = page.requiredText;
    verdict.mayBeStandIn = judge.mayBeStandIn();
    verdict.anchor = presenceOfAnchor(page.trace);
    if (const QString wanted = nameKey(page.requiredText.simplified()); !wanted.isEmpty())
        verdict.requiredText = presenceOf(
            content != nullptr && nameKey(content->title + u' ' + content->text).contains(wanted), page.trace);
    return verdict;
}

} // namespace linkdesk::features
