#pragma once

#include <QStringList>

namespace linkdesk {

/// The languages that Linkdesk is shipped in, as "en" or "de". The first is that of the source.
QStringList shippedLanguages();

/// The first of these, such as "de-AT", that is shipped. Otherwise that of the source.
QString firstShippedOf(const QStringList &wishes);

/// The resource that QTranslator loads for one of them.
QString translationPath(const QString &language);

} // namespace linkdesk
