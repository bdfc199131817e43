#pragma once

#include "models/views/view_context.h"

namespace linkdesk::views {

/// Pauses, deletes and restores links, any number at once, and says what came of it and how to undo it.
class LinkOperations : public QObject
{
    Q_OBJECT

public:
    enum class Operation : quint8 { Pause, Resume, Delete, Restore };

    struct Report
    {
        Operation operation = Operation::Pause;
        QStringList done;
        qsizetype failed = 0;
        QString firstFailure;

        QString heading() const;
        QString detail() const;
    };

    explicit LinkOperations(const ViewContext &context, QObject *parent = nullptr);

    static bool appliesTo(Operation operation, const links::Link &link);

    /// Leaves out the links that it would not change, so that undoing it does not change them either.
    void apply(Operation operation, const QList<links::Link> &links);
    void undo(const Report &report);

signals:
    void finished(const linkdesk::views::LinkOperations::Report &report);

private:
    void send(Operation operation, const QStringList &codes);

    const ViewContext &m_context;
};

} // namespace linkdesk::views
