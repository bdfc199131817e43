#pragma once

#include <QString>

/// Hints in an address. Its words are known in some languages only, so they only add to what a comparison shows.
namespace linkdesk::features {

/// And without its fragment.
QString withoutQuery(const QString &url);

/// Such as "/", "/de/" or "/index.html".
bool isHomeAddress(const QString &url);
bool isErrorAddress(const QString &url);
bool isLoginAddress(const QString &url);
bool isJoiningAddress(const QString &url);
bool isConsentAddress(const QString &url);
bool isSearchAddress(const QString &url);
bool isArticleAddress(const QString &url);
/// Such as "/collections/all".
bool isWholeRangeAddress(const QString &url);
/// Whether it seems to name one product.
bool isItemAddress(const QString &url);
/// The parameters that choose the page, such as "id=5", in alphabetical order.
QStringList identifiersIn(const QString &url);
bool hasIdentifier(const QString &url);
/// Such an address only notes a discount in a cookie, and is meant to lead elsewhere.
bool isDiscountAddress(const QString &url);
bool isFileAddress(const QString &url);
/// Whether a parameter of `url` holds the earlier address, as that of a login or consent page does.
bool pointsBackTo(const QString &url, const QString &earlier);

/// An address like this one that cannot exist: in the same folder, and of the same shape. The word is random.
QString impossibleSiblingOf(const QString &url, const QString &word);
QString homeAddressOf(const QString &url);

} // namespace linkdesk::features
