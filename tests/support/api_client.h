#pragma once

#include "tests/support/fixtures.h"
#include "tests/support/raw_client.h"

namespace linkdesk::test {

/// Calls a link service over real sockets. Any exchange that departs from the OpenAPI document fails the test.
class ApiClient
{
public:
    explicit ApiClient(quint16 port = 0, QByteArray key = {});

    quint16 port() const { return m_port; }
    ApiClient withKey(const QString &key) const { return ApiClient(m_port, key.toUtf8()); }

    Response call(const QByteArray &method, const QString &target, const std::optional<QJsonObject> &body = {},
                  Headers headers = {}) const;
    Response get(const QString &target) const { return call("GET", target); }
    Response post(const QString &target, const QJsonObject &body) const { return call("POST", target, body); }
    Response patch(const QString &target, const QJsonObject &body) const { return call("PATCH", target, body); }
    Response remove(const QString &target) const { return call("DELETE", target); }

    /// Posts a link, to anyUrl unless the body says otherwise.
    Response create(QJsonObject body = {}, const Headers &headers = {}) const;
    /// Creates a link with this alias, and fails the test if that is refused.
    QJsonObject make(const QString &alias, QJsonObject body = {}) const;
    Response link(const QString &code) const { return get("/api/links/" + code); }
    Response edit(const QString &code, const QJsonObject &change) const { return patch("/api/links/" + code, change); }
    /// The codes of a page of the list.
    QStringList codes(const QString &query) const { return pluck(get("/api/links?" + query)["items"], "code"); }

    /// Visits as a desktop browser, unless the headers name another agent.
    Response visit(const QByteArray &path, Headers headers = {}, const QByteArray &method = "GET") const;
    /// The value of one line of /metrics, such as "clicks_waiting".
    qint64 metric(const QByteArray &name) const;
    /// Waits until every click so far is in the store.
    void settle() const;

protected:
    quint16 m_port;
    QByteArray m_key;
};

} // namespace linkdesk::test
