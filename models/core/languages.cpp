#include "models/core/languages.h"

#include <QDir>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk {

QStringList shippedLanguages()
{
    static const QStringList languages = [] {
        QStringList found{u"en"_s};
        for (const QStringList names = QDir(u":/translations"_s).entryList({u"linkdesk_*.qm"_s});
             const QString &name : names)
            found.append(name.section(u'_', 1).section(u'.', 0, 0));
        return found;
    }();
    return languages;
}

QString firstShippedOf(const QStringList &wishes)
{
    const QStringList shipped = shippedLanguages();
    for (const QString &wish : wishes) {
        if (QString language = wish.section(u'-', 0, 0).toLower(); shipped.contains(language))
            return language;
    }
    return shipped.first();
}

QString translationPath(const QString &language)
{
    return u":/translations/linkdesk_%1.qm"_s.arg(language);
}

} // namespace linkdesk
