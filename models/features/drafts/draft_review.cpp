#include "models/features/drafts/draft_review.h"

#include "models/domain/links/near_names.h"
#include "models/services/rehearsal_links.h"

namespace linkdesk::features {

using services::TraceRequest;

DraftReview::DraftReview(services::Shortener &shortener, services::Tracer &tracer)
    : m_shortener(shortener)
    , m_tracer(tracer)
{
    m_judgingDelay.setSingleShot(true);
    connect(&m_judgingDelay, &QTimer::timeout, this, [this] { m_judging ? judgeSoon() : judge(); });
}

void DraftReview::review(const QList<DraftItem> &items, const DraftSetting &setting, Depth depth,
                         std::chrono::milliseconds delay)
{
    m_items = items;
    m_setting = setting;
    m_depth = depth;
    m_checks = QList<ItemCheck>(items.size(), {.isPending = true});
    m_isRunning = true;
    m_lookup = std::make_unique<CodeLookup>(m_shortener);
    m_lookup->setSeeksCaseTwins(true);
    m_visitor = new PageVisitor(m_tracer);
    m_visitor->setParent(m_lookup.get());
    judge();
    QTimer::singleShot(delay, m_lookup.get(), [this] { lookUpLinks(); });
}

void DraftReview::lookUpLinks()
{
    QStringList codes;
    for (const DraftItem &item : std::as_const(m_items)) {
        if (!item.code.isEmpty() && !m_evidence.codes.contains(item.code))
            codes.append(item.code);
    }
    codes.removeDuplicates();
    lookUp(codes, [this, codes] {
        // A visitor also reaches an alias that is written in another case.
        QStringList twins;
        for (const QString &code : codes)
            twins.append(m_lookup->caseTwinOf(code));
        twins.removeAll(QString());
        lookUp(m_lookup->failure().isEmpty() ? twins : QStringList(), [this, codes] { takeLinks(codes); });
    });
}

void DraftReview::setTags(const DraftTags &tags)
{
    if (std::exchange(m_setting.tags, tags) != tags)
        judgeSoon();
}

void DraftReview::cancel()
{
    if (m_lookup)
        stopAsking();
}

void DraftReview::forget()
{
    m_evidence = {};
}

void DraftReview::lookUp(const QStringList &codes, const std::function<void()> &then)
{
    if (!codes.isEmpty())
        m_lookup->request(codes);
    // Later in either case, as what follows may destroy the look-up.
    const auto goOn = [this, then] { QTimer::singleShot(0, m_lookup.get(), then); };
    if (m_lookup->isBusy())
        connect(m_lookup.get(), &CodeLookup::finished, m_lookup.get(), goOn, Qt::SingleShotConnection);
    else
        goOn();
}

void DraftReview::takeLinks(const QStringList &codes)
{
    // Another maker's domain may be shared, and an offline copy may be behind.
    const bool knowsAll = m_shortener.can(services::Ability::ListAllLinks)
                          && m_shortener.capabilities().serviceName.isEmpty() && !m_shortener.outage();
    QStringList unknown;
    for (const QString &code : codes) {
        CodeAnswer &answer = m_evidence.codes[code];
        const QString twinCode = m_lookup->caseTwinOf(code);
        const links::Link *twin = m_lookup->holderOf(twinCode);
        if (const links::Link *link = m_lookup->holderOf(code)) {
            answer.link = *link;
        } else if (twin != nullptr) {
            (twin->codeKind == links::CodeKind::Alias && !twin->foreign ? answer.link : answer.nearest) = *twin;
        } else if (!m_lookup->hasAsked(code) || (!twinCode.isEmpty() && !m_lookup->hasAsked(twinCode))) {
            answer.doubt = m_lookup->failure();
        } else {
            answer.doubt = knowsAll ? QString() : tr("It is not among the links known here. Open it in a browser.");
            unknown.append(code);
        }
    }
    if (unknown.isEmpty())
        startTracing();
    else
        findNearest(unknown);
}

void DraftReview::findNearest(const QStringList &unknown)
{
    // Whoever mistypes more codes than this has another problem.
    constexpr qsizetype maxSought = 200;
    const auto match = [sought = unknown.mid(0, maxSought)](const QList<links::Link> &candidates) {
        QStringList codes;
        std::ranges::transform(candidates, std::back_inserter(codes), &links::Link::code);
        QHash<QString, links::Link> nearest;
        for (const QString &code : sought) {
            if (const qsizetype index = codes.indexOf(links::nearestName(code, codes)); index >= 0)
                nearest.insert(code, candidates[index]);
        }
        return nearest;
    };
    const auto take = [this](const QHash<QString, links::Link> &nearest) {
        for (auto entry = nearest.begin(); entry != nearest.end(); ++entry)
            m_evidence.codes[entry.key()].nearest = *entry;
        startTracing();
    };
    m_shortener.listLinks({.limit = links::LinkQuery::maxLimit / 2},
                          {m_lookup.get(), [this, match, take](const services::ServiceResult<links::LinkPage> &page) {
                               const QList<links::Link> newest = page ? page->items : QList<links::Link>();
                               m_worker.run([match, newest] { return match(newest); }, m_lookup.get(), take);
                           }});
}

void DraftReview::startTracing()
{
    if (m_depth == Depth::Links) {
        stopAsking();
        return;
    }
    judgeSoon();
    m_worker.run([items = m_items, setting = m_setting,
                  evidence = m_evidence] { return questionsFor(items, setting, evidence); },
                 m_lookup.get(),
                 [this](const QList<Question> &questions) {
                     m_questions = questions;
                     m_underWay = 0;
                     traceMore();
                 });
}

QList<DraftReview::Question> DraftReview::questionsFor(const QList<DraftItem> &items, const DraftSetting &setting,
                                                       const DraftEvidence &evidence)
{
    QList<Question> questions;
    DraftEvidence covered = evidence;
    const auto ask = [&](DraftEvidence::Traces DraftEvidence::*answers, const QString &key, const VisitPlan &plan) {
        if (key.isEmpty() || (covered.*answers).contains(key))
            return;
        (covered.*answers).insert(key, {});
        questions.append({answers, key, plan});
    };
    const auto once = [&setting](const QString &url, TraceRequest::Start start) {
        return VisitPlan{{.url = url}, {{url, start, setting.personas.value(0)}}};
    };
    // Its footer and its social icons are no pages of the campaign, so only short links must have the campaign's text.
    const Audience readers{setting.personas, setting.tags.campaign.languages};
    for (const DraftItem &item : items) {
        if (const std::optional<links::Link> link = evidence.codes.value(item.code).link) {
            for (const QList<VisitPlan> plans = setting.plansFor(*link); const VisitPlan &plan : plans)
                ask(&DraftEvidence::pages, plan.key(), plan);
            ask(&DraftEvidence::pages, setting.fallbackOf(*link), planForPage(setting.fallbackOf(*link), readers));
            if (setting.asksRealLinks)
                ask(&DraftEvidence::realLinks, link->shortUrl, once(link->shortUrl, TraceRequest::Start::RealLink));
        } else if (item.target == DraftItem::Target::Page && item.isPicture()) {
            ask(&DraftEvidence::pictures, item.url, once(item.url, TraceRequest::Start::File));
        } else if (item.target == DraftItem::Target::Page && !item.isSuspect()) {
            const bool getsTags = item.canBeShortened() && !setting.tags.channel.name.isEmpty();
            ask(&DraftEvidence::longLinks, item.url,
                planForPage(getsTags ? setting.tags.settingsFor(item).longUrl : item.url, readers));
        }
    }
    return questions;
}

void DraftReview::traceMore()
{
    // The tracer spares each host. This only keeps the number of open connections within reason.
    constexpr qsizetype maxAtOnce = 16;
    for (; m_underWay < maxAtOnce && !m_questions.isEmpty(); ++m_underWay) {
        const Question question = m_questions.takeFirst();
        m_visitor->visitAll(question.plan, [this, question](const Visits &visits) {
            (m_evidence.*question.answers).insert(question.key, visits);
            m_evidence.isOnline =
                m_evidence.isOnline || std::ranges::any_of(visits.traces, &services::Trace::provesOnline);
            --m_underWay;
            judgeSoon();
            traceMore();
        });
    }
    if (m_underWay == 0)
        stopAsking();
}

void DraftReview::stopAsking()
{
    m_lookup.reset();
    judge();
}

void DraftReview::judgeSoon()
{
    // The more items there are, the longer they take, and the less often they are judged.
    if (!m_judgingDelay.isActive())
        m_judgingDelay.start(30 + static_cast<int>(m_items.size() / 5));
}

void DraftReview::judge()
{
    m_judgingDelay.stop();
    m_judging = std::make_unique<QObject>();
    m_worker.run(
        [items = m_items, setting = m_setting, evidence = m_evidence] { return checksOf(items, setting, evidence); },
        m_judging.get(),
        [this, isFinal = m_lookup == nullptr](const QList<ItemCheck> &checks) {
            m_judging.reset();
            m_checks = checks;
            const bool finishes = isFinal && std::exchange(m_isRunning, false);
            emit changed();
            if (finishes)
                emit finished();
        });
}

} // namespace linkdesk::features
