#pragma once

#include "models/features/links/link_feedback.h"

#include <QTimer>

namespace linkdesk::features {

/// The state of the form for a new or an edited link: what was typed, what to say about it, and sending it.
class Composer : public QObject
{
    Q_OBJECT

public:
    explicit Composer(const ViewContext &context, QObject *parent = nullptr);

    const LinkForm &form() const { return m_form; }
    LinkFeedback feedback() const;
    /// The link that is being edited, as it was read.
    const std::optional<links::Link> &editedLink() const { return m_editedLink; }
    /// Whether the form holds a link from the outbox.
    bool isCorrecting() const { return m_corrected.has_value(); }
    bool isSending() const { return m_sending.isPending(); }

    /// What was typed for this same link stays, and it then returns true.
    bool edit(const links::Link &link);
    /// Drops that.
    void editAfresh(const links::Link &link);
    /// Starts a new link with the settings of this one, but for an end that has passed.
    void duplicate(const links::Link &link);
    /// Takes a link from the outbox. It stays there as it was until the form is sent.
    void correct(const services::WaitingLink &waiting);

    /// Sets one field, for those that have no effect on another.
    template <typename T>
    void set(T LinkForm::*field, const T &value)
    {
        m_form.*field = value;
        edited();
    }

    void setForm(const LinkForm &form);
    void setDestination(const QString &text);
    void setAlias(const QString &text);
    void setDomain(const QString &domain);
    void setCampaign(const QString &name);
    void setChannels(const QStringList &names);
    void setRouting(const RoutingForm &routing);
    void endSplit(qsizetype variant);
    void setMoment(links::ExpiryChoice LinkForm::*field, links::ExpiryChoice choice);
    /// The user has moved on from this field.
    void finish(TypedText LinkForm::*field);

    /// Sends the link. If something stands in the way, half-typed fields now say what.
    void submit();

signals:
    void changed();
    void saved(const QList<linkdesk::links::Link> &links, bool areNew);
    /// So many links have gone to the outbox instead.
    void queued(qsizetype count, bool isEdit);

private:
    QList<links::LinkDraft> drafts() const;
    void clear();
    void load(const links::LinkSettings &settings);
    void edited();
    void aliasesEdited();
    void checkAliases();
    /// With what the outbox knows.
    QHash<QString, links::AliasAvailability> availability() const;
    void create();
    /// Looks up the aliases of the links that were not sent, so that none waits for one that is known to be taken.
    void refuseTakenAliases(services::LinkResults results, qsizetype from = 0);
    services::WaitingLink toWaitingLink(const services::KeyedDraft &draft) const;
    void onCreated(const services::LinkResults &results);
    /// Leaves in the form the links whose results are errors.
    void settle(const services::LinkResults &results, const QList<qsizetype> &refused);
    void onEdited(const services::ServiceResult<links::Link> &result);
    void takeInColleaguesEdit(const links::Link &theirs);

    const ViewContext &m_context;
    LinkForm m_form;
    std::optional<links::Link> m_editedLink;
    std::optional<services::WaitingLink> m_corrected;
    /// What the form started from. The settings that it has no field for, or whose field is untouched, come from here.
    links::LinkSettings m_loaded;
    LinkForm m_loadedForm;

    QTimer m_typingPause;
    /// The context of the look-ups that are still wanted.
    std::unique_ptr<QObject> m_aliasChecks;
    services::LatestCall m_sending{this};
    QHash<QString, links::AliasAvailability> m_availability;
    std::optional<services::ServiceError> m_refusal;
    /// The drafts that were sent last. Sending one again reuses its key, so a lost answer cannot make two links.
    QList<services::KeyedDraft> m_sent;
};

} // namespace linkdesk::features
