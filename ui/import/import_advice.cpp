#include "ui/import/import_advice.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/widgets/feedback/toast.h"

namespace linkdesk::ui {

using features::Tone;

namespace {

/// More are chosen in the panel.
constexpr qsizetype maxAnswers = 3;

QString answerCaption(const QString &name)
{
    constexpr qsizetype room = 20;
    return name.size() > room ? QString(name.first(room - 1) + u'…') : name;
}

} // namespace

ImportAdvice::ImportAdvice(const features::ViewContext &context, features::ImportSession &session, Toast &toast)
    : m_context(context)
    , m_session(session)
    , m_toast(toast)
{
    setObjectName(u"importAdvice"_s);
    connect(&session, &features::ImportSession::stageChanged, this, &ImportAdvice::showAdvice);
}

void ImportAdvice::showAdvice()
{
    using enum features::ImportSession::Stage;
    const sheets::ImportPreview &preview = m_session.preview();
    if (preview.width == 0)
        m_leavesAddresses = m_leavesChannels = false;
    if (m_session.stage() == Checking)
        return;
    const services::Importer *importer = m_session.importer();
    if (m_session.stage() == Finished && importer != nullptr && !importer->undecidedRows().isEmpty()) {
        const auto choiceStep = [this](const QString &caption, services::EarlierLinks choice) {
            return MessageAction{caption, [this, choice] { m_session.decideOnEarlierLinks(choice); }};
        };
        present({Tone::Warning,
                 tr("An earlier version told some of these rows apart only by their order. Are the rows still in that "
                    "order, with any new ones last? Afterwards, go on working in the sheet with the short links.")},
                {choiceStep(tr("Yes, keep the links"), services::EarlierLinks::InOrder),
                 choiceStep(tr("No, make new ones"), services::EarlierLinks::New)});
    } else if (m_session.stage() != Preview || preview.width == 0) {
        present({});
    } else if (!askAboutReading() && !askAboutRows() && !offerChanges()) {
        present({Tone::Info, notes()});
    }
}

bool ImportAdvice::askAboutReading()
{
    const sheets::ImportPreview &preview = m_session.preview();
    const auto orderStep = [this](const QString &caption, links::DateOrder order) {
        return MessageAction{caption, [this, order] { m_session.setDates(order, m_session.options().zone); }};
    };
    if (const sheets::WorkbookSource &workbook = preview.sheet.workbook; workbook.isInDoubt) {
        QList<MessageAction> steps;
        for (const QStringList names = workbook.sheetsWithLinks.mid(0, maxAnswers); const QString &name : names)
            steps.append({answerCaption(name), [this, name] { m_session.setSheet(name); }});
        present({Tone::Warning,
                 tr("Several sheets have addresses: %1. Which is meant?").arg(workbook.sheetsWithLinks.join(u", "))},
                steps);
    } else if (!preview.problem.isEmpty()) {
        const bool lacksColumn = !sheets::checkLayout(preview.sheet, preview.layout, m_session.options().purpose);
        present({Tone::Error, lacksColumn ? tr("%1 On the right, say which column holds what.").arg(preview.problem)
                                          : preview.problem});
    } else if (!preview.layout.doubts.isEmpty()) {
        askAboutColumns(preview.layout.doubts.first());
    } else if (preview.needsDateOrder) {
        present({Tone::Warning, tr("Some dates can be read two ways. Which comes first?")},
                {orderStep(tr("The day"), links::DateOrder::DayFirst),
                 orderStep(tr("The month"), links::DateOrder::MonthFirst)});
    } else {
        return false;
    }
    return true;
}

void ImportAdvice::askAboutColumns(const sheets::ColumnDoubt &doubt)
{
    const sheets::ImportPreview &preview = m_session.preview();
    const auto step = [this, field = doubt.field](const QString &caption, int column) {
        return MessageAction{caption, [this, field, column] { m_session.setColumn(field, column); }};
    };
    QList<MessageAction> steps;
    for (const QList<int> columns = doubt.columns.mid(0, maxAnswers); const int column : columns)
        steps.append(step(doubt.columns.size() == 1
                              ? tr("Yes, read it")
                              : answerCaption(sheets::columnName(preview.sheet, preview.layout, column)),
                          column));
    if (doubt.isOptional)
        steps.append(step(tr("No, it is a note"), -1));
    present({Tone::Warning, sheets::questionAbout(doubt, preview.sheet, preview.layout)}, steps);
}

bool ImportAdvice::askAboutRows()
{
    if (const sheets::NewName *slip = m_session.doubtfulName()) {
        const QString question = slip->field == sheets::Field::Campaign
                                     ? tr("“%1” would be a new campaign. Is “%2” meant?")
                                     : tr("“%1” would be a new channel. Is “%2” meant?");
        present({Tone::Warning, question.arg(slip->name, slip->nearName)},
                {{tr("Yes, use that"), [this, name = *slip] { m_session.adoptNearName(name); }},
                 {tr("No, it is new"), [this, name = *slip] { m_session.confirmName(name); }}});
        return true;
    }
    const qsizetype count = m_session.unguardedCount();
    if (count > 0)
        present({Tone::Warning, tr("Links with a password, or with rules that Linkdesk lacks: %1. Those "
                                   "stay behind, so everyone would reach the page.")
                                    .arg(features::numberText(count))},
                {{tr("Bring them over paused"), [this] { m_session.decideOnUnguarded(true); }},
                 {tr("Open them to everyone"), [this] { m_session.decideOnUnguarded(false); }}});
    return count > 0;
}

bool ImportAdvice::offerChanges()
{
    const auto leaveStep = [this](bool &leaves) {
        return MessageAction{tr("Leave them"), [this, &leaves] {
                                 leaves = true;
                                 showAdvice();
                             }};
    };
    const auto tagChannels = [this] {
        m_session.tagChannelsByName({this, [this](const services::ServiceResult<Done> &done) {
                                         if (!done)
                                             m_toast.present(tr("The channels were not saved"), done.error().message);
                                     }});
    };
    const QStringList &channels = m_session.preview().untaggedChannels;
    if (m_session.suggestsUpdate()) {
        present({Tone::Info, tr("These are links of this workspace. An import leaves those that exist as they are.")},
                {{tr("Update the links that exist"), [this] { m_session.setUpdates(true); }}});
    } else if (const auto mends = m_session.addressMends(); !mends.isEmpty() && !m_leavesAddresses) {
        present(
            {Tone::Warning, tr("Damaged addresses that can be mended: %1.").arg(features::numberText(mends.size()))},
            {{tr("Mend them"), [this, mends] { m_session.setCells(mends); }}, leaveStep(m_leavesAddresses)});
    } else if (!channels.isEmpty() && !m_leavesChannels) {
        present({Tone::Warning, tr("These channels have no UTM values: %1. Their names can become their source and "
                                   "medium, for the whole team. Or set others under Campaigns.")
                                    .arg(channels.join(u", "))},
                {{tr("Use their names"), tagChannels}, leaveStep(m_leavesChannels)});
    } else {
        return false;
    }
    return true;
}

QString ImportAdvice::notes() const
{
    const sheets::ImportPreview &preview = m_session.preview();
    QStringList sentences;
    if (m_session.options().keepsCodes && !m_session.updates())
        sentences.append(tr("Past clicks stay behind. Links that are in print lead here once their domain points at "
                            "this service, which a shared one such as bit.ly cannot."));
    if (std::ranges::any_of(preview.firstRows, [this](const sheets::PlannedRow &row) {
            const links::LinkSettings settings = row.settings();
            return settings.expiresAt || m_context.catalog.endOf(settings.campaign);
        }))
        sentences.append(m_context.caution());
    QStringList names;
    for (const sheets::NewName &campaign : preview.newCampaigns.first())
        names.append(tr("“%1”").arg(campaign.name));
    const QString more =
        names.size() > 5 ? tr(" and %1 more").arg(features::numberText(preview.newCampaigns.count() - 5)) : QString();
    if (!names.isEmpty())
        sentences.append(tr("New campaigns: %1.").arg(names.mid(0, 5).join(u", ") + more));
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace linkdesk::ui
