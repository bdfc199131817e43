#include "ui/widgets/layout/data_table.h"

#include "models/features/common/table_model.h"
#include "ui/theme/colors.h"
#include "ui/widgets/layout/painting.h"
#include "ui/widgets/layout/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace linkdesk::ui {

namespace {

using features::Cell;

constexpr int cellPadding = 10;
constexpr int signRoom = 17;

Cell cellAt(const QModelIndex &index)
{
    return index.data(Cell::role).value<Cell>();
}

QFont fontOf(const Cell &cell)
{
    return fontFor(cell.look == Cell::Strong ? TextStyle::Strong : TextStyle::Body);
}

int widthOf(const Cell &cell)
{
    const int text = cell.look == Cell::Pill ? pillSize({cell.tone, cell.text}).width()
                                             : QFontMetrics(fontOf(cell)).horizontalAdvance(cell.text.left(200)) + 2;
    return text + 2 * cellPadding + (cell.look == Cell::Toned ? signRoom : 0);
}

class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colors colors = Colors::current();
        const Cell cell = cellAt(index);
        const QRect &place = option.rect;
        QRect inner = place.adjusted(cellPadding, 0, -cellPadding, -1);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(place, colors.accentTint);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(place.left(), place.top(), 3, place.height(), colors.accent);
        painter->fillRect(place.left(), place.bottom(), place.width(), 1, colors.line);

        const QColor color = cell.look == Cell::Toned || cell.look == Cell::Muted ? colors.of(cell.tone) : colors.text;
        if (cell.look == Cell::Toned) {
            paintSign(*painter, QRectF(inner.left(), inner.center().y() - 5, 12, 12), cell.tone);
            inner.adjust(signRoom, 0, 0, 0);
        }
        if (cell.look == Cell::Pill && !cell.text.isEmpty())
            paintPill(*painter, inner, {cell.tone, cell.text});
        else
            paintLine(*painter, inner, Qt::AlignVCenter | (cell.look == Cell::Number ? Qt::AlignRight : Qt::AlignLeft),
                      cell.text, fontOf(cell), color);
        painter->restore();
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        // A change elsewhere in the table must not undo what is being typed.
        if (const auto *edit = qobject_cast<QLineEdit *>(editor); edit == nullptr || !edit->isModified())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const Cell cell = cellAt(index);
        QToolTip::showText(event->globalPos(),
                           widthOf(cell) > option.rect.width() ? literalToolTip(cell.text.left(1000)) : QString(),
                           view);
        return true;
    }
};

} // namespace

DataTable::DataTable(QAbstractItemModel &model, const QString &accessibleName, std::optional<int> stretchColumn)
    : m_stretchColumn(stretchColumn)
{
    setAccessibleName(accessibleName);
    setModel(&model);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 22);

    QHeaderView *header = horizontalHeader();
    header->setFont(fontFor(TextStyle::SmallStrong));
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(!stretchColumn);

    connect(&model, &QAbstractItemModel::modelReset, this, &DataTable::fitColumns);
    connect(&model, &QAbstractItemModel::dataChanged, this, &DataTable::fitColumns);
    fitColumns();
}

int DataTable::heightFor(int rows) const
{
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2;
}

void DataTable::keyPressEvent(QKeyEvent *event)
{
    // Qt would copy only the current cell.
    const bool copiesSeveral = event->matches(QKeySequence::Copy) && selectionMode() == ExtendedSelection;
    if (copiesSeveral || event->matches(QKeySequence::Cancel) || event->matches(QKeySequence::Paste)
        || event->matches(QKeySequence::Undo))
        event->ignore();
    else if (event->key() == Qt::Key_Down && selectionMode() == SingleSelection && currentIndex().isValid()
             && !selectionModel()->hasSelection())
        selectRow(currentIndex().row());
    else
        QTableView::keyPressEvent(event);
}

void DataTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    if (m_stretchColumn && event->size().width() != event->oldSize().width())
        fitColumns();
}

void DataTable::fitColumns()
{
    constexpr int measuredRows = 60;
    const int widest = m_stretchColumn ? std::max(190, width() / 4) : 280;
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (column == m_stretchColumn) {
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
            continue;
        }
        int needed = widthOf({model()->headerData(column, Qt::Horizontal).toString(), Cell::Strong});
        for (int row = 0; row < std::min(measuredRows, model()->rowCount()); ++row)
            needed = std::max(needed, widthOf(cellAt(model()->index(row, column))));
        setColumnWidth(column, std::min(needed, widest));
    }
}

} // namespace linkdesk::ui
