#include "app/offline/local_links.h"
#include "app/offline/local_store.h"
#include "tests/flows/team_server.h"
#include "tests/support/registry.h"
#include "tests/support/sqlite_file.h"

#include <QDirIterator>

namespace linkdesk::test {

namespace {

constexpr int sqlitePageBytes = 4096;

void overwritePage(const QString &path, qint64 page)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek((page - 1) * sqlitePageBytes));
    QCOMPARE(file.write(QByteArray(sqlitePageBytes, 'x')), sqlitePageBytes);
}

void overwriteTable(const QString &path, const QString &table)
{
    const int page = SqliteFile(path).run("SELECT rootpage FROM sqlite_master WHERE name = '" + table + "'").toInt();
    overwritePage(path, page);
}

/// Fills a local file with 300 links and one entry in the outbox.
void fillLocalFile(const QString &path)
{
    offline::LocalStore(path).tell([](offline::LocalDatabase &database) {
        database.run("INSERT INTO outbox (key, json) VALUES ('key', '{}')");
        for (int i = 0; i < 300; ++i) {
            const links::Link link{.code = QString::number(i), .shortUrl = anyUrl, .settings = {.longUrl = anyUrl}};
            offline::LocalLinks(database).keep({link}, {});
        }
    });
}

/// The number of links that the store lists, or -1.
qsizetype listedBy(offline::LocalStore &store)
{
    std::optional<qsizetype> count;
    store.ask<links::LinkPage>(
        [](offline::LocalDatabase &database) { return offline::LocalLinks(database).list({.limit = 500}, {}); },
        {&store, [&](const auto &page) { count = page ? page->items.size() : -1; }});
    return QTest::qWaitFor([&] { return count.has_value(); }, 30'000) ? *count : -1;
}

/// On Windows the profile's folder keeps others out, and Qt reports no such permissions.
const bool hasPermissions = QSysInfo::productType() != "windows";

QStringList filesOpenToOthers(const QString &folder)
{
    QStringList open;
    for (QDirIterator files(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (file.suffix() != "lock" && file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther))
            open.append(file.fileName());
    }
    return open;
}

class DamageTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheOwnerCanReadTheFiles()
    {
        if (!hasPermissions)
            QSKIP("This system has no such permissions.");
        const TeamServer team;
        Window window;
        addTeam(window, team.address(), team.key);
        waitForTheCopy(window);
        QVERIFY(QFile::exists(copyFileOf(window) + "-wal"));
        QCOMPARE(filesOpenToOthers(window.folder()), QStringList());

        window.quit();
        const QString ofARemovedTeam = window.folder() + "/teams/prototype-0.sqlite3-wal";
        writeFile(ofARemovedTeam, "");
        for (const QString &path :
             {copyFileOf(window), ofARemovedTeam, window.folder() + "/teams", window.folder() + "/settings.ini"})
            QVERIFY(QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadGroup | QFile::ReadOther));
        window.launch();
        QCOMPARE(filesOpenToOthers(window.folder()), QStringList());
    }

    void damagedCopyIsRebuiltAndItsOutboxSent()
    {
        TeamServer team;
        team.api.make("boots");
        Window window;
        addTeam(window, team.address(), team.key);
        waitForTheCopy(window);
        team.kill();
        submitLink(window, "sale");
        QTRY_COMPARE(window.text("outbox/state"), "Waiting");
        window.quit();
        const QString file = copyFileOf(window);
        overwriteTable(file, "links");
        const QByteArray damaged = readFile(file);

        team.restart();
        window.launch();
        addTeam(window, team.address(), team.key);
        QTRY_VERIFY(window.text("damageNotice").contains("No unsent link was lost"));
        QVERIFY(window.text("damageNotice").contains(QDir::toNativeSeparators(file) + ".damaged-1"));
        QCOMPARE(readFile(file + ".damaged-1"), damaged);
        QTRY_COMPARE(team.api.get("/api/links")["total"], 2);
        waitForTheCopy(window);
        QCOMPARE(SqliteFile(file).run("SELECT count(*) FROM links WHERE code = 'boots'"), 1);
        if (hasPermissions)
            QCOMPARE(filesOpenToOthers(window.folder()), QStringList());

        window.click("damageNotice/step0");
        QVERIFY(window.find("damageNotice") == nullptr);
        window.click("entry0/action");
        QTRY_VERIFY(!QFile::exists(file + ".damaged-1"));
    }

    void whatCanBeReadIsKept_data()
    {
        using Harm = std::function<void(const QString &)>;
        QTest::addColumn<Harm>("harm");
        QTest::addColumn<int>("minLinks");
        QTest::addColumn<bool>("keepsOutbox");
        const auto pagesOf = [](const QString &path) { return QFileInfo(path).size() / sqlitePageBytes; };
        const auto running = [](const char *sql) {
            return Harm([sql](const auto &path) { SqliteFile(path).run(sql); });
        };
        QTest::newRow("a page") << Harm([=](const auto &path) { overwritePage(path, pagesOf(path) / 2); }) << 280
                                << true;
        QTest::newRow("cut") << Harm([](const auto &path) { QFile::resize(path, QFileInfo(path).size() / 2); }) << 50
                             << true;
        QTest::newRow("an index") << Harm([](const auto &path) { overwriteTable(path, "links_by_creation"); }) << 300
                                  << true;
        QTest::newRow("the outbox") << Harm([](const auto &path) { overwriteTable(path, "outbox"); }) << 300 << false;
        QTest::newRow("a row") << running("UPDATE links SET json = '{\"co' WHERE code = '7'") << 299 << true;
        QTest::newRow("a table") << running("DROP TABLE attempts") << 300 << true;
        QTest::newRow("no database") << Harm([](const auto &path) { writeFile(path, QByteArray(9000, 'x')); }) << 0
                                     << false;
        QTest::newRow("empty") << Harm([](const auto &path) { writeFile(path, ""); }) << 0 << false;
    }

    void whatCanBeReadIsKept()
    {
        QFETCH(const std::function<void(const QString &)>, harm);
        QFETCH(const int, minLinks);
        QFETCH(const bool, keepsOutbox);
        const QTemporaryDir folder;
        const QString path = folder.filePath("prototype.sqlite3");
        fillLocalFile(path);
        harm(path);

        offline::LocalStore store(path);
        QList<offline::Repair> repairs;
        connect(&store, &offline::LocalStore::repaired, &store, [&](const auto &repair) { repairs.append(repair); });
        const qsizetype listed = listedBy(store);
        QVERIFY2(listed >= minLinks, qPrintable(QString::number(listed)));
        QCOMPARE(repairs.size(), 1);
        QVERIFY(listed == 300 || !repairs.first().keptTheRest);
        QCOMPARE(repairs.first().keptOutbox, keepsOutbox);
        QCOMPARE(SqliteFile(path).run("SELECT count(*) FROM outbox"), keepsOutbox ? 1 : 0);
        QCOMPARE(SqliteFile(path).run("PRAGMA integrity_check"), "ok");
    }

    void outboxThatIsDamagedWhileOpenIsKeptFromMemory()
    {
        TeamServer team;
        const Window window;
        addTeam(window, team.address(), team.key);
        waitForTheCopy(window);
        team.kill();
        submitLink(window, "first");
        QTRY_COMPARE(window.text("outbox/state"), "Waiting");
        SqliteFile(copyFileOf(window)).run("UPDATE outbox SET json = 'xxxx'");
        submitLink(window, "second");
        QTRY_VERIFY(window.text("damageNotice").contains("was damaged"));
        team.restart();
        QTRY_COMPARE_WITH_TIMEOUT(team.api.get("/api/links")["total"], 2, 20'000);
        QCOMPARE(team.api.get("/api/links/first").status, 200);
    }

    void fileOfANewerVersionIsNeverSetAside()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("copy.sqlite3");
        fillLocalFile(path);
        SqliteFile(path).run("PRAGMA user_version = 99");
        QVERIFY(QFile::resize(path, 8LL * sqlitePageBytes));
        const QByteArray before = readFile(path);
        offline::LocalStore store(path);
        QCOMPARE(listedBy(store), -1);
        QCOMPARE(readFile(path), before);
        QVERIFY(!QFile::exists(path + ".damaged-1"));
    }

    void damagedSettingsAreSetAsideAndRebuilt()
    {
        Window window(Window::Launch::Later);
        const QString path = window.folder() + "/settings.ini";
        const QByteArray damaged = readFile(path) + "appearance=dark\nteams=\"[{\\\"addr\n";
        writeFile(path, damaged);
        window.launch();
        QTRY_VERIFY(window.text("damageNotice").contains(QDir::toNativeSeparators(path) + ".damaged-1"));
        QCOMPARE(readFile(path + ".damaged-1"), damaged);
        window.click("showSettings");
        QCOMPARE(window.text("appearance"), "Dark");

        writeFile(path, QByteArray(100, '\0'));
        window.choose("appearance", "Light");
        QVERIFY(window.text("damageNotice").contains(QDir::toNativeSeparators(path) + ".damaged-2"));
        window.quit();
        const services::Preferences rebuilt(path);
        QCOMPARE(rebuilt.damageNotice(), "");
        QCOMPARE(rebuilt.zone().id(), "Europe/Berlin");
        QCOMPARE(rebuilt.appearance(), services::Appearance::Light);
    }

    void everyKindOfDamageToTheSettingsIsNoticed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        for (const char *bytes : {"", "no setting", "[General\nversion=1\n", "\x01\x9f=\xff\x02", "version=?\n"}) {
            writeFile(path, bytes);
            QVERIFY2(services::Preferences(path).damageNotice().contains("set aside"), bytes);
            QCOMPARE(services::Preferences(path).damageNotice(), "");
        }
    }
};

LINKDESK_TEST(DamageTest)

} // namespace

} // namespace linkdesk::test

#include "damage_test.moc"
