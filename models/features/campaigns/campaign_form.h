#pragma once

#include "models/features/common/field_verdicts.h"
#include "models/features/common/typed_counts.h"
#include "models/features/links/link_operations.h"

namespace linkdesk::features {

/// The state of the form for a new or an edited campaign.
class CampaignForm : public QObject
{
    Q_OBJECT

public:
    struct Input
    {
        QString name;
        /// Both are in the campaign's zone.
        links::ExpiryChoice start;
        links::ExpiryChoice end;
        TypedText fallback;
        /// The campaign's zone, while this computer does not know it and no other has been picked.
        QString unknownZone;
        bool movesOwnEnds = false;
        bool holdsLinks = false;
        /// Names, with commas between them.
        TypedText languages;
        QString mustContain;
        TypedCounts sent;

        bool operator==(const Input &) const = default;
    };

    struct Feedback
    {
        Verdict name;
        Verdict zone;
        Verdict start;
        Verdict end;
        Verdict fallback;
        Verdict languages;
        Verdict mustContain;
        Verdict sent;
        /// Once the end is changed: the links that it will not reach, as they have one of their own.
        QList<links::Link> ownEnds;
        bool canMoveOwnEnds = false;
        /// Where links do not follow a campaign by themselves: those that had its end, and will be given the new one.
        QList<links::Link> followers;
        QString failure;
        QString obstacle;
        /// Whether saving would stop links or bring ended ones back, which a stray Enter must not do.
        bool switchesLinks = false;
    };

    explicit CampaignForm(const ViewContext &context, QObject *parent = nullptr);

    /// One with no id is new. What was typed for this same campaign stays.
    void load(const links::Campaign &campaign);
    const links::Campaign &campaign() const { return m_campaign; }
    const Input &input() const { return m_input; }
    void setInput(const Input &input);
    Feedback feedback() const;
    bool isChanged() const { return m_input != m_loaded; }
    bool isSending() const { return m_sending.isPending(); }

    void submit();

signals:
    void changed();
    /// With the edits that make its links end with it, if that was asked for.
    void saved(const linkdesk::links::Campaign &campaign, const QList<linkdesk::features::LinkEdit> &edits);

private:
    links::CampaignSettings settings() const;
    void findLinks();
    void judgeLinks(std::optional<Instant> end, Feedback &feedback) const;
    QString pastEndText() const;
    /// How many links that have ended would work again with this end.
    qint64 revivedBy(std::optional<Instant> end) const;
    void judgeHold(const links::CampaignSettings &next, Feedback &feedback) const;
    StatusMessage renamingNote() const;

    const ViewContext &m_context;
    links::Campaign m_campaign;
    Input m_input;
    Input m_loaded;
    /// By id, what was typed for other campaigns, with the two that it started from.
    QHash<qint64, std::tuple<links::Campaign, Input, Input>> m_drafts;
    services::LatestCall m_sending{this};
    services::LatestCall m_finding{this};
    std::optional<services::ServiceResult<QList<links::Link>>> m_links;
    std::optional<services::ServiceError> m_refusal;
};

} // namespace linkdesk::features
