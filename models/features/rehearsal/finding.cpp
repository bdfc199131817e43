#include "models/features/rehearsal/finding.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/utm.h"
#include "models/features/common/caller_wording.h"
#include "models/features/common/wording.h"

#include <QCryptographicHash>

namespace linkdesk::features {

namespace {

QJsonObject stepToJson(const services::TraceStep &step)
{
    return {{u"url"_s, step.url},
            {u"status"_s, step.status == 0 ? QJsonValue() : step.status},
            {u"location"_s, orNull(step.next)},
            {u"refresh"_s, step.isRefresh},
            {u"cacheControl"_s, orNull(step.cacheControl)},
            {u"milliseconds"_s, static_cast<qint64>(step.time.count())}};
}

QJsonObject findingToJson(const Finding &finding)
{
    return {{u"kind"_s, Finding::kindNames[finding.kind]},
            {u"acceptance"_s, orNull(finding.acceptance)},
            {u"result"_s, gradeNames[finding.standing()]},
            {u"message"_s, finding.text},
            {u"advice"_s, finding.advice},
            {u"step"_s, finding.step ? QJsonValue(static_cast<qint64>(*finding.step + 1)) : QJsonValue()},
            {u"fix"_s, finding.fix ? QJsonValue(finding.fix->description) : QJsonValue()}};
}

} // namespace

QString Finding::acceptanceText() const
{
    return acceptedBy.isEmpty() ? Tr::tr("Accepted: %1").arg(acceptance)
                                : Tr::tr("Accepted by %1: %2").arg(callerText(acceptedBy), acceptance);
}

QString withoutFullStop(const QString &sentence)
{
    return sentence.endsWith(u'.') ? sentence.chopped(1) : sentence;
}

QJsonArray toJson(const QList<Finding> &findings)
{
    QJsonArray array;
    std::ranges::transform(findings, std::back_inserter(array), findingToJson);
    return array;
}

QJsonArray toJson(const QList<services::TraceStep> &steps)
{
    QJsonArray array;
    std::ranges::transform(steps, std::back_inserter(array), stepToJson);
    return array;
}

StatusMessage gradeNote(Grade grade)
{
    switch (grade) {
    case Grade::Passes:
        return {Tone::Good, Tr::tr("Passes")};
    case Grade::Accepted:
        return {Tone::Info, Tr::tr("Accepted")};
    case Grade::CouldNotCheck:
        return {Tone::Neutral, Tr::tr("Could not check")};
    case Grade::Check:
        return {Tone::Warning, Tr::tr("Check")};
    case Grade::Fails:
        break;
    }
    return {Tone::Error, Tr::tr("Fails")};
}

Grade LinkCheck::grade() const
{
    return findings.isEmpty() ? Grade::Passes : findings.first().standing();
}

QString Finding::key() const
{
    if (!storedKey.isEmpty())
        return storedKey;
    const QByteArray hash = QCryptographicHash::hash(QStringList{gradeNames[grade], detail, url}.join(u'\n').toUtf8(),
                                                     QCryptographicHash::Sha256);
    return kindNames[kind] + u':' + QString::fromLatin1(hash.first(8).toHex());
}

const services::Trace *LinkCheck::traceOf(const Finding &finding) const
{
    const auto found = std::ranges::find(visits, finding.url, [](const Visits &one) { return one.destination.url; });
    return found != visits.end() && finding.visit < found->traces.size() ? &found->traces[finding.visit] : nullptr;
}

const services::Trace *LinkCheck::trace() const
{
    const services::Trace *worst = findings.isEmpty() ? nullptr : traceOf(findings.first());
    return worst != nullptr || visits.isEmpty() ? worst : &visits.first().traces.first();
}

QString LinkCheck::summary(const QStringList &told) const
{
    QList<Finding> own = findings;
    own.removeIf([&told](const Finding &finding) { return told.contains(finding.text); });
    if (own.size() > 1)
        return Tr::tr("%1 (and %2 more)").arg(own.first().text, QString::number(own.size() - 1));
    return own.isEmpty() ? QString() : own.first().text;
}

QString LinkCheck::landingText() const
{
    const QString address = withoutScheme(links::withUtm(landsOn, {}));
    return title.isEmpty() ? address : QString(title + u" · "_s + address);
}

links::CheckResult LinkCheck::toStored(const QString &basis) const
{
    links::CheckResult stored{.code = link.code,
                              .version = link.version,
                              .basis = basis,
                              .checkedAt = checkedAt,
                              .landsOn = landsOn,
                              .title = title,
                              .languages = languages,
                              .askedRealLink = askedRealLink};
    for (const services::Persona persona : personas)
        stored.personas.append(services::personaNames[persona]);
    for (const Finding &finding : findings)
        stored.findings.append({Finding::kindNames[finding.kind], finding.key(), finding.grade, finding.text,
                                finding.advice, finding.saysPageIsGone() ? finding.url : QString()});
    return stored;
}

LinkCheck LinkCheck::fromStored(const links::CheckResult &stored, const links::Link &link)
{
    LinkCheck check{.link = link,
                    .checkedAt = stored.checkedAt,
                    .languages = stored.languages,
                    .landsOn = stored.landsOn,
                    .title = stored.title,
                    .askedRealLink = stored.askedRealLink,
                    .by = stored.by};
    for (const QString &name : stored.personas) {
        if (const auto persona = services::personaNames.find(name))
            check.personas.append(*persona);
    }
    for (const links::StoredFinding &one : stored.findings)
        check.findings.append({.kind = Finding::kindNames.find(one.kind).value_or(Finding::Kind::OtherPage),
                               .grade = one.grade,
                               .text = one.message,
                               .advice = one.advice,
                               .url = one.goneUrl,
                               .storedKey = one.key});
    return check;
}

} // namespace linkdesk::features
