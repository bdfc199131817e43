#pragma once

#include "models/core/worker.h"
#include "models/features/common/code_lookup.h"
#include "models/features/drafts/item_check.h"
#include "models/features/rehearsal/page_visitor.h"

namespace linkdesk::features {

/// Checks a draft's items: looks up its short links, follows its addresses, and judges them on another thread.
class DraftReview : public QObject
{
    Q_OBJECT

public:
    enum class Depth : quint8 {
        /// Only the service is asked.
        Links,
        Pages,
    };

    DraftReview(services::Shortener &shortener, services::Tracer &tracer);

    /// Asks only for what is not known from earlier reviews, and only after the delay.
    void review(const QList<DraftItem> &items, const DraftSetting &setting, Depth depth,
                std::chrono::milliseconds delay = {});
    /// Judges the same evidence for another campaign or channel.
    void setTags(const DraftTags &tags);
    /// Stops asking, and keeps what is known.
    void cancel();
    void forget();

    bool isRunning() const { return m_isRunning; }
    /// One for each item. They follow the evidence with a short delay.
    const QList<ItemCheck> &checks() const { return m_checks; }

signals:
    void changed();
    /// The checks have all the evidence.
    void finished();

private:
    struct Question
    {
        DraftEvidence::Traces DraftEvidence::*answers;
        QString key;
        VisitPlan plan;
    };

    void lookUpLinks();
    void lookUp(const QStringList &codes, const std::function<void()> &then);
    void takeLinks(const QStringList &codes);
    void findNearest(const QStringList &unknown);
    void startTracing();
    static QList<Question> questionsFor(const QList<DraftItem> &items, const DraftSetting &setting,
                                        const DraftEvidence &evidence);
    void traceMore();
    void stopAsking();
    void judgeSoon();
    void judge();

    services::Shortener &m_shortener;
    services::Tracer &m_tracer;
    QList<DraftItem> m_items;
    DraftSetting m_setting;
    Depth m_depth = Depth::Links;
    DraftEvidence m_evidence;
    QList<ItemCheck> m_checks;
    bool m_isRunning = false;

    /// Exists while there is something to ask, and is the context of every such call.
    std::unique_ptr<CodeLookup> m_lookup;
    /// A child of that.
    PageVisitor *m_visitor = nullptr;
    QList<Question> m_questions;
    qsizetype m_underWay = 0;
    QTimer m_judgingDelay;
    /// The context of the judgement that is under way.
    std::unique_ptr<QObject> m_judging;
    Worker m_worker;
};

} // namespace linkdesk::features
