#include "models/services/importer.h"

#include "models/core/text.h"

#include <numeric>

namespace linkdesk::services {

using namespace std::chrono_literals;

namespace {

bool isTransfer(const sheets::PlannedRow &row)
{
    return std::holds_alternative<links::Link>(row.outcome);
}

/// Empty if a call had not as many results as rows.
LinkResults inOrderOf(const QList<sheets::PlannedRow> &rows, LinkResults transferred, LinkResults created)
{
    if (transferred.size() != std::ranges::count_if(rows, isTransfer)
        || transferred.size() + created.size() != rows.size())
        return {};
    LinkResults results;
    for (const sheets::PlannedRow &row : rows)
        results.append((isTransfer(row) ? transferred : created).takeFirst());
    return results;
}

} // namespace

QString shortfallOf(const links::Link &holder, const sheets::PlannedRow &row)
{
    using enum links::LinkState;
    const links::LinkSettings wanted = row.settings();
    const auto *link = std::get_if<links::Link>(&row.outcome);
    if (holder.state == Disabled && (link == nullptr || !link->disabled))
        return Tr::tr("Already there, but paused");
    if (holder.state == Expired
        && holder.effectiveExpiresAt != (link != nullptr ? link->effectiveExpiresAt : wanted.expiresAt))
        return Tr::tr("Already there, but it has ended");
    if (holder.state == Scheduled && holder.settings.startsAt != wanted.startsAt)
        return Tr::tr("Already there, but it has not started");
    // Where campaigns are tags, a link can be in several.
    const QStringList memberships =
        QStringList{holder.settings.campaign} + (holder.foreign ? holder.foreign->campaigns : QStringList());
    if (!wanted.campaign.isEmpty() && std::ranges::none_of(memberships, [&](const QString &name) {
            return nameKey(name) == nameKey(wanted.campaign);
        }))
        return Tr::tr("Already there, but not in the campaign “%1”").arg(wanted.campaign);
    return {};
}

Importer::Importer(Shortener &shortener, qsizetype count, std::function<sheets::PlannedRow(qsizetype)> rowAt)
    : m_shortener(shortener)
    , m_rowAt(std::move(rowAt))
    , m_results(count, Error{tr("Not confirmed. Import the sheet again.")})
    , m_unsent(count)
{
    std::iota(m_unsent.begin(), m_unsent.end(), 0);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Importer::goOn);
    connect(&m_whenIdle, &QTimer::timeout, this, &Importer::readAhead);
}

Importer::Importer(Shortener &shortener, const QList<sheets::PlannedRow> &rows)
    : Importer(shortener, rows.size(), [rows](qsizetype row) { return rows[row]; })
{}

Importer::Importer(Shortener &shortener, const sheets::ImportPlan &plan, EarlierLinks choice)
    : Importer(shortener, plan.size(), [plan](qsizetype row) { return plan.read(row); })
{
    m_unsent.removeIf([&](qsizetype row) { return !plan.entry(row).isGood; });
    m_keepsCodes = plan.keepsCodes();
    m_matcher = std::make_unique<RowMatcher>(shortener, plan, choice);
    const Error doubt{
        tr("An earlier version made links for rows like this one, and did not record which row has which.")};
    connect(m_matcher.get(), &RowMatcher::settled, this, &Importer::setResult);
    connect(m_matcher.get(), &RowMatcher::undecided, this, [this, doubt](qsizetype row) {
        m_undecided.insert(row);
        setResult(row, doubt);
    });
}

void Importer::skip(qsizetype row, const QString &shortUrl, const QString &shortfall)
{
    if (!shortfall.isEmpty())
        m_alterations.insert(row, shortfall);
    setResult(row, shortUrl);
    if (m_matcher)
        m_matcher->claim(row, shortUrl);
}

void Importer::setResult(qsizetype row, const Result<QString> &result)
{
    m_results[row] = result;
    m_madeCount += result ? 1 : 0;
}

void Importer::start()
{
    m_unsent.removeIf([this](qsizetype row) { return static_cast<bool>(m_results[row]); });
    m_pause.start(0ms);
}

