#include "models/features/rehearsal/link_inspector.h"

#include "models/features/common/routing_wording.h"
#include "models/features/rehearsal/trace_findings.h"

#include <QUrl>

namespace linkdesk::features {

using services::Trace;
using services::TraceRequest;

LinkInspector::LinkInspector(RehearsalSession &session, services::Tracer &tracer)
    : m_session(session)
    , m_tracer(tracer)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &LinkInspector::start);
    connect(&session, &RehearsalSession::momentChanged, this, &LinkInspector::follow);
    connect(&session, &RehearsalSession::changed, this, &LinkInspector::follow);
    connect(&session, &RehearsalSession::recopied, this, [this] { restart(true); });
    connect(&session.run(), &CheckRun::finished, this, [this] {
        if (const LinkCheck *result = m_session.run().resultOf(m_code); result != nullptr && result->trace() != nullptr)
            inspect(m_code);
    });
}

void LinkInspector::inspect(const QString &code)
{
    m_code = code;
    m_choice = {.language = languages().value(0)};
    const LinkCheck *result = m_session.run().resultOf(code);
    if (const Trace *shown = result != nullptr ? result->trace() : nullptr) {
        m_choice = {shown->persona, shown->language};
        for (const Visits &visits : result->visits) {
            if (visits.destination.url == result->findings.value(0).url && !destinations().isEmpty())
                m_choice.destination = visits.destination.name;
        }
    }
    restart(true);
}

void LinkInspector::choose(const Choice &choice)
{
    m_choice = choice;
    restart(true);
}

void LinkInspector::retrace()
{
    restart(false);
}

QStringList LinkInspector::languages() const
{
    if (link() == nullptr)
        return {};
    QStringList all = m_session.run().audienceOf(*link()).languages;
    for (const links::Rule &rule : link()->settings.rules)
        all += rule.when.languages;
    all.removeDuplicates();
    return all;
}

QList<std::pair<QString, QString>> LinkInspector::destinations() const
{
    QList<std::pair<QString, QString>> all;
    if (link() == nullptr || links::destinationUrlsOf(link()->settings).size() == 1)
        return all;
    for (const auto plans = plansForLink(*link(), {}, std::min(m_session.moment(), m_session.run().launch()));
         const VisitPlan &plan : plans)
        all.append(
            {plan.destination.name, audienceText(link()->settings, plan.destination, m_session.rehearsed().zone)});
    return all;
}

TraceRequest LinkInspector::request() const
{
    const QString copy = m_session.rehearsal().urlOf(m_code);
    if (!m_choice.destination.isEmpty()) {
        for (const auto plans = plansForLink(*link(), {{m_choice.persona}, {m_choice.language}},
                                             std::min(m_session.moment(), m_session.run().launch()), copy);
             const VisitPlan &plan : plans) {
            if (plan.destination.name == m_choice.destination)
                return plan.requests.first();
        }
    }
    const links::Visitor visitor{
        .os = osOf(m_choice.persona), .language = m_choice.language.toLower().toStdString(), .at = m_session.moment()};
    return {.url = copy, .persona = m_choice.persona, .language = m_choice.language, .visitor = visitor};
}

std::optional<LinkInspector::Situation> LinkInspector::situation() const
{
    if (m_code.isEmpty() || link() == nullptr || m_session.loading() != Loading::Done)
        return std::nullopt;
    const TraceRequest wanted = request();
    return Situation{services::stateAt(*link(), m_session.moment()), wanted.persona, wanted.language,
                     links::destinationFor(link()->settings, *wanted.visitor).name};
}

const Trace *LinkInspector::checkedTrace() const
{
    const LinkCheck *result = m_session.run().resultOf(m_code);
    if (result == nullptr || !m_traced || m_traced->state != links::LinkState::Active)
        return nullptr;
    for (const Visits &visits : result->visits) {
        for (const Trace &trace : visits.traces) {
            if (visits.destination.name == m_traced->destination && trace.persona == m_traced->persona
                && trace.language.compare(m_traced->language, Qt::CaseInsensitive) == 0
                && trace.steps.size() > trace.firstOutside()
                && trace.steps[trace.firstOutside()].url == visits.destination.url)
                return &trace;
        }
    }
    return nullptr;
}

void LinkInspector::follow()
{
    if (situation() != m_traced)
        restart(true);
}

void LinkInspector::restart(bool mayUseCheck)
{
    m_visitor = std::make_unique<PageVisitor>(m_tracer);
    m_trace.reset();
    m_checkedAt.reset();
    m_picture.reset();
    m_traced = situation();
    m_delay.stop();
    if (const Trace *checked = mayUseCheck ? checkedTrace() : nullptr) {
        m_checkedAt = m_session.run().resultOf(m_code)->checkedAt;
        take(*checked);
        return;
    }
    m_delay.start();
    emit changed();
}

void LinkInspector::start()
{
    if (!m_traced || link() == nullptr)
        return;
    const TraceRequest wanted = request();
    const QString text = requiredTextAt(links::destinationFor(link()->settings, *wanted.visitor).url, link()->settings,
                                        m_session.run().audienceOf(*link()));
    m_visitor->visit(wanted, text, [this](const Trace &made) {
        take(made);
        if (!m_session.isBusy() && contradictsCheck())
            m_session.checkWithTwins(*link());
    });
}

void LinkInspector::take(const Trace &trace)
{
    m_trace = trace;
    emit changed();
    const QString &address = trace.page.card.image;
    if (address.isEmpty())
        return;
    const TraceRequest picture{.url = QUrl(trace.last().url).resolved(QUrl(address)).toString(QUrl::FullyEncoded),
                               .start = TraceRequest::Start::File,
                               .persona = services::Persona::LinkPreview,
                               .isNamedByPublicPage = trace.last().isPublic,
                               .keepsBody = true};
    QTimer::singleShot(m_delay.interval(), m_visitor.get(), [this, picture] {
        m_visitor->visit(picture, {}, [this](const Trace &answer) {
            m_picture = answer;
            emit pictureChanged();
        });
    });
}

bool LinkInspector::contradictsCheck() const
{
    const LinkCheck *result = m_session.run().resultOf(m_code);
    if (result == nullptr || m_traced->state != links::LinkState::Active
        || m_trace->steps.size() <= m_trace->firstOutside())
        return false;
    const auto kindsOf = [this](const Trace &trace) {
        QList<Finding::Kind> kinds;
        std::ranges::transform(findingsOnTheWay(trace, m_session.run().isOnline()), std::back_inserter(kinds),
                               &Finding::kind);
        return kinds;
    };
    if (const Trace *checked = checkedTrace())
        return kindsOf(*checked) != kindsOf(*m_trace);
    // A stored result does not tell which visitor met what.
    const bool saidGone = std::ranges::any_of(result->findings, &Finding::saysPageIsGone);
    return result->visits.isEmpty() && (!ownFindings().isEmpty() || (saidGone && kindsOf(*m_trace).isEmpty()));
}

QList<Finding> LinkInspector::ownFindings() const
{
    if (!m_trace || link() == nullptr)
        return {};
    QList<Finding> findings = findingsOnTheWay(*m_trace, m_session.run().isOnline() || m_trace->provesOnline());
    if (const LinkCheck *result = m_session.run().resultOf(m_code))
        findings.removeIf([result](const Finding &finding) {
            return std::ranges::count(result->findings, finding.kind, &Finding::kind) > 0;
        });
    return findings;
}

} // namespace linkdesk::features
