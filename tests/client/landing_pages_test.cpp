#include "app/net/network_tracer.h"
#include "models/core/text.h"
#include "models/features/rehearsal/check_run.h"
#include "models/features/rehearsal/trace_findings.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"

#include <QEventLoop>
#include <QUrl>

namespace linkdesk::test {

namespace {

using features::Finding;
using features::LinkCheck;

const QString tags = "?utm_source=news&utm_medium=email&utm_campaign=autumn";

/// How a shop answers an address that it does not have.
enum class Missing : quint8 { Status, Page, PageWithOffers, ErrorAddress, Home };

/// A bookshop in Latvian, of which the checks know no word.
class Shop
{
public:
    explicit Shop(Missing missing = Missing::Status)
        : m_missing(missing)
    {}

    QString url(const QString &path) const { return m_server.url() + path.section('#', 0, 0) + tags + anchorOf(path); }

private:
    static QString anchorOf(const QString &path) { return path.contains('#') ? path.mid(path.indexOf('#')) : ""; }

    static QString framed(const QString &title, const QString &main)
    {
        return "<!doctype html><meta charset=utf-8><title>" + title
               + " | Zvirbulis</title><svg hidden><path d=M0 /></svg><iframe hidden></iframe><cart-drawer "
                 "class='drawer is-empty'>Grozs ir tukšs</cart-drawer><header><nav><a "
                 "href=/>Sākums</a><a href=/jaunumi>Jaunumi</a><a "
                 "href=/par-mums>Par mums</a><a href=/grozs>Grozs</a></nav><form><input name=user>"
                 "<input type=password></form></header><main><h1>"
               + title + "</h1>" + main + "</main><footer>Zvirbulis, Rīga</footer>";
    }

    static QString book(const QString &title)
    {
        return framed(title, "<p>Stāsts par " + title + ", cietos vākos.<p>12,90 €<div id=atsauksmes>Lieliska</div>");
    }

