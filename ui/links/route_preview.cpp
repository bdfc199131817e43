#include "ui/links/route_preview.h"

#include "models/core/text.h"
#include "models/features/common/routing_wording.h"
#include "models/features/common/wording.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

#include <QFormLayout>

namespace linkdesk::ui {

RoutePreview::RoutePreview()
    : m_rows(new QFormLayout)
    , m_landing(new TextBlock(TextStyle::Body, 20))
{
    setRole(this, FrameRole::Well);
    m_landing->setObjectName(u"tryLanding"_s);
    m_rows->setSpacing(6);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto traits = features::traitsThatMatter({}, {}, {}); const features::VisitorTrait &trait : traits) {
        QComboBox *box = m_boxes.emplace_back(new ComboBox);
        box->setObjectName(u"try%1"_s.arg(m_boxes.size()));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_rows->addRow(makeFieldLabel(trait.label, box), box);
        connect(box, &QComboBox::activated, this, &RoutePreview::showLanding);
    }
    QVBoxLayout *column = makeColumn(6, {12, 8, 12, 10});
    column->addWidget(makeMutedLabel(tr("Try a visitor")));
    column->addLayout(m_rows);
    column->addWidget(m_landing);
    setLayout(column);
}

void RoutePreview::present(const links::LinkSettings &settings, Instant now, const QTimeZone &zone)
{
    m_settings = settings;
    m_now = now;
    m_zone = zone;
    m_traits = features::traitsThatMatter(settings.rules, now, zone);
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        const QString chosen = m_boxes[i]->currentText();
        m_boxes[i]->clear();
        for (const features::VisitorTrait::Choice &choice : std::as_const(m_traits[i].choices))
            m_boxes[i]->addItem(choice.caption);
        m_boxes[i]->setCurrentIndex(std::max(0, m_boxes[i]->findText(chosen)));
        m_rows->setRowVisible(m_boxes[i], m_boxes[i]->count() > 0);
    }
    showLanding();
}

void RoutePreview::showLanding()
{
    links::Visitor visitor{.at = m_now};
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        if (m_boxes[i]->count() > 0)
            m_traits[i].choices[m_boxes[i]->currentIndex()].apply(visitor);
    }
    QStringList lines;
    for (const auto landings = features::landingsOf(m_settings, visitor);
         const links::Destination &landing : landings) {
        const QString page = features::withoutScheme(links::withUtm(landing.url, {}));
        lines.append(landing.kind == links::Destination::Kind::Rule
                         ? tr("By rule %1 → %2").arg(QString::number(landing.index + 1), page)
                         : tr("%1 → %2").arg(features::audienceText(m_settings, landing, m_zone), page));
    }
    m_landing->setNote({features::Tone::Neutral, lines.join(u'\n')});
}

} // namespace linkdesk::ui
