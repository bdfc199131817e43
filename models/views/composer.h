#pragma once

#include "models/views/field_verdicts.h"
#include "models/views/view_context.h"

#include <QTimer>

namespace linkdesk::views {

/// The state of the form for a new or an edited link: what was typed, what to say about it, and sending it.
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
    /// The link that is being edited, as it was read.
    const std::optional<links::Link> &editedLink() const { return m_editedLink; }
    bool isSending() const { return m_sending.isPending(); }

    /// What was typed for this same link stays.
    void edit(const links::Link &link);
    /// Starts a new link with the settings of this one, but for an end that has passed.
    void duplicate(const links::Link &link);

    void setInput(const Input &input);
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
    void saved(const linkdesk::links::Link &link, bool isNew);

private:
    void clear();
    void load(const links::LinkSettings &settings);
    bool keepsLoadedExpiry() const { return m_input.expiry == m_loadedExpiry; }
    Verdict expiryVerdict() const;
    void takeInColleaguesEdit(const links::Link &theirs);
    void edited();
    void checkAlias();
    links::LinkDraft draft() const;
    void onAnswer(const services::ServiceResult<links::Link> &result);

    const ViewContext &m_context;
    Input m_input;
    std::optional<links::Link> m_editedLink;
    /// What the form started from. The settings that it has no field for, or whose field is untouched, come from here.
    links::LinkSettings m_loaded;
    links::ExpiryChoice m_loadedExpiry;
    QTimer m_typingPause;
    services::LatestCall m_aliasCheck{this};
    services::LatestCall m_sending{this};
    std::optional<links::AliasAvailability> m_availability;
    std::optional<services::ServiceError> m_refusal;
    /// The draft that was sent last. Sending it again reuses its key, so a lost answer cannot make two links.
    links::LinkDraft m_sentDraft;
    QString m_idempotencyKey;
};

} // namespace linkdesk::views
