#include "models/features/reports/subject_search.h"

namespace linkdesk::features {

SubjectSearch::SubjectSearch(const ViewContext &context, bool offersEverything)
    : m_context(context)
    , m_offersEverything(offersEverything)
{
    connect(&context.catalog, &Catalog::changed, this, &SubjectSearch::changed);
}

void SubjectSearch::search(const QString &typed)
{
    m_text = typed.simplified();
    m_links.clear();
    emit changed();

    const QString words = QString(m_text).remove(m_context.rules().baseUrl);
    m_context.shortener().listLinks(
        {.search = words.mid(words.startsWith(u'/') ? 1 : 0), .sortKey = links::SortKey::Clicks, .limit = 20},
        m_call.reply<links::LinkPage>([this](const auto &page) {
            m_links = page ? page->items : QList<links::Link>();
            emit changed();
        }));
}

QList<ReportSession::NamedSubject> SubjectSearch::choices() const
{
    QList<ReportSession::NamedSubject> found;
    if (m_offersEverything && ReportSession::tr("All links").contains(m_text, Qt::CaseInsensitive))
        found.append({{}, ReportSession::tr("All links")});
    for (const links::Campaign &campaign : m_context.catalog.campaigns()) {
        if (campaign.settings.name.contains(m_text, Qt::CaseInsensitive))
            found.append({clicks::Subject::campaign(campaign.id), campaign.settings.name});
    }
    for (const links::Link &link : m_links)
        found.append({clicks::Subject::link(link.code),
                      u'/' + link.code + (link.settings.title.isEmpty() ? QString() : u" · "_s + link.settings.title)});
    return found;
}

} // namespace linkdesk::features
