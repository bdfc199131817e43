#include "app/desktop/single_instance.h"

#include "models/core/private_files.h"
#include "models/core/text.h"
#include "server/support/platform.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>

namespace linkdesk::desktop {
namespace {

QString socketNameFor(const QString &folder)
{
    // The folder has to exist for two spellings of its path to come out the same.
    createPrivateFolder(folder);
    const QByteArray hash = QCryptographicHash::hash(QDir(folder).canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    return u"linkdesk-"_s + QString::fromLatin1(hash.first(8).toHex());
}

} // namespace

SingleInstance::SingleInstance(const QString &dataFolder)
    : m_name(socketNameFor(dataFolder))
    , m_lock(QDir(dataFolder).absoluteFilePath(u"window.lock"_s))
{}

bool SingleInstance::handOver(bool wantsSample)
{
    // The other process may be just starting, or just ending.
    for (const QDeadlineTimer timeout(std::chrono::seconds(5)); !timeout.hasExpired();) {
        if (m_lock.tryLock(50)) {
            listen();
            return false;
        }
        if (m_lock.error() != QLockFile::LockFailedError)
            return false;
        support::letOtherProcessTakeFocus();
        QLocalSocket socket;
        socket.connectToServer(m_name);
        if (socket.waitForConnected(500) && socket.write(wantsSample ? "sample\n" : "raise\n") > 0
            && socket.waitForReadyRead(static_cast<int>(timeout.remainingTime()))) {
            return true;
        }
    }
    return false;
}

void SingleInstance::listen()
{
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket *socket = m_server.nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (!socket->canReadLine())
                return;
            emit launchedAgain(socket->readLine() == "sample\n");
            socket->write("done\n");
        });
    });
    QLocalServer::removeServer(m_name);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(m_name);
}

} // namespace linkdesk::desktop
