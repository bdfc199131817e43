#include "models/domain/links/overview.h"
#include "tests/support/check_results.h"
#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

links::Overview overviewOf(const TestService &service)
{
    service.settle();
    return links::overviewFromJson(service.get("/api/overview?tz=Europe/Berlin").json()).value();
}

QStringList codesOf(const links::Overview::Some<links::Link> &some)
{
    QStringList codes;
    std::ranges::transform(some.items, std::back_inserter(codes), &links::Link::code);
    return codes;
}

void visitOften(const TestService &service, const QByteArray &path, int times)
{
    for (int i = 0; i < times; ++i)
        service.visit(path);
    service.settle();
}

class OverviewTest : public QObject
{
    Q_OBJECT

private slots:
    void campaignsComeByTheirNextDateWithTheirDays()
    {
        TestService service;
        QVERIFY(!overviewOf(service).hasLinks);
        QCOMPARE(service.get("/api/overview?tz=Nowhere").status, 400);
        service.post("/api/campaigns", {{"name", "Always"}});
        service.post("/api/campaigns", {{"name", "Coming"}, {"startsAt", "2030-06-20T00:00:00Z"}});
        service.post("/api/campaigns", {{"name", "Over"}, {"endsAt", "2030-06-01T13:00:00Z"}});
        service.post("/api/campaigns", {{"name", "Long"}, {"endsAt", "2031-01-01T00:00:00Z"}});
        service.post("/api/campaigns",
                     {{"name", "Sale"}, {"startsAt", "2030-05-31T00:00:00+02:00"}, {"endsAt", "2030-06-10T00:00:00Z"}});
        service.make("sale", {{"campaign", "Sale"}});
        visitOften(service, "/sale", 2);
        service.setTime("2030-06-01T22:30:00Z");
        visitOften(service, "/sale", 1);

        const links::Overview overview = overviewOf(service);
        QVERIFY(overview.hasLinks);
        QCOMPARE(overview.campaignCount, 4);
        QStringList names;
        for (const auto &glance : overview.campaigns)
            names.append(glance.campaign.settings.name);
        QCOMPARE(names, (QStringList{"Sale", "Coming", "Long"}));
        QCOMPARE(overview.campaigns[0].days, (QList<qint64>{0, 2, 1}));
        QCOMPARE(overview.campaigns[0].campaign.clicks.people, 3);
        QCOMPARE(overview.campaigns[0].campaign.links, 1);
        QVERIFY(overview.campaigns[1].days.isEmpty());
    }

    void gonePagesCountOnlyWhereVisitorsAreSent()
    {
        TestService service;
        for (const char *code : {"dead", "mended", "paused", "deleted", "ended"}) {
            service.make(code, code == QByteArray("ended") ? QJsonObject{{"expiresAt", "2030-06-01T13:00:00Z"}}
                                                           : QJsonObject());
            storeResults(service, {resultFor(service, code, {gonePage(anyUrl)})});
        }
        service.edit("mended", {{"longUrl", "https://shop.example/offers"}});
        service.edit("paused", {{"disabled", true}});
        service.remove("/api/links/deleted");
        service.setTime("2030-06-01T14:00:00Z");
        visitOften(service, "/dead", 2);
        const auto gone = overviewOf(service).gone.items;
        QCOMPARE(gone.size(), 1);
        QCOMPARE(gone[0].link.code, "dead");
        QCOMPARE(gone[0].link.last24h.last(), 2);
        QCOMPARE(gone[0].checkedAt, at("2030-06-01T12:00:00Z"));
        service.edit("mended", {{"longUrl", anyUrl}});
        QCOMPARE(overviewOf(service).gone.items.size(), 2);
    }

