#pragma once

#include "tests/flows/window.h"
#include "tests/support/landing_site.h"

#include <QRegularExpression>
#include <QTest>

namespace linkdesk::test {

/// A campaign that runs through October, in the window's own workspace.
struct Autumn
{
    Autumn()
    {
        api.post("/api/campaigns", {{"name", "Autumn"},
                                    {"timeZone", "Europe/Berlin"},
                                    {"startsAt", "2030-10-01T00:00:00+02:00"},
                                    {"endsAt", "2030-11-01T00:00:00+01:00"}});
    }

    void add(const QString &alias, const QString &url, QJsonObject more = {}) const
    {
        more.insert("longUrl", url);
        more.insert("campaign", "Autumn");
        api.make(alias, more);
    }

    LandingSite site;
    Window window;
    ApiClient api = window.service();
};

/// Opens the page, and returns a client of the copy.
inline ApiClient rehearse(const Window &window)
{
    window.click("showRehearsal");
    static const QRegularExpression port("127.0.0.1:(\\d+)");
    if (!QTest::qWaitFor([&] { return window.text("rehearsalBanner").contains(port); }, 30'000))
        qFatal("The rehearsal did not start");
    return ApiClient(port.match(window.text("rehearsalBanner")).captured(1).toUShort());
}

inline void checkAll(const Window &window, const QString &tally)
{
    rehearse(window);
    window.clickWhenEnabled("checkAll");
    QTRY_COMPARE(window.text("tally"), tally);
}

/// That of the first campaign's sign-off.
inline QString stateOf(const ApiClient &api)
{
    return api.get("/api/campaigns")["items"][0]["signOff"]["state"].toString();
}

} // namespace linkdesk::test
