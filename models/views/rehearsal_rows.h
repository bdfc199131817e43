#pragma once

#include "models/checks/finding.h"
#include "models/views/rehearsal_session.h"
#include "models/views/table_model.h"

#include <QTimer>

namespace linkdesk::views {

/// A rehearsal's links, with what each answers at the clock's time and what its check found.
class RehearsalRows : public TableModel
{
    Q_OBJECT

public:
    enum Column : quint8 { ResultColumn, LinkColumn, AnswerColumn, FindingColumn };

    explicit RehearsalRows(const RehearsalSession &session);

private:
    void rebuild();

    const RehearsalSession &m_session;
    /// The worst come first, but only a whole check moves a row: not the one being worked on.
    QHash<QString, checks::Grade> m_ranks;
    QTimer m_rebuilding;
};

} // namespace linkdesk::views
