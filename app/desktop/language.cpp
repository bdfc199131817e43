#include "app/desktop/language.h"

#include "models/core/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::desktop {

Language::Language(const QString &choice)
{
    const QString ofSystem = firstShippedOf(m_formerLocale.uiLanguages());
    const QString language = shippedLanguages().contains(choice) ? choice : ofSystem;
    // Otherwise the names of days and months would be in another language than the sentences around them.
    if (language != ofSystem)
        QLocale::setDefault(QLocale(QLocale(language).language(), m_formerLocale.territory()));
    if (m_ours.load(translationPath(language)))
        QCoreApplication::installTranslator(&m_ours);
    const QString qtFile = u"qtbase_"_s + language;
    if (m_qt.load(qtFile, u":/translations"_s) || m_qt.load(qtFile, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

Language::~Language()
{
    QLocale::setDefault(m_formerLocale);
}

} // namespace linkdesk::desktop
