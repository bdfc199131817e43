#pragma once

#include "models/formats/html/page_facts.h"

/// Hints in an address, or in a page's words. The words are known in some languages only, so they only add to what a
/// comparison shows.
namespace linkdesk::features {

/// Such as "/", "/de/" or "/index.html".
bool isHomeAddress(const QString &url);
bool isErrorAddress(const QString &url);
bool isLoginAddress(const QString &url);
bool isConsentAddress(const QString &url);
/// Whether a parameter of `url` holds the earlier address, as that of a login or consent page does.
bool pointsBackTo(const QString &url, const QString &earlier);

/// An address like this one that cannot exist: in the same folder, and of the same shape. The word is random.
QString impossibleSiblingOf(const QString &url, const QString &word);
QString homeAddressOf(const QString &url);

bool saysNotFound(const html::PageFacts &page);
/// A crash, a database that is down, maintenance, or a server that has not been set up.
bool saysOutOfOrder(const html::PageFacts &page);
bool asksForConsent(const html::PageFacts &page);
bool asksIfHuman(const html::PageFacts &page);
bool offersSomething(const html::PageFacts &page);

} // namespace linkdesk::features
