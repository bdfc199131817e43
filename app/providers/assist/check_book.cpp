#include "app/providers/assist/check_book.h"

#include "app/offline/local_links.h"
#include "models/core/text.h"
#include "models/domain/links/checks_json.h"

namespace linkdesk::providers {
namespace {

using links::CheckRecord;
using links::Link;
using offline::LocalLinks;
using services::ServiceError;
using services::ServiceResult;
using Effect = CheckRecord::Effect;

QString documentOf(const QString &code)
{
    return u"checks "_s + code;
}

/// An account at such a service is shared, so the name is that of this computer's user.
QString userName()
{
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
}

bool isSameToCheck(const Link &one, const Link &other)
{
    const auto campaignsOf = [](const Link &link) { return link.foreign ? link.foreign->campaigns : QStringList(); };
    return one.settings == other.settings && one.disabled == other.disabled && campaignsOf(one) == campaignsOf(other);
}

} // namespace

CheckRecord CheckBook::recordOf(const QString &code)
{
    const auto kept = m_database.document(documentOf(code));
    return kept ? links::checkRecordFromJson(kept->content) : CheckRecord();
}

CheckRecord::Stamp CheckBook::stampOf(const Link &link, const QString &wantedBasis) const
{
    const QList<links::Campaign> campaigns = m_campaigns.campaignsOf(link);
    for (const links::Campaign &campaign : campaigns) {
        if (CheckRecord::Stamp stamp = CheckRecord::Stamp::of(link, campaign.settings); stamp.basis == wantedBasis)
            return stamp;
    }
    return CheckRecord::Stamp::of(link, link.settings.campaign.isEmpty() ? links::CampaignSettings()
                                                                         : campaigns.value(0).settings);
}

CheckRecord::Stamp CheckBook::stampOf(const Link &link, const CheckRecord &record) const
{
    return stampOf(link, record.result ? record.result->basis : QString());
}

links::StoredChecks CheckBook::fetch(const QStringList &codes)
{
    links::StoredChecks checks;
    for (const QString &code : codes) {
        if (const ServiceResult<Link> link = LocalLinks(m_database).find(code, m_now)) {
            const CheckRecord record = recordOf(code);
            record.addCurrentTo(checks, stampOf(*link, record));
        }
    }
    return checks;
}

template <typename T>
Effect CheckBook::take(const Link &link, const T &value)
{
    CheckRecord record = recordOf(link.code);
    const Effect effect = record.take(value, stampOf(link, value.basis), userName(), m_now);
    if (effect == Effect::Stored || effect == Effect::EndsSignOff) {
        m_database.keep(documentOf(link.code), {toJson(record), m_now});
        keepLink(link, link);
    }
    if (effect == Effect::EndsSignOff)
        m_campaigns.lapseSignOffs(link);
    return effect;
}

QStringList CheckBook::save(const QList<links::CheckResult> &results)
{
    QStringList stale;
    for (const links::CheckResult &result : results) {
        const ServiceResult<Link> link = LocalLinks(m_database).find(result.code, m_now);
        if (!link || take(*link, links::fittedToLimits(result)) == Effect::Stale)
            stale.append(result.code);
    }
    return stale;
}

ServiceResult<Done> CheckBook::accept(const links::Acceptance &acceptance)
{
    JsonReader reader(toJson(acceptance));
    links::readAcceptance(reader);
    if (const FieldErrors &errors = reader.errors(); !errors.isEmpty())
        return ServiceError{.kind = ServiceError::Refused, .message = errors.messages().first(), .fields = errors};
    const ServiceResult<Link> link = LocalLinks(m_database).find(acceptance.code, m_now);
    if (!link)
        return link.error();
    const Effect effect = take(*link, acceptance);
    if (effect == Effect::Stale)
        return ServiceError{ServiceError::Refused, links::staleAcceptanceText(),
                            ServiceError::Reason::ChangedMeanwhile};
    if (effect == Effect::Full)
        return ServiceError{ServiceError::Refused, links::tooManyAcceptancesText()};
    return Done();
}

ServiceResult<links::Campaign> CheckBook::signOff(qint64 campaignId)
{
    const links::Campaign *campaign = m_campaigns.find(campaignId);
    const QList<Link> members =
        campaign == nullptr
            ? QList<Link>()
            : LocalLinks(m_database).list({.campaign = campaign->settings.name, .limit = -1}, m_now).items;
    if (members.isEmpty())
        return ServiceError{ServiceError::Refused, links::nothingToSignOffText()};
    for (const Link &link : members) {
        const CheckRecord record = recordOf(link.code);
        if (const QString obstacle = record.obstacleToSignOff(link, stampOf(link, record)); !obstacle.isEmpty())
            return ServiceError{ServiceError::Refused, obstacle};
    }
    m_campaigns.sign(campaignId,
                     {links::Signature::State::SignedOff, userName(), std::chrono::floor<std::chrono::seconds>(m_now)});
    QList<links::Campaign> signedOff{*m_campaigns.find(campaignId)};
    LocalLinks(m_database).count(signedOff);
    return signedOff.first();
}

void CheckBook::keepLink(Link link, const std::optional<Link> &before)
{
    link.goneUrls = links::stillGone(recordOf(link.code).goneUrls(), link.settings, {});
    LocalLinks(m_database).keep({link}, m_now);
    if (before && isSameToCheck(*before, link))
        return;
    m_campaigns.lapseSignOffs(link);
    if (before)
        m_campaigns.lapseSignOffs(*before);
}

void CheckBook::dropLink(const QString &code)
{
    if (const ServiceResult<Link> link = LocalLinks(m_database).find(code, m_now))
        m_campaigns.lapseSignOffs(*link);
    LocalLinks(m_database).drop(code);
    m_database.execute(u"DELETE FROM documents WHERE name = ?"_s, documentOf(code));
}

} // namespace linkdesk::providers
