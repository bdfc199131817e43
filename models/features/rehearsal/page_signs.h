#pragma once

#include "models/formats/html/page_facts.h"

/// Hints in a page's words. They are known in some languages only, so they only add to what a comparison shows.
namespace linkdesk::features {

/// These give the line that says so, or nothing.
QString lineOnNotFound(const html::PageFacts &page);
/// That the product is gone, the offer over, or the list empty.
QString lineOnBeingOver(const html::PageFacts &page);
/// The same in a whole sentence, which counts even on a page that has much else to say.
QString lineOnEnding(const QStringList &lines);
/// A crash, a database that is down, maintenance, or a server that has not been set up.
QString lineOnBeingOutOfOrder(const html::PageFacts &page);

/// By its markup, or by a line that says just that where its button would be.
bool isSoldOut(const html::PageFacts &page);
/// What a page with no button says instead, by its words or by its markup. It may be empty.
QString noticeInPlaceOfAnOffer(const html::PageFacts &page);
/// A piece of a page builder's code or of a theme's sample text, which the page shows in place of its own.
QString unrenderedCodeIn(const html::PageFacts &page);
/// Whether a template has been shown with no name or no price in it.
bool hasEmptyFields(const html::PageFacts &page);
/// A few words, with nothing to look at, fill in or buy. That holds in any language, but also for some sound pages.
bool isOnlyANote(const html::PageFacts &page);
bool saysNotFound(const html::PageFacts &page);
bool asksForConsent(const html::PageFacts &page);
bool asksIfHuman(const html::PageFacts &page);
bool hasPrice(const QString &passage);
/// By its markup, or by a price below its heading.
bool offersSomething(const html::PageFacts &page);
/// Below its main heading, and not as one of a row of recommendations.
bool showsOwnPrice(const html::PageFacts &page);
/// How many prices it has outside its header and sidebars.
qsizetype priceCountOf(const html::PageFacts &page);
qsizetype lengthOf(const QStringList &passages);

} // namespace linkdesk::features
