#pragma once

#include "models/features/common/table_model.h"
#include "models/features/rehearsal/finding.h"
#include "models/features/rehearsal/rehearsal_session.h"

#include <QTimer>

namespace linkdesk::features {

/// A rehearsal's links, with what each answers at the clock's time and what its check found.
class RehearsalRows : public TableModel
{
    Q_OBJECT

public:
    enum Column : quint8 { ResultColumn, LinkColumn, AnswerColumn, FindingColumn, LandingColumn };

    explicit RehearsalRows(const RehearsalSession &session);

    /// "All results", and then what each row can be.
    static QStringList filterCaptions();
    /// Keeps the rows that have the text anywhere, and the result with that index among the captions.
    void setFilter(const QString &search, int result);

private:
    void rebuild();

    const RehearsalSession &m_session;
    /// The worst come first, but only a whole check moves a row: not the one being worked on.
    QHash<QString, Grade> m_ranks;
    QTimer m_rebuilding;
    QString m_search;
    int m_result = 0;
};

} // namespace linkdesk::features
