#include "models/features/links/link_operations.h"

#include "models/domain/links/link_fields.h"
#include "models/features/common/wording.h"
#include "models/features/links/history_wording.h"

#include <QUuid>

namespace linkdesk::features {

using Operation = LinkOperations::Operation;

namespace {

/// An answer is read on the window's thread, which a larger one would hold up long enough to be felt.
constexpr qsizetype linksInBatch = 200;

void noteFailure(LinkOperations::Report &report, const QString &code, const services::ServiceError &error)
{
    report.failed.append(code);
    if (report.failed.size() > 1)
        return;
    QString cause = error.fields.isEmpty() ? error.message : refusalText(error.fields);
    if (error.reason == services::ServiceError::Reason::ChangedMeanwhile)
        cause = LinkOperations::tr("Someone has changed it meanwhile, so it is left as it is.");
    report.firstFailure = LinkOperations::tr("/%1: %2").arg(code, cause);
    if (error.kind != services::ServiceError::Refused && !error.isUnsent)
        report.firstFailure += u' ' + LinkOperations::tr("It may have been done all the same.");
}

/// Puts back only the fields that the edit changed.
links::LinkSettings undone(const LinkEdit &edit, links::LinkSettings settings)
{
    links::forEachLinkField([&](const auto &field) {
        if (edit.link.settings.*field.member != edit.settings.*field.member)
            settings.*field.member = edit.link.settings.*field.member;
    });
    return settings;
}

QList<LinkEdit> withPresentCampaigns(QList<LinkEdit> edits, const Catalog &catalog)
{
    QHash<QString, QString> names;
    for (LinkEdit &edit : edits) {
        QString &name = edit.settings.campaign;
        if (name == edit.link.settings.campaign)
            continue;
        if (!names.contains(name))
            names.insert(name, catalog.presentNameOf(name));
        name = names.value(name);
    }
    return edits;
}

QString withCancelled(const QString &sentences, qsizetype cancelled)
{
    const QString first =
        cancelled > 0 ? LinkOperations::tr("Cancelled, with %1 left out.").arg(linksText(cancelled)) : QString();
    return (first + u' ' + sentences).trimmed();
}

} // namespace

LinkCopy LinkCopy::of(const links::Link &original, const links::LinkSettings &settings,
                      const std::optional<QString> &alias)
{
    return {original.code,
            {settings, alias, original.codeKind == links::CodeKind::Private},
            QUuid::createUuid().toString(QUuid::WithoutBraces)};
}

void LinkOperations::Report::leaveOut(const QStringList &codes)
{
    const auto isLeftOut = [set = QSet(codes.begin(), codes.end())](const QString &code) { return set.contains(code); };
    done.removeIf(isLeftOut);
    made.removeIf(isLeftOut);
    reversals.removeIf([&](const LinkEdit &edit) { return isLeftOut(edit.link.code); });
}

QString LinkOperations::Report::heading() const
{
    if (done.isEmpty())
        return tr("Nothing was changed");
    // In the order of Operation.
    const QStringList ofOne{tr("Paused /%1"),
                            tr("Resumed /%1"),
                            tr("Deleted /%1"),
                            tr("Restored /%1"),
                            tr("Changed /%1"),
                            tr("Made the copy /%1"),
                            tr("Repeated the campaign with /%1"),
                            tr("Undid the change to /%1")};
    const QStringList ofMany{tr("Paused %1 links"),
                             tr("Resumed %1 links"),
                             tr("Deleted %1 links"),
                             tr("Restored %1 links"),
                             tr("Changed %1 links"),
                             tr("Made %1 copies"),
                             tr("Repeated the campaign with %1 links"),
                             tr("Undid the change to %1 links")};
    const auto index = static_cast<qsizetype>(operation);
    return done.size() == 1 ? ofOne[index].arg(done.first()) : ofMany[index].arg(numberText(done.size()));
}

QString LinkOperations::Report::detail() const
{
    if (const QString shortfall =
            failed.size() > 1 ? tr("%1 links failed. The first was %2").arg(numberText(failed.size()), firstFailure)
                              : firstFailure;
        !shortfall.isEmpty() || cancelled > 0)
        return withCancelled(shortfall, cancelled);
    return !done.isEmpty() && canBeUndone && (operation == Operation::Pause || operation == Operation::Delete)
               ? tr("Visitors now see “no longer available”.")
               : remark;
}

QString LinkOperations::Report::failureList() const
{
    constexpr qsizetype maxNamed = 12;
    if (failed.size() <= 1)
        return withCancelled(firstFailure, cancelled);
    const QString codes = u'/' + failed.mid(0, maxNamed).join(u", /") + (failed.size() > maxNamed ? u", …"_s : u""_s);
    return withCancelled(
        tr("%1 links failed: %2. The first was %3").arg(numberText(failed.size()), codes, firstFailure), cancelled);
}

LinkOperations::LinkOperations(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
{}

bool LinkOperations::appliesTo(Operation operation, const links::Link &link)
{
    if (link.state == links::LinkState::Deleted)
        return operation == Operation::Restore;
    return operation == Operation::Delete || operation == (link.disabled ? Operation::Resume : Operation::Pause);
}

void LinkOperations::apply(Operation operation, const QList<links::Link> &links)
{
    QStringList codes;
    for (const links::Link &link : links) {
        if (appliesTo(operation, link))
            codes.append(link.code);
    }
    if (codes.isEmpty())
        emit finished({operation});
    else
        send({operation}, codes);
}

template <typename T>
void LinkOperations::enqueue(const std::shared_ptr<Report> &report, const QString &code,
                             std::function<void(const services::Reply<T> &)> call,
                             std::function<void(const T &)> onSuccess)
{
    const services::Reply<T> reply(
        this, [this, report, code, onSuccess = std::move(onSuccess)](const services::ServiceResult<T> &result) {
            if (result)
                onSuccess(*result);
            else
                noteFailure(*report, code, result.error());
            endCall(*report, 1);
        });
    push({report, 1, [call = std::move(call), reply] { call(reply); }});
}

void LinkOperations::enqueue(const std::shared_ptr<Report> &report, const Batch &batch)
{
    push({report, batch.codes.size(), [this, report, batch] { sendBatch(report, batch, false); }});
}

void LinkOperations::sendBatch(const std::shared_ptr<Report> &report, const Batch &batch, bool isRepeat)
{
    using services::ServiceError;
    const auto onResults = [this, report, batch, isRepeat](const services::ServiceResult<services::LinkResults> &all) {
        // What was done without our hearing of it could not be undone.
        if (!all && !isRepeat && all.error().kind == ServiceError::Unavailable && !all.error().isUnsent) {
            sendBatch(report, batch, true);
            return;
        }
        ServiceError missing =
            all ? ServiceError{ServiceError::InvalidResponse, tr("The answer left it out.")} : all.error();
        // The first try may have arrived.
        missing.isUnsent = missing.isUnsent && !isRepeat;
        for (qsizetype index = 0; index < batch.codes.size(); ++index) {
            if (!all || index >= all->size())
                noteFailure(*report, batch.codes[index], missing);
            else if (const services::ServiceResult<links::Link> &link = all->at(index))
                batch.onSuccess(index, *link);
            else
                noteFailure(*report, batch.codes[index], link.error());
        }
        endCall(*report, batch.codes.size());
    };
    batch.call({this, onResults});
}

void LinkOperations::enqueueEdits(const std::shared_ptr<Report> &report, const QList<LinkEdit> &edits,
                                  services::PastDates pastDates)
{
    const auto note = [report](const LinkEdit &edit, const links::Link &after) {
        report->done.append(after.code);
        report->reversals.append({after, undone(edit, after.settings)});
        if (!after.alteration.isEmpty())
            report->remark = tr("/%1: %2").arg(after.code, after.alteration);
    };
    if (!m_context.can(services::Ability::BulkEdit)) {
        for (const LinkEdit &one : edits) {
            enqueue<links::Link>(
                report, one.link.code,
                [this, one](const auto &reply) { m_context.shortener().editLink(one.link, one.settings, reply); },
                std::bind_front(note, one));
        }
        return;
    }
    for (qsizetype first = 0; first < edits.size(); first += linksInBatch) {
        const QList<LinkEdit> some = edits.mid(first, linksInBatch);
        Batch batch{
            {},
            [this, some, pastDates](const auto &reply) { m_context.shortener().editLinks(some, pastDates, reply); },
            [note, some](qsizetype index, const links::Link &after) { note(some[index], after); }};
        for (const LinkEdit &one : some)
            batch.codes.append(one.link.code);
        enqueue(report, batch);
    }
}

void LinkOperations::enqueueCopies(const std::shared_ptr<Report> &report, const QList<LinkCopy> &copies)
{
    for (const LinkCopy &copy : copies) {
        enqueue<links::Link>(
            report, copy.originalCode,
            [this, copy](const auto &reply) {
                m_context.shortener().createLink(copy.draft, copy.idempotencyKey, reply);
            },
            [report](const links::Link &made) {
                report->done.append(made.code);
                report->made.append(made.code);
                if (!made.alteration.isEmpty())
                    report->remark = tr("/%1: %2").arg(made.code, made.alteration);
            });
    }
}

void LinkOperations::enqueueStates(const std::shared_ptr<Report> &report, Operation operation, const QStringList &codes)
{
    for (const QString &code : codes) {
        const auto call = [this, operation, code](const services::Reply<Done> &reply) {
            if (operation == Operation::Pause || operation == Operation::Resume)
                m_context.shortener().setPaused(code, operation == Operation::Pause, reply);
            else
                m_context.shortener().setDeleted(code, operation == Operation::Delete, reply);
        };
        enqueue<Done>(report, code, call, [report, code](Done) { report->done.append(code); });
    }
}

void LinkOperations::push(Call call)
{
    call.report->pending += call.linkCount;
    m_waiting += call.linkCount;
    m_calls.push_back(std::move(call));
}

void LinkOperations::start()
{
    sendNext();
    emit started();
}

void LinkOperations::sendNext()
{
    // A few at a time leave room for the list's own calls, and something to cancel.
    constexpr int maxInFlight = 4;
    for (; m_inFlight < maxInFlight && !m_calls.empty(); m_calls.pop_front()) {
        ++m_inFlight;
        m_calls.front().send();
    }
}

void LinkOperations::endCall(Report &report, qsizetype linkCount)
{
    --m_inFlight;
    sendNext();
    settle(report, linkCount);
}

void LinkOperations::settle(Report &report, qsizetype linkCount)
{
    m_waiting -= linkCount;
    report.pending -= linkCount;
    if (report.pending > 0)
        return;
    m_context.catalog.refresh();
    emit finished(report);
}

void LinkOperations::cancel()
{
    for (const std::deque<Call> calls = std::exchange(m_calls, {}); const Call &call : calls) {
        call.report->cancelled += call.linkCount;
        settle(*call.report, call.linkCount);
    }
}

void LinkOperations::edit(const QList<LinkEdit> &edits, const QString &remark)
{
    enqueueEdits(std::make_shared<Report>(Report{.operation = Operation::Edit, .remark = remark}), edits,
                 services::PastDates::Refused);
    start();
}

void LinkOperations::revert(const QList<LinkEdit> &edits)
{
    enqueueEdits(std::make_shared<Report>(Report{Operation::Edit}), edits, services::PastDates::Allowed);
    start();
}

void LinkOperations::duplicate(const QList<LinkEdit> &copies)
{
    QList<LinkCopy> drafts;
    for (const LinkEdit &copy : copies)
        drafts.append(LinkCopy::of(copy.link, copy.settings));
    enqueueCopies(std::make_shared<Report>(Report{Operation::Duplicate}), drafts);
    start();
}

void LinkOperations::repeat(const QList<LinkEdit> &moves, const QList<LinkCopy> &copies)
{
    m_moves = moves;
    m_copies = copies;
    finishRepeat({});
}

void LinkOperations::finishRepeat(const Report &earlier)
{
    const auto report =
        std::make_shared<Report>(Report{.operation = Operation::Repeat, .reversals = earlier.reversals});
    report->canBeUndone = m_context.can(services::Ability::Restore);
    std::ranges::transform(earlier.reversals, std::back_inserter(report->done),
                           [](const LinkEdit &edit) { return edit.link.code; });
    const QSet moved(report->done.cbegin(), report->done.cend());
    m_moves.removeIf([&](const LinkEdit &edit) { return moved.contains(edit.link.code); });
    enqueueEdits(report, m_moves, services::PastDates::Refused);
    enqueueCopies(report, m_copies);
    start();
}

void LinkOperations::undo(const Report &report)
{
    using enum Operation;
    static constexpr std::array opposites{Resume, Pause, Restore, Delete, TakeBack, Delete, TakeBack};
    const Operation opposite = opposites.at(static_cast<std::size_t>(report.operation));
    if (opposite != TakeBack) {
        send({.operation = opposite, .isUndo = true}, report.done);
        return;
    }
    const auto undoing = std::make_shared<Report>(Report{.operation = TakeBack, .canBeUndone = false, .isUndo = true});
    if (report.operation == Repeat)
        undoing->remark = tr("The campaign stays, and the new aliases stay taken.");
    enqueueEdits(undoing, withPresentCampaigns(report.reversals, m_context.catalog), services::PastDates::Allowed);
    enqueueStates(undoing, Delete, report.made);
    start();
}

void LinkOperations::send(const Report &fresh, const QStringList &codes)
{
    const auto report = std::make_shared<Report>(fresh);
    report->canBeUndone = fresh.operation != Operation::Delete || m_context.can(services::Ability::Restore);
    enqueueStates(report, fresh.operation, codes);
    start();
}

} // namespace linkdesk::features
