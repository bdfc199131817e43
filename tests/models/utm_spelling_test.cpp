#include "models/features/rehearsal/utm_spelling.h"
#include "tests/support/registry.h"

namespace linkdesk::test {
namespace {

/// What the fixes would set, for links with these values in a campaign that began as "Autumn sale" and is now "Fall".
QStringList mendedValues(const QStringList &values)
{
    QList<links::Link> all;
    for (const QString &value : values)
        all.append({.settings = {.longUrl = "https://shop.example/?utm_campaign=" + value, .campaign = "Fall"}});
    const features::UtmSpelling spelling(all);
    QStringList mended;
    for (const links::Link &link : std::as_const(all)) {
        const QList<features::Finding> findings =
            spelling.findingsOf(link, {.name = "Fall", .utmCampaign = "autumn-sale"}, {.url = link.settings.longUrl});
        mended.append(findings.isEmpty() ? QString() : findings.first().fix->settings.longUrl.section('=', -1));
    }
    return mended;
}

class UtmSpellingTest : public QObject
{
    Q_OBJECT

private slots:
    void campaignsOwnValueWinsOverAMajority()
    {
        QCOMPARE(mendedValues({"autumn-sale", "other", "other"}), (QStringList{"", "autumn-sale", "autumn-sale"}));
    }

    void valueFromALaterNameIsASplit()
    {
        QCOMPARE(mendedValues({"fall"}), QStringList{"autumn-sale"});
        QCOMPARE(mendedValues({"fall", "autumn-sale"}), (QStringList{"autumn-sale", ""}));
    }

    void valueThatAllLinksShareIsLeftAlone() { QCOMPARE(mendedValues({"q4", "q4"}), (QStringList{"", ""})); }
};

LINKDESK_TEST(UtmSpellingTest)

} // namespace
} // namespace linkdesk::test

#include "utm_spelling_test.moc"
