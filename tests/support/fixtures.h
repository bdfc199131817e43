#pragma once

#include "models/core/instant.h"

#include <QJsonArray>
#include <QJsonObject>

namespace linkdesk::test {

inline constexpr auto desktopBrowser =
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36";
inline constexpr auto phoneBrowser = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
                                     "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
inline constexpr auto anyUrl = "https://shop.example/sale";

/// The instant of a literal that is known to be RFC 3339.
Instant at(const char *text);

/// The path of a file below the project's root.
QString sourcePath(const QString &relative);
QString serverProgram();
QString cliProgram();
/// Git for Windows brings a pdftotext of another make, which reads otherwise, and no pdfinfo.
bool hasPoppler();
QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &content);

/// One of the lists in tests/cases/links.json.
QList<QJsonObject> linkCases(const QString &list);

/// One field of each object in an array, as text.
QStringList pluck(const QJsonValue &array, const QString &field);
QJsonObject counts(int people, int bots = 0, int tests = 0, int late = 0);

} // namespace linkdesk::test
