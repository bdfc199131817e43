#include "ui/reports/compare_panel.h"

#include "models/core/text.h"
#include "ui/reports/subject_picker.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

using Range = features::ReportRange;

ComparePanel::ComparePanel(const features::ViewContext &context, features::ReportSession &session)
    : SidePanel(tr("Compare"))
    , m_session(session)
    , m_catalog(context.catalog)
    , m_baseline(new ComboBox)
    , m_subjects(makeColumn(4, {0, 8, 0, 8}))
    , m_alignment(new ComboBox)
    , m_addLabel(makeLabel({}, TextStyle::Strong))
    , m_picker(new SubjectPicker(context, false))
{
    setObjectName(u"comparison"_s);
    m_alignment->setObjectName(u"alignment"_s);
    m_alignment->addItems({tr("By the calendar"), tr("By the hours since each one's launch")});
    m_baseline->setObjectName(u"baseline"_s);
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    body()->addWidget(makeFieldLabel(tr("Compare with"), m_baseline));
    body()->addWidget(m_baseline);
    body()->addSpacing(14);
    body()->addWidget(makeFieldLabel(tr("Or show several side by side"), m_alignment));
    body()->addWidget(m_alignment);
    body()->addLayout(m_subjects);
    body()->addWidget(m_addLabel);
    body()->addWidget(m_picker, 100);
    body()->addStretch(1);

    connect(m_alignment, &QComboBox::activated, this, [this](int index) {
        if ((index == 1) != (m_session.range().kind == Range::Kind::SinceLaunch))
            m_session.setRange({index == 0 ? Range::Kind::Last30Days : Range::Kind::SinceLaunch});
    });
    connect(m_baseline, &QComboBox::activated, this,
            [this](int index) { m_session.setBaseline(features::Baseline(m_baselines.value(index))); });
    connect(&m_catalog, &features::Catalog::changed, this, &ComparePanel::showBaselines);
    connect(m_picker, &SubjectPicker::picked, &session, &features::ReportSession::addSubject);
    connect(&session, &features::ReportSession::requestChanged, this, &ComparePanel::showSubjects);
    showSubjects();
}

void ComparePanel::showBaselines()
{
    using Kind = features::Baseline::Kind;
    QList<features::Baseline> baselines{{}, {Kind::PeriodBefore}, {Kind::LastYear}};
    QStringList names{tr("Nothing"), tr("The period before"), tr("The same period last year")};
    const links::Campaign *own = m_session.campaign();
    for (const links::Campaign &other : own != nullptr ? m_catalog.campaigns() : QList<links::Campaign>()) {
        const bool isOriginal = other.id == own->settings.repeatOf;
        if (other.id == own->id)
            continue;
        baselines.insert(isOriginal ? 1 : baselines.size(), {Kind::Campaign, static_cast<int>(other.id)});
        names.insert(isOriginal ? 1 : names.size(),
                     (isOriginal ? tr("%1, its original") : tr("%1, from its launch")).arg(other.settings.name));
    }
    if (std::exchange(m_baselines, baselines) != baselines) {
        m_baseline->clear();
        m_baseline->addItems(names);
    }
    m_baseline->setCurrentIndex(static_cast<int>(std::max<qsizetype>(baselines.indexOf(m_session.spec().baseline), 0)));
}

void ComparePanel::showSubjects()
{
    showBaselines();
    const auto subjects = m_session.subjects();
    clearLayout(m_subjects);
    for (qsizetype i = 0; i < subjects.size() && subjects[i].subject != clicks::Subject(); ++i) {
        auto *name = new TextBlock(TextStyle::Body, 1);
        name->setText(subjects[i].name);
        QPushButton *remove = makeCrossButton(tr("Take it out of the comparison"));
        remove->setObjectName(u"removeSubject%1"_s.arg(i));
        remove->setEnabled(subjects.size() > 1);
        connect(remove, &QPushButton::clicked, this, [this, i] { m_session.removeSubject(i); });
        QHBoxLayout *row = makeRow(8, {12, 6, 6, 6});
        row->addWidget(name, 1);
        row->addWidget(remove);
        QFrame *entry = makeFrame(FrameRole::Well);
        entry->setLayout(row);
        m_subjects->addWidget(entry);
    }
    const bool isFull = subjects.size() >= features::Chart::maxSeries;
    m_addLabel->setText(isFull ? tr("Five are the most that a chart can tell apart.") : tr("Add a campaign or a link"));
    if (isFull && isVisible())
        m_alignment->setFocus();
    m_picker->setHidden(isFull);
    m_alignment->setCurrentIndex(m_session.range().kind == Range::Kind::SinceLaunch ? 1 : 0);
    orderTabs();
}

} // namespace linkdesk::ui
