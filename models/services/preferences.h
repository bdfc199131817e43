#pragma once

#include "models/domain/reports/report_spec.h"
#include "models/services/settings_file.h"
#include "models/services/team.h"

#include <QMap>
#include <QObject>
#include <QTimeZone>

namespace linkdesk::services {

struct QrLook;

enum class Appearance : quint8 { System, Light, Dark };

/// What the user has chosen, kept in a SettingsFile.
class Preferences : public QObject
{
    Q_OBJECT

public:
    explicit Preferences(const QString &path, QObject *parent = nullptr);

    /// Why changes are not being saved, or nothing.
    QString problem() const { return m_file.problem(); }
    /// What became of a damaged file, or nothing.
    QString damageNotice() const { return m_file.damageNotice(); }

    Appearance appearance() const;
    void setAppearance(Appearance appearance);

    /// Such as "de", or empty for the system's.
    QString language() const;
    void setLanguage(const QString &language);

    /// The zone that times are typed and shown in.
    QTimeZone zone() const;
    void setZone(const QTimeZone &zone);

    std::optional<quint16> localPort() const;
    void setLocalPort(quint16 port);

    QList<Team> teams() const;
    void setTeams(const QList<Team> &teams);

    QString lastWorkspace() const;
    void setLastWorkspace(const QString &id);
    /// Whether the user has agreed to daily checks of that workspace's running campaigns.
    bool checksDaily(const QString &workspaceId) const;
    void setChecksDaily(const QString &workspaceId, bool isAgreed);
    /// What was dismissed on a workspace's Today page, each with a number for how bad it then was.
    QMap<QString, qint64> dismissed(const QString &workspaceId) const;
    void setDismissed(const QString &workspaceId, const QMap<QString, qint64> &levels);
    /// What a workspace's Reports page showed last.
    reports::ReportSpec lastReport(const QString &workspaceId) const;
    void setLastReport(const QString &workspaceId, const reports::ReportSpec &spec);

    /// A PNG picture, and a colour such as "#c8102e". Each may be empty.
    QByteArray exportLogo() const;
    void setExportLogo(const QByteArray &png);
    QString exportAccent() const;
    void setExportAccent(const QString &color);

    QrLook qrLook() const;
    void setQrLook(const QrLook &look);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

signals:
    void appearanceChanged();
    void zoneChanged();
    void qrLookChanged();
    void damageFound(const QString &notice);

private:
    /// Returns whether the value is a new one.
    bool change(const QString &key, const QString &value);

    SettingsFile m_file;
};

} // namespace linkdesk::services
