#include "ui/today/item_list.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/theme/colors.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/pill.h"
#include "ui/widgets/layout/text_block.h"

#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace linkdesk::ui {

using features::TodayItem;

class ItemList::Row : public QWidget
{
public:
    Row(Style style, bool isFirst)
        : button(makeButton({}, style == Style::Needs ? ButtonRole::Normal : ButtonRole::Link))
        , cross(makeCrossButton({}))
        , m_isFirst(isFirst)
        , m_pill(new Pill)
        , m_time(makeMutedLabel({}, TextStyle::Body))
        , m_heading(new TextBlock(style == Style::Needs ? TextStyle::Strong : TextStyle::Body, 1))
        , m_detail(new TextBlock(TextStyle::Small, 2))
    {
        button->setObjectName(u"action"_s);
        cross->setObjectName(u"dismiss"_s);
        cross->setFocusPolicy(Qt::TabFocus);
        m_heading->setObjectName(u"heading"_s);
        m_detail->setObjectName(u"detail"_s);

        QHBoxLayout *labels = makeRow(0);
        labels->addWidget(m_pill);
        labels->addWidget(m_time);
        labels->addStretch();
        lead = makeGroup(labels);
        QVBoxLayout *texts = makeColumn(1);
        texts->addStretch();
        texts->addWidget(m_heading);
        texts->addWidget(m_detail);
        texts->addStretch();
        QHBoxLayout *row = makeRow(8, {8, 7, 0, 7});
        row->addWidget(lead);
        row->addSpacing(8);
        row->addLayout(texts, 1);
        row->addWidget(button);
        row->addWidget(cross);
        setLayout(row);
        m_pill->setVisible(style == Style::Needs);
        cross->setVisible(style == Style::Needs);
        m_time->setVisible(style == Style::Changes);
    }

    /// Returns the width that its label needs.
    int present(const TodayItem &item)
    {
        m_pill->setNote(item.label);
        m_time->setText(item.label.text);
        m_heading->setText(item.heading);
        m_detail->setNote({features::Tone::Neutral, item.detail});
        m_detail->setVisible(!item.detail.isEmpty());
        button->setText(literalCaption(item.action.caption));
        button->setAccessibleDescription(item.heading + u". "_s + item.detail);
        button->setVisible(item.action.kind != features::TodayAction::Kind::None);
        cross->setAccessibleName(ItemList::tr("Dismiss: %1").arg(item.heading));
        cross->setToolTip(ItemList::tr("Dismiss until it gets worse"));
        return m_pill->isHidden() ? m_time->sizeHint().width() : m_pill->sizeHint().width();
    }

    QWidget *lead = nullptr;
    QPushButton *const button;
    QPushButton *const cross;

protected:
    void paintEvent(QPaintEvent *) override
    {
        if (!m_isFirst)
            QPainter(this).fillRect(0, 0, width(), 1, Colors::current().line);
    }

private:
    const bool m_isFirst;
    Pill *m_pill;
    QLabel *m_time;
    TextBlock *m_heading;
    TextBlock *m_detail;
};

ItemList::ItemList(Style style)
    : m_style(style)
    , m_limit(style == Style::Needs ? 10 : 5)
    , m_column(makeColumn(0))
    , m_more(makeButton({}, ButtonRole::Link))
{
    m_more->setObjectName(u"showMore"_s);
    m_column->addWidget(m_more, 0, Qt::AlignLeft);
    setLayout(m_column);
    m_more->hide();
    connect(m_more, &QPushButton::clicked, this, [this] {
        constexpr qsizetype moreAtOnce = 20;
        const qsizetype firstNew = std::exchange(m_limit, m_limit + moreAtOnce);
        setItems(m_items);
        m_rows.at(firstNew)->button->setFocus();
    });
}

void ItemList::addRow()
{
    const qsizetype index = m_rows.size();
    auto *row = new Row(m_style, index == 0);
    row->setObjectName(u"item%1"_s.arg(index));
    m_column->insertWidget(static_cast<int>(index), row);
    m_rows.append(row);
    // Each goes into the chain just before the button at the foot, which has been in its place from the start.
    for (QWidget *part : {row->button, row->cross}) {
        setTabOrder(m_more, part);
        setTabOrder(part, m_more);
    }
    // These are copies, as whoever takes them may well change the items.
    connect(row->button, &QPushButton::clicked, this,
            [this, index] { emit actionChosen(m_items.value(index).action); });
    connect(row->cross, &QPushButton::clicked, this, [this, index] { emit dismissed(m_items.value(index)); });
}

void ItemList::setItems(const QList<TodayItem> &items)
{
    m_items = items;
    const qsizetype shown = std::min(m_items.size(), m_limit);
    while (m_rows.size() < shown)
        addRow();
    int leadWidth = 0;
    for (qsizetype i = 0; i < shown; ++i)
        leadWidth = std::max(leadWidth, m_rows.at(i)->present(m_items.at(i)));
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        m_rows.at(i)->lead->setFixedWidth(leadWidth);
        m_rows.at(i)->setVisible(i < shown);
    }
    m_more->setText(tr("Show more (%1)").arg(features::numberText(m_items.size() - shown)));
    m_more->setVisible(shown < m_items.size());
}

} // namespace linkdesk::ui
