#include "ui/reports/saved_panel.h"

#include "models/core/text.h"
#include "ui/widgets/feedback/toast.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

using features::Tone;
using reports::SavedReport;

SavedPanel::SavedPanel(features::ReportSession &session, features::SharedReports &shared, Toast &toast)
    : FormPanel(tr("Saved reports"), u"saveReport"_s)
    , m_session(session)
    , m_shared(shared)
    , m_toast(toast)
    , m_name(makeLineEdit(u"reportName"_s, tr("Such as Monday meeting")))
    , m_note(makeNote(u"reportNameNote"_s, 2))
    , m_list(makeColumn(4, {0, 8, 0, 0}))
{
    m_name->setMaxLength(links::maxNameLength);
    addField(body(), tr("Save this report as"), m_name, m_note);
    body()->addLayout(m_list);
    body()->addStretch();
    connect(m_name, &QLineEdit::textChanged, this, [this] { showForm(); });
    connect(&session, &features::ReportSession::requestChanged, this, [this] { showForm(); });
    connect(&shared, &features::SharedReports::changed, this, &SavedPanel::showList);
    showList();
}

void SavedPanel::showEvent(QShowEvent *)
{
    m_shared.refresh();
    m_name->setFocus();
}

void SavedPanel::showForm(const QString &failure)
{
    using Kind = features::ReportRange::Kind;
    const features::ReportRange &range = m_session.range();
    const bool isTaken = m_shared.find(m_name->text()) != nullptr;
    const bool isFixed = range.kind == Kind::Days || range.kind == Kind::Exact;
    m_note->setNote(
        isTaken
            ? features::StatusMessage{Tone::Warning, tr("Saving replaces the report of this name, for the whole team.")}
        : isFixed ? features::
                StatusMessage{Tone::Neutral,
                              tr("It keeps these dates. For ones that move on, choose a range such as “Last week”.")}
                  : features::StatusMessage{Tone::Neutral, tr("Its range stays “%1”, whenever it is opened.")
                                                               .arg(features::rangeCaption(
                                                                   range, m_session.subjects().first().subject.kind))});
    const QString obstacle = !m_shared.canBeChanged()             ? tr("Your key can only read")
                             : m_name->text().trimmed().isEmpty() ? tr("Enter a name to continue")
                                                                  : QString();
    setNeedsButton(isTaken);
    showFoot(isTaken ? tr("Replace") : tr("Save"), obstacle, failure, m_isSaving ? tr("Saving…") : QString());
}

void SavedPanel::submit()
{
    const SavedReport report{m_name->text().simplified(), m_session.spec()};
    if (report.name.isEmpty() || !m_shared.canBeChanged() || std::exchange(m_isSaving, true))
        return;
    showForm();
    m_shared.save(report, {this, [this, report](const auto &saved) {
                               m_isSaving = false;
                               showForm(saved ? QString() : saved.error().message);
                               if (!saved)
                                   return;
                               m_name->clear();
                               m_toast.present(tr("Saved “%1”").arg(report.name));
                               emit closeRequested();
                           }});
}

void SavedPanel::remove(const SavedReport &report)
{
    m_name->setFocus();
    const auto tellFailure = [this](const services::ServiceResult<Done> &done) {
        showForm(done ? QString() : done.error().message);
    };
    m_shared.remove(report, {this, [this, report, tellFailure](const auto &removed) {
                                 tellFailure(removed);
                                 if (removed)
                                     m_toast.present(tr("Deleted “%1”").arg(report.name), {},
                                                     {{tr("Undo"), [this, report, tellFailure] {
                                                           m_shared.save(report, {this, tellFailure});
                                                       }}});
                             }});
}

void SavedPanel::showList()
{
    clearLayout(m_list);
    for (const SavedReport &report : m_shared.saved()) {
        auto *name = new TextBlock(TextStyle::Body, 1);
        name->setText(report.name);
        QPushButton *open = makeButton(tr("Open"), ButtonRole::Chip);
        open->setAccessibleName(tr("Open “%1”").arg(report.name));
        QPushButton *cross = makeCrossButton(tr("Delete “%1”").arg(report.name));
        cross->setObjectName(u"deleteReport%1"_s.arg(m_list->count()));
        cross->setEnabled(m_shared.canBeChanged());
        connect(open, &QPushButton::clicked, this, [this, report] { m_session.openSaved(report.spec); });
        connect(cross, &QPushButton::clicked, this, [this, report] { remove(report); });
        QHBoxLayout *row = makeRow(8, {12, 6, 6, 6});
        row->addWidget(name, 1);
        row->addWidget(open);
        row->addWidget(cross);
        QFrame *entry = makeFrame(FrameRole::Well);
        entry->setLayout(row);
        m_list->addWidget(entry);
    }
    orderTabs();
    showForm();
}

} // namespace linkdesk::ui
