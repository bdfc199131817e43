#pragma once

#include "models/features/rehearsal/rehearsal_session.h"

#include <QTimer>

namespace linkdesk::features {

/// Keeps a trace of one rehearsed link that fits the clock and the chosen visitor.
///
/// It never contradicts the link's row. Where the check has made the same visit, that is the one shown. If a new one
/// comes out otherwise, the link is checked again.
class LinkInspector : public QObject
{
    Q_OBJECT

public:
    struct Choice
    {
        services::Persona persona = services::Persona::IPhone;
        QString language;
        /// The name of a destination that the visitor is to be sent to. Empty leaves it to the rules.
        QString destination;

        bool operator==(const Choice &) const = default;
    };

    LinkInspector(RehearsalSession &session, services::Tracer &tracer);

    /// It begins with the visit that shows the worst finding. An empty code stands for none.
    void inspect(const QString &code);
    const Choice &choice() const { return m_choice; }
    void choose(const Choice &choice);
    /// Visits anew, even if the check has.
    void retrace();

    const QString &code() const { return m_code; }
    const links::Link *link() const { return m_session.rehearsed().find(m_code); }
    QStringList languages() const;
    /// Those that somebody reaches, by name and as a sentence. Empty for a link that has only one.
    QList<std::pair<QString, QString>> destinations() const;
    /// Empty while it is under way.
    const std::optional<services::Trace> &trace() const { return m_trace; }
    /// When the check made that visit, if it is not a new one.
    std::optional<Instant> checkedAt() const { return m_checkedAt; }
    /// The picture of its page's card, once that has been asked for. Its body is empty if there was none to be had.
    const std::optional<services::Trace> &picture() const { return m_picture; }
    /// What this trace shows and the link's check does not, as it was made at another time or as another visitor.
    QList<Finding> ownFindings() const;

signals:
    void changed();
    void pictureChanged();

private:
    /// All that a trace depends on.
    struct Situation
    {
        links::LinkState state;
        services::Persona persona;
        QString language;
        QString destination;

        bool operator==(const Situation &) const = default;
    };

    services::TraceRequest request() const;
    std::optional<Situation> situation() const;
    /// The check's visit in this situation, or null.
    const services::Trace *checkedTrace() const;
    void follow();
    void restart(bool mayUseCheck);
    void start();
    void take(const services::Trace &trace);
    bool contradictsCheck() const;

    RehearsalSession &m_session;
    services::Tracer &m_tracer;
    QString m_code;
    Choice m_choice;
    std::optional<Situation> m_traced;
    std::optional<services::Trace> m_trace;
    std::optional<Instant> m_checkedAt;
    std::optional<services::Trace> m_picture;
    std::unique_ptr<PageVisitor> m_visitor;
    /// Arrowing through the list should not visit every page on the way.
    QTimer m_delay;
};

} // namespace linkdesk::features
