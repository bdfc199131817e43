#include "models/features/reports/shared_reports.h"

#include <QUuid>

namespace linkdesk::features {

using reports::ChartNote;
using reports::SavedReport;

SharedReports::SharedReports(const ViewContext &context)
    : m_context(context)
{}

void SharedReports::refresh()
{
    if (!areOffered())
        return;
    m_context.shortener().listNotes(m_notesCall.reply<QList<ChartNote>>([this](auto notes) {
        if (!notes)
            return;
        std::ranges::stable_sort(*notes, {}, &ChartNote::at);
        if (std::exchange(m_notes, *notes) != *notes)
            emit changed();
    }));
    m_context.shortener().listReports(m_savedCall.reply<QList<SavedReport>>([this](const auto &saved) {
        if (saved && std::exchange(m_saved, *saved) != *saved)
            emit changed();
    }));
}

const SavedReport *SharedReports::find(const QString &name) const
{
    const auto found = std::ranges::find(m_saved, nameKey(name.simplified()),
                                         [](const SavedReport &one) { return nameKey(one.name); });
    return found == m_saved.end() ? nullptr : &*found;
}

services::Reply<Done> SharedReports::thenRefresh(const services::Reply<Done> &reply)
{
    return reply.through(this, [this, reply](const services::ServiceResult<Done> &done) {
        refresh();
        emit written();
        reply(done);
    });
}

void SharedReports::save(ChartNote note, const services::Reply<Done> &reply)
{
    if (note.id.isEmpty())
        note.id = QUuid::createUuid().toString(QUuid::Id128);
    m_context.shortener().saveNote(note, thenRefresh(reply));
}

void SharedReports::remove(const ChartNote &note, const services::Reply<Done> &reply)
{
    m_context.shortener().deleteNote(note.id, thenRefresh(reply));
}

void SharedReports::save(const SavedReport &report, const services::Reply<Done> &reply)
{
    m_context.shortener().saveReport(report, thenRefresh(reply));
}

void SharedReports::remove(const SavedReport &report, const services::Reply<Done> &reply)
{
    m_context.shortener().deleteReport(report.name, thenRefresh(reply));
}

void SharedReports::saveSent(const links::Campaign &campaign, const QList<links::SentCount> &sent,
                             const services::Reply<Done> &reply)
{
    links::CampaignSettings settings = campaign.settings;
    settings.sent = sent;
    m_context.shortener().saveCampaign(campaign, settings,
                                       reply.after<links::Campaign>(this, [this, reply](const links::Campaign &saved) {
                                           m_context.catalog.take(saved);
                                           emit written();
                                           reply(Done());
                                       }));
}

} // namespace linkdesk::features
