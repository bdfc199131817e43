#include "tests/flows/team_server.h"
#include "tests/flows/window.h"
#include "tests/providers/provider_stand_in.h"
#include "tests/support/landing_site.h"
#include "tests/support/registry.h"
#include "ui/exports/report_export.h"
#include "ui/reports/reports_page.h"
#include "ui/widgets/layout/text_block.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <Qt>

namespace linkdesk::test {

namespace {

using Stop = std::function<void(const QString &name)>;

void selectFirstRows(const Window &window, const QString &table, int count = 1)
{
    QTRY_VERIFY(window.find(table) != nullptr && window.find<QTableView>(table)->model()->rowCount() >= count);
    window.selectRow(table, window.find<QTableView>(table)->model()->index(0, 0).data().toString());
    for (int more = 1; more < count; ++more)
        window.press(Qt::SHIFT | Qt::Key_Down);
}

void tourLinks(const Window &window, const Stop &stop)
{
    window.press(QKeySequence::New);
    window.paste("https://bookstore.example/poetry?utm_source=newsletter&utm_medium=email");
    window.fill("alias", "poetry week");
    window.click("destination");
    stop("links");
    window.press(Qt::Key_Escape);
    selectFirstRows(window, "linkTable");
    QTRY_VERIFY(!window.text("classCount0").isEmpty() && window.text("classCount0") != "–");
    stop("details");
    window.press(Qt::CTRL | Qt::Key_E);
    stop("edit");
    window.press(Qt::Key_Escape);
    window.selectLink("/reading-app");
    QTRY_VERIFY(!window.text("destination1/people").isEmpty());
    stop("routing");
    window.press(Qt::CTRL | Qt::Key_E);
    window.click("rule1/edit");
    stop("rule");
    window.click("rule1/edit");
    window.click("clickLimit");
    stop("split");
    window.press(Qt::Key_Escape);
    selectFirstRows(window, "linkTable", 3);
    window.press(Qt::CTRL | Qt::Key_E);
    stop("selection");

    window.press(Qt::Key_Escape);
    selectFirstRows(window, "linkTable");
    window.useLinkMenu(QCoreApplication::translate("linkdesk::ui::LinkMenu", "Desi&gn QR Code…").remove('&'));
    QVERIFY(QFile::copy(":/icons/linkdesk.svg", window.folder() + "/logo.svg"));
    window.click("qrChooseLogo");
    window.saveAs(window.folder() + "/logo.svg");
    QTRY_VERIFY(window.find("qrRemoveLogo")->isEnabled() && window.widget().isActiveWindow());
    window.fill("qrColor", "#1b3a8c");
    window.fill("qrCaption", "Scan for 20% off");
    stop("qr-code");
    window.fill("qrColor", "#ffd400");
    window.fill("qrLogoPercent", "40");
    window.fill("qrSize", "10");
    stop("qr-code-refused");
    window.press(Qt::Key_Escape);

    window.press(Qt::CTRL | Qt::Key_I);
    stop("import-empty");
    window.paste(
        "URL\tAlias\tCampaign\tExpires\nhttps://bookstore.example/crime\tcrime-week\tSeason sale\t\n"
        "https://bookstore.example/maps\tmaps\tStaff piks\t2031-01-31\nbookstore.example/art\tart books\t\t\n");
    QTRY_COMPARE(window.table("importTable").size(), 3);
    QTRY_VERIFY(!window.text("importAdvice").isEmpty());
    stop("import");

    window.press(Qt::CTRL | Qt::Key_2);
    selectFirstRows(window, "campaignTable");
    stop("campaigns");
    window.click("campaignChecks");
    window.click("mustContain");
    stop("campaign-checks");
    window.click("editChannels");
    stop("channels");
}

void tourDrafts(const Window &window, const Stop &stop)
{
    window.press(Qt::CTRL | Qt::Key_3);
    window.click("draftStatus/step1");
    QTRY_VERIFY(window.table("draftTable").value(0).startsWith("Read the interview"));
    window.fill("draftCampaign", "Season sale");
    window.press(Qt::Key_Tab);
    window.selectRow("draftTable", "Poetry week");
    stop("draft");
}

void tourReports(const Window &window, const Stop &stop)
{
    window.press(Qt::CTRL | Qt::Key_5);
    const auto pages = window.widget().findChildren<ui::ReportsPage *>();
    features::ReportSession &session = pages.last()->session();
    QTRY_COMPARE(session.loading(), features::Loading::Done);
    const QList<links::Campaign> campaigns = session.reports().first().campaigns;
    const links::Campaign *other = links::findCampaign(campaigns, "Holiday reads");
    session.open({clicks::Subject::campaign(other->id), other->settings.name});
    session.setHeadline("SMS drew a better response than the newsletter");
    QTRY_COMPARE(session.loading(), features::Loading::Done);
    stop("report");
    window.click("annotate");
    stop("annotate");
    window.press(Qt::Key_Escape);
    if (const QString folder = qEnvironmentVariable("LINKDESK_SCREENSHOTS"); !folder.isEmpty())
        QVERIFY(
            ui::ReportExport().toSlide(session.content()).save(folder + '/' + QTest::currentDataTag() + "-slide.png"));
    window.click("saved0");
    QTRY_COMPARE(session.loading(), features::Loading::Done);
    stop("week-on-week");
    window.click("savedReports");
    stop("saved-reports");
    window.press(Qt::Key_Escape);
    session.open({clicks::Subject::campaign(campaigns[0].id), campaigns[0].settings.name});
    window.click("compare");
    session.addSubject({clicks::Subject::campaign(other->id), other->settings.name});
    session.setRange({.kind = features::ReportRange::Kind::SinceLaunch, .length = std::chrono::days(3)});
    QTRY_COMPARE(session.loading(), features::Loading::Done);
    stop("comparison");
}

/// The sample's own links lead to a shop that does not exist, so this has a campaign of its own.
void tourRehearsal(const Window &window, const Stop &stop)
{
    const LandingSite shop;
    const ApiClient api = window.service();
    api.post("/api/campaigns", {{"name", "Autumn sale"},
                                {"timeZone", "Europe/Berlin"},
                                {"startsAt", "2030-10-12T00:00:00+02:00"},
                                {"endsAt", "2030-11-02T00:00:00+01:00"}});
    for (const auto &[alias, url] : {std::pair{"autumn-social", shop.tagged("/gone")},
                                     {"autumn-sms", shop.tagged("/drops")},
                                     {"autumn-kids", shop.tagged("/sale", "Email")},
                                     {"autumn-crime", shop.tagged("/sale")},
                                     {"autumn-cook", shop.tagged("/sale")},
                                     {"autumn-gifts", shop.tagged("/keeps")}})
        api.make(alias, {{"longUrl", url}, {"campaign", "Autumn sale"}});
    window.press(Qt::CTRL | Qt::Key_4);
    window.clickWhenEnabled("checkAll");
    QTRY_VERIFY(window.find("saveResults")->isEnabled());
    window.selectRow("rehearsalTable", "/autumn-sms");
    QTRY_VERIFY(window.find("traceStep3") != nullptr);
    stop("rehearsal");
    window.click("tryOnPhone");
    stop("phone-offer");
    window.press(Qt::CTRL | Qt::Key_3);
    stop("drafts-empty");
    window.paste(QString("It’s autumn: 20% off at 127.0.0.1:%1/autunm-sms, and gifts at %2")
                     .arg(api.port())
                     .arg(shop.url("/sale?shelf=gifts-for-readers&sort=newest-first&show=only-what-is-in-stock")));
    selectFirstRows(window, "draftTable");
    QTRY_VERIFY(window.find("mend0") != nullptr);
    stop("draft-sms");
    window.press(Qt::CTRL | Qt::Key_Comma);
    stop("settings");
}

void tourServices(Window &window, const Stop &stop)
{
    using namespace std::chrono_literals;
    const auto dub = makeStandIn("dub", window.clock());
    for (int i = 0; const QString code : {"poetry", "crime-week", "maps", "kids", "gift-card", "v1.2"}) {
        dub->seed(code, "https://bookstore.example/" + code, {i++ % 2 == 0 ? "Summer reads" : "Newsletter"});
        for (int visit = 0; visit < 40 * i; ++visit)
            dub->click(code, window.clock().now() - 1min * (visit * visit % 1300));
    }
    addTeam(window, dub->url(), ProviderStandIn::key, "Dub");
    QTRY_VERIFY(window.widget().windowTitle().startsWith("Dub"));
    window.press(QKeySequence::New);
    QTRY_COMPARE(window.rows().size(), 6);
    window.paste("https://bookstore.example/travel");
    stop("shortener");
    window.selectLink("/kids");
    QTRY_COMPARE(window.text("classCount0"), "160");
    stop("shortener-details");
    window.press(Qt::CTRL | Qt::Key_5);
    QTRY_VERIFY(window.text("reportNotes").contains("Dub"));
    stop("shortener-report");
    window.press(Qt::CTRL | Qt::Key_T);
    stop("shortener-today");

    const TeamServer team;
    team.api.make("maps");
    addTeam(window, team.address(), team.key);
    QTRY_VERIFY(window.find("invite") != nullptr);
    stop("team-settings");
    window.press(Qt::CTRL | Qt::Key_I);
    window.click("importStatus/step2");
    stop("bring-over");
    window.click("importStatus/step0");
    QTRY_COMPARE(window.table("importTable").size(), 6);
    stop("bring-over-preview");
}

/// What is cut off, or cannot be reached by the keyboard or named by a screen reader.
QString faultOf(const QWidget &part)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&part);
    const auto *label = qobject_cast<const QLabel *>(&part);
    const bool isPartOfAField = part.parentWidget()->inherits("QComboBox") || part.parentWidget()->inherits("QLineEdit")
                                || part.parentWidget()->inherits("QAbstractSpinBox")
                                || part.parentWidget()->inherits("QTableView");
    const bool endsInAnEllipsis = part.inherits("linkdesk::ui::MenuButton")
                                  || (button != nullptr && !part.inherits("QPushButton") && !part.inherits("QCheckBox"))
                                  || dynamic_cast<const ui::TextBlock *>(&part) != nullptr;
    const QString text = button != nullptr ? button->text() : label != nullptr ? label->text() : QString();
    if (!text.isEmpty() && !endsInAnEllipsis) {
        const bool wraps = label != nullptr && label->wordWrap();
        if (wraps ? label->heightForWidth(part.width()) > part.height() : part.sizeHint().width() > part.width())
            return "is cut off: " + text;
        if (const QRect seen = part.visibleRegion().boundingRect(); !seen.isEmpty() && seen.width() < part.width())
            return "runs off the edge: " + text;
    }
    const bool isField = part.inherits("QLineEdit") || part.inherits("QComboBox") || part.inherits("QPlainTextEdit")
                         || part.inherits("QAbstractSpinBox") || part.inherits("QTableView");
    if (isPartOfAField || (!isField && button == nullptr))
        return {};
    if (part.accessibleName().isEmpty() && text.isEmpty())
        return "has no name";
    // The cross of a panel is passed over, as Esc does the same. Within a group, the arrow keys lead on.
    if ((part.focusPolicy() & Qt::TabFocus) == 0 && !part.accessibleName().contains("Esc")
        && (button == nullptr || button->group() == nullptr))
        return "is out of Tab's reach: " + text;
    return {};
}

