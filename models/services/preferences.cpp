#include "models/services/preferences.h"

#include "models/core/instant.h"
#include "models/core/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace linkdesk::services {
namespace {

constexpr EnumNames<Appearance, 3> appearanceNames{{"system", "light", "dark"}};

} // namespace

Preferences::Preferences(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(path, QSettings::IniFormat)
{
    // Reading the keys makes QSettings parse the whole file, and so notice damage anywhere in it.
    const bool isEmpty = m_file.allKeys().isEmpty();
    if (m_file.status() != QSettings::NoError)
        m_problem = QT_TR_NOOP("The settings file %1 cannot be read. It was left as it is, and changes are not saved.");
    else if (!isEmpty && m_file.value(u"version"_s).toInt() > formatVersion)
        m_problem = QT_TR_NOOP("The settings file %1 is from a newer version of Linkdesk, so changes are not saved.");
    else if (!m_file.isWritable())
        m_problem = QT_TR_NOOP("The settings file %1 is read-only, so changes are not saved.");
}

QString Preferences::problem() const
{
    return m_problem == nullptr ? QString() : tr(m_problem).arg(QDir::toNativeSeparators(m_file.fileName()));
}

Appearance Preferences::appearance() const
{
    return appearanceNames.find(value(u"appearance"_s).toString()).value_or(Appearance::System);
}

void Preferences::setAppearance(Appearance appearance)
{
    if (change(u"appearance"_s, appearanceNames[appearance]))
        emit appearanceChanged();
}

QString Preferences::language() const
{
    return value(u"language"_s).toString();
}

void Preferences::setLanguage(const QString &language)
{
    change(u"language"_s, language);
}

QTimeZone Preferences::zone() const
{
    // The system's zone goes through its name too, as a service is only ever told the name.
    for (const QString &name : {value(u"zone"_s).toString(), QString::fromUtf8(QTimeZone::systemTimeZoneId())}) {
        if (const auto found = findZone(name))
            return *found;
    }
    return QTimeZone::utc();
}

void Preferences::setZone(const QTimeZone &zone)
{
    if (change(u"zone"_s, QString::fromUtf8(zone.id())))
        emit zoneChanged();
}

std::optional<quint16> Preferences::localPort() const
{
    bool isPort = false;
    const quint16 port = value(u"localPort"_s).toString().toUShort(&isPort);
    return isPort ? std::optional(port) : std::nullopt;
}

void Preferences::setLocalPort(quint16 port)
{
    change(u"localPort"_s, QString::number(port));
}

QList<Team> Preferences::teams() const
{
    QList<Team> teams;
    for (const QJsonArray items = QJsonDocument::fromJson(value(u"teams"_s).toString().toUtf8()).array();
         const auto &item : items) {
        const QJsonObject team = item.toObject();
        teams.append({team["id"_L1].toString(), team["address"_L1].toString(), team["allowsPlainHttp"_L1].toBool(),
                      team["isPrototype"_L1].toBool(), team["hasKey"_L1].toBool(true)});
    }
    return teams;
}

void Preferences::setTeams(const QList<Team> &teams)
{
    QJsonArray items;
    for (const Team &team : teams)
        items.append(QJsonObject{{u"id"_s, team.id},
                                 {u"address"_s, team.address},
                                 {u"allowsPlainHttp"_s, team.allowsPlainHttp},
                                 {u"isPrototype"_s, team.isPrototype},
                                 {u"hasKey"_s, team.hasKey}});
    change(u"teams"_s, QString::fromUtf8(QJsonDocument(items).toJson(QJsonDocument::Compact)));
}

QString Preferences::lastWorkspace() const
{
    return value(u"lastWorkspace"_s).toString();
}

void Preferences::setLastWorkspace(const QString &id)
{
    change(u"lastWorkspace"_s, id);
}

QByteArray Preferences::exportLogo() const
{
    return QByteArray::fromBase64(value(u"exportLogo"_s).toByteArray());
}

void Preferences::setExportLogo(const QByteArray &png)
{
    change(u"exportLogo"_s, QString::fromLatin1(png.toBase64()));
}

QString Preferences::exportAccent() const
{
    return value(u"exportAccent"_s).toString();
}

void Preferences::setExportAccent(const QString &color)
{
    change(u"exportAccent"_s, color);
}

QByteArray Preferences::windowGeometry() const
{
    return QByteArray::fromBase64(value(u"windowGeometry"_s).toByteArray());
}

void Preferences::setWindowGeometry(const QByteArray &geometry)
{
    change(u"windowGeometry"_s, QString::fromLatin1(geometry.toBase64()));
}

QVariant Preferences::value(const QString &key) const
{
    return m_unsaved.value(key, m_file.value(key));
}

bool Preferences::change(const QString &key, const QVariant &newValue)
{
    if (value(key) == newValue)
        return false;
    if (m_problem == nullptr) {
        m_file.setValue(u"version"_s, formatVersion);
        m_file.setValue(key, newValue);
    } else {
        m_unsaved.insert(key, newValue);
    }
    return true;
}

} // namespace linkdesk::services