void Importer::cancel()
{
    m_isCancelled = true;
    if (m_pause.isActive())
        m_pause.start(0ms);
}

void Importer::sendCampaign()
{
    m_shortener.saveCampaign(
        {}, m_newCampaigns.first(),
        {this, [this](const ServiceResult<links::Campaign> &saved) {
             const auto next = [this] {
                 m_failuresInARow = 0;
                 m_newCampaigns.removeFirst();
                 goOn();
             };
             if (saved) {
                 next();
                 return;
             }
             // A colleague may have made it, or an attempt whose answer was lost.
             m_shortener.listCampaigns(
                 {this, [this, next, error = saved.error()](const auto &campaigns) {
                      if (campaigns && links::findCampaign(*campaigns, m_newCampaigns.first().name) != nullptr)
                          next();
                      else
                          onFailure(error);
                  }});
         }});
}

void Importer::goOn()
{
    if (!m_newCampaigns.isEmpty() && !m_isCancelled && m_failure.isEmpty()) {
        sendCampaign();
        return;
    }
    if (!m_matcher || m_matcher->isDone() || m_isCancelled || !m_failure.isEmpty()) {
        if (m_matcher)
            m_unsent.removeIf([this](qsizetype row) { return m_matcher->isSettled(row); });
        sendNext();
        return;
    }
    m_matcher->step({this, [this](const ServiceResult<Done> &done) {
                         if (!done) {
                             onFailure(done.error());
                             return;
                         }
                         m_failuresInARow = 0;
                         emit progressed();
                         goOn();
                     }});
}

void Importer::sendNext()
{
    // So many rows of the longest kind still fit in a bulk call's body.
    const qsizetype rowsAtOnce = m_shortener.can(Ability::BulkCreate) ? 500 : 1;
    const qsizetype count = std::min(m_unsent.size(), rowsAtOnce);
    if ((count == 0 && m_taken.isEmpty()) || m_isCancelled || !m_failure.isEmpty()) {
        emit finished();
        return;
    }
    if (!m_taken.isEmpty()) {
        compareWithHolder();
        return;
    }

    QList<sheets::PlannedRow> rows;
    for (qsizetype i = 0; i < count; ++i) {
        sheets::PlannedRow &row =
            rows.emplace_back(m_readAhead.contains(m_unsent[i]) ? m_readAhead.take(m_unsent[i]) : m_rowAt(m_unsent[i]));
        if (auto *draft = std::get_if<links::LinkDraft>(&row.outcome); draft != nullptr && !m_domain.isEmpty()) {
            draft->settings.domain = m_domain;
            row.idempotencyKey = links::codeOnDomain(row.idempotencyKey, m_domain);
        }
        if (auto *link = std::get_if<links::Link>(&row.outcome); link != nullptr && !m_domain.isEmpty())
            link->settings.domain = m_domain;
        if (const int clashes = m_clashes.value(m_unsent[i]); clashes > 0)
            row.idempotencyKey += u"+%1"_s.arg(clashes);
    }
    sendBatch(rows, {this, [this, rows](const ServiceResult<LinkResults> &answer) { onAnswer(rows, answer); }});
    m_toReadAhead = m_unsent.mid(count, count);
    m_whenIdle.start(0ms);
}

void Importer::readAhead()
{
    if (m_toReadAhead.isEmpty()) {
        m_whenIdle.stop();
        return;
    }
    const qsizetype row = m_toReadAhead.takeFirst();
    m_readAhead.insert(row, m_rowAt(row));
}

void Importer::sendBatch(const QList<sheets::PlannedRow> &rows, const Reply<LinkResults> &reply)
{
    QList<Keyed<links::LinkDraft>> drafts;
    QList<Keyed<links::Link>> transfers;
    for (const sheets::PlannedRow &row : rows) {
        if (const auto *link = std::get_if<links::Link>(&row.outcome))
            transfers.append({*link, row.idempotencyKey});
        else
            drafts.append({std::get<links::LinkDraft>(row.outcome), row.idempotencyKey});
    }
    if (transfers.isEmpty()) {
        m_shortener.createLinks(drafts, reply);
    } else if (drafts.isEmpty()) {
        m_shortener.transferLinks(transfers, reply);
    } else {
        // If the second call fails, both are repeated, which the keys make safe.
        const auto createTheRest = [this, rows, drafts, reply](const ServiceResult<LinkResults> &transferred) {
            if (!transferred) {
                reply(transferred);
                return;
            }
            const auto merge = [rows, transferred, reply](const ServiceResult<LinkResults> &created) {
                reply(created ? inOrderOf(rows, *transferred, *created) : created);
            };
            m_shortener.createLinks(drafts, {this, merge});
        };
        m_shortener.transferLinks(transfers, {this, createTheRest});
    }
}

