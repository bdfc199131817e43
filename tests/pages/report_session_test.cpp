#include "models/features/reports/subject_search.h"
#include "tests/support/page_context.h"
#include "tests/support/registry.h"

namespace linkdesk::test {

class ReportSessionTest : public QObject
{
    Q_OBJECT

private slots:
    void figuresStayWhenARefreshFails()
    {
        PageContext page;
        page.make("sale");
        page.service->visits = {{"sale", at("2030-06-01T09:10:00+02:00")},
                                {"sale", at("2030-06-01T09:50:00+02:00")},
                                {"other", at("2030-06-01T09:00:00+02:00")}};
        features::ReportSession session(page.view);
        session.open({clicks::Subject::link("sale"), "/sale"});
        QTRY_COMPARE(session.loading(), features::Loading::Done);
        QCOMPARE(session.content().headlines.at(0).figure, "2");
        QCOMPARE(session.content().headlines.at(1).figure, "Sat 09:00");

        page.service->failure = {.message = "It is down."};
        session.refresh();
        QTRY_COMPARE(session.failure(), "It is down.");
        QCOMPARE(session.content().headlines.at(0).figure, "2");
    }

    void pastedShortLinkFindsItsSubject()
    {
        PageContext page;
        page.make("spring");
        page.make("winter");
        features::SubjectSearch subjects(page.view, true);
        subjects.search("https://go.example/winter");
        QTRY_COMPARE(subjects.choices().size(), 1);
        QCOMPARE(subjects.choices().at(0).name, "/winter");
    }
};

LINKDESK_TEST(ReportSessionTest)

} // namespace linkdesk::test

#include "report_session_test.moc"