class TourTest : public QObject
{
    Q_OBJECT

private slots:
    void everyScreenFitsASmallDisplay_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << "en" << false;
        QTest::newRow("dark") << "en" << true;
        QTest::newRow("german") << "de" << false;
    }

    /// With LINKDESK_SCREENSHOTS, it also saves a picture of each in that folder.
    void everyScreenFitsASmallDisplay()
    {
        QFETCH(QString, language);
        QFETCH(bool, isDark);
        Window window(Window::Launch::FirstTime);
        window.clock().stopAt(at("2030-06-05T15:20:00+02:00"));
        {
            services::Preferences preferences(window.folder() + "/settings.ini");
            preferences.setLanguage(language);
            preferences.setAppearance(isDark ? services::Appearance::Dark : services::Appearance::Light);
        }
        QStringList faults;
        const Stop stop = [&](const QString &name) {
            QTest::qWait(400);
            // A text that has only just changed is still waiting for its layout, and that for its parents'.
            for (int depth = 0; depth < 10; ++depth)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            if (window.widget().size() != QSize(1280, 720))
                faults.append(name + ": the window has grown");
            for (const auto parts = window.widget().findChildren<QWidget *>(); const QWidget *part : parts) {
                if (const QString fault = part->isVisible() ? faultOf(*part) : QString(); !fault.isEmpty())
                    faults.append(
                        QString("%1: %2 %3 %4").arg(name, part->metaObject()->className(), part->objectName(), fault));
            }
            if (const QString folder = qEnvironmentVariable("LINKDESK_SCREENSHOTS"); !folder.isEmpty())
                QVERIFY(
                    window.widget().grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name)));
        };
        window.launch();
        stop("welcome");
        QCOMPARE(window.find("providerKey")->accessibleName(), language == "de" ? "Zugriffstoken" : "Access token");
        window.click("shlink");
        stop("welcome-shlink");
        window.click("tryHere");
        window.waitUntilOpen();
        QCOMPARE(window.text("showCampaigns"), language == "de" ? "Kampagnen" : "Campaigns");
        stop("first-launch");
        tourRehearsal(window, stop);
        window.launch(true);
        QTRY_VERIFY_WITH_TIMEOUT(window.find("needs/item5") != nullptr, 60'000);
        stop("today");
        window.waitUntilOpen();
        tourLinks(window, stop);
        tourDrafts(window, stop);
        tourReports(window, stop);
        tourServices(window, stop);
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }
};

LINKDESK_TEST(TourTest)

} // namespace

} // namespace linkdesk::test

#include "tour_test.moc"
