// What an import session says about each of its rows.

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "models/features/import/change_text.h"
#include "models/features/import/import_session.h"

namespace linkdesk::features {

namespace {

/// The UTM values that the row's address is given, on a line of their own, or nothing.
QString addedValuesLine(const sheets::PlannedRow &row)
{
    const links::Utm own = links::utmOf(row.address);
    const links::Utm all = links::utmOf(row.settings().longUrl);
    QStringList added;
    for (const auto &[name, value] : links::utmParameters) {
        if (all.*value != own.*value)
            added.append(all.*value);
    }
    return added.isEmpty() ? QString() : QString(u'\n' + Tr::tr("UTM values: %1").arg(added.join(u" · ")));
}

} // namespace

const links::Link *ImportSession::holderOf(qsizetype index) const
{
    return index < m_preview.firstRows.size()
               ? m_lookup.holderOf(m_context.rules().codeOf(m_preview.firstRows[index].code(), m_domain))
               : nullptr;
}

std::pair<int, int> ImportSession::placeOf(qsizetype index) const
{
    return {m_preview.plan.source(index).line, m_preview.plan.entry(index).codeIndex};
}

QString ImportSession::knownLinkOf(qsizetype index) const
{
    if (const Result<QString> *found = m_rowLookup.resultOf(index); found != nullptr && *found)
        return **found;
    const links::Link *holder = holderOf(index);
    const bool isTheSame = holder != nullptr && holder->state != links::LinkState::Deleted
                           && m_preview.firstRows[index].leadsTo(holder->settings.longUrl);
    return isTheSame ? holder->shortUrl : m_made.value(placeOf(index));
}

bool ImportSession::joinsCampaign(qsizetype index) const
{
    const links::Link *holder = holderOf(index);
    if (holder == nullptr || !m_context.shortener().capabilities().campaignsAreLocal
        || !holder->settings.campaign.isEmpty())
        return false;
    // A link is taken for the row's own only if it ends when the row's would.
    const links::LinkSettings wanted = m_preview.firstRows[index].settings();
    const links::Campaign *campaign = m_context.catalog.campaign(wanted.campaign);
    return !wanted.campaign.isEmpty() && holder->state == links::LinkState::Active
           && holder->settings.expiresAt == wanted.expiresAt && (campaign == nullptr || !campaign->settings.endsAt);
}

QString ImportSession::shortfallOf(qsizetype index) const
{
    const links::Link *holder = holderOf(index);
    return holder != nullptr ? remarkOnExisting(*holder, m_preview.firstRows[index]) : m_rowLookup.remarkOn(index);
}

QString ImportSession::shortUrlOf(qsizetype index) const
{
    return m_importer && m_importer->results()[index] ? *m_importer->results()[index] : knownLinkOf(index);
}

std::optional<StatusMessage> ImportSession::answerFor(qsizetype index) const
{
    if (m_importer && m_importer->isAnswered(index)) {
        const Result<QString> &result = m_importer->results()[index];
        if (const QString remark = m_importer->alterations().value(index, m_rowLookup.remarkOn(index));
            result && !remark.isEmpty())
            return StatusMessage{Tone::Warning, tr("%1: %2").arg(withoutScheme(*result), remark)};
        return result ? StatusMessage{Tone::Good, withoutScheme(*result)}
                      : StatusMessage{Tone::Error, result.error().message};
    }
    if (m_importer)
        return m_stage == Stage::Sending ? StatusMessage{Tone::Neutral, tr("Waiting")}
                                         : StatusMessage{Tone::Warning, tr("Not imported yet")};

    if (const QString known = knownLinkOf(index); !known.isEmpty()) {
        if (joinsCampaign(index))
            return StatusMessage{Tone::Neutral, tr("Already there, and will join the campaign")};
        if (const QString shortfall = shortfallOf(index); !shortfall.isEmpty())
            return StatusMessage{Tone::Warning, shortfall};
        return m_made.contains(placeOf(index)) ? StatusMessage{Tone::Good, withoutScheme(known)}
                                               : StatusMessage{Tone::Neutral, tr("Already there")};
    }
    if (const Result<QString> *found = m_rowLookup.resultOf(index))
        return StatusMessage{m_rowLookup.isUndecided(index) ? Tone::Warning : Tone::Error, found->error().message};
    if (const QString twin = m_rowLookup.remarkOn(index); !twin.isEmpty())
        return StatusMessage{Tone::Warning, (twin + u' ' + m_preview.warningOf(m_preview.plan.read(index))).trimmed()};
    if (const links::Link *holder = holderOf(index)) {
        const QString sentence = holder->state == links::LinkState::Deleted
                                     ? tr("/%1 is taken by a deleted link, to %2")
                                     : tr("/%1 is taken, for %2");
        return StatusMessage{Tone::Error, sentence.arg(holder->code, withoutScheme(holder->settings.longUrl))};
    }
    if (m_rowsWithRules.contains(index))
        return StatusMessage{Tone::Warning, tr("Its password, or rules that Linkdesk lacks, stay behind")};
    const QString code = index < m_preview.firstRows.size() ? m_preview.firstRows[index].code() : QString();
    if (const QString twin = m_lookup.caseTwinOf(code); !twin.isEmpty())
        return StatusMessage{Tone::Warning,
                             tr("Until now, /%1 has led to the link /%2. It would lead here.").arg(code, twin)};
    return std::nullopt;
}

Tone ImportSession::updateToneOf(qsizetype index) const
{
    const Result<services::RowChange> *change = m_updater->changeAt(index);
    if (change == nullptr || !*change)
        return change == nullptr ? Tone::Neutral : Tone::Error;
    const bool isPending = m_updater->isPending(index);
    if (m_preview.remarks[index] == sheets::Remark::Warning || !(*change)->warning().isEmpty()
        || (isPending && m_stage == Stage::Finished))
        return Tone::Warning;
    return isPending ? Tone::Info : (*change)->isEmpty() ? Tone::Neutral : Tone::Good;
}

QString ImportSession::updateTextOf(qsizetype index) const
{
    const Result<services::RowChange> *found = m_updater->changeAt(index);
    if (found == nullptr || !*found)
        return found == nullptr ? tr("Not looked up yet") : found->error().message;
    const services::RowChange &change = **found;
    const QString heading = change.isEmpty()               ? tr("No change")
                            : !m_updater->isPending(index) ? tr("Updated")
                            : m_stage == Stage::Finished   ? tr("Not updated yet")
                                                           : QString();
    QStringList lines{heading, changeText(change.changes(), m_options.zone),
                      m_preview.warningOf(m_preview.plan.read(index)), change.warning()};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Tone ImportSession::toneOf(qsizetype index) const
{
    if (!m_preview.plan.entry(index).isGood)
        return Tone::Error;
    if (m_updater)
        return updateToneOf(index);
    if (const std::optional<StatusMessage> answer = answerFor(index))
        return answer->tone;
    return m_preview.remarks[index] == sheets::Remark::Warning ? Tone::Warning : Tone::Good;
}

StatusMessage ImportSession::verdictOf(qsizetype index) const
{
    if (!m_preview.plan.entry(index).isGood)
        return {Tone::Error, m_preview.plan.read(index).error()->message};
    if (m_updater)
        return {updateToneOf(index), updateTextOf(index)};
    if (const std::optional<StatusMessage> answer = answerFor(index))
        return *answer;
    const sheets::PlannedRow row = m_preview.plan.read(index);
    if (const sheets::Remark remark = m_preview.remarks[index]; remark != sheets::Remark::Warning) {
        if (!row.code().isEmpty() && !m_lookup.hasAsked(m_context.rules().codeOf(row.code(), m_domain)))
            return {Tone::Neutral, tr("Its code has not been looked up yet")};
        if (row.code().isEmpty() && m_rowLookup.isBusy())
            return {Tone::Neutral, tr("Not looked up yet")};
        if (row.code().isEmpty() && !m_rowLookup.failure().isEmpty())
            return {Tone::Neutral, tr("It may have a link already. %1").arg(m_rowLookup.failure())};
        const QString ready = remark == sheets::Remark::None ? tr("Ready") : tr("Ready, in a new campaign");
        return {Tone::Good, ready + addedValuesLine(row)};
    }
    return {Tone::Warning, m_preview.warningOf(row) + addedValuesLine(row)};
}

} // namespace linkdesk::features
