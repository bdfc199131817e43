#pragma once

#include <QMap>
#include <QStringList>

namespace linkdesk::features {

/// What the codes of countries, or of languages, are called in the user's language.
class CodeNames
{
public:
    static CodeNames ofCountries();
    static CodeNames ofLanguages();

    /// Such as "Austria" for AT, or "Portuguese (BR)" for pt-BR. A code that has no name stands for itself.
    QString nameOf(const QString &code) const;
    /// The reverse, in any case. Any other text is taken for a code.
    QString codeOf(const QString &name) const;
    QStringList allNames() const { return m_names.values(); }

private:
    explicit CodeNames(const QString &folder);

    QMap<QString, QString> m_names;
};

/// Codes as a line of names with commas between them, and the reverse. An empty list loads no names.
QString namesOf(QStringList codes, CodeNames (*load)());
QStringList codesIn(const QString &typed, CodeNames (*load)());

} // namespace linkdesk::features
