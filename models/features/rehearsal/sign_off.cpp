#include "models/features/rehearsal/sign_off.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/reach.h"
#include "models/features/common/caller_wording.h"
#include "models/features/common/code_names.h"
#include "models/features/common/wording.h"
#include "models/features/rehearsal/address_signs.h"

#include <QJsonArray>
#include <QJsonObject>
#include <Qt>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkdesk::features {

qsizetype SignOff::count(Grade grade) const
{
    return std::ranges::count(checks, grade, &LinkCheck::grade);
}

void SignOff::addDraft(DraftResults results)
{
    QList<links::Link> present = unchecked;
    std::ranges::transform(checks, std::back_inserter(present), &LinkCheck::link);
    const auto hasChanged = [&](const links::Link &was) {
        const auto now = std::ranges::find(std::as_const(present), was.code, &links::Link::code);
        return now == present.cend() ? nameKey(was.settings.campaign) == nameKey(title)
                                     : now->version != was.version || now->state != was.state;
    };
    if (std::ranges::any_of(results.links, hasChanged))
        results = {results.name, Tr::tr("Not checked: its links have changed since its last check.")};
    draft = std::move(results);
}

QString SignOff::tally() const
{
    QStringList parts;
    for (const Grade grade : {Grade::Fails, Grade::Check, Grade::CouldNotCheck, Grade::Accepted, Grade::Passes}) {
        if (const qsizetype number = count(grade); number > 0)
            parts.append(Tr::tr("%1: %2").arg(gradeNote(grade).text, numberText(number)));
    }
    if (!unchecked.isEmpty())
        parts.append(Tr::tr("Not checked: %1").arg(numberText(unchecked.size())));
    return parts.join(u" · ");
}

QString SignOff::occasion() const
{
    if (checks.isEmpty())
        return {};
    QStringList visitors;
    QStringList languages;
    for (const LinkCheck &check : checks) {
        std::ranges::transform(check.personas, std::back_inserter(visitors), services::personaText);
        languages += check.languages;
    }
    visitors.removeDuplicates();
    languages.removeDuplicates();
    for (const CodeNames names = CodeNames::ofLanguages(); QString & language : languages)
        language = names.nameOf(language);
    const auto textOf = [this](const LinkCheck &check) { return momentText(check.checkedAt, zone); };
    const auto [first, last] = std::ranges::minmax_element(checks, {}, &LinkCheck::checkedAt);
    QStringList times{textOf(*first), textOf(*last)};
    times.removeDuplicates();
    return Tr::tr("Checked %1 in %2, as: %3")
        .arg(times.join(u" – "), placeOf(zone), QString(visitors.join(u", ") + u" · "_s + languages.join(u", ")));
}

QStringList SignOff::caveats() const
{
    QStringList notes{Tr::tr("Each link was tried as at its launch, or at the time of the check if that was later. A "
                             "result holds for the version that is named with it. Pages' scripts were not run.")};
    if (!std::ranges::all_of(checks, &LinkCheck::askedRealLink))
        notes.append(Tr::tr("The real short links were not asked."));
    if (const QString warning = checks.isEmpty() ? QString() : links::reachWarning(checks.first().link.shortUrl);
        !warning.isEmpty())
        notes.append(warning);
    return notes;
}

QString SignOff::signatureText() const
{
    if (!signature.at || signature.state == links::Signature::State::NotChecked)
        return {};

    const bool holds = signature.state == links::Signature::State::SignedOff && count(Grade::Fails) == 0;
    return (holds ? Tr::tr("Signed off by %1 on %2") : Tr::tr("Changed since %1 signed it off on %2"))
        .arg(callerText(signature.by), momentText(*signature.at, zone));
}

QList<Finding> SignOff::sharedFindings() const
{
    if (checks.size() < 3 || !unchecked.isEmpty())
        return {};
    QList<Finding> shared = checks.first().findings;
    shared.removeIf([this](const Finding &finding) {
        const auto isSame = [&](const Finding &other) {
            return other.text == finding.text && other.acceptance.isEmpty();
        };
        return std::ranges::any_of(
            checks, [&](const LinkCheck &check) { return std::ranges::none_of(check.findings, isSame); });
    });
    return shared;
}

