#pragma once

#include <QJsonObject>
#include <QTcpSocket>

namespace linkdesk::test {

using Headers = QMap<QByteArray, QByteArray>;

/// An HTTP answer. Its status is zero if none came.
struct Response
{
    int status = 0;
    /// By their names in lower case.
    Headers headers;
    QByteArray body;

    QJsonObject json() const;
    QJsonValue operator[](const QString &field) const { return json().value(field); }
    QByteArray location() const { return headers.value("location"); }
    /// The fields that a 400 blames.
    QStringList faultyFields() const { return (*this)["errors"].toObject().keys(); }
};

/// A blocking connection to a port on loopback that sends exactly the bytes that it is given.
class RawClient
{
public:
    explicit RawClient(quint16 port);

    static QByteArray requestBytes(const QByteArray &method, const QByteArray &target, Headers headers = {},
                                   const QByteArray &body = {});

    void send(const QByteArray &bytes);
    Response receive(bool hasBody = true);
    Response request(const QByteArray &method, const QByteArray &target, const Headers &headers = {},
                     const QByteArray &body = {});
    /// Waits so long for the server to close the connection.
    bool isClosedWithin(int milliseconds);

private:
    QTcpSocket m_socket;
    QByteArray m_input;
};

} // namespace linkdesk::test