void Importer::compareWithHolder()
{
    // An import that did not keep codes may have made the link under another key.
    const sheets::PlannedRow row = m_rowAt(m_taken.first());
    const auto compare = [this, row](const ServiceResult<links::Link> &holder) {
        if (!holder && holder.error().reason != ServiceError::Reason::NoSuchLink) {
            onFailure(holder.error());
            return;
        }
        m_failuresInARow = 0;
        const qsizetype index = m_taken.takeFirst();
        if (holder && holder->settings.longUrl == row.settings().longUrl) {
            if (const QString shortfall = shortfallOf(*holder, row); !shortfall.isEmpty())
                m_alterations.insert(index, shortfall);
            setResult(index, shortUrlIfPresent(*holder));
        } else if (holder) {
            const QString message = tr("The code “%1” is taken here, by a link to %2");
            m_results[index] = Error{message.arg(holder->code, abridged(holder->settings.longUrl))};
        }
        emit progressed();
        sendNext();
    };
    m_shortener.fetchLink(row.code(), {this, compare});
}

void Importer::onFailure(const ServiceError &error)
{
    constexpr int maxAttempts = 4;
    if (error.isRetryable() && error.kind != ServiceError::InvalidResponse && ++m_failuresInARow < maxAttempts) {
        waitAndResend(std::max(error.retryAfter, 1s * m_failuresInARow), error.message);
        return;
    }
    m_failure = error.message;
    goOn();
}

void Importer::onAnswer(const QList<sheets::PlannedRow> &rows, const ServiceResult<LinkResults> &answer)
{
    const qsizetype count = rows.size();
    if (!answer || answer->size() != count) {
        onFailure(answer
                      ? ServiceError{ServiceError::InvalidResponse, tr("The service's answer could not be understood.")}
                      : answer.error());
        return;
    }
    m_failuresInARow = 0;
    const QList<qsizetype> sent = m_unsent.first(count);
    m_unsent.remove(0, count);
    std::optional<ServiceError> limit;
    for (qsizetype i = count - 1; i >= 0; --i) {
        const ServiceResult<links::Link> &result = answer->at(i);
        if (result && isTransfer(rows[i])) {
            setResult(sent[i], result->shortUrl);
        } else if (result && m_matcher && m_matcher->isClaimed(result->code)) {
            // Another row once had these cells, and has kept its link.
            ++m_clashes[sent[i]];
            m_unsent.prepend(sent[i]);
        } else if (result) {
            if (!result->alteration.isEmpty())
                m_alterations.insert(sent[i], result->alteration.simplified());
            setResult(sent[i], shortUrlIfPresent(*result));
        } else if (result.error().retryAfter > 0s) {
            limit = result.error();
            m_unsent.prepend(sent[i]);
        } else {
            m_results[sent[i]] = Error{result.error().message};
            if (m_keepsCodes && isTransfer(rows[i]) && result.error().reason == ServiceError::Reason::AliasTaken)
                m_taken.prepend(sent[i]);
            // The connection is at fault, and would leave every further row in doubt too.
            if (result.error().reason == ServiceError::Reason::OutcomeUnknown)
                m_failure = result.error().message;
        }
    }
    emit progressed();
    if (limit)
        waitAndResend(limit->retryAfter, limit->message);
    else
        sendNext();
}

void Importer::waitAndResend(std::chrono::seconds time, const QString &reason)
{
    emit waiting(static_cast<int>(time.count()), reason);
    m_pause.start(m_isCancelled ? 0s : time);
}

} // namespace linkdesk::services
