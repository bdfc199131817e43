#pragma once

#include <QSet>
#include <QStringList>

namespace linkdesk::html {

/// What a chat app shows for a page.
struct ShareCard
{
    QString title;
    QString description;
    /// As it is written, which may be relative.
    QString image;
    QString siteName;
    /// Without them, the title and the description are those for search engines.
    bool hasOpenGraphTags = false;
};

/// What a page holds before its scripts run. All texts have their white space simplified.
struct PageFacts
{
    QString title;
    ShareCard card;
    /// Those of the highest rank that it has.
    QStringList headings;
    /// Whether one of the first rank stands outside its header. Without it, `lead` is all of `body`.
    bool hasMainHeading = false;
    /// Its blocks of text, without links, navigation and footer. These tell one page of a site from another.
    QStringList passages;
    /// The same without its header, sidebars and banners.
    QStringList body;
    /// The part of that which follows its main heading, up to the next. Recommendations come after it.
    QStringList lead;
    /// Where its links lead, as they are written.
    QSet<QString> links;
    /// All that can be read on it.
    QString text;
    QSet<QString> anchors;
    /// A picture, a film, a frame or a field.
    bool hasMedia = false;
    /// The same, outside its header, sidebars and banners, and other than a logo.
    bool hasOwnMedia = false;
    /// Other than those of well-known trackers.
    bool hasScripts = false;
    /// The files of those, as they are written.
    QStringList scriptFiles;
    /// Whether it is a shell that a script is to fill.
    bool isApplication = false;
    bool hasEmptyMain = false;
    /// Whether a heading of the first rank stands outside its header, and holds nothing.
    bool hasEmptyHeading = false;
    /// The texts of elements there whose classes say that something is missing, sold out or over. Classes are in
    /// English on a site of any language.
    QStringList markedNotices;
    /// The first there whose classes call it a message about an error.
    QString errorMessage;
    /// Whether it has a field or a button that works, outside its header, sidebars and banners.
    bool hasOwnControls = false;
    /// The same in `lead`, where the buttons of recommended products are not.
    bool hasLeadControls = false;
    bool hasDisabledButton = false;
    /// How many of its links stand there, from its main heading on.
    qsizetype ownLinkCount = 0;
    bool leavesByScript = false;
    /// Whether it has a form for a name and a password, outside its header and sidebar.
    bool asksForLogin = false;
    bool isHiddenFromSearch = false;
    /// Whether a tag for servers and search engines says that it stands in for a missing page.
    bool isMarkedAsMissing = false;
    /// By its markup for search engines and social networks.
    bool describesItem = false;
    bool isDiscontinued = false;
    bool isSoldOut = false;
    /// Whether it is a piece of writing, which may be about anything.
    bool isArticle = false;
};

/// The charset is that of the Content-Type header, or empty.
PageFacts factsOfPage(const QByteArray &bytes, const QByteArray &charset);
PageFacts factsOfPlainText(const QByteArray &bytes);

} // namespace linkdesk::html
