#include "ui/reports/annotation_panel.h"

#include "models/core/text.h"
#include "models/domain/links/expiry.h"
#include "models/domain/links/written_dates.h"
#include "models/features/common/wording.h"
#include "ui/widgets/feedback/toast.h"
#include "ui/widgets/inputs/date_field.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/inputs/sent_editor.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

using features::Tone;
using reports::ChartNote;

AnnotationPanel::AnnotationPanel(const features::ViewContext &context, features::ReportSession &session,
                                 features::SharedReports &shared, Toast &toast)
    : SidePanel(tr("Annotate"))
    , m_context(context)
    , m_session(session)
    , m_shared(shared)
    , m_toast(toast)
    , m_headline(makeLineEdit(u"headlineText"_s, tr("Such as SMS drew twice the response")))
{
    setObjectName(u"annotations"_s);
    m_headline->setMaxLength(features::ReportSpec::maxHeadlineLength);
    body()->addWidget(makeFieldLabel(tr("Headline"), m_headline));
    body()->addWidget(m_headline);
    body()->addWidget(m_sentGroup = buildSent());
    body()->addWidget(buildNotes());
    body()->addStretch();

    m_typing.setSingleShot(true);
    m_typing.setInterval(400);
    connect(m_headline, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
    connect(m_headline, &QLineEdit::editingFinished, this, &AnnotationPanel::takeHeadline);
    connect(&m_typing, &QTimer::timeout, this, &AnnotationPanel::takeHeadline);
    connect(&session, &features::ReportSession::requestChanged, this,
            [this] { showText(m_headline, m_session.spec().headline); });
    connect(&session, &features::ReportSession::changed, this, &AnnotationPanel::showState);
    connect(&shared, &features::SharedReports::changed, this, &AnnotationPanel::showState);
    connect(&context.catalog, &features::Catalog::changed, this, &AnnotationPanel::showState);
}

QWidget *AnnotationPanel::buildSent()
{

    QVBoxLayout *column = makeColumn(6, {0, 16, 0, 0});
    column->addWidget(makeLabel(tr("Numbers sent, for the click-through rate"), TextStyle::Strong));
    column->addWidget(m_sent = new SentEditor);
    column->addWidget(m_sentNote = makeNote(u"sentNote"_s));
    connect(m_sent, &SentEditor::finished, this, &AnnotationPanel::saveSent);
    connect(m_sent, &SentEditor::edited, this, [this](const features::TypedCounts &counts) {
        m_typed = {m_session.campaign()->id, counts};
        m_sentNote->setNote({});
    });
    return makeGroup(column);
}

QWidget *AnnotationPanel::buildNotes()
{
    m_noteText = makeLineEdit(u"noteText"_s, tr("Such as TV spot"));
    m_noteText->setMaxLength(ChartNote::maxTextLength);
    m_noteDay = new DateField([this] {
        return toDateTime(m_session.content().chart.end.start, m_session.zone()).date().addYears(-1).addDays(1);
    });
    m_noteDay->setObjectName(u"noteDay"_s);
    m_noteDay->setAccessibleName(tr("The note's day"));
    m_noteTime = makeLineEdit(u"noteTime"_s, features::timeText(QTime(12, 0)));
    m_noteTime->setAccessibleName(tr("The note's time"));
    QPushButton *add = makeButton(tr("Add note"));
    add->setObjectName(u"addNote"_s);
    QHBoxLayout *row = makeRow(8);
    row->addWidget(m_noteDay, 7);
    row->addWidget(m_noteTime, 4);

    QVBoxLayout *column = makeColumn(6, {0, 16, 0, 0});
    column->addWidget(makeFieldLabel(m_context.serviceName().isEmpty()
                                         ? tr("Notes on the chart, for the whole team")
                                         : tr("Notes on the chart, kept on this computer"),
                                     m_noteText));
    column->addWidget(m_noteText);
    column->addLayout(row);
    QHBoxLayout *last = makeRow(8);
    last->addWidget(m_noteFault = makeNote(u"noteFault"_s), 1);
    last->addWidget(add, 0, Qt::AlignTop);
    column->addLayout(last);
    column->addLayout(m_notes = makeColumn(4));
    connect(add, &QPushButton::clicked, this, &AnnotationPanel::addNote);
    for (QLineEdit *field : std::initializer_list<QLineEdit *>{m_noteText, m_noteDay, m_noteTime})
        connect(field, &QLineEdit::returnPressed, this, &AnnotationPanel::addNote);
    return makeGroup(column, m_shared.canBeChanged());
}

void AnnotationPanel::showEvent(QShowEvent *)
{
    m_shared.refresh();
    m_context.catalog.refresh();
    if (!m_session.reports().isEmpty() && m_noteText->text().isEmpty()) {
        const Instant last = m_session.reports().first().stats.to - std::chrono::milliseconds(1);
        m_noteDay->setDate(toDateTime(last, m_session.zone()).date());
    }
    showState();
    showText(m_headline, m_session.spec().headline);
    m_headline->setFocus();
}

void AnnotationPanel::takeHeadline()
{
    m_typing.stop();
    if (m_headline->text().simplified() != m_session.spec().headline)
        m_session.setHeadline(m_headline->text());
}

void AnnotationPanel::saveSent()
{
    if (!m_typed || m_session.campaign() == nullptr)
        return;
    const auto sent = features::sentCountsOf(m_typed->second);
    if (!sent) {
        tellSentFailure(sent.error().message);
        return;
    }
    m_shared.saveSent(
        *m_session.campaign(), *sent,
        {this, [this, typed = m_typed](const auto &saved) {
             saved ? m_sentNote->setNote({Tone::Good, tr("Saved")}) : tellSentFailure(saved.error().message);
             if (saved && m_typed == typed)
                 m_typed.reset();
             showState();
         }});
}

void AnnotationPanel::tellSentFailure(const QString &message)
{
    m_sentNote->setNote({Tone::Error, message});
    // Closing the panel may be what has ended the typing.
    QTimer::singleShot(0, this, [this, message] {
        if (isHidden())
            m_toast.present(tr("The numbers sent were not saved"), message);
    });
}

void AnnotationPanel::addNote()
{
    const QTime time = m_noteTime->text().trimmed().isEmpty() ? QTime(12, 0) : links::readTimeOfDay(m_noteTime->text());
    const QString text = m_noteText->text().simplified();
    const QString fault = text.isEmpty()                 ? tr("A note needs a text.")
                          : !m_noteDay->date().isValid() ? tr("That is not a date yet.")
                          : !time.isValid()              ? tr("That is not a time yet.")
                                                         : QString();
    m_noteFault->setNote({Tone::Error, fault});
    if (!fault.isEmpty() || std::exchange(m_isAdding, true))
        return;
    const links::Campaign *campaign = m_session.campaign();
    const ChartNote note{{},
                         links::resolveWallClock(m_noteDay->date(), time, m_session.zone()).instant,
                         text,
                         campaign != nullptr ? static_cast<int>(campaign->id) : 0};
    m_shared.save(note, {this, [this, note](const auto &saved) {
                             m_isAdding = false;
                             const features::Chart &chart = m_session.content().chart;
                             if (!saved)
                                 m_noteFault->setNote({Tone::Error, saved.error().message});
                             else if (!chart.steps.isEmpty()
                                      && (note.at < chart.steps.first().start || note.at >= chart.end.start))
                                 m_noteFault->setNote({Tone::Warning, tr("Added. Its time is outside this chart.")});
                             if (saved)
                                 m_noteText->clear();
                         }});
}

void AnnotationPanel::removeNote(const ChartNote &note)
{
    m_noteText->setFocus();
    const auto tellFailure = [this](const services::ServiceResult<Done> &done) {
        if (!done)
            m_noteFault->setNote({Tone::Error, done.error().message});
    };
    m_shared.remove(note, {this, [this, note, tellFailure](const auto &removed) {
                               tellFailure(removed);
                               if (removed)
                                   m_toast.present(tr("Deleted the note"), note.text,
                                                   {{tr("Undo"), [this, note, tellFailure] {
                                                         m_shared.save(note, {this, tellFailure});
                                                     }}});
                           }});
}

void AnnotationPanel::showState()
{
    if (!isVisible())
        return;
    const links::Campaign *campaign = m_session.campaign();
    m_sentGroup->setVisible(campaign != nullptr && m_context.workspace.allows(services::Ability::SentCounts));
    if (m_typed && (campaign == nullptr || campaign->id != m_typed->first)) {
        m_typed.reset();
        m_sentNote->setNote({});
    }
    QStringList channels = m_context.catalog.channelNames();
    for (const features::ChannelFigures &channel : m_session.content().channels) {
        if (channel.key != clicks::noChannel)
            channels.append(channel.key);
    }
    if (campaign != nullptr && !m_typed)
        m_sent->setCounts(channels, features::typedCountsOf(campaign->settings.sent));
    showNotes();
}

void AnnotationPanel::showNotes()
{
    constexpr qsizetype most = 50;
    const links::Campaign *campaign = m_session.campaign();
    QList<ChartNote> notes = m_shared.notes();
    notes.removeIf([campaign](const ChartNote &note) {
        return campaign != nullptr && note.campaignId != 0 && note.campaignId != campaign->id;
    });
    // Those nearest to the chart's end are the likeliest to be wanted.
    const Instant end = m_session.content().chart.end.start;
    std::ranges::stable_sort(notes, {}, [end](const ChartNote &note) { return std::chrono::abs(note.at - end); });
    notes = notes.mid(0, most);
    std::ranges::stable_sort(notes, {}, &ChartNote::at);
    if (std::exchange(m_shownNotes, notes) == notes)
        return;
    clearLayout(m_notes);
    for (const ChartNote &note : std::as_const(notes)) {
        const QDateTime local = toDateTime(note.at, m_session.zone());
        auto *text = new TextBlock(TextStyle::Body, 2);
        text->setText(
            u"%1 · %2, %3"_s.arg(note.text, features::dayForField(local.date()), features::timeText(local.time())));
        QPushButton *remove = makeCrossButton(tr("Delete the note “%1”").arg(note.text));
        remove->setObjectName(u"deleteNote%1"_s.arg(m_notes->count()));
        connect(remove, &QPushButton::clicked, this, [this, note] { removeNote(note); });
        QHBoxLayout *row = makeRow(8, {12, 6, 6, 6});
        row->addWidget(text, 1);
        row->addWidget(remove);
        QFrame *entry = makeFrame(FrameRole::Well);
        entry->setLayout(row);
        m_notes->addWidget(entry);
    }
    orderTabs();
}

} // namespace linkdesk::ui
