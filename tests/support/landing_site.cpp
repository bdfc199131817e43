#include "tests/support/landing_site.h"

#include "models/core/text.h"

#include <algorithm>
#include <map>

namespace linkdesk::test {

LandingSite::LandingSite()
    : m_server([this](http::Exchange &exchange) { answer(exchange); })
    , m_thread([this] { answerSlowOnes(); })
{}

LandingSite::~LandingSite()
{
    m_delayed.push({});
    m_thread.join();
    const std::scoped_lock lock(m_mutex);
    m_unanswered.clear();
}

QString LandingSite::tagged(const QString &path, const QString &medium) const
{
    return url(path + "?utm_source=news&utm_medium=" + medium + "&utm_campaign=autumn");
}

QList<LandingSite::Request> LandingSite::requests() const
{
    const std::scoped_lock lock(m_mutex);
    // A copy of its own, as one that shares the list would be read without the lock.
    return {m_requests.cbegin(), m_requests.cend()};
}

qsizetype LandingSite::requestsFor(const QString &path) const
{
    return std::ranges::count(requests(), path, &Request::path);
}

int LandingSite::maxAtOnce() const
{
    const std::scoped_lock lock(m_mutex);
    return m_maxAtOnce;
}

void LandingSite::answer(http::Exchange &exchange)
{
    const http::Request &request = exchange.request;
    const std::string path(request.path);
    const std::string query = '?' + std::string(request.query);
    const auto page = [&](int status, const std::string &html = "<h1>The shop</h1>") {
        StandIn::answer(exchange, status, html, "text/html");
    };
    const auto redirect = [&](const std::string &location) {
        exchange.response.start(301);
        exchange.response.addHeader("Location", location);
    };
    const std::scoped_lock lock(m_mutex);
    m_requests.append({toQString(path), toQString(request.header("User-Agent").value_or("")),
                       request.header("Authorization").has_value(), request.header("X-Linkdesk-Test").has_value()});

    const std::map<std::string, std::string> redirects{
        {"/drops", "/sale"},
        {"/by-device", m_requests.last().userAgent.contains("Mobile") ? "/sale?phone" : "/sale"},
        {"/keeps", "/sale" + query},
        {"/loop", "/pool"},
        {"/pool", "/loop"},
        {"/chain", "/chain2" + query},
        {"/chain2", "/chain3" + query},
        {"/chain3", "/keeps" + query},
        {"/endless", "/endless" + query + 'x'},
        {"/inward", url("/secret").toStdString()},
        {"/file", "file:///etc/passwd"}};
    const std::map<std::string, int> statuses{{"/secret", 200}, {"/broken", 500}, {"/forbidden", 403}, {"/busy", 429}};
    if (redirects.contains(path)) {
        redirect(redirects.at(path));
    } else if (path == "/consent" && !request.header("Cookie")) {
        redirect(path + query);
        exchange.response.addHeader("Set-Cookie", "seen=1");
    } else if (path == "/meta") {
        page(200, "<meta content='0; URL=/sale?a=1&amp;b=2' HTTP-EQUIV=Refresh>");
    } else if (path == "/huge" || path == "/consent") {
        page(200, std::string(path == "/huge" ? 3'000'000 : 1, 'x'));
    } else if (path == "/silent") {
        m_unanswered.append(exchange.defer());
    } else if (path == "/slow") {
        page(200);
        m_maxAtOnce = std::max(m_maxAtOnce, ++m_slowOnes);
        m_delayed.push({exchange.defer(), std::chrono::steady_clock::now() + slowness});
    } else if (path == "/sale") {
        page(200, "<title>Sale</title><meta property=og:title content='Half <b>price</b>'>"
                  "<meta property=og:image content=/card.png><h1>The shop</h1>");
    } else if (path == "/card.png") {
        constexpr auto pixel =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGM4IaAHAAKqAQeCJZruAAAAAElFTkSuQmCC";
        StandIn::answer(exchange, 200, QByteArray::fromBase64(pixel).toStdString(), "image/png");
    } else {
        page(statuses.contains(path) ? statuses.at(path) : 404, "<h1>Sorry</h1>");
    }
}

void LandingSite::answerSlowOnes()
{
    for (;;) {
        const std::optional<Delayed> delayed = m_delayed.pop();
        if (delayed->exchange == nullptr)
            return;
        std::this_thread::sleep_until(delayed->due);
        const std::scoped_lock lock(m_mutex);
        --m_slowOnes;
    }
}

} // namespace linkdesk::test