    static QMap<QString, QString> pagesFor(const QString &agent, bool isGerman)
    {
        return {
            {"/", framed("Grāmatas visiem", "<p>Šīs nedēļas jaunumi un klasika.<p>No 4,90 €")},
            {"/books/jura", book("Jūra")},
            {"/books/error-404", book("Error 404")},
            {"/books/not-found", book("Not found")},
            {"/de/books/jura", book("Meer")},
            {"/en/books/jura", book("Sea")},
            {"/m/books/jura", book("Jūra")},
            {"/par-mums", framed("Par mums", "<p>Kopš 1998. gada.")},
            {"/books/no-android", agent.contains("Android") ? "" : book("Zaļā zeme")},
            {"/books/no-desktop", agent.contains("Mobile") ? book("Straumēni") : ""},
            {"/books/no-german", isGerman ? "" : book("Mērnieku laiki")},
            {"/jaunumi", framed("Jaunumi", "<ul><li><a href=/a>Jūra</a> 12,90 €<li><a href=/b>Upe</a> 9,90 €<li><a "
                                           "href=/c>Sils</a> 7,50 €</ul>")},
            {"/books/over", framed("Sils", "<p>Sorry, this product is no longer available.<h2>Arī</h2><p>Upe, 9,90 €")},
            {"/vecs.php",
             "<table><tr><td>Piegāde no 30 €<td><b>Sils</b><p>Ce produit n’est plus disponible.<td>Upe 9,90 €</table>"},
            {"/books/last",
             book("Sils") + "<script type=application/ld+json>{\"availability\":\"Discontinued\"}</script>"},
            {"/vecums", "<title>Zvirbulis</title><h1>Vai jums ir 18 gadi?</h1><button>Jā</button><button>Nē</button>"},
            {"/konkurss", "<title>Konkurss</title><iframe src=/anketa></iframe>"},
            {"/piedavajums", framed("Grāmatas visiem", "<p>Šīs nedēļas jaunumi un klasika.<p>No 4,90 €")},
            {"/books/izpardota", book("Sils") + "<meta property=product:availability content='out of stock'>"},
            {"/books/viens-izmers",
             book("Sils")
                 + R"(<script type=application/ld+json>[{"availability":"OutOfStock"},{"availability":"InStock"}]</script>)"},
            {"/books/tuksa", framed("", "<p>0,00 €<button>Pirkt</button>")},
            {"/books/nav", framed("Sils", "<p>Šo vairs nevar iegādāties.")},
            {"/slepta", "<meta name=robots content=noindex>" + framed("Paldies", "<p>Akcija ir beigusies.")},
            {"/loterija",
             framed("Win a shelf", "<p>This contest has now closed.<p>" + QString("Noteikumi. ").repeated(200))},
            {"/plaukts", framed("Plaukts", "<p class='message empty'>Nekas neatbilst izvēlei.")},
            {"/search", framed("Search: 0 results", "<p>Upe, 9,90 €")},
            {"/akcijas", book("Rudens") + "<p class='note d-none'>This offer has ended."},
            {"/kods", framed("Kafijas diena", "[vc_row][products ids=4][/vc_row]")},
            {"/tikai-virsraksts", framed("Kāzas", "<div></div>")},
            {"/valsts",
             framed("Izvēlies valsti", "<a href=/lv>Latvija</a><a href=/ee>Eesti</a><a href=/lt>Lietuva</a>")},
            {"/lietotne", framed("Mūsu lietotne", "<p>Lejupielādē to.<img src=/lietotne.png>")},
            {"/books/bez-cenas", framed("Sils", "<p itemprop=price>0,00 €<button>Pirkt</button>")},
            {"/books/beidzies",
             framed("Sils", "<p>9,90 €<p>No longer available.<h2>Arī</h2><p>Upe<button>Pirkt</button>")},
            {"/grozs", book("Grozs") + "<div class='message message-error'>Kods nav derīgs.</div>"},
            {"/remonts", "<title>Zvirbulis</title><img src=/logo.png><h1>Drīz atgriezīsimies</h1>"},
            {"/vakars", framed("Dzejas vakars", "<p>12. maijā<p>This reading has already taken place.")},
            {"/vecais-lasitajs", "<div id=root></div><script src=/app.js></script><script src=/main-3fa9.js></script>"},
            {"/veidne", framed("Rudens plaukts", "<p>Error filtering template: Invalid block type")},
            {"/rudens", book("Rudens")},
            {"/register", framed("Pievienoties", "<form><input name=user><input type=password></form>")},
            {"/vecs.pdf", framed("Lejupielāde", "<p>Saite vairs nedarbojas.")},
            {"/ramji", "<title>Katalogs</title><frameset><frame src=/jaunumi></frameset>"},
            {"/plakats", "<svg><title>Not found</title></svg><a href=/jaunumi><img src=/rudens.jpg></a>"},
            {"/ak-vai", framed("Ak vai", "<p>Šeit nekā nav.")},
            {"/piekrisana", framed("Pirms turpināt", "<button>Piekrītu</button>")},
            {"/consent", framed("Pirms turpināt", "<button>Piekrītu</button>")},
            {"/ienakt", framed("Ienākt", "<form><input name=user><input type=password></form>")},
            {"/blank", "<html><body> </body></html>"},
            {"/scripted", "<script>window.location.href = '/books/jura'</script>"},
            {"/app", "<title>Lasītājs</title><div id=root></div><script src=/app.js></script>"}};
    }

    void answer(http::Exchange &exchange)
    {
        const http::Request &request = exchange.request;
        const QString path = toQString(request.path);
        const QString query = '?' + toQString(request.query);
        const QString agent = toQString(request.header("User-Agent").value_or(""));
        const bool isGerman = request.header("Accept-Language").value_or("").starts_with("de");
        const QString back = QUrl::toPercentEncoding(path + query);
        const QMap<QString, QString> pages = pagesFor(agent, isGerman);
        const QMap<QString, std::pair<int, QString>> moves{
            {"/old/jura", {301, "/books/jura"}},
            {"/old/kept", {301, "/books/jura" + query}},
            {"/products/sold-out", {301, "/jaunumi" + query}},
            {"/books/kalni", {301, "/books/jura"}},
            {"/davanas", {302, "/valsts" + query}},
            {"/books/jura-2019", {301, "/books/jura" + query}},
            {"/books/login", {301, "/ienakt"}},
            {"/old/list", {301, "/jaunumi"}},
            {"/books/vins", {302, "/vecums" + query}},
            {"/klubs", {302, "/ienakt" + query}},
            {"/discount/RUDENS", {302, '/' + query}},
            {"/discount/VASARA", {302, "/grozs" + query}},
            {"/for-now", {302, "/books/jura"}},
            {"/old/sold-out", {301, "/"}},
            {"/books/jura/audio", {301, "/books/jura" + query}},
            {"/by-language", {301, isGerman ? "/de/books/jura" : "/en/books/jura"}},
            {"/by-device", {301, agent.contains("Mobile") ? "/m/books/jura" : "/books/jura"}},
            {"/members", {302, "/ienakt?talak=" + back}},
            {"/cookies-first", {301, "/consent?return=" + back}},
            {"/asks-first", {302, "/piekrisana?talak=" + back}}};

        if (path == "/rudens" && agent.contains("Mobile"))
            redirect(exchange, 302, "/lietotne" + query);
        else if (moves.contains(path))
            redirect(exchange, moves[path].first, moves[path].second);
        else if (path == "/dati")
            StandIn::answer(exchange, 200, R"({"data":null})", "application/json");
        else if (path == "/app.js")
            StandIn::answer(exchange, 200, "start()", "text/javascript");
        else if (path == "/katalogs.pdf")
            StandIn::answer(exchange, 200, "%PDF-1.7", "application/pdf");
        else if (!pages.value(path).isEmpty())
            StandIn::answer(exchange, 200, pages[path].toStdString(), "text/html; charset=utf-8");
        else if (m_missing == Missing::ErrorAddress || m_missing == Missing::Home)
            redirect(exchange, 302, m_missing == Missing::Home ? "/" : "/ak-vai");
        else
            StandIn::answer(exchange, m_missing == Missing::Status ? 404 : 200, apology(path).toStdString(),
                            "text/html; charset=utf-8");
    }

