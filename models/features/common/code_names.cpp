#include "models/features/common/code_names.h"

#include "models/core/text.h"
#include "models/features/common/field_verdicts.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace linkdesk::features {

CodeNames::CodeNames(const QString &folder)
{
    QFile file(u":/%1/%2.json"_s.arg(folder, Tr::tr("en", "the file in resources/countries")));
    const QJsonObject names =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    for (auto name = names.begin(); name != names.end(); ++name)
        m_names.insert(name.key(), name->toString());
}

CodeNames CodeNames::ofCountries()
{
    return CodeNames(u"countries"_s);
}

CodeNames CodeNames::ofLanguages()
{
    return CodeNames(u"languages"_s);
}

QString CodeNames::nameOf(const QString &code) const
{
    const QString name = m_names.value(code.section(u'-', 0, 0));
    return name.isEmpty() ? code : code.contains(u'-') ? u"%1 (%2)"_s.arg(name, code.section(u'-', 1)) : name;
}

QString CodeNames::codeOf(const QString &name) const
{
    static const QRegularExpression withRegion(uR"(\A(.+) \((\w{2,4})\)\z)"_s);
    const QRegularExpressionMatch parts = withRegion.match(name);
    for (const auto &[code, known] : m_names.asKeyValueRange()) {
        if (known.compare(name, Qt::CaseInsensitive) == 0)
            return code;
        if (known.compare(parts.captured(1), Qt::CaseInsensitive) == 0)
            return code + u'-' + parts.captured(2);
    }
    return name;
}

QString namesOf(QStringList codes, CodeNames (*load)())
{
    if (codes.isEmpty())
        return {};
    for (const CodeNames names = load(); QString & code : codes)
        code = names.nameOf(code);
    return codes.join(u", ");
}

QStringList codesIn(const QString &typed, CodeNames (*load)())
{
    QStringList codes = splitTags(typed);
    if (codes.isEmpty())
        return {};
    for (const CodeNames names = load(); QString & code : codes)
        code = names.codeOf(code);
    return codes;
}

} // namespace linkdesk::features
