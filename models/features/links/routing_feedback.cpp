#include "models/features/links/routing_feedback.h"

#include "models/domain/links/routing_checks.h"
#include "models/features/common/routing_wording.h"
#include "models/features/common/wording.h"
#include "models/features/links/link_feedback.h"

namespace linkdesk::features {
namespace {

using links::LinkSettings;

using Route = RoutingFeedback::Route;

/// Judges the parts of one form.
class RoutingJudge
{
public:
    RoutingJudge(const LinkCase &link, const ViewContext &context)
        : m_link(link)
        , m_form(link.form.routing)
        , m_settings(link.drafts.first().settings)
        , m_before(link.editedLink ? link.editedLink->settings : LinkSettings())
        , m_context(context)
        , m_rules(context.rules().keeping(m_before))
        , m_start(std::max(context.clock.now(), m_settings.startsAt.value_or(Instant())))
        , m_end(m_settings.expiresAt ? m_settings.expiresAt : context.catalog.endOf(m_settings.campaign))
    {
        // A rule that is still being typed takes nobody from those below it.
        LinkSettings finished = m_settings;
        for (links::Rule &rule : finished.rules) {
            if (!links::checkCondition(rule.when).isEmpty())
                rule.when = {.until = Instant()};
        }
        m_visitors = links::visitorsReaching(finished, {.at = m_start}, m_end);
    }

    Route ofRule(qsizetype index) const
    {
        const links::Rule &rule = m_settings.rules[index];
        Route route = ofAddress(m_form.rules[index].destination, rule.longUrl);
        route.audience = rule.when == links::Condition() ? Tr::tr("A new rule")
                                                         : conditionText(rule.when, m_context.preferences.zone());
        route.terms = ofCondition(index);
        if (!route.destination.obstacle.isEmpty())
            route.destination.obstacle = Tr::tr("Give rule %1 a page to go to").arg(index + 1);
        return route;
    }

    Route ofVariant(qsizetype index) const
    {
        const links::Variant &variant = m_settings.variants[index];
        Route route = ofAddress(m_form.variants[index].destination, variant.longUrl);
        if (!route.destination.obstacle.isEmpty())
            route.destination.obstacle = Tr::tr("Give variant %1 a page to go to").arg(index + 1);
        if (variant.name.isEmpty())
            route.terms = {{Tone::Neutral, Tr::tr("Its clicks are counted under its name")},
                           Tr::tr("Name the variant to continue")};
        else if (variant.percent < 1 || variant.percent > 100)
            route.terms = blame(Tr::tr("Its share must be from 1 to 100 percent."));
        return route;
    }

    Verdict ofAllRules() const
    {
        const bool leavesNobody =
            std::all_of(m_visitors.begin() + m_settings.rules.size(), m_visitors.end(), std::logical_not());
        if (leavesNobody)
            return {
                {Tone::Warning, Tr::tr("The rules take every visitor, so nobody gets the link's own destination.")}};
        return {{Tone::Neutral,
                 m_settings.rules.size() > 1 ? Tr::tr("The first rule that fits a visitor wins") : QString()}};
    }

    Verdict ofSplit() const
    {
        const int left = links::percentLeftBy(m_settings.variants);
        if (m_settings.variants.isEmpty() || left < 0)
            return {};
        return {{left == 0 ? Tone::Warning : Tone::Neutral,
                 Tr::tr("The link's own destination gets the other %1%").arg(numberText(left))}};
    }

    Verdict ofAliases() const
    {
        if (!m_settings.aliases.isEmpty() && m_link.form.isSet())
            return blame(Tr::tr("An alias leads to one link. Add these to that link once it is made."));
        if (!m_settings.aliases.isEmpty()
            && (m_link.editedLink ? m_link.editedLink->codeKind == links::CodeKind::Private : m_link.form.isPrivate))
            return blame(Tr::tr("A private link gets a random code, so it cannot have an alias."));
        Verdict mildest{{Tone::Neutral, Tr::tr("Other spellings, such as a misprint, separated by commas")}};
        bool areAllFree = true;
        for (const QString &alias : m_settings.aliases) {
            if (m_before.aliases.contains(alias))
                continue;
            Verdict verdict = ofNewAlias(alias);
            if (!verdict.obstacle.isEmpty())
                return verdict;
            areAllFree = areAllFree && verdict.note.tone == Tone::Good;
            if (areAllFree || mildest.note.tone != Tone::Warning)
                mildest = verdict;
        }
        for (const QString &alias : m_before.aliases) {
            if (!m_settings.aliases.contains(alias))
                return {{Tone::Warning, Tr::tr("/%1 will stop working, and no other link can have it.").arg(alias)}};
        }
        return mildest;
    }

    Verdict ofClickLimit() const
    {
        const std::optional<int> limit = m_settings.clickLimit;
        if (!limit)
            return {{Tone::Neutral, Tr::tr("The link ends after so many clicks by people")}};
        if (*limit < 1 || *limit > links::maxClickLimit)
            return blame(Tr::tr("Must be a number from 1 to %1.").arg(numberText(links::maxClickLimit)));
        if (!m_link.editedLink)
            return {{Tone::Neutral, m_context.serviceName().isEmpty()
                                        ? Tr::tr("Bots and tests use none up")
                                        : Tr::tr("%1 counts bots towards it too").arg(m_context.serviceName())}};
        const qint64 left = *m_link.editedLink->clicksLeftOf(limit);
        if (left == 0)
            return {{Tone::Warning, Tr::tr("It has had that many clicks, so it lets nobody through.")}};
        return {{Tone::Neutral, Tr::tr("%1 left").arg(numberText(left))}};
    }

private:
    Route ofAddress(const TypedText &typed, const QString &tagged) const
    {
        Route route{.destination = judgeDestination(typed, m_rules)};
        if (const auto url = m_rules.checkDestination(tagged))
            route.url = *url;
        else if (route.destination.obstacle.isEmpty())
            route.destination = blame(links::describe(url.error()));
        return route;
    }