    QString apology(const QString &path)
    {
        const QStringList offers{"Dzeja", "Ceļojumi", "Vēsture", "Pavārgrāmatas", "Pasakas", "Māksla", "Daba"};
        const QString offer = "<p>Varbūt: " + offers[++m_apologies % offers.size()] + " no 4,90 €";
        return framed("Ak vai",
                      "<p>Lapas " + path + " šeit nav." + (m_missing == Missing::PageWithOffers ? offer : ""));
    }

    static void redirect(http::Exchange &exchange, int status, const QString &location)
    {
        exchange.response.start(status);
        exchange.response.addHeader("Location", location.toStdString());
    }

    const Missing m_missing;
    int m_apologies = 0;
    StandIn m_server{[this](http::Exchange &exchange) { answer(exchange); }};
};

LinkCheck check(links::LinkSettings settings, links::CampaignSettings campaign = {})
{
    settings.campaign = campaign.name = "Autumn";
    links::Link link;
    link.code = "offer";
    link.settings = settings;
    link.effectiveExpiresAt = settings.expiresAt;
    net::NetworkTracer tracer;
    features::CheckRun run(nullptr, tracer);
    run.setRehearsed({.links = {link},
                      .campaigns = {{.settings = campaign}},
                      .zone = QTimeZone::utc(),
                      .channels = {{.name = "Email", .utmMedium = "email"}, {.name = "SMS", .utmMedium = "sms"}}});
    QEventLoop loop;
    QObject::connect(&run, &features::CheckRun::finished, &loop, &QEventLoop::quit);
    run.check({link}, {.now = at("2030-06-01T12:00:00Z"), .asksRealLinks = false});
    loop.exec();
    return *run.resultOf(link.code);
}

LinkCheck check(const QString &url)
{
    return check({.longUrl = url});
}

/// Such as "check utm-lost fix".
QString outcomeOf(const LinkCheck &result)
{
    QStringList words{features::gradeNames[result.grade()]};
    for (const Finding &finding : result.findings)
        words << Finding::kindNames[finding.kind] << QStringList(finding.fix ? 1 : 0, "fix");
    return words.join(' ');
}

void addKindsOfShop()
{
    QTest::addColumn<int>("missing");
    for (const auto &[name, missing] : {std::pair{"answers 404", Missing::Status},
                                        {"answers 200", Missing::Page},
                                        {"answers 200 with changing offers", Missing::PageWithOffers},
                                        {"redirects to its error page", Missing::ErrorAddress},
                                        {"redirects home", Missing::Home}})
        QTest::newRow(name) << static_cast<int>(missing);
}

} // namespace

class LandingPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void soundPagesPass_data() { addKindsOfShop(); }
    void soundPagesPass()
    {
        QFETCH(const int, missing);
        const Shop shop(static_cast<Missing>(missing));
        for (const QString path :
             {"/", "/books/jura", "/books/jura#atsauksmes", "/books/error-404", "/books/not-found", "/par-mums",
              "/register", "/old/kept", "/app", "/app#/shelf/3", "/katalogs.pdf", "/jaunumi", "/konkurss", "/ramji",
              "/plakats", "/discount/RUDENS", "/books/viens-izmers", "/lietotne", "/books/jura-2019"})
            QCOMPARE(path + ' ' + outcomeOf(check(shop.url(path))), path + " pass");
    }

