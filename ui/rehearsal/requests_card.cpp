#include "ui/rehearsal/requests_card.h"

#include "ui/widgets/inputs/switch.h"
#include "ui/widgets/layout/data_table.h"
#include "ui/widgets/layout/parts.h"

#include <QAbstractItemModel>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::ui {

RequestsCard::RequestsCard(features::RehearsalSession &session, const features::PhoneAccess &phone)
{
    features::VisitLog &log = session.log();
    auto *table = new DataTable(log, tr("Requests"), features::VisitLog::CountingColumn);
    table->setObjectName(u"requestLog"_s);
    table->horizontalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table->setMinimumHeight(2 * table->verticalHeader()->defaultSectionSize());
    table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto *standIn = new Switch(tr("Stand-in landing page"));
    standIn->setObjectName(u"standIn"_s);
    standIn->setToolTip(tr("With no network, a browser is shown the address that it would have reached."));
    QLabel *hint = makeParagraph(tr("Visits to the copy appear here."));
    connect(standIn, &Switch::toggled, &session, &features::RehearsalSession::setStandIn);
    connect(&log, &QAbstractItemModel::modelReset, hint, [&log, hint] { hint->setVisible(log.rowCount() == 0); });

    QPushButton *tryOnPhone = makeButton({}, ButtonRole::Link);
    tryOnPhone->setObjectName(u"tryOnPhone"_s);
    // It tells that the rehearsal is open to the network even while the panel is closed.
    const auto showPhone = [&phone, tryOnPhone] {
        tryOnPhone->setText(phone.state() == features::PhoneAccess::State::On
                                ? tr("Open to phones: %1 min").arg(phone.timeLeftText())
                                : tr("Try on my phone"));
    };
    showPhone();
    connect(&phone, &features::PhoneAccess::changed, this, showPhone);
    connect(&phone, &features::PhoneAccess::timeLeftChanged, this, showPhone);
    connect(tryOnPhone, &QPushButton::clicked, this, &RequestsCard::phoneRequested);

    QHBoxLayout *top = makeRow(8, {10, 0, 10, 0});
    top->addWidget(makeLabel(tr("Requests"), TextStyle::Strong));
    top->addWidget(hint, 100);
    top->addStretch(1);
    top->addWidget(standIn);
    top->addSpacing(8);
    top->addWidget(tryOnPhone);
    QVBoxLayout *column = makeColumn(4, {6, 8, 6, 6});
    column->addLayout(top);
    column->addWidget(table);
    setLayout(column);
    setRole(this, FrameRole::Card);
}

} // namespace linkdesk::ui