    Verdict ofCondition(qsizetype index) const
    {
        const RuleForm &form = m_form.rules[index];
        links::Condition when = m_settings.rules[index].when;
        const QString obstacle = Tr::tr("Finish rule %1 to continue").arg(index + 1);
        for (const auto &[codes, typed, sentence] :
             {std::tuple{
                  &links::Condition::languages, form.languages,
                  Tr::tr("No language is called “%1”. Type its first letters to see the names, or a code such as de.")},
              {&links::Condition::countries, form.countries,
               Tr::tr("No country is called “%1”. Type its first letters to see the names, or a code such as DE.")}}) {
            for (const QString &code : std::as_const(when.*codes)) {
                links::Condition alone;
                alone.*codes = {code};
                if (!links::checkCondition(alone).isEmpty())
                    return {{typed.isFinished ? Tone::Error : Tone::Neutral, sentence.arg(abridged(code))}, obstacle};
            }
        }
        if (!form.from.isComplete())
            return {judgeStart(form.from, m_start).note, obstacle};
        if (!form.until.isComplete())
            return {judgeExpiry(form.until, m_start).note, obstacle};
        if (const QString fault = links::checkCondition(when); !fault.isEmpty())
            return {{when == links::Condition() ? Tone::Neutral : Tone::Error, fault}, obstacle};
        if (const QString why = whyNeverApplies(index); !why.isEmpty())
            return {{Tone::Warning, Tr::tr("This rule can never apply. %1").arg(why)}};
        if (when.from || when.until)
            return {{Tone::Neutral, Tr::tr("Times are those of %1").arg(placeOf(m_context.preferences.zone()))}};
        return {};
    }

    QString whyNeverApplies(qsizetype index) const
    {
        const links::Condition &when = m_settings.rules[index].when;
        if (when.until && *when.until <= m_context.clock.now())
            return Tr::tr("Its time is over.");
        if ((when.until && *when.until <= m_start) || (when.from && m_end && *when.from >= *m_end))
            return Tr::tr("The link does not work at that time.");
        if (!m_visitors[index])
            return Tr::tr("The rules above it take all its visitors.");
        if (!when.countries.isEmpty() && m_context.workspace.info.lacksCountries)
            return Tr::tr("This service has no database of countries.");
        return {};
    }

    Verdict ofNewAlias(const QString &alias) const
    {
        if (alias == m_link.form.alias.text)
            return blame(Tr::tr("“%1” is this link's own code.").arg(abridged(alias)));
        std::optional<links::AliasAvailability> known;
        if (m_link.availability.contains(alias))
            known = m_link.availability[alias];
        if (known && m_link.editedLink && known->holder == m_link.editedLink->code)
            known = links::AliasAvailability();
        // Another spelling of the link's own code takes nobody elsewhere.
        if (known && (known->caseTwin == m_link.form.alias.text || m_settings.aliases.contains(known->caseTwin)))
            known->caseTwin.clear();
        Verdict verdict = judgeAlias({alias, m_form.aliases.isFinished || alias != m_settings.aliases.last()},
                                     m_rules.aliases, known);
        verdict.offers.clear();
        return verdict;
    }

    const LinkCase &m_link;
    const RoutingForm &m_form;
    const LinkSettings &m_settings;
    const LinkSettings m_before;
    const ViewContext &m_context;
    const links::LinkRules m_rules;
    const Instant m_start;
    const std::optional<Instant> m_end;
    QList<std::optional<links::Visitor>> m_visitors;
};

QString obstacleIn(const QList<Route> &routes)
{
    for (const Route &route : routes) {
        if (!route.terms.obstacle.isEmpty() || !route.destination.obstacle.isEmpty())
            return route.terms.obstacle.isEmpty() ? route.destination.obstacle : route.terms.obstacle;
    }
    return {};
}

} // namespace

QString RoutingFeedback::obstacle() const
{
    QStringList all{obstacleIn(rules), allRules.obstacle, obstacleIn(variants),
                    split.obstacle,    aliases.obstacle,  clickLimit.obstacle};
    all.removeAll(QString());
    return all.value(0);
}

RoutingFeedback judgeRouting(const LinkCase &link, const FieldErrors &errors, const ViewContext &context)
{
    const RoutingJudge judge(link, context);
    RoutingFeedback feedback{.allRules = judge.ofAllRules(),
                             .split = judge.ofSplit(),
                             .aliases = judge.ofAliases(),
                             .clickLimit = judge.ofClickLimit()};
    for (qsizetype i = 0; i < link.form.routing.rules.size(); ++i)
        feedback.rules.append(judge.ofRule(i));
    for (qsizetype i = 0; i < link.form.routing.variants.size(); ++i)
        feedback.variants.append(judge.ofVariant(i));
    // What is said at its own field is not said again.
    for (const auto &[field, verdict, obstacle] :
         {std::tuple{u"rules"_s, &feedback.allRules, obstacleIn(feedback.rules)},
          {u"variants"_s, &feedback.split, obstacleIn(feedback.variants)},
          {u"aliases"_s, &feedback.aliases, feedback.aliases.obstacle},
          {u"clickLimit"_s, &feedback.clickLimit, feedback.clickLimit.obstacle}}) {
        if (errors.has(field) && obstacle.isEmpty())
            *verdict = blame(errors.message(field));
    }
    return feedback;
}

} // namespace linkdesk::features
