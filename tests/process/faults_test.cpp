#include "tests/support/registry.h"
#include "tests/support/server_process.h"
#include "tests/support/sqlite_file.h"
#include "tests/support/threads.h"

#include <QElapsedTimer>
#include <QFile>

#include <atomic>
#include <mutex>

namespace linkdesk::test {
namespace {

/// Visits /sale and creates links from several threads, until the server is gone.
class Load
{
public:
    explicit Load(quint16 port)
        : m_threads(std::in_place, 5, [this, port](int number) { number < 3 ? visit(port) : create(port); })
    {}

    void finish() { m_threads.reset(); }

    QStringList codes() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_codes;
    }

    std::atomic<int> sent = 0;
    std::atomic<int> redirected = 0;

private:
    void visit(quint16 port)
    {
        RawClient client(port);
        for (++sent; client.request("GET", "/sale", {{"User-Agent", phoneBrowser}}).status == 302; ++sent)
            ++redirected;
    }

    void create(quint16 port)
    {
        RawClient client(port);
        for (Response link;
             (link = client.request("POST", "/api/links", {}, "{\"longUrl\":\"https://shop.example\"}")).status
             == 201;) {
            const std::scoped_lock lock(m_mutex);
            m_codes.append(link["code"].toString());
        }
    }

    mutable std::mutex m_mutex;
    QStringList m_codes;
    std::optional<Threads> m_threads;
};

void checkRecovery(const ServerProcess &server, int visits)
{
    QTRY_COMPARE_WITH_TIMEOUT(server.link("sale")["clicks"], counts(visits), 20'000);
    QCOMPARE(server.create({{"customAlias", "during"}}, {{"Idempotency-Key", "k"}}).status, 201);
    QCOMPARE(server.metric("clicks_dropped_total"), 0);
}

class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void killLosesNoLinkAndAtMostASecondOfClicks()
    {
        const QTemporaryDir folder;
        ServerProcess(folder.path()).make("sale");
        QStringList codes;
        int counted = 0;
        for (int round = 0; round < 3; ++round) {
            ServerProcess server(folder.path());
            Load load(server.port());
            QTest::qWait(700 + 130 * round);
            const int aSecondBefore = load.redirected;
            QTest::qWait(1000);
            server.kill();
            load.finish();
            codes += load.codes();

            const ServerProcess restarted(folder.path());
            const int total = restarted.link("sale")["clicks"]["people"].toInt();
            QCOMPARE_GT(aSecondBefore, 0);
            QCOMPARE_GE(total - counted, aSecondBefore);
            QCOMPARE_LE(total - counted, load.sent.load());
            QCOMPARE(restarted.get("/api/stats")["total"], counts(total));
            counted = total;
        }
        QCOMPARE_GT(codes.size(), 10);
        QCOMPARE(codes.removeDuplicates(), 0);
        const ServerProcess server(folder.path());
        RawClient client(server.port());
        for (const QString &code : std::as_const(codes))
            QCOMPARE(client.request("GET", '/' + code.toUtf8()).status, 302);
    }

    void sigtermLosesNothing()
    {
#ifndef Q_OS_UNIX
        QSKIP("This system has no SIGTERM.");
#endif
        const QTemporaryDir folder;
        ServerProcess server(folder.path());
        server.make("sale");
        RawClient idle(server.port());
        Load load(server.port());
        QTest::qWait(900);
        QCOMPARE(server.terminate(), 0);
        load.finish();

        const ServerProcess restarted(folder.path());
        QCOMPARE_GT(load.redirected.load(), 0);
        QCOMPARE(restarted.link("sale")["clicks"], counts(load.redirected));
        QCOMPARE(restarted.get("/api/links")["total"].toInt(), load.codes().size() + 1);
    }

    void lockedDatabaseStopsOnlyWrites()
    {
        const QTemporaryDir folder;
        const ServerProcess server(folder.path());
        server.make("sale");
        SqliteFile rival(folder.filePath("links.sqlite3"));
        rival.run("BEGIN EXCLUSIVE");

        std::atomic<int> unavailable = 0;
        {
            const Threads writers(10, [&](int) {
                unavailable +=
                    server.create({{"customAlias", "during"}}, {{"Idempotency-Key", "k"}}).status == 503 ? 1 : 0;
            });
            for (int visit = 0; visit < 50; ++visit)
                QCOMPARE(server.visit("/sale").status, 302);
            QCOMPARE(server.link("sale")["clicks"], counts(0));
        }
        QCOMPARE(unavailable.load(), 10);
        QCOMPARE(server.metric("clicks_waiting"), 50);

        rival.run("ROLLBACK");
        checkRecovery(server, 50);
    }

    void fullDiskStopsOnlyWrites()
    {
        // The server gets a small file system of its own, in a mount namespace that ends with it.
        const QTemporaryDir folder;
        const ServerProcess server(folder.path(), {"--sandbox"},
                                   {"unshare", "--map-root-user", "--mount", "sh", "-c",
                                    "mount -t tmpfs -o size=8m tmpfs \"$0\" && exec \"$@\"", folder.path()});
        if (!server.isServing())
            QSKIP("This system does not let a test mount a file system of its own.");
        server.make("sale");
        QFile filler(QString("/proc/%1/root%2/filler").arg(server.processId()).arg(folder.path()));
        QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QVERIFY(filler.write(QByteArray(9 << 20, 'x')) < (9 << 20));

        for (int visit = 0; visit < 50; ++visit)
            QCOMPARE(server.visit("/sale").status, 302);
        const Response refused = server.create({{"customAlias", "during"}}, {{"Idempotency-Key", "k"}});
        QCOMPARE(refused.status, 503);
        QVERIFY2(refused["error"].toString().contains("full"), refused.body.constData());
        QTRY_VERIFY(server.metric("storage_errors_total") >= 3);
        QCOMPARE(server.metric("clicks_waiting"), 50);

        QVERIFY(filler.remove());
        checkRecovery(server, 50);
    }
};

LINKDESK_TEST(FaultsTest)

} // namespace
} // namespace linkdesk::test

#include "faults_test.moc"
