#include "models/services/preferences.h"

#include "models/core/instant.h"
#include "models/core/text.h"
#include "models/services/qr_look.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace linkdesk::services {
namespace {

constexpr EnumNames<Appearance, 3> appearanceNames{{"system", "light", "dark"}};

} // namespace

Preferences::Preferences(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(path)
{}

Appearance Preferences::appearance() const
{
    return appearanceNames.find(m_file.value(u"appearance"_s)).value_or(Appearance::System);
}

void Preferences::setAppearance(Appearance appearance)
{
    if (change(u"appearance"_s, appearanceNames[appearance]))
        emit appearanceChanged();
}

QString Preferences::language() const
{
    return m_file.value(u"language"_s);
}

void Preferences::setLanguage(const QString &language)
{
    change(u"language"_s, language);
}

QTimeZone Preferences::zone() const
{
    // The system's zone goes through its name too, as a service is only ever told the name.
    for (const QString &name : {m_file.value(u"zone"_s), QString::fromUtf8(QTimeZone::systemTimeZoneId())}) {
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
    const quint16 port = m_file.value(u"localPort"_s).toUShort(&isPort);
    return isPort ? std::optional(port) : std::nullopt;
}

void Preferences::setLocalPort(quint16 port)
{
    change(u"localPort"_s, QString::number(port));
}

QList<Team> Preferences::teams() const
{
    QList<Team> teams;
    for (const QJsonArray items = QJsonDocument::fromJson(m_file.value(u"teams"_s).toUtf8()).array();
         const auto &item : items) {
        const QJsonObject team = item.toObject();
        const QString firstReleasesProvider = team["isPrototype"_L1].toBool() ? u"prototype"_s : u"linkdesk"_s;
        teams.append({team["id"_L1].toString(), team["address"_L1].toString(), team["allowsPlainHttp"_L1].toBool(),
                      team["provider"_L1].toString(firstReleasesProvider), team["hasKey"_L1].toBool(true),
                      team["name"_L1].toString(), team["nameAtService"_L1].toString()});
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
                                 {u"provider"_s, team.providerId},
                                 // For the first release, which can still read this file.
                                 {u"isPrototype"_s, team.providerId == u"prototype"},
                                 {u"hasKey"_s, team.hasKey},
                                 {u"name"_s, team.name},
                                 {u"nameAtService"_s, team.nameAtService}});
    change(u"teams"_s, QString::fromUtf8(QJsonDocument(items).toJson(QJsonDocument::Compact)));
}

QString Preferences::lastWorkspace() const
{
    return m_file.value(u"lastWorkspace"_s);
}

void Preferences::setLastWorkspace(const QString &id)
{
    change(u"lastWorkspace"_s, id);
}

reports::ReportSpec Preferences::lastReport(const QString &workspaceId) const
{
    JsonReader reader(QJsonDocument::fromJson(m_file.value(u"lastReports"_s).toUtf8())[workspaceId].toObject());
    const reports::ReportSpec spec = reports::readSpec(reader);
    return reader.errors().isEmpty() ? spec : reports::ReportSpec();
}

void Preferences::setLastReport(const QString &workspaceId, const reports::ReportSpec &spec)
{
    QJsonObject all = QJsonDocument::fromJson(m_file.value(u"lastReports"_s).toUtf8()).object();
    all.insert(workspaceId, toJson(spec));
    change(u"lastReports"_s, QString::fromUtf8(toBytes(all)));
}

QMap<QString, qint64> Preferences::dismissed(const QString &workspaceId) const
{
    const QJsonObject all = QJsonDocument::fromJson(m_file.value(u"dismissed"_s).toUtf8()).object();
    const QJsonObject own = all[workspaceId].toObject();
    QMap<QString, qint64> levels;
    for (auto entry = own.begin(); entry != own.end(); ++entry)
        levels.insert(entry.key(), entry->toInteger());
    return levels;
}

void Preferences::setDismissed(const QString &workspaceId, const QMap<QString, qint64> &levels)
{
    QJsonObject all = QJsonDocument::fromJson(m_file.value(u"dismissed"_s).toUtf8()).object();
    QJsonObject own;
    for (const auto &[key, level] : levels.asKeyValueRange())
        own.insert(key, level);
    all.insert(workspaceId, own);
    change(u"dismissed"_s, QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact)));
}

QByteArray Preferences::exportLogo() const
{
    return QByteArray::fromBase64(m_file.value(u"exportLogo"_s).toLatin1());
}

void Preferences::setExportLogo(const QByteArray &png)
{
    change(u"exportLogo"_s, QString::fromLatin1(png.toBase64()));
}

QString Preferences::exportAccent() const
{
    return m_file.value(u"exportAccent"_s);
}

void Preferences::setExportAccent(const QString &color)
{
    change(u"exportAccent"_s, color);
}

bool Preferences::checksDaily(const QString &workspaceId) const
{
    return m_file.value(u"checksDaily"_s).split(u' ').contains(workspaceId);
}

void Preferences::setChecksDaily(const QString &workspaceId, bool isAgreed)
{
    QStringList ids = m_file.value(u"checksDaily"_s).split(u' ', Qt::SkipEmptyParts);
    ids.removeAll(workspaceId);
    if (isAgreed)
        ids.append(workspaceId);
    change(u"checksDaily"_s, ids.join(u' '));
}

QrLook Preferences::qrLook() const
{
    const QJsonObject kept = QJsonDocument::fromJson(m_file.value(u"qrLook"_s).toUtf8()).object();
    const QrLook plain;
    return {.color = QrLook::readColor(kept["color"_L1].toString()).value_or(plain.color),
            .logo = QByteArray::fromBase64(kept["logo"_L1].toString().toLatin1()),
            .logoPercent = std::clamp(kept["logoPercent"_L1].toInt(plain.logoPercent), QrLook::minLogoPercent,
                                      QrLook::maxLogoPercent),
            .caption = QrLook::readCaption(kept["caption"_L1].toString()),
            .sizeMm = std::clamp(kept["sizeMm"_L1].toInt(plain.sizeMm), QrLook::minSizeMm, QrLook::maxSizeMm),
            .format = qrFormatNames.find(kept["format"_L1].toString()).value_or(plain.format)};
}

void Preferences::setQrLook(const QrLook &look)
{
    const QJsonObject kept{{u"color"_s, look.colorName()},       {u"logo"_s, QString::fromLatin1(look.logo.toBase64())},
                           {u"logoPercent"_s, look.logoPercent}, {u"caption"_s, look.caption},
                           {u"sizeMm"_s, look.sizeMm},           {u"format"_s, qrFormatNames[look.format]}};
    if (change(u"qrLook"_s, QString::fromUtf8(QJsonDocument(kept).toJson(QJsonDocument::Compact))))
        emit qrLookChanged();
}

QByteArray Preferences::windowGeometry() const
{
    return QByteArray::fromBase64(m_file.value(u"windowGeometry"_s).toLatin1());
}

void Preferences::setWindowGeometry(const QByteArray &geometry)
{
    change(u"windowGeometry"_s, QString::fromLatin1(geometry.toBase64()));
}

bool Preferences::change(const QString &key, const QString &value)
{
    if (m_file.value(key) == value)
        return false;
    const QString earlierNotice = damageNotice();
    m_file.setValue(key, value);
    if (damageNotice() != earlierNotice)
        emit damageFound(damageNotice());
    return true;
}

} // namespace linkdesk::services
