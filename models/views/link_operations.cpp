#include "models/views/link_operations.h"

#include "models/views/wording.h"

namespace linkdesk::views {

using Operation = LinkOperations::Operation;

QString LinkOperations::Report::heading() const
{
    if (done.isEmpty())
        return tr("Nothing was changed");
    // In the order of Operation.
    const QStringList ofOne{tr("Paused /%1"), tr("Resumed /%1"), tr("Deleted /%1"), tr("Restored /%1")};
    const QStringList ofMany{tr("Paused %1 links"), tr("Resumed %1 links"), tr("Deleted %1 links"),
                             tr("Restored %1 links")};
    const auto index = static_cast<qsizetype>(operation);
    return done.size() == 1 ? ofOne[index].arg(done.first()) : ofMany[index].arg(numberText(done.size()));
}

QString LinkOperations::Report::detail() const
{
    if (failed > 1)
        return tr("%1 links failed. The first was %2").arg(numberText(failed), firstFailure);
    if (failed == 1)
        return firstFailure;
    return operation == Operation::Pause || operation == Operation::Delete
               ? tr("Visitors now see “no longer available”.")
               : QString();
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
    send(operation, codes);
}

void LinkOperations::undo(const Report &report)
{
    static constexpr std::array opposites{Operation::Resume, Operation::Pause, Operation::Restore, Operation::Delete};
    send(opposites.at(static_cast<std::size_t>(report.operation)), report.done);
}

void LinkOperations::send(Operation operation, const QStringList &codes)
{
    const auto report = std::make_shared<Report>(Report{operation});
    for (const QString &code : codes) {
        const services::Reply<Done> reply(this, [this, report, code, count = codes.size()](const auto &result) {
            if (result)
                report->done.append(code);
            else if (report->failed++ == 0)
                report->firstFailure = tr("/%1: %2").arg(code, result.error().message);
            if (report->done.size() + report->failed == count)
                emit finished(*report);
        });
        if (operation == Operation::Pause || operation == Operation::Resume)
            m_context.shortener().setPaused(code, operation == Operation::Pause, reply);
        else
            m_context.shortener().setDeleted(code, operation == Operation::Delete, reply);
    }
}

} // namespace linkdesk::views