    void missingPageFailsWithNoFix_data() { addKindsOfShop(); }
    void missingPageFailsWithNoFix()
    {
        QFETCH(const int, missing);
        const Shop shop(static_cast<Missing>(missing));
        const QString expected = static_cast<Missing>(missing) == Missing::Home ? " fail home-page" : " fail dead-page";
        for (const QString path : {"/books/upe", "/akcija", "/books/2019/rudens.html"})
            QCOMPARE(path + outcomeOf(check(shop.url(path))).prepend(' '), path + expected);
    }

    void pageThatIsDeadForSomeSaysForWhom_data() { addKindsOfShop(); }
    void pageThatIsDeadForSomeSaysForWhom()
    {
        QFETCH(const int, missing);
        const Shop shop(static_cast<Missing>(missing));
        for (const auto &[path, whom] : {std::pair{"/books/no-android", "Android"},
                                         {"/books/no-desktop", "Desktop"},
                                         {"/books/no-german", "German"}}) {
            const LinkCheck result = check(shop.url(path));
            QCOMPARE(result.grade(), features::Grade::Fails);
            QVERIFY2(result.summary().startsWith(QString("Only for ") + whom), qPrintable(result.summary()));
            QCOMPARE(result.findings.size(), 1);
        }
    }

    void eachFaultIsNamed_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("/old/sold-out") << "fail home-page";
        QTest::newRow("/books/jura/audio") << "check other-page";
        QTest::newRow("/products/sold-out") << "check other-page";
        QTest::newRow("/books/over") << "check other-page";
        QTest::newRow("/vecs.php") << "check other-page";
        QTest::newRow("/books/last") << "check other-page";
        QTest::newRow("/books/izpardota") << "check other-page";
        QTest::newRow("/books/tuksa") << "check other-page";
        QTest::newRow("/books/nav") << "check other-page";
        QTest::newRow("/slepta") << "check other-page";
        QTest::newRow("/loterija") << "check other-page";
        QTest::newRow("/rudens") << "check other-page";
        QTest::newRow("/piedavajums") << "check other-page";
        QTest::newRow("/books/kalni") << "check other-page";
        QTest::newRow("/dati") << "check other-page";
        QTest::newRow("/search") << "check other-page";
        QTest::newRow("/books/bez-cenas") << "check other-page";
        QTest::newRow("/books/beidzies") << "check other-page";
        QTest::newRow("/discount/VASARA") << "check other-page";
        QTest::newRow("/veidne") << "check other-page";
        QTest::newRow("/grozs") << "pass";
        QTest::newRow("/vakars") << "check other-page";
        QTest::newRow("/vecais-lasitajs") << "check other-page";
        QTest::newRow("/remonts") << "could-not-check wall";
        QTest::newRow("/akcijas") << "pass";
        QTest::newRow("/plaukts") << "check other-page";
        QTest::newRow("/kods") << "check other-page";
        QTest::newRow("/tikai-virsraksts") << "could-not-check empty-page";
        QTest::newRow("/davanas") << "could-not-check wall";
        QTest::newRow("/books/login") << "could-not-check wall";
        QTest::newRow("/vecs.pdf") << "check other-page";
        QTest::newRow("/old/list") << "check utm-lost";
        QTest::newRow("/vecums") << "could-not-check wall";
        QTest::newRow("/books/vins") << "could-not-check wall";
        QTest::newRow("/klubs") << "could-not-check wall";
        QTest::newRow("/members") << "could-not-check wall";
        QTest::newRow("/cookies-first") << "could-not-check wall";
        QTest::newRow("/asks-first") << "could-not-check wall";
        QTest::newRow("/by-language") << "check utm-lost";
        QTest::newRow("/by-device") << "check utm-lost";
        QTest::newRow("/for-now") << "check utm-lost";
        QTest::newRow("/old/jura") << "check utm-lost fix";
        QTest::newRow("/blank") << "fail empty-page";
        QTest::newRow("/books/jura#cena") << "check missing-anchor";
        QTest::newRow("/scripted") << "could-not-check script-redirect";
    }
    void eachFaultIsNamed()
    {
        QFETCH(const QString, expected);
        QCOMPARE(outcomeOf(check(Shop().url(QTest::currentDataTag()))), expected);
    }

    void wallIsNamed()
    {
        const Shop shop;
        QVERIFY(check(shop.url("/members")).summary().startsWith("A login page stands in the way"));
        QVERIFY(check(shop.url("/cookies-first")).summary().startsWith("A page that asks for consent"));
    }

    void slowPageIsNoPass()
    {
        services::Trace trace = *check(Shop().url("/books/jura")).trace();
        trace.steps.last().time = std::chrono::seconds(8);
        QCOMPARE(features::findingsOnTheWay(trace, true).value(0).text, "The page takes 8 s to arrive");
    }

    void doubtfulTagsAreToCheck()
    {
        const Shop shop;
        QCOMPARE(outcomeOf(check(shop.url("/books/jura") + "&utm_source=news")), "check damaged-address fix");
        QCOMPARE(outcomeOf(check(shop.url("/books/jura") + "&utm_source=blog&name={{name}}")), "check utm-twice");
        QCOMPARE(outcomeOf(check(shop.url("/books/jura") + "&utm_source=blog")), "check damaged-address");
        QCOMPARE(outcomeOf(check({.longUrl = shop.url("/books/jura"), .channel = "SMS"})), "check utm-channel");
        QCOMPARE(outcomeOf(check({.longUrl = shop.url("/books/jura"), .channel = "Email"})), "pass");
    }

    void campaignNamesItsTextAndItsLanguages()
    {
        const Shop shop;
        const auto outcome = [](const QString &url, const links::CampaignSettings &campaign) {
            return outcomeOf(check({.longUrl = url}, campaign));
        };
        QCOMPARE(outcome(shop.url("/books/jura"), {.mustContain = "CIETOS  vākos"}), "pass");
        QCOMPARE(outcome(shop.url("/par-mums"), {.mustContain = "cietos vākos"}), "fail missing-text");
        QCOMPARE(outcome(shop.url("/app"), {.mustContain = "cietos vākos"}), "could-not-check missing-text");
        QCOMPARE(outcome(shop.url("/books/no-german"), {.languages = {"lv"}}), "pass");
        // Other visitors than the campaign's get the link too.
        QCOMPARE(outcome(shop.url("/by-language"), {.languages = {"de"}}), "check utm-lost");
    }

    void eachDestinationIsVisitedByThoseWhoReachIt()
    {
        const Shop shop;
        links::LinkSettings settings{.longUrl = shop.url("/books/no-android")};
        settings.rules = {
            {.name = "Android", .when = {.os = {links::Os::Android}}, .longUrl = shop.url("/books/jura")}};
        QCOMPARE(outcomeOf(check(settings)), "pass");

        settings.variants = {{.name = "B", .longUrl = shop.url("/old/jura"), .percent = 1}};
        const LinkCheck result = check(settings);
        QCOMPARE(outcomeOf(result), "check utm-lost fix");
        const links::LinkSettings fixed = result.findings.first().fix->settings;
        QCOMPARE(fixed.variants.first().longUrl, shop.url("/books/jura"));
        QCOMPARE(fixed.longUrl, settings.longUrl);
        QCOMPARE(result.visits.size(), 3);
    }

    void teaserBeforeTheLaunchIsVisited()
    {
        const Shop shop;
        const Instant launch = at("2030-06-04T00:00:00Z");
        links::LinkSettings settings{.longUrl = shop.url("/books/jura")};
        settings.rules = {{.name = "Teaser", .when = {.until = launch}, .longUrl = shop.url("/books/upe")}};
        QCOMPARE(outcomeOf(check(settings, {.startsAt = launch})), "fail dead-page");
    }

    void fallbackBehindAWallIsNoPass()
    {
        const Shop shop;
        QCOMPARE(outcomeOf(check({.longUrl = shop.url("/books/jura"),
                                  .expiresAt = at("2030-07-01T00:00:00Z"),
                                  .fallbackUrl = shop.url("/members")})),
                 "could-not-check dead-fallback");
    }

    void resultTellsWhereItLanded()
    {
        const Shop shop;
        const LinkCheck result = check(shop.url("/old/kept"));
        QCOMPARE(result.landsOn, shop.url("/books/jura"));
        QCOMPARE(result.title, "Jūra | Zvirbulis");
    }
};

LINKDESK_TEST(LandingPagesTest)

} // namespace linkdesk::test

#include "landing_pages_test.moc"
