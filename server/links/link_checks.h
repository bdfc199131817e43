#pragma once

#include "server/links/problem.h"
#include "server/links/write_context.h"

/// The steps that creating, transferring and editing a link have in common.
namespace linkdesk::links {

/// What the threat checks said about the addresses that a call sets.
class Screening
{
public:
    /// Asks Web Risk about the addresses now, before the transaction: no lock is held while the network is waited on.
    /// Bulk calls skip this, and their links are asked about in the background.
    void lookUp(threats::ThreatScreen &screen, const QStringList &urls);

    /// Reports any new address of the link that is blocked, and notes on the link whether Web Risk has yet to see it.
    void apply(const WriteContext &context, const storage::LinkRecord &before, storage::LinkRecord &link,
               FieldErrors &errors) const;

private:
    QHash<QString, threats::Verdict> m_verdicts;
};

/// Reports any new address of the link that leads to itself or to another link here. LinkRules tells that by an alias's
/// shape, but a printed code looks like any page of a site, so only the store knows.
void checkForLoops(storage::Database &db, const LinkRules &rules, const storage::LinkRecord &before,
                   const storage::LinkRecord &link, FieldErrors &errors);

/// Points the link at the campaign that its settings name. A campaign that does not exist yet leaves the id at zero.
void lookUpCampaign(storage::Database &db, storage::LinkRecord &link);

/// Creates that campaign, once nothing can refuse the link any more.
void createCampaignIfNew(storage::Database &db, storage::LinkRecord &link);

/// Reports further aliases that this link cannot have, whatever else the store holds.
void checkOwnAliases(const storage::LinkRecord &link, FieldErrors &errors);

/// The 409 for the first new further alias that is reserved or is another link's, or nothing.
std::optional<Problem> clashOfAliases(storage::Database &db, const storage::LinkRecord &before,
                                      const storage::LinkRecord &link,
                                      const std::function<bool(const QString &)> &isReserved);

/// The 409 for a reserved or taken alias.
Problem aliasNotAvailable(const QString &alias, bool isReserved);

} // namespace linkdesk::links
