#include "app/cli/draft_check.h"

#include "app/cli/commands.h"
#include "app/net/network_tracer.h"
#include "models/core/json.h"
#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "models/features/drafts/sms_cost.h"
#include "ui/exports/sign_off_export.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace linkdesk::cli {

namespace {

using features::DraftItem;
using features::ItemCheck;

constexpr EnumNames<features::Occurrence::Role, 3> roleNames{{"link", "picture", "mention"}};
constexpr EnumNames<DraftItem::Target, 6> targetNames{
    {"page", "short-link", "merge-tag", "opt-out", "not-web", "broken"}};

QString itemsAsJson(const QString &file, const QList<DraftItem> &items, const QList<ItemCheck> &checks)
{
    QJsonArray links;
    for (qsizetype index = 0; const DraftItem &item : items) {
        const ItemCheck &check = checks[index++];
        const std::optional<features::Grade> grade = check.grade();
        links.append(QJsonObject{{u"line"_s, static_cast<qint64>(item.first.line)},
                                 {u"occurrences"_s, static_cast<qint64>(item.occurrences.size())},
                                 {u"role"_s, roleNames[item.first.role]},
                                 {u"target"_s, targetNames[item.target]},
                                 {u"text"_s, item.first.text},
                                 {u"address"_s, item.first.address},
                                 {u"code"_s, orNull(item.code)},
                                 {u"result"_s, grade ? features::gradeNames[*grade] : u"not-checked"_s},
                                 {u"steps"_s, features::toJson(check.trace.value_or(services::Trace()).steps)},
                                 {u"findings"_s, features::toJson(check.findings)}});
    }
    return QString::fromUtf8(QJsonDocument(QJsonObject{{u"draft"_s, file}, {u"links"_s, links}}).toJson());
}

QString itemsAsText(const QList<DraftItem> &items, const QList<ItemCheck> &checks)
{
    QString text;
    for (qsizetype index = 0; const DraftItem &item : items) {
        const ItemCheck &check = checks[index++];
        const std::optional<features::Grade> grade = check.grade();
        const QString result = grade ? features::gradeNote(*grade).text : u"Not checked"_s;
        QStringList words{u"line %1:"_s.arg(item.first.line), item.isPicture() ? u"picture"_s : QString(),
                          item.first.text.isEmpty() ? QString() : u"“%1”"_s.arg(abridged(item.first.text)),
                          item.first.address};
        words.removeAll(QString());
        text += result.leftJustified(16) + withoutControlCharacters(words.join(u' ')) + u'\n';
        for (const features::Finding &finding : check.findings)
            text += u"    "_s + sentencesOf(finding) + u'\n';
    }
    return text + (items.isEmpty() ? u"The draft has no links."_s : features::tallyOf(checks)) + u'\n';
}

} // namespace

QString withoutControlCharacters(QString text)
{
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
    return text;
}

QString sentencesOf(const features::Finding &finding)
{
    return withoutControlCharacters(u"%1. %2"_s
                                        .arg(finding.text, finding.acceptance.isEmpty()
                                                               ? finding.advice
                                                               : QString(u"Accepted: "_s + finding.acceptance))
                                        .trimmed());
}

Result<features::DraftSetting> draftSettingOf(services::Shortener &shortener, const links::ServiceInfo &info)
{
    const auto campaigns = await<QList<links::Campaign>>([&](const auto &reply) { shortener.listCampaigns(reply); });
    if (!campaigns)
        return Error{campaigns.error().message};
    return features::DraftSetting{
        .rules = info.rules, .campaigns = *campaigns, .zone = QTimeZone::systemTimeZone(), .now = info.now};
}

QList<ItemCheck> reviewItems(services::Shortener &shortener, const QList<DraftItem> &items,
                             const features::DraftSetting &setting, features::DraftReview::Depth depth)
{
    net::NetworkTracer tracer;
    features::DraftReview review(shortener, tracer);
    QEventLoop loop;
    QObject::connect(&review, &features::DraftReview::finished, &loop, &QEventLoop::quit);
    review.review(items, setting, depth);
    loop.exec();
    return review.checks();
}

Result<> runDraftCheck(const DraftCheckCall &call)
{
    const Result<features::Draft> draft = features::Draft::fromFile(call.file);
    const auto info = draft ? infoOf(*call.shortener) : draft.error();
    auto setting = info ? draftSettingOf(*call.shortener, *info) : info.error();
    if (!setting)
        return setting.error();
    if (!call.campaign.isEmpty()) {
        const Result<links::Campaign> campaign = campaignNamed(*call.shortener, call.campaign);
        if (!campaign)
            return campaign.error();
        setting->tags.campaign = campaign->settings;
    }
    setting->personas = call.personas;
    if (const auto channels =
            await<QList<links::Channel>>([&](const auto &reply) { call.shortener->listChannels(reply); }))
        setting->channels = *channels;
    setting->asksRealLinks = call.asksRealLinks && call.shortener->can(services::Ability::TestVisits);

    const QList<DraftItem> items = features::itemsOf(*draft, info->rules);
    const QList<ItemCheck> checks = reviewItems(*call.shortener, items, *setting, features::DraftReview::Depth::Pages);
    console::printOut(call.wantsJson ? itemsAsJson(call.file, items, checks) : itemsAsText(items, checks));
    if (features::isSms(*draft))
        console::printNote(features::SmsCost::of(draft->text(), draft->text(), {}).note.text);
    if (!call.out.isEmpty()) {
        const QString name = QFileInfo(call.file).fileName();
        const features::SignOff signOff{
            .title = name, .zone = setting->zone, .draft = features::resultsOfDraft(name, items, checks)};
        if (Result<> saved = ui::saveSignOff(signOff, {}, call.paper, call.out); !saved)
            return saved;
    }
    if (const qsizetype failing = std::ranges::count(checks, std::optional(features::Grade::Fails), &ItemCheck::grade);
        failing > 0)
        return Error{u"%1 of %2 failed."_s.arg(features::numberText(failing), features::linksText(items.size()))};
    return Done();
}

} // namespace linkdesk::cli
