#pragma once

#include "models/services/team.h"

#include <QHash>
#include <QObject>
#include <QSettings>
#include <QTimeZone>

namespace linkdesk::services {

enum class Appearance : quint8 { System, Light, Dark };

/// What the user has chosen, kept in an INI file that carries its format's version.
/// A file that is damaged or from a newer version is never written to: changes then last until the window closes.
class Preferences : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    explicit Preferences(const QString &path, QObject *parent = nullptr);

    /// Why changes are not being saved, or nothing.
    QString problem() const;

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

    /// A PNG picture, and a colour such as "#c8102e". Each may be empty.
    QByteArray exportLogo() const;
    void setExportLogo(const QByteArray &png);
    QString exportAccent() const;
    void setExportAccent(const QString &color);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

signals:
    void appearanceChanged();
    void zoneChanged();

private:
    QVariant value(const QString &key) const;
    /// Returns whether the value is a new one.
    bool change(const QString &key, const QVariant &newValue);

    QSettings m_file;
    /// Untranslated, as the language is among the settings.
    const char *m_problem = nullptr;
    QHash<QString, QVariant> m_unsaved;
};

} // namespace linkdesk::services
