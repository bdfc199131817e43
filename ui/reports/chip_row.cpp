#include "ui/reports/chip_row.h"

#include "models/core/text.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

ChipRow::ChipRow(features::ReportSession &session, const features::SharedReports &shared,
                 const features::Catalog &catalog)
    : m_session(session)
    , m_shared(shared)
    , m_catalog(catalog)
{
    constexpr int most = 7;
    QHBoxLayout *row = makeRow(6);
    for (int i = 0; i < most; ++i) {
        row->addWidget(m_buttons.emplace_back(makeButton({}, ButtonRole::Chip)));
        m_buttons.last()->setMinimumWidth(1);
        connect(m_buttons.last(), &QPushButton::clicked, this, [this, i] {
            // The button is about to stand for something else.
            if (m_buttons[i]->hasFocus())
                parentWidget()->setFocus();
            std::function(m_chips.at(i).action)();
        });
    }
    row->addStretch();
    setLayout(row);
    connect(&session, &features::ReportSession::changed, this, &ChipRow::showChips);
    connect(&shared, &features::SharedReports::changed, this, &ChipRow::showChips);
    connect(&catalog, &features::Catalog::changed, this, &ChipRow::showChips);
    showChips();
}

QList<ChipRow::Chip> ChipRow::chips() const
{
    using Kind = features::Baseline::Kind;
    const features::ReportSpec spec = m_session.spec();
    const auto shortened = [this](const QString &text) { return fontMetrics().elidedText(text, Qt::ElideRight, 170); };
    QList<Chip> all;
    if (const QString channel = spec.narrowing.channel; !channel.isEmpty())
        all.append(
            {u"allChannels"_s, tr("Only %1 ×").arg(shortened(features::ChannelFigures{channel}.name())), [this, spec] {
                 m_session.setNarrowing({{}, spec.narrowing.code});
             }});
    const clicks::Share top =
        m_session.reports().isEmpty() ? clicks::Share() : m_session.reports().first().stats.topLinks.value(0);
    if (const QString code = spec.narrowing.code; !code.isEmpty())
        all.append({u"allLinks"_s,
                    tr("Only %1 ×").arg(shortened(top.name == code && !top.title.isEmpty() ? top.title : u'/' + code)),
                    [this, spec] { m_session.setNarrowing({spec.narrowing.channel}); }});

    const links::Campaign *own = m_session.campaign();
    const links::Campaign *other = m_catalog.campaign(qint64(spec.baseline.kind != Kind::None ? spec.baseline.campaignId
                                                             : own != nullptr                 ? own->settings.repeatOf
                                                                                              : 0));
    if (spec.baseline.kind != Kind::None) {
        const QString caption =
            spec.baseline.kind == Kind::PeriodBefore ? tr("Compared with the period before ×")
            : spec.baseline.kind == Kind::LastYear
                ? tr("Compared with last year ×")
                : tr("Compared with %1 ×").arg(other != nullptr ? shortened(other->settings.name) : u"…"_s);
        all.append({u"noBaseline"_s, caption, [this] { m_session.setBaseline({}); }});
    } else if (other != nullptr) {
        all.append({u"compareWithOriginal"_s, tr("Compare with %1").arg(shortened(other->settings.name)),
                    [this, id = static_cast<int>(other->id)] {
                        m_session.setBaseline({Kind::Campaign, id});
                    }});
    }
    for (int number = 0; const reports::SavedReport &report : m_shared.saved().mid(0, m_buttons.size() - 3))
        all.append({u"saved%1"_s.arg(number++), tr("Open “%1”").arg(shortened(report.name)),
                    [this, report] { m_session.openSaved(report.spec); }});
    return all;
}

void ChipRow::showChips()
{
    m_chips = chips();
    for (qsizetype i = 0; i < m_buttons.size(); ++i) {
        const Chip chip = m_chips.value(i);
        m_buttons[i]->setObjectName(chip.name);
        m_buttons[i]->setText(literalCaption(chip.caption));
        m_buttons[i]->setVisible(i < m_chips.size());
    }
    setHidden(m_chips.isEmpty());
}

} // namespace linkdesk::ui
