#pragma once

#include "tests/support/raw_client.h"

namespace linkdesk::test {

/// How an exchange departs from the OpenAPI document, or nothing. A request is judged only if it was accepted.
/// A field that the document does not name is a departure too.
QString departureFromOpenApi(const QByteArray &method, const QByteArray &target, const QJsonObject &requestBody,
                             const Response &response);

} // namespace linkdesk::test
