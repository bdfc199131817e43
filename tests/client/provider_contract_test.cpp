#include "app/providers/providers.h"
#include "models/domain/links/overview.h"
#include "models/services/await.h"
#include "tests/providers/provider_stand_in.h"
#include "tests/support/check_results.h"
#include "tests/support/memory_shortener.h"
#include "tests/support/prototype_server.h"
#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

using links::Link;
using services::Ability;
using services::ServiceError;
using services::ServiceResult;
using services::Shortener;

/// What the window may expect of any Shortener. A provider with no stand-in here fails it.
class ProviderContractTest : public QObject
{
    Q_OBJECT

    template <typename T, typename Call, typename... Arguments>
    ServiceResult<T> call(Call function, const Arguments &...arguments)
    {
        return services::await<T>(
            [&](const services::Reply<T> &reply) { std::invoke(function, *m_shortener, arguments..., reply); });
    }

    ServiceResult<Link> create(const QString &alias, const QString &key, const QString &url = anyUrl)
    {
        return call<Link>(&Shortener::createLink, links::LinkDraft{{.longUrl = url}, alias}, key);
    }

    qint64 total() { return call<links::LinkPage>(&Shortener::listLinks, links::LinkQuery())->total; }

    std::optional<TestService> m_service;
    std::optional<Prototype> m_prototype;
    std::unique_ptr<ProviderStandIn> m_standIn;
    std::shared_ptr<Shortener> m_shortener;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("memory") << "memory";
        for (const QList<providers::Provider> all = providers::allProviders();
             const providers::Provider &provider : all)
            QTest::newRow(qPrintable(provider.info.id)) << provider.info.id;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, id);
        QMap<QString, QString> standIns{{"linkdesk", m_service.emplace().service().baseUrl()},
                                        {"prototype", m_prototype.emplace().url()}};
        m_shortener = std::make_shared<MemoryShortener>(m_service->clock());
        for (const QList<providers::Provider> all = providers::allProviders();
             const providers::Provider &provider : all) {
            if (provider.info.id == id) {
                if (!provider.info.name.isEmpty()) {
                    m_standIn = makeStandIn(id, m_service->clock());
                    QVERIFY(m_standIn != nullptr);
                    standIns.insert(id, m_standIn->url());
                }
                QVERIFY(standIns.contains(id));
                const auto store = std::make_shared<offline::LocalStore>(m_service->folder() + "/local.sqlite3");
                m_shortener = provider.connect({standIns[id], "owner-key", store, m_service->clock()});
            }
        }
        QVERIFY(call<links::ServiceInfo>(&Shortener::fetchInfo));
    }

    void cleanup()
    {
        m_shortener.reset();
        m_standIn.reset();
    }

    void createdLinkCanBeReadAndFound()
    {
        const auto made = create("autumn-sale", "1");
        QVERIFY(made->shortUrl.endsWith("/autumn-sale"));
        QVERIFY(create("spring-fair", "2", "https://shop.example/fair"));
        QCOMPARE(call<Link>(&Shortener::fetchLink, made->code)->settings.longUrl, anyUrl);
        QCOMPARE(call<links::LinkPage>(&Shortener::listLinks, links::LinkQuery{.search = "AUTUMN"})->items.size(), 1);

        const auto first = call<links::LinkPage>(&Shortener::listLinks, links::LinkQuery{.limit = 1});
        const auto second =
            call<links::LinkPage>(&Shortener::listLinks, links::LinkQuery{.limit = 1, .cursor = first->nextCursor});
        QVERIFY(first->items.at(0).code != second->items.at(0).code);
        QCOMPARE(second->nextCursor, "");
    }

    void checksAndSignOffsAreKept()
    {
        using State = links::Signature::State;
        const links::Campaign campaign = *call<links::Campaign>(
            &Shortener::saveCampaign, links::Campaign(),
            links::CampaignSettings{.name = "spring", .languages = {"de"}, .mustContain = "Basket"});
        const auto add = [this](const QString &alias) {
            return call<Link>(&Shortener::createLink,
                              links::LinkDraft{{.longUrl = anyUrl, .campaign = "spring"}, alias}, alias);
        };
        const auto listed = [this] { return call<Shortener::Campaigns>(&Shortener::listCampaigns)->at(0); };
        const Link link = *add("spring-sale");
        QCOMPARE(listed().settings.languages, QStringList{"de"});
        const links::CheckResult result{.code = link.code,
                                        .version = link.version,
                                        .basis = links::checkBasisOf(link, campaign.settings),
                                        .checkedAt = m_service->clock().now(),
                                        .title = QString(500, 'x'),
                                        .findings = {gonePage(anyUrl)}};

        // More than one call to a service takes.
        QList<links::CheckResult> results(300, {.code = link.code, .basis = "other"});
        QCOMPARE(call<QStringList>(&Shortener::saveChecks, results << result)->size(), 300);
        const auto stored =
            call<links::StoredChecks>(&Shortener::fetchChecks, QStringList(300, "unknown") << link.code);
        QCOMPARE(stored->results.size(), 1);
        QVERIFY(stored->results.first().findings == result.findings);
        QCOMPARE(call<Link>(&Shortener::fetchLink, link.code)->goneUrls, QStringList{anyUrl});
        if (m_shortener->can(Ability::Overview))
            QCOMPARE(call<links::Overview>(&Shortener::fetchOverview, QTimeZone::utc())->gone.items.size(), 1);
        QVERIFY(!call<links::Campaign>(&Shortener::signOff, campaign.id));

        const QString key = result.findings.first().key;
        QCOMPARE(
            call<Done>(&Shortener::acceptFinding, links::Acceptance{link.code, "other", key, "Known"}).error().reason,
            ServiceError::Reason::ChangedMeanwhile);
        QVERIFY(call<Done>(&Shortener::acceptFinding, links::Acceptance{link.code, result.basis, key, "Known"}));
        QCOMPARE(call<Link>(&Shortener::fetchLink, link.code)->goneUrls, QStringList());
        QVERIFY(call<links::Campaign>(&Shortener::signOff, campaign.id));
        QVERIFY(call<Link>(&Shortener::fetchLink, link.code));
        QCOMPARE(listed().signature.state, State::SignedOff);
        QVERIFY(add("spring-fair"));
        QCOMPARE(listed().signature.state, State::ChangedSince);
    }

    void repeatedKeyMakesNoSecondLink()
    {
        const links::LinkDraft draft{{.longUrl = anyUrl}};
        const auto first = call<Link>(&Shortener::createLink, draft, QString("key"));
        QCOMPARE(call<Link>(&Shortener::createLink, draft, QString("key"))->code, first->code);
        QCOMPARE(total(), 1);
    }

    void refusalsHaveTheirReasons()
    {
        QVERIFY(create("autumn-sale", "1"));
        QCOMPARE(create("autumn-sale", "2").error().reason, ServiceError::Reason::AliasTaken);
        QCOMPARE(call<links::AliasAvailability>(&Shortener::checkAlias, QString("autumn-sale"), QString())->reason,
                 links::AliasAvailability::Reason::Taken);
        QCOMPARE(call<Link>(&Shortener::fetchLink, QString("nowhere")).error().reason,
                 ServiceError::Reason::NoSuchLink);
        const ServiceError invalid = create("spring-fair", "3", "shop").error();
        QVERIFY(invalid.fields.has("longUrl") && !invalid.isRetryable());
    }

    void refusedItemStopsNoOther()
    {
        const QList<services::KeyedDraft> drafts{{{{.longUrl = "shop"}}, "1"}, {{{.longUrl = anyUrl}}, "2"}};
        const auto results = call<services::LinkResults>(&Shortener::createLinks, drafts);
        QCOMPARE(results->size(), 2);
        QVERIFY(!results->at(0) && results->at(1));
    }

    void campaignGivesItsEndAndKeepsItsTag()
    {
        const links::CampaignSettings settings{.name = "Autumn Sale", .endsAt = at("2031-01-01T00:00:00Z")};
        const auto campaign = call<links::Campaign>(&Shortener::saveCampaign, links::Campaign(), settings);
        const links::LinkDraft draft{{.longUrl = anyUrl, .campaign = "Autumn Sale"}};
        QVERIFY(call<Link>(&Shortener::createLink, draft, QString("1"))->effectiveExpiresAt == settings.endsAt);

        links::CampaignSettings renamed = campaign->settings;
        renamed.name = "Fall";
        QVERIFY(call<links::Campaign>(&Shortener::saveCampaign, *campaign, renamed));
        const auto all = call<Shortener::Campaigns>(&Shortener::listCampaigns);
        QCOMPARE(all->at(0).settings.name, "Fall");
        QCOMPARE(utmCampaignOf(all->at(0).settings),
                 m_shortener->can(Ability::KeepUtmCampaign) ? "autumn-sale" : "fall");
    }

    void callsWorkExactlyWhereTheirAbilityIsClaimed()
    {
        const Link link = *create("autumn-sale", "1");
        const links::LinkSettings moved{.longUrl = "https://shop.example/moved"};
        const auto works = [this](const auto &result, Ability ability) {
            return m_shortener->can(ability) ? static_cast<bool>(result) : !result && !result.error().isRetryable();
        };
        QVERIFY(works(call<Link>(&Shortener::editLink, link, moved), Ability::Edit));
        if (m_shortener->can(Ability::Edit))
            QCOMPARE(call<Link>(&Shortener::editLink, link, links::LinkSettings{.longUrl = anyUrl, .title = "Late"})
                         .error()
                         .reason,
                     ServiceError::Reason::ChangedMeanwhile);
        QVERIFY(works(call<Done>(&Shortener::setPaused, link.code, true), Ability::Pause));
        QVERIFY(works(call<QList<links::Revision>>(&Shortener::fetchHistory, link.code), Ability::History));
        // Bitly deletes only a link that has no alias, and is as it was made.
        const Link plain = *call<Link>(&Shortener::createLink, links::LinkDraft{{.longUrl = anyUrl}}, QString("3"));
        QVERIFY(works(call<Done>(&Shortener::setDeleted, plain.code, true), Ability::Delete));
        QVERIFY(works(call<Done>(&Shortener::setDeleted, plain.code, false), Ability::Restore));
        QVERIFY(works(call<QString>(&Shortener::invite, QString("Grace"), links::Access::Editor), Ability::Invite));
        QVERIFY(works(call<links::TeamSettings>(&Shortener::fetchSettings), Ability::TeamSettings));
        QVERIFY(works(call<QList<services::KeyInfo>>(&Shortener::listKeys), Ability::ManageKeys));
        QVERIFY(
            works(call<Shortener::Campaigns>(&Shortener::fetchCampaignClicks, clicks::StatsQuery()), Ability::Reports));
        const reports::ChartNote note{"a", at("2030-06-01T10:00:00Z"), "TV spot"};
        QVERIFY(works(call<Done>(&Shortener::saveNote, note), Ability::SharedReports));
        if (m_shortener->can(Ability::SharedReports)) {
            QVERIFY(*call<QList<reports::ChartNote>>(&Shortener::listNotes) == QList{note});
            const reports::SavedReport report{"Monday", {.range = {reports::ReportRange::Kind::LastWeek}}};
            QVERIFY(call<Done>(&Shortener::saveReport, report) && call<Done>(&Shortener::deleteNote, note.id));
            QVERIFY(*call<QList<reports::SavedReport>>(&Shortener::listReports) == QList{report});
            QVERIFY(call<QList<reports::ChartNote>>(&Shortener::listNotes)->isEmpty());
        }
        const links::LinkDraft secret{.settings = {.longUrl = anyUrl}, .isPrivate = true};
        QVERIFY(works(call<Link>(&Shortener::createLink, secret, QString("2")), Ability::PrivateLinks));
    }

    void repliesComeLaterAndLapseWithTheirContext()
    {
        int replies = 0;
        QObject context;
        auto gone = std::make_unique<QObject>();
        for (QObject *one : {gone.get(), &context})
            m_shortener->listCampaigns({one, [&](const auto &) { ++replies; }});
        gone.reset();
        QCOMPARE(replies, 0);
        QTRY_COMPARE(replies, 1);
        QCOMPARE(total(), 0);
        QCOMPARE(replies, 1);
    }

    void adapterMayEndWhileCallsAreUnderWay()
    {
        QObject context;
        const QList<services::KeyedDraft> drafts{{{{.longUrl = anyUrl}}, "1"}, {{{.longUrl = anyUrl}}, "2"}};
        m_shortener->createLinks(drafts, {&context, [](const auto &) {}});
        m_shortener->listLinks({}, {&context, [](const auto &) {}});
        const QPointer<Shortener> adapter = m_shortener.get();
        m_shortener.reset();
        QCoreApplication::processEvents();
        QVERIFY(adapter.isNull());
    }
};

LINKDESK_TEST(ProviderContractTest)

} // namespace

} // namespace linkdesk::test

#include "provider_contract_test.moc"
