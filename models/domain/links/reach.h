#pragma once

#include "models/core/result.h"

/// What the address of a service says about who can reach it, and how safely.
namespace linkdesk::links {

/// The address of a service in its stored form, with no slash at its end.
Result<QString> normalizeBaseUrl(const QString &typed);

/// A further domain of a service in its stored form: a host, perhaps with a port.
Result<QString> normalizeDomain(const QString &typed);

/// The host and any port of a URL.
QString authorityOf(const QString &url);

/// What short links on a further domain start with: the base URL's scheme, and no path. With no domain, the base URL.
QString baseUrlOnDomain(const QString &baseUrl, const QString &domain);

/// Whether a key sent to this address would cross a network unencrypted.
bool exposesSecrets(const QString &url);

/// A sentence for short links on a loopback or private address, which readers cannot open. Otherwise nothing.
QString reachWarning(const QString &shortUrl);

} // namespace linkdesk::links
