#include "models/features/campaigns/campaign_form.h"
#include "tests/support/page_context.h"
#include "tests/support/registry.h"

namespace linkdesk::test {

class CampaignFormTest : public QObject
{
    Q_OBJECT

    static void save(features::CampaignForm &form, const QString &name)
    {
        features::CampaignForm::Input input = form.input();
        input.name = name;
        form.setInput(input);
        form.submit();
    }

private slots:
    void namesakeIsRefused()
    {
        PageContext page;
        features::CampaignForm form(page.view);
        save(form, "Autumn");
        QTRY_COMPARE(page.catalog.campaignNames(), QStringList{"Autumn"});
        features::CampaignForm second(page.view);
        save(second, "AUTUMN");
        QVERIFY(!second.isSending());
        QCOMPARE(second.feedback().name.note.text, "There already is a campaign of this name.");
    }

    void refreshDuringAnotherStillFindsANewCampaign()
    {
        PageContext page;
        page.catalog.refresh();
        page.service->saveCampaign({}, {.name = "Autumn"}, {&page.catalog, [](const auto &) {}});
        page.catalog.refresh();
        QTRY_COMPARE(page.catalog.campaignNames(), QStringList{"Autumn"});
    }

    void refreshDuringAnotherStillFindsANewChannel()
    {
        PageContext page;
        page.catalog.refresh();
        page.service->saveChannels({{.name = "Radio"}}, {&page.catalog, [](const auto &) {}});
        page.catalog.refresh();
        QTRY_COMPARE(page.catalog.channelNames(), QStringList{"Radio"});
    }

    void endInThePastCountsTheLinksThatItStops()
    {
        PageContext page;
        features::CampaignForm form(page.view);
        save(form, "Autumn");
        QTRY_VERIFY(page.catalog.campaign("Autumn") != nullptr);
        page.make("follows", {.campaign = "Autumn"});
        page.make("own-end", {.campaign = "Autumn", .expiresAt = at("2031-01-01T00:00:00Z")});

        form.load(*page.catalog.campaign("Autumn"));
        features::CampaignForm::Input input = form.input();
        input.end.preset = links::ExpiryPreset::Custom;
        input.end.date = QDate(2016, 1, 1);
        form.setInput(input);
        QTRY_COMPARE(form.feedback().end.note.text, "That has passed. Saving stops 1 link at once.");
    }

    void linksThatHadTheOldEndGetTheNewOneWhereTheyDoNotFollow()
    {
        PageContext page;
        page.service->offered.abilities.removeAll(services::Ability::CampaignEnds);
        page.service->offered.caution = "It deletes ended links.";
        page.service->offered.endsAreFinal = true;
        const Instant end = at("2030-07-01T00:00:00Z");
        page.service->saveCampaign({}, {.name = "Autumn", .endsAt = end}, {page.service.get(), [](const auto &) {}});
        page.make("follows", {.campaign = "Autumn", .expiresAt = end});
        page.make("own-end", {.campaign = "Autumn", .expiresAt = at("2031-01-01T00:00:00Z")});
        page.catalog.refresh();
        QTRY_VERIFY(page.catalog.campaign("Autumn") != nullptr);
        features::CampaignForm form(page.view);
        form.load(*page.catalog.campaign("Autumn"));

        features::CampaignForm::Input input = form.input();
        input.end.preset = links::ExpiryPreset::Never;
        form.setInput(input);
        QTRY_COMPARE(form.feedback().ownEnds.size(), 2);
        QVERIFY(!form.feedback().canMoveOwnEnds && form.feedback().end.note.text.endsWith("It deletes ended links."));

        input.end.preset = links::ExpiryPreset::Custom;
        input.end.date = QDate(2030, 8, 1);
        form.setInput(input);
        QVERIFY(form.feedback().end.note.text.contains("Saving changes the end of 1 link."));
        QList<features::LinkEdit> edits;
        connect(&form, &features::CampaignForm::saved, &form, [&](const auto &, const auto &made) { edits = made; });
        form.submit();
        QTRY_COMPARE(edits.size(), 1);
        QCOMPARE(edits[0].link.code, "follows");
        QCOMPARE(edits[0].settings.expiresAt, page.catalog.endOf("Autumn"));
    }

    void campaignWithClicksCannotBeBroughtBackByMakingItAgain()
    {
        const PageContext page;
        QVERIFY(page.catalog.canBringBack({}));
        QVERIFY(!page.catalog.canBringBack({.clicks = {.people = 1}}));
    }
};

LINKDESK_TEST(CampaignFormTest)

} // namespace linkdesk::test

#include "campaign_form_test.moc"
