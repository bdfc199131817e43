#pragma once

#include "models/core/result.h"

namespace linkdesk::links {

inline constexpr int maxDestinationBytes = 8192;

/// Why a text cannot be a destination.
enum class DestinationFault : quint8 {
    Empty,
    MissingScheme,
    OtherScheme,
    SchemeTwice,
    ControlCharacter,
    Backslash,
    Credentials,
    MissingHost,
    BadHost,
    NumericHost,
    BadPort,
    TooLong,
    OwnShortLink,
};

QString describe(DestinationFault fault);

/// Stores may hold hosts that browsers refuse, and their links must stay usable.
enum class HostRule : quint8 { AsBrowsers, AsStored };

/// The destination as it is stored and sent: the typed text, changed only as far as a Location header needs.
Result<QString, DestinationFault> normalizeDestination(const QString &typed, HostRule rule = HostRule::AsBrowsers);

/// The host of a normalised URL in the form that decides where a browser goes: no final dot, IP addresses canonical.
QString hostOf(const QString &url);

/// The path of a normalised URL as its server will see it, with dot segments resolved and escapes kept.
QString resolvedPathOf(const QString &url);

bool isLoopbackHost(const QString &host);

/// The path below `baseUrl` that a normalised URL asks for, which is empty or starts with a slash. Nothing if the URL
/// leads elsewhere.
std::optional<std::string> pathAtService(const QString &url, const QString &baseUrl);

} // namespace linkdesk::links
