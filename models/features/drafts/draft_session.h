#pragma once

#include "models/features/common/field_verdicts.h"
#include "models/features/common/view_context.h"
#include "models/features/drafts/draft_review.h"
#include "models/features/drafts/draft_shortening.h"
#include "models/features/drafts/sms_cost.h"
#include "models/features/rehearsal/page_news.h"

namespace linkdesk::features {

/// The state of the Drafts page: one draft, what its links are for, which are ticked, and what was found.
class DraftSession : public QObject
{
    Q_OBJECT

public:
    explicit DraftSession(const ViewContext &context);

    /// Both check the draft at once.
    void openFile(const QString &path);
    void paste(const QString &text, const QString &html = {});
    /// Fetches no page until it is told to, as its addresses may be half typed.
    void type(const QString &text);
    /// Never fetches a page, as its addresses are made up.
    void openSample();

    bool isReading() const { return m_reading != nullptr; }
    const Draft &draft() const { return m_content.draft; }
    /// Empty for a draft that was pasted or typed.
    const QString &fileName() const { return m_content.fileName; }
    bool isSample() const { return m_content.origin == Origin::Sample; }
    /// Other drafts are changed only in their addresses, as a text field would not keep their bytes.
    bool isEditable() const;
    const QList<DraftItem> &items() const { return m_content.items; }
    const DraftReview &review() const { return m_review; }
    /// Nothing for a draft that is no SMS.
    SmsCost smsCost() const;

    const QString &campaign() const { return m_campaign; }
    /// The one that was picked, or else one that suits the draft.
    QString channel() const;
    void setCampaign(const QString &name);
    void setChannel(const QString &name);
    const Verdict &campaignVerdict() const { return m_campaignVerdict; }

    bool isTicked(qsizetype item) const;
    void setTicked(qsizetype item, bool isTicked);
    qsizetype tickedCount() const;
    /// Whether shortening this draft put the item's short link in.
    bool isJustShortened(const DraftItem &item) const { return m_content.intendedUrls.contains(item.first.address); }
    /// What such a link was made for.
    QString longUrlOf(const DraftItem &item) const { return m_content.intendedUrls.value(item.first.address); }
    /// Why the service made no link for it, or nothing.
    QString refusalOf(const DraftItem &item) const { return m_refusals.value(keyOf(item)); }

    /// Whether its checks go beyond what the service knows.
    bool fetchesPages() const { return m_content.depth == DraftReview::Depth::Pages; }
    void checkAgain();
    /// Why the ticked links cannot be shortened yet, or nothing.
    QString obstacle() const;
    void shorten();
    /// Null unless it is under way.
    const DraftShortening *shortening() const { return m_shortening.get(); }
    bool isCancellable() const { return m_shortening || (fetchesPages() && m_review.isRunning()); }
    /// Stops the shortening, or else the check.
    void cancel();

    /// Puts another address in each of the item's places.
    void setAddress(qsizetype item, const QString &typed);
    /// The items whose addresses have an ItemCheck::repair().
    qsizetype damagedCount() const { return repairs().size(); }
    void mendAll();
    bool canUndo() const { return m_previous.has_value() && !m_shortening; }
    /// Brings back the draft as it was before it was last replaced, mended or shortened. Links that were made stay.
    void undo();

signals:
    /// Another draft is about to take the place of this one.
    void aboutToOpen();
    /// There are other items now.
    void draftChanged();
    void changed();
    void shortened(qsizetype count);
    void mended();
    void pagesFound(const linkdesk::features::PageNews &news);
    void failed(const QString &heading, const QString &reason);

private:
    enum class Change : quint8 { Opened, Typed, Mended, Shortened };
    enum class Origin : quint8 { Typed, Opened, Sample };

    struct Content
    {
        Draft draft;
        QList<DraftItem> items;
        QString fileName;
        Origin origin = Origin::Typed;
        DraftReview::Depth depth = DraftReview::Depth::Links;
        /// These two are set once it has been shortened.
        QString textWithLongLinks;
        QHash<QString, QString> intendedUrls;
    };

    static QStringList keyOf(const DraftItem &item) { return {item.first.address, item.first.text}; }
    /// `content` has all but the draft and its items, which `read` gets on the worker's thread.
    void load(Change change, const Content &content, const std::function<Result<Draft>()> &read);
    void take(Change change, const Content &content);
    void startReview(std::chrono::milliseconds delay = {});
    void onShorteningFinished();
    void onReviewFinished();
    /// Both by the index of the item.
    QMap<qsizetype, QString> repairs() const;
    void setAddresses(const QMap<qsizetype, QString> &addresses);
    QList<DraftItem> tickedItems() const;
    DraftTags tags() const;
    void retag();

    const ViewContext &m_context;
    Content m_content;
    std::optional<Content> m_previous;
    QString m_campaign;
    Verdict m_campaignVerdict;
    QString m_channel;
    /// The ticks that differ from the default, and the service's refusals, by keyOf().
    QHash<QStringList, bool> m_ticks;
    QHash<QStringList, QString> m_refusals;

    DraftReview m_review;
    std::unique_ptr<DraftShortening> m_shortening;
    /// The context of the reading that is under way.
    std::unique_ptr<QObject> m_reading;
    Worker m_reader;
};

} // namespace linkdesk::features