    void lateVisitorsCountForAWeekWhereThereIsNoFallback()
    {
        TestService service;
        const QString end = "2030-06-02T00:00:00Z";
        service.post("/api/campaigns", {{"name", "Bare"}, {"endsAt", end}});
        service.post("/api/campaigns", {{"name", "Caught"}, {"endsAt", end}, {"fallbackUrl", anyUrl}});
        service.make("bare", {{"campaign", "Bare"}});
        service.make("caught", {{"campaign", "Caught"}});
        service.make("own", {{"expiresAt", end}});
        service.make("safe", {{"expiresAt", end}, {"fallbackUrl", anyUrl}});
        service.make("voucher", {{"clickLimit", 1}});
        QCOMPARE(overviewOf(service).endingCampaigns.items.size(), 1);
        service.setTime("2030-06-03T12:00:00Z");
        for (const auto &[path, times] :
             {std::pair{"/bare", 3}, {"/caught", 5}, {"/own", 4}, {"/safe", 5}, {"/voucher", 2}})
            visitOften(service, path, times);
        const auto listed = [&] {
            QStringList lines;
            for (const auto late = overviewOf(service).late.items; const auto &one : late)
                lines.append(one.campaign + one.code + ' ' + QString::number(one.visits));
            return lines;
        };
        QCOMPARE(listed(), (QStringList{"own 4", "Bare 3", "voucher 1"}));
        service.patch("/api/campaigns/1", {{"fallbackUrl", anyUrl}});
        QCOMPARE(listed(), (QStringList{"own 4", "voucher 1"}));
        service.setTime("2030-06-10T13:00:00Z");
        QCOMPARE(listed(), QStringList());
    }

    void linksThatEndOrRunOutAreListed()
    {
        const TestService service;
        service.make("friday", {{"expiresAt", "2030-06-04T00:00:00Z"}});
        service.make("tonight", {{"expiresAt", "2030-06-01T22:00:00Z"}});
        service.make("july", {{"expiresAt", "2030-07-01T00:00:00Z"}});
        for (const auto &[code, clicks] : {std::pair{"plenty", 3}, {"low", 4}, {"empty", 5}}) {
            service.make(code, {{"clickLimit", 5}});
            visitOften(service, QByteArray("/") + code, clicks);
        }
        QCOMPARE(codesOf(overviewOf(service).ending), (QStringList{"tonight", "friday"}));
        QCOMPARE(codesOf(overviewOf(service).runningOut), (QStringList{"low", "empty"}));
        visitOften(service, "/empty", 1);
        QCOMPARE(codesOf(overviewOf(service).runningOut), QStringList{"low"});
    }

    void threatFindingsAreListedAndAreNoColleaguesChange()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("list"), "");
        const TestService service({.blocklistPath = folder.filePath("list")});
        service.make("sale");
        writeFile(folder.filePath("list"), "shop.example\n");
        QTRY_COMPARE(overviewOf(service).threats.items.size(), 1);
        QVERIFY(overviewOf(service).threats.items[0].findings.join(' ').contains("blocklist"));
        QCOMPARE(overviewOf(service).changes.items.size(), 0);
    }

    void changesAreThoseOfOthersGroupedByCampaign()
    {
        TestService service;
        const ApiClient desk = service.as("Desk", "editor");
        service.make("mine");
        service.edit("mine", {{"title", "Mine"}});
        for (const char *code : {"one", "two", "three", "four"})
            desk.make(code, {{"campaign", "Festival"}});
        service.setTime("2030-06-02T12:00:00Z");
        for (const char *code : {"one", "two", "three", "four", "one"})
            desk.edit(code, {{"title", service.link(code)["title"].toString() + "x"}});
        service.setTime("2030-06-03T12:00:00Z");
        desk.edit("mine", {{"title", "Ours"}});

        const auto changes = overviewOf(service).changes.items;
        QStringList lines;
        for (const auto &one : changes)
            lines.append(QString("%1 %2 %3 %4")
                             .arg(one.by, links::Overview::Change::kindNames[one.kind])
                             .arg(one.links)
                             .arg(one.campaign));
        QCOMPARE(lines, (QStringList{"Desk edited 1 ", "Desk edited 4 Festival", "Desk added 4 Festival"}));
        QCOMPARE(changes[0].revision->changes.at(0).to, "Ours");
        service.setTime("2030-06-10T00:00:00Z");
        QCOMPARE(overviewOf(service).changes.items.size(), 1);
    }

    void answerWithAPartMissingIsNotTakenForCalm()
    {
        const TestService service;
        QJsonObject answer = service.get("/api/overview").json();
        QVERIFY(links::overviewFromJson(answer));
        answer.remove("gone");
        QVERIFY(!links::overviewFromJson(answer));
    }
};

LINKDESK_TEST(OverviewTest)

} // namespace
} // namespace linkdesk::test

#include "overview_test.moc"
