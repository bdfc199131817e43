#pragma once

#include "models/features/common/view_context.h"

namespace linkdesk::features {

/// The notes on charts and the saved reports of a workspace, which its whole team sees.
class SharedReports : public QObject
{
    Q_OBJECT

public:
    explicit SharedReports(const ViewContext &context);

    bool areOffered() const { return m_context.can(services::Ability::SharedReports); }
    bool canBeChanged() const { return m_context.workspace.allows(services::Ability::SharedReports); }
    void refresh();
    /// In the order of time.
    const QList<reports::ChartNote> &notes() const { return m_notes; }
    const QList<reports::SavedReport> &saved() const { return m_saved; }
    const reports::SavedReport *find(const QString &name) const;

    /// A note with no id is a new one.
    void save(reports::ChartNote note, const services::Reply<Done> &reply);
    void remove(const reports::ChartNote &note, const services::Reply<Done> &reply);
    void save(const reports::SavedReport &report, const services::Reply<Done> &reply);
    void remove(const reports::SavedReport &report, const services::Reply<Done> &reply);
    void saveSent(const links::Campaign &campaign, const QList<links::SentCount> &sent,
                  const services::Reply<Done> &reply);

signals:
    void changed();
    /// A report would now come out otherwise.
    void written();

private:
    services::Reply<Done> thenRefresh(const services::Reply<Done> &reply);

    const ViewContext &m_context;
    services::LatestCall m_notesCall{this};
    services::LatestCall m_savedCall{this};
    QList<reports::ChartNote> m_notes;
    QList<reports::SavedReport> m_saved;
};

} // namespace linkdesk::features
