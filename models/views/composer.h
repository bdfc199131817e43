#pragma once

#include "models/views/field_verdicts.h"
#include "models/views/view_context.h"

#include <QTimer>

namespace linkdesk::views {

/// The state of the form for a new link: what was typed, what to say about it, and sending it.
class Composer : public QObject
{
    Q_OBJECT

public:
    struct Input
    {
        TypedText destination;
        TypedText alias;
        bool isPrivate = false;
        links::ExpiryChoice expiry;
        QString title;
    };

    struct Feedback
    {
        Verdict destination;
        Verdict alias;
        Verdict expiry;
        Verdict title;
        /// The address as it will be stored, once it is valid.
        QString landing;
        /// Why the last attempt failed, if no field is to blame.
        QString failure;
        /// Why the button is off.
        QString obstacle;
    };

    explicit Composer(const ViewContext &context, QObject *parent = nullptr);

    const Input &input() const { return m_input; }
    Feedback feedback() const;
    bool isSending() const { return m_creation.isPending(); }

    void setDestination(const QString &text);
    void finishDestination();
    void setAlias(const QString &text);
    void finishAlias();
    void setPrivate(bool isPrivate);
    void setExpiry(const links::ExpiryChoice &expiry);
    void setTitle(const QString &title);

    /// Sends the link. If something stands in the way, half-typed fields now say what.
    void submit();

signals:
    void changed();
    void created(const linkdesk::links::Link &link);

private:
    void clear();
    void edited();
    void checkAlias();
    links::LinkDraft draft() const;
    void onAnswer(const services::ServiceResult<links::Link> &result);

    const ViewContext &m_context;
    Input m_input;
    QTimer m_typingPause;
    services::LatestCall m_aliasCheck{this};
    services::LatestCall m_creation{this};
    std::optional<links::AliasAvailability> m_availability;
    std::optional<services::ServiceError> m_refusal;
    /// The draft that was sent last. Sending it again reuses its key, so a lost answer cannot make two links.
    links::LinkDraft m_sentDraft;
    QString m_idempotencyKey;
};

} // namespace linkdesk::views
