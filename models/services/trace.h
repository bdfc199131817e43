#pragma once

#include "models/core/enum_names.h"
#include "models/domain/links/visitor.h"
#include "models/formats/html/page_facts.h"

#include <chrono>
#include <memory>

namespace linkdesk::services {

/// Whom a trace pretends to be.
enum class Persona : quint8 { IPhone, Android, Desktop, LinkPreview };
inline constexpr EnumNames<Persona, 4> personaNames{{"iphone", "android", "desktop", "preview"}};

QString personaText(Persona persona);
QByteArray userAgentOf(Persona persona);

/// Tells a rehearsal that a visit is a trace, which its stand-in page must not catch.
inline constexpr char traceHeader[] = "X-Linkdesk-Trace";
/// Has a rehearsal route a visit as that of a given visitor. No other service heeds it.
inline constexpr char visitorHeader[] = "X-Linkdesk-Visitor";
QByteArray toHeaderValue(const links::Visitor &visitor);
std::optional<links::Visitor> visitorFromHeader(std::string_view value);

struct TraceRequest
{
    enum class Start : quint8 {
        /// A short link of a rehearsal, where the visit counts as the persona's own would.
        Rehearsal,
        Page,
        /// A real short link, whose redirect is not followed.
        RealLink,
        /// A picture or the like, which is not judged as a page.
        File,
    };

    QString url;
    Start start = Start::Rehearsal;
    Persona persona = Persona::IPhone;
    std::chrono::milliseconds stepTimeout = std::chrono::seconds(10);
    /// What the visitor's browser asks for, such as "de". With none, the system's.
    QString language;
    /// Whom a rehearsal is to take the visitor for.
    std::optional<links::Visitor> visitor;
    /// Whether a page on the internet has named the address, which must then not lead into a private network.
    bool isNamedByPublicPage = false;
    bool keepsBody = false;
};

/// One request, and its answer.
struct TraceStep
{
    QString url;
    /// Zero if no answer came.
    int status = 0;
    /// Where it sends the visitor, by a Location or a refresh.
    QString next;
    bool isRefresh = false;
    QString cacheControl;
    std::chrono::milliseconds time{0};
    /// Whether the host is on the internet, rather than on this computer or its network.
    bool isPublic = false;
    /// Whether the page was too large to be read to its end.
    bool isCut = false;
    /// Whether the answer is a web page, rather than a picture or another file.
    bool isHtml = false;
    /// Whether the answer says that it depends on the language, the device or a cookie.
    bool varies = false;
};

/// What is made of the page that a trace has reached.
struct PageVerdict
{
    enum class Fault : quint8 {
        None,
        /// It is the page that the site shows for an address that does not exist.
        ErrorPage,
        /// The same, but it may be meant for every address.
        SameForAnyAddress,
        /// Only its words say that something is wrong.
        SaysError,
        HomePage,
        ParentPage,
        LoginWall,
        ConsentWall,
        OtherWall,
        Empty,
        /// Its scripts may fill it.
        MaybeEmpty,
        ScriptRedirect,
        /// The site did not answer the question that it was to be compared with.
        NotCompared,
        /// It has a few words, and does not look like the rest of the site.
        Notice,
        /// The part that was read shows nothing.
        TooLong,
        /// By its markup for search engines.
        Discontinued,
        LikeHomePage,
        SoldOut,
        /// Its template has been filled with nothing.
        EmptyFields,
        /// Its address names a product, and it shows only a few words.
        NoProduct,
        /// It has only a few words, and asks search engines to pass it by.
        HiddenNotice,
        OtherProduct,
        /// A temporary redirect leads to a page with next to no text.
        Gate,
        OnlyHeading,
        /// It is a shell, and the script that is to fill it is not there.
        MissingScript,
    };
    /// Acceptances are stored under these.
    static constexpr EnumNames<Fault, 25> faultNames{
        {"none",          "error-page",      "same-for-any", "says-error",   "home-page",
         "parent-page",   "login-wall",      "consent-wall", "other-wall",   "empty",
         "maybe-empty",   "script-redirect", "not-compared", "notice",       "too-long",
         "discontinued",  "like-home-page",  "sold-out",     "empty-fields", "no-product",
         "hidden-notice", "other-product",   "gate",         "only-heading", "missing-script"}};
    enum class Presence : quint8 { Present, Missing, Unknown };

    Fault fault = Fault::None;
    QString title;
    html::ShareCard card;
    /// Of the destination's #anchor, and of the text that the page must contain. Present if there is none.
    Presence anchor = Presence::Present;
    Presence requiredText = Presence::Present;
    /// The page's words that its fault rests on. With no fault, the text that it must contain.
    QString quote;
    /// Whether a redirect may have led here in place of a product that is gone.
    bool mayBeStandIn = false;
};

/// The way that a visitor takes from an address.
struct Trace
{
    static constexpr int maxSteps = 10;
    static constexpr qint64 maxBytes = 1'000'000;

    enum class End : quint8 {
        /// The last step has an answer that leads nowhere else.
        Answered,
        Loop,
        TooManySteps,
        IntoPrivateAddress,
        OtherScheme,
        BadAddress,
        Certificate,
        NoSuchHost,
        Refused,
        TimedOut,
        Unreachable,
        /// This computer's proxy stood in the way, which says nothing about the site.
        Proxy,
        /// No secure connection came about, and not because of the certificate.
        Handshake,
    };
    /// Acceptances are stored under these.
    static constexpr EnumNames<End, 13> endNames{{"answered", "loop", "too-many-steps", "private-address",
                                                  "other-scheme", "bad-address", "certificate", "no-such-host",
                                                  "refused", "timed-out", "unreachable", "proxy", "handshake"}};

    TraceRequest::Start start = TraceRequest::Start::Rehearsal;
    /// Never empty.
    QList<TraceStep> steps;
    End end = End::Answered;
    /// The system's words for a failure.
    QString detail;
    Persona persona = Persona::IPhone;
    QString language;
    /// Of the last answer, whatever its status. Null for a file that is no page or text, and once it has been judged.
    std::shared_ptr<const html::PageFacts> content;
    PageVerdict page;
    /// Of the last answer, if it was asked for.
    QByteArray body;

    const TraceStep &last() const { return steps.last(); }
    bool endsOnPage() const { return end == End::Answered && last().status / 100 == 2; }
    /// The index of the first step past our own link.
    qsizetype firstOutside() const { return start == TraceRequest::Start::Rehearsal ? 1 : 0; }
    bool provesOnline() const;
};

/// Such as "never cached". Empty where there is nothing to say.
QString cachingText(const TraceStep &step);

/// A command that repeats the trace. Nothing in the address can end its quotes or be expanded by the shell.
QString curlCommand(const QString &url, Persona persona, const QString &language = {});

} // namespace linkdesk::services
