#pragma once

#include "tests/support/server_process.h"

#include <QHostAddress>
#include <QSsl>
#include <QSslCertificate>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>
#include <QSslSocket>
#include <QTemporaryDir>

namespace linkdesk::test {

/// A TLS server on loopback whose certificate nobody has signed. Without openssl it does not listen.
class UntrustedServer : public QSslServer
{
public:
    UntrustedServer()
    {
        const QTemporaryDir folder;
        const QString pem = folder.filePath("server.pem");
        if (runProgram("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", "-keyout",
                                   pem, "-out", pem})
                .exitCode
            != 0)
            return;
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(readFile(pem)));
        tls.setPrivateKey(QSslKey(readFile(pem), QSsl::Rsa));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        setSslConfiguration(tls);
        listen(QHostAddress::LocalHost);
    }

    QString url() const { return QString("https://127.0.0.1:%1").arg(serverPort()); }
};

} // namespace linkdesk::test
