#pragma once

#include "models/views/view_context.h"

namespace linkdesk::views {

/// A link as it was read, and the settings that it is to have.
struct LinkEdit
{
    links::Link link;
    links::LinkSettings settings;
};

/// Changes links, any number at once, and says what came of it and how to undo it.
class LinkOperations : public QObject
{
    Q_OBJECT

public:
    enum class Operation : quint8 { Pause, Resume, Delete, Restore, Edit, Duplicate };

    struct Report
    {
        Operation operation = Operation::Pause;
        /// The codes that were changed or made.
        QStringList done;
        /// The edits that would undo those that were made.
        QList<LinkEdit> reversals;
        qsizetype failed = 0;
        QString firstFailure;
        QString remark;

        QString heading() const;
        QString detail() const;
    };

    explicit LinkOperations(const ViewContext &context, QObject *parent = nullptr);

    static bool appliesTo(Operation operation, const links::Link &link);
    /// Leaves out the links that it would not change, so that undoing it does not change them either.
    void apply(Operation operation, const QList<links::Link> &links);
    /// A link that someone has changed since it was read is left alone, and reported.
    void edit(const QList<LinkEdit> &edits, const QString &remark = {});
    /// The copies get random codes.
    void duplicate(const QList<links::Link> &links);
    void undo(const Report &report);

signals:
    void finished(const linkdesk::views::LinkOperations::Report &report);

private:
    void send(Operation operation, const QStringList &codes);
    /// The reply for one of so many calls. The last to come finishes the report.
    template <typename T>
    services::Reply<T> replyFor(const std::shared_ptr<Report> &report, const QString &code, qsizetype count,
                                std::function<QString(const T &)> onSuccess);

    const ViewContext &m_context;
};

} // namespace linkdesk::views
