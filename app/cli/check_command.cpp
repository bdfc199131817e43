#include "app/cli/commands.h"

#include "app/cli/draft_check.h"
#include "app/net/network_tracer.h"
#include "app/rehearsal/local_rehearsal.h"
#include "models/features/common/wording.h"
#include "models/features/rehearsal/check_run.h"
#include "models/features/rehearsal/rehearsal_loader.h"
#include "ui/exports/sign_off_export.h"

#include <QJsonDocument>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::cli {

namespace {

struct CheckCall
{
    QString campaign;
    QList<services::Persona> personas;
    bool asksRealLinks = true;
    bool wantsJson = false;
    bool saves = false;
    QString out;
    QPageSize::PageSizeId paper = QPageSize::A4;
    std::shared_ptr<services::Shortener> shortener;
};

Result<features::SignOff> rehearse(const CheckCall &call)
{
    const auto info = infoOf(*call.shortener);
    if (!info)
        return info.error();
    const Result<links::Campaign> campaign = campaignNamed(*call.shortener, call.campaign);
    if (call.saves && !call.shortener->can(services::Ability::StoredChecks))
        return Error{u"This service cannot store the results of a check. Upgrade it, or leave out --save."_s};
    if (call.saves && info->access == links::Access::Viewer)
        return Error{u"--save takes an editor's key."_s};
    const auto load = [&] {
        return await<services::RehearsalLinks>([&](const auto &reply) {
            features::loadRehearsalLinks(*call.shortener, {campaign ? campaign->settings.name : call.campaign},
                                         QTimeZone::systemTimeZone(), reply);
        });
    };
    const auto rehearsed = load();
    if (!rehearsed)
        return Error{rehearsed.error().message};
    if (rehearsed->links.isEmpty())
        return Error{u"'%1' has no links to check."_s.arg(rehearsed->campaignName)};

    rehearsal::LocalRehearsal copy;
    if (const auto started = await<Done>([&](const auto &reply) { copy.start(*rehearsed, reply); }); !started)
        return Error{started.error().message};
    net::NetworkTracer tracer;
    features::CheckRun run(&copy, tracer);
    QEventLoop loop;
    QObject::connect(&run, &features::CheckRun::finished, &loop, &QEventLoop::quit);
    run.setRehearsed(*rehearsed);
    run.check(rehearsed->links, {info->now, call.personas, call.asksRealLinks});
    loop.exec();
    if (call.saves) {
        const auto stale =
            await<QStringList>([&](const auto &reply) { call.shortener->saveChecks(run.newResults(), reply); });
        if (!stale)
            return Error{u"The results could not be stored. "_s + stale.error().message};
    }
    // A link that was edited meanwhile has no result.
    const auto present = load();
    if (!present)
        return Error{present.error().message};
    run.setRehearsed(*present);

    features::SignOff signOff = run.signOff();
    signOff.isSample = info->isSample;
    return signOff;
}

QString asText(const features::SignOff &signOff)
{
    QString text;
    for (const features::LinkCheck &check : signOff.checks) {
        text += u"%1 /%2 (version %3)\n"_s.arg(features::gradeNote(check.grade()).text.leftJustified(15),
                                               check.link.code, QString::number(check.link.version));
        for (const features::Finding &finding : check.findings)
            text += u"    "_s + sentencesOf(finding) + u'\n';
    }
    for (const links::Link &link : signOff.unchecked)
        text += u"%1 /%2 (changed during the check)\n"_s.arg(u"Not checked"_s.leftJustified(15), link.code);
    return text + signOff.tally() + u'\n';
}

Result<> runCheck(const CheckCall &call)
{
    const Result<features::SignOff> signOff = rehearse(call);
    if (!signOff)
        return signOff.error();
    console::printOut(call.wantsJson ? QString::fromUtf8(QJsonDocument(signOff->toJson()).toJson()) : asText(*signOff));
    if (!signOff->checks.isEmpty())
        warnIfUnreachable(signOff->checks.first().link.shortUrl);
    if (Result<> saved = call.out.isEmpty() ? Done() : ui::saveSignOff(*signOff, {}, call.paper, call.out); !saved)
        return saved;
    if (const qsizetype failing = signOff->count(features::Grade::Fails); failing > 0)
        return Error{
            u"%1 of %2 failed."_s.arg(features::numberText(failing), features::linksText(signOff->checks.size()))};
    if (!signOff->unchecked.isEmpty())
        return Error{
            u"%1 changed during the check. Run it again."_s.arg(features::linksText(signOff->unchecked.size()))};
    return Done();
}

QList<services::Persona> personasFrom(console::Options &options)
{
    if (options.text("as").isEmpty())
        return {};
    return {options.choice("as", services::Persona::IPhone, services::personaNames)};
}

console::Command::Action prepareDraftCheck(console::Options &options)
{
    if (options.flag("save"))
        options.refuse(u"--save stores a campaign's results, and does not go with --draft."_s);
    const DraftCheckCall call{.file = options.text("draft"),
                              .campaign = options.text("campaign"),
                              .personas = personasFrom(options),
                              .asksRealLinks = !options.flag("skip-real-links"),
                              .wantsJson = options.flag("json"),
                              .out = options.isOnCommandLine("out") ? outPathFrom(options, {u"pdf"_s}) : QString(),
                              .paper = paperFrom(options),
                              .shortener = shortenerFrom(options)};
    return [call] { return runDraftCheck(call); };
}

console::Command::Action prepareCheck(console::Options &options)
{
    if (!options.text("draft").isEmpty())
        return prepareDraftCheck(options);
    const CheckCall call{.campaign = options.requiredText("campaign"),
                         .personas = personasFrom(options),
                         .asksRealLinks = !options.flag("skip-real-links"),
                         .wantsJson = options.flag("json"),
                         .saves = options.flag("save"),
                         .out = outPathFrom(options, {u"pdf"_s, u"csv"_s, u"xlsx"_s}),
                         .paper = paperFrom(options),
                         .shortener = shortenerFrom(options)};
    if (call.saves && !call.personas.isEmpty())
        options.refuse(u"--save stores a check as every device, and does not go with --as."_s);
    return [call] { return runCheck(call); };
}

} // namespace

console::Command checkCommand()
{
    return {u"check"_s,
            u"Follows each link of a campaign, or of a draft, to its page. Exits with 1 if one fails."_s,
            {serverOption,
             providerOption,
             dataOption,
             plainHttpOption,
             {"campaign", "NAME", "The campaign to check. With --draft, the one that its links should be in."},
             {"draft", "FILE", "Checks the links and pictures of an HTML, .eml or text file instead."},
             {"as", "iphone|android|desktop|preview", "Visits only as this one. Default: as the first three."},
             {"save", "", "Stores the results at the service, for the team to see."},
             {"skip-real-links", "", "Does not ask each real short link, which counts as a test click."},
             {"json", "", "Prints each link's result, steps and findings as JSON."},
             {"out", "FILE",
              "Also writes the results to a .pdf, .csv or .xlsx file; a draft's to a .pdf, and only if it is on the "
              "command line."},
             paperOption},
            prepareCheck};
}

} // namespace linkdesk::cli
