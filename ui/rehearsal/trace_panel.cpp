#include "ui/rehearsal/trace_panel.h"

#include "models/features/common/code_names.h"
#include "models/features/common/wording.h"
#include "models/features/rehearsal/trace_findings.h"
#include "ui/rehearsal/finding_card.h"
#include "ui/rehearsal/share_card.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/pill.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::ui {

using features::Finding;
using features::Tone;

namespace {

QString captionOf(const services::Trace &trace, qsizetype index)
{
    const services::TraceStep &step = trace.steps[index];
    QStringList parts{TracePanel::tr("%1 ms").arg(features::numberText(step.time.count())),
                      services::cachingText(step)};
    if (step.isRefresh)
        parts.append(TracePanel::tr("the page refreshes to the next"));
    if (step.isCut)
        parts.append(TracePanel::tr("read up to 1 MB"));
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QWidget *makeStepCard(const services::Trace &trace, qsizetype index, Tone tone)
{
    const services::TraceStep &step = trace.steps[index];
    auto *pill = new Pill;
    auto *address = new TextBlock(TextStyle::Body, 4);
    pill->setObjectName(u"status"_s);
    pill->setNote(
        {tone, u"%1 · %2"_s.arg(QString::number(index + 1),
                                step.status == 0 ? TracePanel::tr("no answer") : QString::number(step.status))});
    address->setObjectName(u"address"_s);
    address->setAddress(step.url);

    QHBoxLayout *top = makeRow(8);
    top->addWidget(pill);
    top->addWidget(makeParagraph(captionOf(trace, index)), 1);
    QVBoxLayout *column = makeColumn(4, {12, 10, 12, 10});
    column->addLayout(top);
    column->addWidget(address);
    // Elsewhere, the next card shows the Location.
    if (!step.next.isEmpty() && index == trace.steps.size() - 1) {
        auto *next = new TextBlock(TextStyle::Small, 4);
        next->setNote({Tone::Neutral, TracePanel::tr("Leads on to %1").arg(step.next)});
        column->addWidget(next);
    }
    QFrame *card = makeFrame(FrameRole::Well);
    card->setObjectName(u"traceStep%1"_s.arg(index + 1));
    card->setLayout(column);
    card->setFocusPolicy(Qt::TabFocus);
    card->setAccessibleName(step.url);
    return card;
}

} // namespace

TracePanel::TracePanel(features::RehearsalSession &session, features::LinkInspector &inspector, Toast &toast)
    : SidePanel({})
    , m_session(session)
    , m_inspector(inspector)
    , m_findings(makeColumn(8))
    , m_steps(makeColumn(8))
    , m_check(makeButton(tr("Check this link")))
{
    QPushButton *curl = makeButton(tr("Copy as curl"));
    QPushButton *browse = makeButton(tr("Open in browser"));

    curl->setObjectName(u"copyAsCurl"_s);
    m_check->setObjectName(u"checkOne"_s);

    body()->setSpacing(12);
    body()->addLayout(buildChoices());
    body()->addLayout(m_steps);
    body()->addLayout(m_findings);
    body()->addWidget(m_check, 0, Qt::AlignLeft);
    body()->addWidget(m_card = new ShareCard);
    body()->addStretch(1);
    foot()->addWidget(curl);
    foot()->addWidget(browse);
    foot()->addStretch();

    connect(&inspector, &features::LinkInspector::pictureChanged, this, &TracePanel::showCard);
    connect(m_check, &QPushButton::clicked, this, [this] {
        setFocus();
        m_session.checkWithTwins(*m_inspector.link());
    });
    connect(curl, &QPushButton::clicked, this, [this, &toast] {
        QGuiApplication::clipboard()->setText(
            services::curlCommand(url(), m_inspector.choice().persona, m_inspector.choice().language));
        toast.present(tr("Copied the curl command"));
    });
    connect(browse, &QPushButton::clicked, this, [this, &toast] {
        if (!QDesktopServices::openUrl(QUrl(url())))
            toast.present(tr("No browser could be started"), tr("Open %1 in one.").arg(url()));
    });
    connect(&inspector, &features::LinkInspector::changed, this, &TracePanel::showSteps);
    connect(&session, &features::RehearsalSession::changed, this, &TracePanel::showFindings);
    connect(&session.run(), &features::CheckRun::changed, this, [this] {
        if (!m_session.run().isRunning())
            showFindings();
    });
}

QLayout *TracePanel::buildChoices()
{
    m_persona = new ComboBox(tr("Visit as"));
    m_language = new ComboBox(tr("Language"));
    m_destination = new ComboBox(tr("Destination"));
    for (const QStringList names = services::personaNames.all(); const QString &name : names)
        m_persona->addItem(services::personaText(*services::personaNames.find(name)));
    QPushButton *again = makeButton(tr("Again"));
    m_persona->setObjectName(u"persona"_s);
    m_language->setObjectName(u"traceLanguage"_s);
    m_destination->setObjectName(u"traceDestination"_s);
    again->setObjectName(u"traceAgain"_s);
    // A button that is used up hands the focus back to here.
    setFocusProxy(m_persona);
    for (QComboBox *box : {m_persona, m_language, m_destination}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, [this] {
            m_inspector.choose({static_cast<services::Persona>(m_persona->currentIndex()),
                                m_language->currentData().toString(), m_destination->currentData().toString()});
        });
    }
    connect(again, &QPushButton::clicked, &m_inspector, &features::LinkInspector::retrace);

