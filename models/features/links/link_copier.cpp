#include "models/features/links/link_copier.h"

#include "models/core/text.h"
#include "models/domain/links/link_destinations.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

using links::Link;
using links::LinkState;
using services::Workspace;

LinkCopier::Target::Target(const Workspace &open, const Workspace &source)
    : workspace(open)
    , catalog(open)
    , sourceCatalog(source)
    , lookup(*open.shortener)
{}

LinkCopier::LinkCopier(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
{
    connect(&context.workspaces, &services::Workspaces::changed, this, &LinkCopier::followTarget);
}

QList<Workspace> LinkCopier::targets() const
{
    QList<Workspace> all = m_context.workspaces.all();
    all.removeIf([this](const Workspace &one) {
        return one.id == m_context.workspace.id || one.kind == Workspace::Kind::Sample;
    });
    return all;
}

void LinkCopier::begin(const QList<Link> &links)
{
    if (m_stage == Stage::Copying)
        return;
    m_links = links;
    const QList<Workspace> all = targets();
    setTarget(std::ranges::count(all, m_targetId, &Workspace::id) > 0 ? m_targetId : all.value(0).id);
}

void LinkCopier::setTarget(const QString &id)
{
    m_targetId = id;
    m_target.reset();
    m_stage = Stage::Preview;
    m_failure.clear();
    m_context.workspaces.prepare(id);
    followTarget();
}

void LinkCopier::setRenamesClashes(bool renames)
{
    m_renamesClashes = renames;
    plan();
}

void LinkCopier::followTarget()
{
    const QList<Workspace> all = targets();
    const auto found = std::ranges::find(all, m_targetId, &Workspace::id);
    if (m_target && (found == all.end() || found->shortener != m_target->workspace.shortener)) {
        m_target.reset();
        m_stage = Stage::Preview;
    }
    if (!m_target && found != all.end() && found->status == Workspace::Status::Open) {
        m_target = std::make_unique<Target>(*found, m_context.workspace);
        for (const Catalog *catalog : {&m_target->catalog, &m_target->sourceCatalog})
            connect(catalog, &Catalog::changed, this, &LinkCopier::plan);
        connect(&m_target->lookup, &CodeLookup::finished, this, &LinkCopier::plan);
        QStringList aliases;
        for (const Link &link : std::as_const(m_links)) {
            if (link.codeKind == links::CodeKind::Alias)
                aliases.append(link.slug());
        }
        m_target->lookup.request(aliases);
    }
    plan();
}

void LinkCopier::plan()
{
    if (m_stage != Stage::Preview)
        return;
    m_plan.clear();
    for (const Link &link : std::as_const(m_links)) {
        PlannedCopy &step = m_plan.emplace_back(isReady() ? stepFor(retagged(link)) : PlannedCopy());
        if (step.draft && step.draft->settings.longUrl != link.settings.longUrl)
            step.note.text = tr("%1. Retagged as “%2”").arg(step.note.text, utmCampaignThere(link.settings.campaign));
    }
    emit changed();
}

QString LinkCopier::utmCampaignThere(const QString &campaign) const
{
    const bool comesAlong = m_target->catalog.campaign(campaign) == nullptr && m_target->keepsUtmCampaign();
    return (comesAlong ? m_target->sourceCatalog : m_target->catalog).utmCampaignOf(campaign);
}

Link LinkCopier::retagged(Link link) const
{
    links::LinkSettings &settings = link.settings;
    if (links::Utm utm = links::utmOf(settings.longUrl);
        utm.campaign == m_target->sourceCatalog.utmCampaignOf(settings.campaign)) {
        utm.campaign = utmCampaignThere(settings.campaign);
        links::retag(settings, utm);
    }
    return link;
}

LinkCopier::PlannedCopy LinkCopier::stepFor(const Link &link) const
{
    // A copy would be live, which these are not.
    if (link.state != LinkState::Active && link.state != LinkState::Scheduled)
        return {{Tone::Neutral, tr("Left out: %1").arg(stateName(link.state))}};

    links::LinkDraft draft{.settings = link.settings, .isPrivate = link.codeKind == links::CodeKind::Private};
    if (!m_target->workspace.info.rules.domains.mid(1).contains(draft.settings.domain))
        draft.settings.domain.clear();
    // Clicks stay behind, so the copy's limit is what this one has left.
    if (const std::optional<qint64> left = link.clicksLeft())
        draft.settings.clickLimit = static_cast<int>(*left);
    FieldErrors refused;
    if (const auto &checkOffered = m_target->workspace.info.rules.ownRules)
        checkOffered(draft.settings, refused);
    for (const QString &field : {u"rules"_s, u"variants"_s, u"aliases"_s, u"clickLimit"_s}) {
        if (refused.has(field))
            return {{Tone::Error, refused.message(field)}};
    }
    // The link ends when it would have here, even if the campaign of that name ends otherwise there.
    const links::Campaign *there = m_target->catalog.campaign(link.settings.campaign);
    if (there != nullptr && there->settings.endsAt != link.effectiveExpiresAt)
        draft.settings.expiresAt = link.effectiveExpiresAt;
    // The copy keeps the start that its campaign gave it, as the campaign there may not hold it back.
    if (link.state == LinkState::Scheduled)
        draft.settings.startsAt = link.effectiveStart();
    const bool getsAnEnd = there != nullptr && there->settings.endsAt && !link.effectiveExpiresAt;
    PlannedCopy step{getsAnEnd ? StatusMessage{Tone::Warning, tr("Will end with its campaign there")}
                               : StatusMessage{Tone::Good, tr("Gets a new code")},
                     draft};
    if (link.codeKind != links::CodeKind::Alias)
        return step;

    const Link *holder = m_target->lookup.holderOf(link.slug());
    const auto fault = m_target->workspace.info.rules.aliases.check(link.slug());
    if (holder != nullptr && holder->settings.longUrl == link.settings.longUrl && holder->state != LinkState::Deleted) {
        const auto routingOf = [](const links::LinkSettings &one) {
            return std::tuple(one.rules, one.variants, one.aliases, one.clickLimit.has_value());
        };
        return {
            routingOf(holder->settings) == routingOf(link.settings)
                ? StatusMessage{Tone::Neutral, tr("Already there")}
                : StatusMessage{Tone::Warning,
                                tr("Already there, but with other rules, variants, aliases or another click limit")}};
    }
    if (holder == nullptr && !fault) {
        step.draft->customAlias = link.slug();
        step.note.text = getsAnEnd ? step.note.text : tr("Keeps its alias");
        return step;
    }
    if (m_renamesClashes)
        return {{Tone::Warning, tr("Clashes, so gets a new code")}, draft, true};
    return {
        {Tone::Error, fault ? fault->message : tr("Taken there, for %1").arg(withoutScheme(holder->settings.longUrl))},
        {},
        true};
}

QList<TableRow> LinkCopier::rows() const
{
    QList<TableRow> rows;
    for (qsizetype i = 0, sent = 0; i < m_plan.size(); ++i) {
        StatusMessage note = m_plan[i].note;
        if (m_stage == Stage::Finished && m_plan[i].draft && m_target->importer) {
            const Result<QString> &result = m_target->importer->results()[sent++];
            note = result ? StatusMessage{Tone::Good, withoutScheme(*result)}
                          : StatusMessage{Tone::Error, result.error().message};
        }
        rows.append({m_links[i].code, {{u'/' + m_links[i].code, Cell::Strong}, Cell::toned(note)}});
    }
    std::stable_partition(rows.begin(), rows.end(),
                          [](const TableRow &row) { return row.cells[1].tone >= Tone::Warning; });
    return rows;
}

qsizetype LinkCopier::copyCount() const
{
    return std::ranges::count_if(m_plan, [](const PlannedCopy &step) { return step.draft.has_value(); });
}

bool LinkCopier::hasClashes() const
{
    return std::ranges::any_of(m_plan, &PlannedCopy::clashes);
}

bool LinkCopier::isReady() const
{
    return m_stage == Stage::Preview && m_target && !m_target->workspace.isReadOnly()
           && !m_target->workspace.shortener->outage() && m_target->catalog.loading() == Loading::Done
           && m_target->sourceCatalog.loading() == Loading::Done && !m_target->lookup.isBusy()
           && m_target->lookup.failure().isEmpty();
}

StatusMessage LinkCopier::status() const
{
    const QList<Workspace> all = targets();
    const auto found = std::ranges::find(all, m_targetId, &Workspace::id);
    if (found == all.end())
        return {Tone::Info, tr("There is no other workspace. Add your team's service in Settings.")};
    if (!m_target)
        return found->status == Workspace::Status::Failed ? StatusMessage{Tone::Error, found->failure}
                                                          : StatusMessage{Tone::Neutral, tr("Connecting…")};

    if (m_stage == Stage::Preview) {
        const QString outage = m_target->workspace.shortener->outage().value_or(services::Outage()).cause;
        for (const QString &failure :
             {outage, m_target->catalog.failure(), m_target->sourceCatalog.failure(), m_target->lookup.failure()}) {
            if (!failure.isEmpty())
                return {Tone::Error, failure};
        }
        if (m_target->workspace.isReadOnly())
            return {Tone::Error, tr("Your key there can only read.")};
        return {Tone::Neutral, isReady() ? tr("Their campaigns come along. Clicks stay here, and so do the originals.")
                                         : tr("Looking for clashes…")};
    }
    const qsizetype made = m_target->importer ? m_target->importer->madeCount() : 0;
    const QString progress = tr("Copied %1 of %2.").arg(numberText(made), linksText(copyCount()));
    if (m_stage == Stage::Copying)
        return {Tone::Neutral, progress};
    const qsizetype left = m_plan.size() - copyCount();
    return {made == copyCount() ? Tone::Good : Tone::Error,
            QStringList{progress, left == 0 ? QString() : tr("Left out: %1.").arg(linksText(left)), m_failure}
                .join(u' ')
                .simplified()};
}

void LinkCopier::start()
{
    if (!isReady())
        return;
    QStringList missing;
    for (const PlannedCopy &step : std::as_const(m_plan)) {
        const QString name = step.draft ? step.draft->settings.campaign : QString();
        if (m_target->sourceCatalog.campaign(name) != nullptr && m_target->catalog.campaign(name) == nullptr
            && !missing.contains(name))
            missing.append(name);
    }
    m_stage = Stage::Copying;
    createCampaigns(missing);
    emit changed();
}

void LinkCopier::cancel()
{
    if (m_stage == Stage::Copying && m_target->importer)
        m_target->importer->cancel();
}

void LinkCopier::createCampaigns(QStringList names)
{
    const links::Campaign *next = nullptr;
    while (next == nullptr && !names.isEmpty())
        next = m_target->sourceCatalog.campaign(names.takeFirst());
    if (next == nullptr) {
        createLinks();
        return;
    }
    links::CampaignSettings settings = next->settings;
    settings.repeatOf = 0;
    if (!m_target->keepsUtmCampaign())
        settings.utmCampaign.clear();
    m_target->workspace.shortener->saveCampaign({}, settings, {&m_target->catalog, [this, names](const auto &saved) {
                                                                   if (saved) {
                                                                       createCampaigns(names);
                                                                       return;
                                                                   }
                                                                   m_failure = saved.error().message;
                                                                   m_stage = Stage::Finished;
                                                                   emit changed();
                                                               }});
}

void LinkCopier::createLinks()
{
    QList<sheets::PlannedRow> rows;
    for (qsizetype i = 0; i < m_plan.size(); ++i) {
        if (const auto &draft = m_plan[i].draft) {
            sheets::PlannedRow &row = rows.emplace_back(sheets::PlannedRow{.outcome = *draft});
            // Copying the same link again gives the same copy.
            row.idempotencyKey = u"copy:%1:%2:%3"_s.arg(
                m_links[i].code, QString::number(toMillis(m_links[i].createdAt)), row.fingerprint());
        }
    }
    m_target->importer = std::make_unique<services::Importer>(*m_target->workspace.shortener, rows);
    connect(m_target->importer.get(), &services::Importer::progressed, this, &LinkCopier::changed);
    connect(m_target->importer.get(), &services::Importer::finished, this, [this] {
        m_failure = m_target->importer->failure();
        m_stage = Stage::Finished;
        emit changed();
    });
    m_target->importer->start();
}

} // namespace linkdesk::features
