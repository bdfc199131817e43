#include "models/features/rehearsal/visit_plan.h"

#include "models/core/languages.h"
#include "models/core/text.h"
#include "models/domain/links/destination.h"

#include <QLocale>

namespace linkdesk::features {

using services::Persona;
using services::TraceRequest;

namespace {

/// The request with the device and the language that it takes to be this visitor.
TraceRequest madeBy(const links::Visitor &visitor, TraceRequest request)
{
    if (visitor.os != osOf(request.persona))
        request.persona = visitor.os == links::Os::Ios       ? Persona::IPhone
                          : visitor.os == links::Os::Android ? Persona::Android
                                                             : Persona::Desktop;
    if (toQString(visitor.language) != request.language.toLower())
        request.language = toQString(visitor.language);
    request.visitor = visitor;
    return request;
}

} // namespace

Audience Audience::completed() const
{
    Audience all = *this;
    if (personas.isEmpty())
        all.personas = {Persona::IPhone, Persona::Android, Persona::Desktop};
    if (languages.isEmpty()) {
        all.languages = shippedLanguages();
        if (const QLocale::Language own = QLocale::system().language(); own > QLocale::C)
            all.languages.append(QLocale::languageToCode(own));
        all.languages.removeDuplicates();
    }
    return all;
}

QString VisitPlan::key() const
{
    QStringList parts{destination.url, requiredText};
    for (const TraceRequest &request : requests)
        parts << services::personaNames[request.persona] << request.language;
    return parts.join(u'\n');
}

links::Os osOf(Persona persona)
{
    return links::osOfUserAgent(toView(services::userAgentOf(persona)));
}

VisitPlan planForPage(const QString &url, const Audience &audience)
{
    const Audience all = audience.completed();
    VisitPlan plan{.destination = {.name = links::defaultDestinationName.toString(), .url = url},
                   .requiredText = all.requiredText};
    for (const QString &language : all.languages) {
        for (const Persona persona : all.personas)
            plan.requests.append(
                {.url = url, .start = TraceRequest::Start::Page, .persona = persona, .language = language});
    }
    return plan;
}

QString requiredTextAt(const QString &url, const links::LinkSettings &settings, const Audience &audience)
{
    // An app store does not have the shop's words.
    return links::hostOf(url) == links::hostOf(settings.longUrl) ? audience.requiredText : QString();
}

QList<VisitPlan> plansForLink(const links::Link &link, const Audience &audience, Instant from,
                              const QString &rehearsedUrl)
{
    const VisitPlan usual = planForPage(link.settings.longUrl, audience);
    QList<VisitPlan> plans;
    for (const auto destinations = links::destinationsOf(link.settings);
         const links::Destination &destination : destinations)
        plans.append({destination, {}, requiredTextAt(destination.url, link.settings, audience)});
    for (const TraceRequest &request : usual.requests) {
        const links::Visitor visitor{.os = osOf(request.persona),
                                     .language = request.language.toLower().toStdString(),
                                     .at = std::max(from, link.effectiveStart().value_or(from))};
        const auto reaching = links::visitorsReaching(link.settings, visitor, link.effectiveExpiresAt);
        for (qsizetype i = 0; i < plans.size(); ++i) {
            if (!reaching[i])
                continue;
            TraceRequest made = madeBy(*reaching[i], request);
            made.url = rehearsedUrl.isEmpty() ? plans[i].destination.url : rehearsedUrl;
            made.start = rehearsedUrl.isEmpty() ? TraceRequest::Start::Page : TraceRequest::Start::Rehearsal;
            const auto isSame = [&made](const TraceRequest &other) {
                return other.persona == made.persona && other.language == made.language;
            };
            if (std::ranges::none_of(plans[i].requests, isSame))
                plans[i].requests.append(made);
        }
    }
    plans.move(plans.size() - 1, 0);
    plans.removeIf([](const VisitPlan &plan) { return plan.requests.isEmpty(); });
    return plans;
}

} // namespace linkdesk::features