std::optional<MovedPages> SignOff::movedPages() const
{
    // By the host and the first folder, and by the host alone.
    QMap<QString, MovedPages> groups;
    for (const LinkCheck &check : checks) {
        const auto gone = std::ranges::find_if(check.findings, [](const Finding &finding) {
            return finding.saysPageIsGone() && finding.acceptance.isEmpty();
        });
        const QString page = gone == check.findings.end() ? QString() : withoutScheme(withoutQuery(gone->url));
        const QString folder = page.section(u'/', 0, page.endsWith(u'/') ? -3 : -2) + u'/';
        for (const QString &key :
             page.count(u'/') == 0 ? QSet<QString>() : QSet{folder.section(u'/', 0, 0), folder.section(u'/', 0, 1)}) {
            MovedPages &group = groups[key];
            group.prefix = group.links.isEmpty() ? folder : group.prefix;
            while (!folder.startsWith(group.prefix))
                group.prefix = group.prefix.section(u'/', 0, -3) + u'/';
            group.links.append(check.link);
        }
    }
    // A folder says more than a whole site, most of which may be sound.
    const auto best = std::ranges::max_element(std::as_const(groups), {}, [](const MovedPages &group) {
        return std::tuple(group.links.size() >= 3, group.prefix.count(u'/') > 1, group.links.size());
    });
    return best != groups.cend() && best->links.size() >= 3 ? std::optional(*best) : std::nullopt;
}

sheets::Table SignOff::toTable() const
{
    sheets::Table table{
        {{Tr::tr("Short link"), Tr::tr("Version"), Tr::tr("Result"), Tr::tr("Finding"), Tr::tr("What to do"),
          Tr::tr("Accepted because"), Tr::tr("Destination"), Tr::tr("Lands on"), Tr::tr("Steps"), Tr::tr("Checked at"),
          Tr::tr("Visited as"), Tr::tr("Page title"), Tr::tr("Accepted by")}},
        {1},
        0,
        Tr::tr("Results")};
    for (const LinkCheck &check : checks) {
        QStringList visitors;
        std::ranges::transform(check.personas, std::back_inserter(visitors), services::personaText);
        for (const Finding &finding :
             check.findings.isEmpty() ? QList{Finding{.grade = Grade::Passes}} : check.findings) {
            const services::Trace *trace = check.traceOf(finding) != nullptr ? check.traceOf(finding) : check.trace();
            QStringList statuses;
            for (const services::TraceStep &step : trace != nullptr ? trace->steps : QList<services::TraceStep>())
                statuses.append(step.status == 0 ? u"?"_s : QString::number(step.status));
            const QString landing = trace == nullptr      ? check.landsOn
                                    : trace->endsOnPage() ? trace->last().url
                                                          : QString();
            table.rows.append(
                {check.link.shortUrl, QString::number(check.link.version), gradeNote(finding.standing()).text,
                 finding.text, finding.advice, finding.acceptance,
                 finding.url.isEmpty() ? links::destinationUrlsOf(check.link.settings).join(u'\n') : finding.url,
                 landing, statuses.join(u" > "), toRfc3339(check.checkedAt), visitors.join(u", "),
                 trace != nullptr ? trace->page.title : check.title, callerText(finding.acceptedBy)});
        }
    }
    for (const links::Link &link : unchecked) {
        QStringList row{link.shortUrl,        QString::number(link.version), Tr::tr("Not checked"), {}, {}, {},
                        link.settings.longUrl};
        row.resize(table.rows.first().size());
        table.rows.append(row);
    }
    return table;
}

QJsonObject SignOff::toJson() const
{
    QJsonArray items;
    for (const LinkCheck &check : checks) {
        const services::Trace shown = check.trace() != nullptr ? *check.trace() : services::Trace();
        QList<Finding> findings = check.findings;
        for (Finding &finding : findings) {
            if (check.traceOf(finding) != check.trace())
                finding.step.reset();
        }
        QJsonArray visits;
        for (const Visits &some : check.visits) {
            for (const services::Trace &trace : some.traces)
                visits.append(QJsonObject{{u"destination"_s, some.destination.name},
                                          {u"as"_s, services::personaNames[trace.persona]},
                                          {u"language"_s, orNull(trace.language)},
                                          {u"steps"_s, features::toJson(trace.steps)}});
        }
        items.append(QJsonObject{{u"code"_s, check.link.code},
                                 {u"shortUrl"_s, check.link.shortUrl},
                                 {u"version"_s, check.link.version},
                                 {u"result"_s, gradeNames[check.grade()]},
                                 {u"checkedAt"_s, toRfc3339(check.checkedAt)},
                                 {u"as"_s, services::personaNames[shown.persona]},
                                 {u"steps"_s, features::toJson(shown.steps)},
                                 {u"findings"_s, features::toJson(findings)},
                                 {u"landsOn"_s, orNull(check.landsOn)},
                                 {u"title"_s, orNull(check.title)},
                                 {u"visits"_s, visits}});
    }
    return {{u"campaign"_s, title}, {u"links"_s, items}};
}

} // namespace linkdesk::features
