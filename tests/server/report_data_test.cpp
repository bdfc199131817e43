#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {

namespace {

QStringList rowsOfTable(const Response &page)
{
    QStringList rows;
    for (const QJsonArray items = page["items"].toArray(); const auto &item : items) {
        const QJsonObject row = item.toObject();
        rows.append(QStringList{row["start"].toString(), row["code"].toString(), row["campaign"].toString(),
                                row["channel"].toString(), QString::number(row["people"].toInt()),
                                QString::number(row["bots"].toInt())}
                        .join(' ')
                        .simplified());
    }
    return rows;
}

void visitAt(TestService &service, const char *time, const QByteArray &path, int times, const Headers &headers = {})
{
    service.setTime(time);
    for (int i = 0; i < times; ++i)
        service.visit(path, headers);
}

/// One link changes its channel, and another its campaign.
void plantAutumn(TestService &service)
{
    service.make("mail", {{"campaign", "Autumn"}, {"channel", "Newsletter"}, {"title", "Hero"}});
    service.make("text", {{"campaign", "Autumn"}, {"channel", "SMS"}});
    service.make("idle", {{"campaign", "Autumn"}, {"channel", "sms"}});
    service.make("plain");
    visitAt(service, "2030-09-30T21:50:00Z", "/mail", 2, {{"Referer", "https://l.facebook.com/"}});
    visitAt(service, "2030-09-30T22:10:00Z", "/text", 3);
    visitAt(service, "2030-09-30T22:10:00Z", "/plain", 1, {{"User-Agent", "curl/8"}});
    service.edit("mail", {{"channel", "SMS"}});
    service.edit("text", {{"campaign", "Winter"}});
    visitAt(service, "2030-10-27T01:20:00Z", "/mail", 4);
    visitAt(service, "2030-10-27T01:20:00Z", "/text", 5);
    service.settle();
}

const QString autumnRange = "?tz=Europe/Berlin&from=2030-09-30T20:00:00Z&to=2030-10-28T00:00:00Z";

class ReportDataTest : public QObject
{
    Q_OBJECT

private slots:
    void stepsGoFromAQuarterToAMonth()
    {
        TestService service;
        plantAutumn(service);
        const Response months = service.get("/api/stats" + autumnRange + "&step=month");
        QCOMPARE(pluck(months["series"], "start"),
                 (QStringList{"2030-09-01T00:00:00+02:00", "2030-10-01T00:00:00+02:00"}));
        QCOMPARE(pluck(months["series"], "people"), (QStringList{"2", "12"}));
        QCOMPARE(months["to"], "2030-10-31T23:00:00Z");
        QCOMPARE(pluck(service.get("/api/stats" + autumnRange + "&step=week")["series"], "people"),
                 (QStringList{"5", "0", "0", "9", "0"}));
        const Response night = service.get(
            "/api/stats?tz=Europe/Berlin&from=2030-10-27T00:15:00Z&to=2030-10-27T01:30:00Z&step=quarter-hour");
        QCOMPARE(pluck(night["series"], "people"), (QStringList{"0", "0", "0", "0", "9"}));
        QCOMPARE(service.get("/api/stats?from=2030-01-01T00:00:00Z&step=quarter-hour").status, 400);
        QCOMPARE(service.get("/api/stats?from=1980-01-01T00:00:00Z&step=month").status, 400);
    }

    void narrowingFollowsWhatAClickWasCountedFor()
    {
        TestService service;
        plantAutumn(service);
        const QString stats = "/api/campaigns/1/stats" + autumnRange;
        const Response sms = service.get(stats + "&channel=sms&topLinks=10");
        QCOMPARE(sms["total"], counts(7));
        QCOMPARE(pluck(sms["topLinks"], "code"), (QStringList{"mail", "text", "idle"}));
        QCOMPARE(pluck(sms["topLinks"], "people"), (QStringList{"4", "3", "0"}));
        QCOMPARE(sms["topLinks"][0]["title"], "Hero");
        QVERIFY(sms["lacksBreakdowns"].toBool() && sms["visitors"].isUndefined());
        QCOMPARE(service.get(stats + "&link=text")["total"], counts(3));
        QCOMPARE(pluck(service.get(stats + "&link=mail")["referrers"], "name"),
                 (QStringList{"direct", "l.facebook.com"}));
        QCOMPARE(service.get("/api/stats" + autumnRange + "&channel=none")["total"], counts(0, 1));
        QCOMPARE(service.get(stats + "&channel=Radio")["total"], counts(0));
        QCOMPARE(service.get(stats + "&link=nope").status, 404);
        QCOMPARE(service.get(stats + "&topLinks=1001").status, 400);
        QCOMPARE(pluck(service.get(stats)["topLinks"], "code"), (QStringList{"mail", "text"}));
    }

