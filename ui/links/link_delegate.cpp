#include "ui/links/link_delegate.h"

#include "models/features/common/routing_wording.h"
#include "models/features/common/wording.h"
#include "ui/theme/colors.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/layout/painting.h"

#include <QPainter>
#include <QWidget>

namespace linkdesk::ui {
using Model = features::LinkListModel;

namespace {

/// A link with a title is called by it, and its code moves to the second line.
void paintNameAndRoute(QPainter &painter, const QRect &place, const links::Link &link, const Colors &colors)
{
    const QString code = u'/' + link.code;
    const QString &title = link.settings.title;
    const int half = place.height() / 2;
    paintLine(painter, place.adjusted(0, 0, 0, -half), Qt::AlignBottom, title.isEmpty() ? code : title,
              fontFor(TextStyle::Strong), colors.text);

    const QFont small = fontFor(TextStyle::Small);
    QRect route = place.adjusted(0, half + 1, 0, 0);
    QString destination = features::destinationsText(link.settings);
    if (!title.isEmpty()) {
        paintLine(painter, route, Qt::AlignTop, code, small, colors.accent);
        route.adjust(QFontMetrics(small).horizontalAdvance(code), 0, 0, 0);
        destination.prepend(u" → "_s);
    }
    if (route.isValid())
        paintLine(painter, route, Qt::AlignTop, destination, small, colors.muted);
}

} // namespace

LinkDelegate::LinkDelegate(const features::LinkListModel &model, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{}

int LinkDelegate::rowHeight()
{
    return std::max(48, 2 * QFontMetrics(fontFor(TextStyle::Body)).height() + 14);
}

void LinkDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Colors colors = Colors::current();
    const QRect &cell = option.rect;
    const QRect inner = cell.adjusted(padding, 0, -padding, -1);
    const links::Link &link = m_model.linkAt(index.row());
    const QString text = index.data().toString();

    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell, colors.accentTint);
        if (index.column() == Model::LinkColumn && option.widget != nullptr && option.widget->hasFocus())
            painter->fillRect(cell.left(), cell.top(), 3, cell.height(), colors.accent);
    }
    painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, colors.line);

    switch (static_cast<Model::Column>(index.column())) {
    case Model::LinkColumn:
        paintNameAndRoute(*painter, inner, link, colors);
        break;
    case Model::CampaignColumn:
        paintLine(*painter, inner, Qt::AlignVCenter, text, fontFor(TextStyle::Body), colors.text);
        break;
    case Model::StateColumn:
        paintPill(*painter, inner, m_model.stateAt(index.row()));
        break;
    case Model::EndsColumn:
        paintLine(*painter, inner, Qt::AlignVCenter, text, fontFor(TextStyle::Body), colors.muted);
        break;
    case Model::ActivityColumn:
        paintSparkline(*painter, QRectF(inner.left(), inner.center().y() - 8, sparklineWidth, 16), link.last24h);
        break;
    case Model::ClicksColumn:
    case Model::ColumnCount:
        paintLine(*painter, inner, Qt::AlignVCenter | Qt::AlignRight, text, fontFor(TextStyle::Strong), colors.text);
    }
    painter->restore();
}

} // namespace linkdesk::ui
