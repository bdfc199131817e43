#include "tests/support/raw_client.h"

#include <QDeadlineTimer>
#include <QJsonDocument>

namespace linkdesk::test {

QJsonObject Response::json() const
{
    return QJsonDocument::fromJson(body).object();
}

RawClient::RawClient(quint16 port)
{
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    m_socket.waitForConnected();
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

QByteArray RawClient::requestBytes(const QByteArray &method, const QByteArray &target, Headers headers,
                                   const QByteArray &body)
{
    if (!headers.contains("Host"))
        headers.insert("Host", "127.0.0.1");
    if (!body.isEmpty())
        headers.insert("Content-Length", QByteArray::number(body.size()));
    QByteArray bytes = method + ' ' + target + " HTTP/1.1\r\n";
    for (const auto &[name, value] : headers.asKeyValueRange())
        bytes += name + ": " + value + "\r\n";
    return bytes + "\r\n" + body;
}

void RawClient::send(const QByteArray &bytes)
{
    if (m_socket.state() != QAbstractSocket::ConnectedState)
        return;
    m_socket.write(bytes);
    while (m_socket.bytesToWrite() > 0 && m_socket.waitForBytesWritten()) {
    }
}

Response RawClient::receive(bool hasBody)
{
    const auto readMore = [this] {
        const bool hasMore = m_socket.bytesAvailable() > 0 || m_socket.waitForReadyRead(60'000);
        if (hasMore)
            m_input += m_socket.readAll();
        return hasMore;
    };
    while (!m_input.contains("\r\n\r\n")) {
        if (!readMore())
            return {};
    }
    const qsizetype headSize = m_input.indexOf("\r\n\r\n") + 4;
    QList<QByteArray> lines = m_input.first(headSize).trimmed().split('\n');
    Response response{lines.takeFirst().mid(9, 3).toInt()};
    for (const QByteArray &line : std::as_const(lines))
        response.headers.insert(line.left(line.indexOf(':')).toLower(), line.mid(line.indexOf(':') + 1).trimmed());

    const qsizetype bodySize = hasBody ? response.headers.value("content-length").toLongLong() : 0;
    while (m_input.size() < headSize + bodySize) {
        if (!readMore())
            return {};
    }
    response.body = m_input.mid(headSize, bodySize);
    m_input.remove(0, headSize + bodySize);
    return response;
}

Response RawClient::request(const QByteArray &method, const QByteArray &target, const Headers &headers,
                            const QByteArray &body)
{
    send(requestBytes(method, target, headers, body));
    return receive(method != "HEAD");
}

bool RawClient::isClosedWithin(int milliseconds)
{
    // Unlike waitForDisconnected(), this leaves the socket as it is when the time runs out.
    const QDeadlineTimer deadline(milliseconds);
    while (m_socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
    }
    return m_socket.state() == QAbstractSocket::UnconnectedState;
}

} // namespace linkdesk::test