    void tableHasARowForEachLinkAndStep()
    {
        TestService service;
        plantAutumn(service);
        const QStringList autumn{"2030-09-30T22:00:00+02:00 mail Autumn Newsletter 2 0",
                                 "2030-10-01T00:00:00+02:00 mail Autumn SMS 4 0",
                                 "2030-10-01T00:00:00+02:00 text Autumn SMS 3 0"};
        QCOMPARE(rowsOfTable(service.get("/api/campaigns/1/clicks" + autumnRange + "&step=month")), autumn);
        QCOMPARE(rowsOfTable(service.get("/api/clicks" + autumnRange + "&step=month")),
                 autumn
                     + (QStringList{"2030-10-01T00:00:00+02:00 text Winter SMS 5 0",
                                    "2030-10-01T00:00:00+02:00 plain 0 1"}));
        QCOMPARE(rowsOfTable(service.get("/api/clicks" + autumnRange + "&link=mail&channel=SMS")),
                 QStringList{"2030-10-27T02:00:00+01:00 mail Autumn SMS 4 0"});
    }

    void numbersSentAreCheckedAndKept()
    {
        TestService service;
        const QJsonArray sent{QJsonObject{{"channel", "SMS"}, {"count", 20'000}}};
        QCOMPARE(service.post("/api/campaigns", {{"name", "Autumn"}, {"sent", sent}, {"repeatOf", 7}}).status, 201);
        service.patch("/api/campaigns/1", {{"name", "Fall"}});
        for (const QJsonObject &bad :
             {QJsonObject{{"channel", "sms"}, {"count", 1}}, QJsonObject{{"channel", "Poster"}, {"count", -1}},
              QJsonObject{{"channel", "Poster"}, {"count", 1.5}}, QJsonObject{{"channel", "Poster"}},
              QJsonObject{{"count", 1}}})
            QVERIFY(service.patch("/api/campaigns/1", {{"sent", sent + bad}})["errors"].toObject().contains("sent"));
        service.restart();
        QCOMPARE(service.get("/api/campaigns/1")["sent"], sent);
        QCOMPARE(service.get("/api/campaigns/1")["repeatOf"], 7);
        QCOMPARE(service.patch("/api/campaigns/1", {{"sent", QJsonValue()}})["sent"], QJsonArray());
    }

    void notesAndReportsAreSharedAndReplacedByName()
    {
        TestService service;
        const ApiClient reader = service.as("board", "viewer");
        const QJsonObject note{{"id", "a"}, {"at", "2030-06-01T10:00:00Z"}, {"text", "TV spot'); --"}};
        QCOMPARE(reader.post("/api/notes", note).status, 403);
        service.post("/api/notes", note);
        service.post("/api/notes", note);
        QCOMPARE(service.post("/api/notes", {{"id", "b"}, {"text", "No time"}}).status, 400);
        service.post("/api/reports", {{"name", "../Monday"}, {"range", "last-month"}});
        service.post("/api/reports", {{"name", "../MONDAY"}, {"range", "last-week"}});
        QCOMPARE(service.post("/api/reports", {{"name", "Odd"}, {"range", "days"}}).status, 400);
        service.restart();
        QCOMPARE(pluck(service.get("/api/notes")["items"], "text"), QStringList{"TV spot'); --"});
        QCOMPARE(pluck(service.get("/api/reports")["items"], "range"), QStringList{"last-week"});
        QCOMPARE(service.remove("/api/reports?name=..%2Fmonday").status, 204);
        QCOMPARE(service.get("/api/reports")["items"], QJsonArray());
    }
};

LINKDESK_TEST(ReportDataTest)

} // namespace

} // namespace linkdesk::test

#include "report_data_test.moc"