    QHBoxLayout *visitor = makeRow(6);
    visitor->addWidget(m_persona, 5);
    visitor->addWidget(m_language, 4);
    visitor->addWidget(again);
    QVBoxLayout *column = makeColumn(6);
    column->addWidget(makeFieldLabel(tr("Visit as"), m_persona));
    column->addLayout(visitor);
    column->addWidget(m_destination);
    return column;
}

void TracePanel::showChoices()
{
    const features::LinkInspector::Choice &choice = m_inspector.choice();
    m_persona->setCurrentIndex(static_cast<int>(choice.persona));
    m_language->clear();
    const features::CodeNames names = features::CodeNames::ofLanguages();
    for (const QStringList languages = m_inspector.languages(); const QString &language : languages)
        m_language->addItem(names.nameOf(language), language);
    m_language->setCurrentIndex(std::max(0, m_language->findData(choice.language, Qt::UserRole, Qt::MatchFixedString)));
    m_destination->clear();
    m_destination->addItem(tr("Wherever the rules send them"), QString());
    for (const auto destinations = m_inspector.destinations(); const auto &[name, audience] : destinations)
        m_destination->addItem(audience, name);
    m_destination->setCurrentIndex(std::max(0, m_destination->findData(choice.destination)));
    m_destination->setVisible(m_destination->count() > 1);
}

void TracePanel::showCard()
{
    const std::optional<services::Trace> &trace = m_inspector.trace();
    const bool hasPage = trace && trace->endsOnPage() && trace->last().isHtml;
    if (hasPage)
        m_card->present(*trace, m_inspector.picture());
    m_card->setVisible(hasPage);
}

QString TracePanel::url() const
{
    return m_session.rehearsal().urlOf(m_inspector.code());
}

void TracePanel::showSteps()
{
    heading()->setText(u'/' + m_inspector.code());
    showChoices();
    showCard();
    showFindings();
    clearLayout(m_steps);
    const std::optional<services::Trace> &trace = m_inspector.trace();
    if (!trace || m_inspector.link() == nullptr) {
        m_steps->addWidget(makeParagraph(tr("Following the link…")));
        return;
    }
    if (const std::optional<Instant> checkedAt = m_inspector.checkedAt()) {
        QLabel *age =
            makeParagraph(tr("As checked on %1").arg(features::momentText(*checkedAt, m_session.rehearsed().zone)));
        age->setObjectName(u"traceAge"_s);
        m_steps->addWidget(age);
    }
    const QList<Finding> findings =
        features::findingsOnTheWay(*trace, m_session.run().isOnline() || trace->provesOnline());
    for (qsizetype index = 0; index < trace->steps.size(); ++index) {
        const auto finding = std::ranges::find(findings, std::optional(index), &Finding::step);
        const bool isFine = trace->steps[index].status / 100 == 2 || (index == 0 && trace->steps.size() > 1);
        m_steps->addWidget(makeStepCard(*trace, index,
                                        finding != findings.end() ? features::gradeNote(finding->grade).tone
                                        : isFine                  ? Tone::Good
                                                                  : Tone::Neutral));
    }
    orderTabs();
}

void TracePanel::showFindings()
{
    const links::Link *link = m_inspector.link();
    const features::LinkCheck *result = m_session.run().resultOf(m_inspector.code());
    const QList<Finding> checked = result != nullptr ? result->findings : QList<Finding>();
    const QList<Finding> findings = link != nullptr ? checked + m_inspector.ownFindings() : QList<Finding>();
    const bool canApply = m_session.canApplyFixes() && !m_session.isBusy();
    const bool passes = result != nullptr && findings.isEmpty();
    m_check->setText(result == nullptr ? tr("Check this link") : tr("Check it again"));
    m_check->setVisible(link != nullptr && (result == nullptr || result->visits.isEmpty()));
    m_check->setEnabled(!m_session.isBusy());

    QStringList shown{m_inspector.code(), QString::number(link != nullptr ? link->version : 0),
                      QString::number(checked.size()), QString::number(canApply ? 1 : 0),
                      QString::number(passes ? 1 : 0)};
    for (const Finding &finding : findings)
        shown << finding.text << finding.acceptance << (finding.fix ? finding.fix->description : QString());
    if (std::exchange(m_shown, shown) == shown)
        return;
    clearLayout(m_findings);
    if (passes)
        m_findings->addWidget(
            makeParagraph(tr("No fault was found. A check cannot understand everything that a page says. To be sure of "
                             "the offer, name a text that its pages must have, under Campaigns.")));
    for (qsizetype index = 0; link != nullptr && index < findings.size(); ++index) {
        const Finding &finding = findings[index];
        auto *card =
            new FindingCard(finding, {canApply && index < checked.size(),
                                      index < checked.size() && m_session.canAccept(), m_session.canApplyFixes()});
        connect(card, &FindingCard::editRequested, this, [this] { emit editRequested(m_inspector.code()); });
        connect(card, &FindingCard::applyRequested, this, [this, seen = *link, finding] {
            setFocus();
            m_session.applyFix(seen, finding.fix->settings);
        });
        connect(card, &FindingCard::accepted, this, [this, finding](const QString &note) {
            setFocus();
            m_session.accept(m_inspector.code(), finding, note);
        });
        m_findings->addWidget(card);
    }
    orderTabs();
}

} // namespace linkdesk::ui
