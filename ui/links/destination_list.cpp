#include "ui/links/destination_list.h"

#include "models/core/text.h"
#include "models/domain/links/utm.h"
#include "models/features/common/wording.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

#include <QBoxLayout>
#include <QPushButton>

namespace linkdesk::ui {

DestinationList::DestinationList()
{
    QVBoxLayout *column = makeColumn(6, {0, 8, 0, 4});
    column->addWidget(makeLabel(tr("Where visitors go"), TextStyle::Strong));
    setLayout(column);
}

void DestinationList::addCard()
{
    const qsizetype index = m_cards.size();
    const Card &card = m_cards.emplace_back(
        Card{makeFrame(FrameRole::Card), new TextBlock(TextStyle::Strong, 3), makeMutedLabel({}, TextStyle::Body),
             new TextBlock(TextStyle::Small, 1), makeButton(tr("Make this the only destination"), ButtonRole::Quiet)});
    card.frame->setObjectName(u"destination%1"_s.arg(index + 1));
    card.audience->setObjectName(u"audience"_s);
    card.people->setObjectName(u"people"_s);
    card.people->setToolTip(tr("Clicks by people, all time"));
    card.address->setObjectName(u"address"_s);
    card.only->setObjectName(u"only"_s);
    card.only->setToolTip(tr("Ends the split. Any rules stay."));
    QHBoxLayout *top = makeRow(8);
    top->addWidget(card.audience, 1);
    top->addWidget(card.people, 0, Qt::AlignTop);
    QVBoxLayout *column = makeColumn(2, {12, 8, 12, 8});
    column->addLayout(top);
    column->addWidget(card.address);
    column->addWidget(card.only, 0, Qt::AlignLeft);
    card.frame->setLayout(column);
    layout()->addWidget(card.frame);
    connect(card.only, &QPushButton::clicked, this, [this, index] { emit endSplitRequested(m_cards.at(index).url); });
}

void DestinationList::present(const QList<features::DestinationShare> &shares, Options options)
{
    while (m_cards.size() < shares.size())
        addCard();
    for (qsizetype i = 0; Card & card : m_cards) {
        const features::DestinationShare share = shares.value(i);
        card.url = share.destination ? share.destination->url : QString();
        card.audience->setText(share.audience);
        card.people->setText(options.hasCounts ? features::numberText(share.people) : QString());
        card.address->setNote({features::Tone::Neutral, features::withoutScheme(links::withUtm(card.url, {}))});
        card.address->setVisible(!card.url.isEmpty());
        card.only->setVisible(options.canEndSplit && share.destination
                              && share.destination->kind != links::Destination::Kind::Rule);
        card.only->setAccessibleDescription(share.audience);
        card.frame->setVisible(i++ < shares.size());
    }
}

} // namespace linkdesk::ui
