#include "ui/links/link_table.h"

#include "models/core/text.h"
#include "ui/links/link_delegate.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/painting.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace linkdesk::ui {

using Model = views::LinkListModel;

LinkTable::LinkTable(views::LinkListModel &model)
    : m_model(model)
{
    setObjectName(u"linkTable"_s);
    setAccessibleName(tr("Links"));
    setModel(&model);
    setItemDelegate(new LinkDelegate(model, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(LinkDelegate::rowHeight());

    QHeaderView *header = horizontalHeader();
    header->setFont(fontFor(TextStyle::SmallStrong));
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(Model::LinkColumn, QHeaderView::Stretch);
    connect(header, &QHeaderView::sectionClicked, &model, &Model::sortByNextOrder);
    connect(&model, &Model::statusChanged, this, [this] {
        restoreSelection();
        fitColumns();
    });
}

void LinkTable::selectLink(const QString &code)
{
    m_selectedCode = code;
    restoreSelection();
    if (currentIndex().isValid())
        scrollTo(currentIndex());
}

void LinkTable::restoreSelection()
{
    const int row = m_model.rowOf(m_selectedCode);
    if (row < 0)
        selectionModel()->clear();
    else if (!selectionModel()->isRowSelected(row))
        selectionModel()->setCurrentIndex(m_model.index(row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

// Only keys and clicks choose a link. Qt also moves the selection by itself, as when a refresh removes a row.
void LinkTable::announceSelection()
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    if (rows.isEmpty())
        return;
    const links::Link &link = m_model.linkAt(rows.first().row());
    if (std::exchange(m_selectedCode, link.code) != link.code)
        emit linkChosen(link);
}

void LinkTable::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cancel)) {
        event->ignore();
        return;
    }
    if (!selectionModel()->hasSelection() && event->key() == Qt::Key_Down)
        selectRow(firstVisibleRow());
    else
        QTableView::keyPressEvent(event);
    announceSelection();
}

void LinkTable::mousePressEvent(QMouseEvent *event)
{
    QTableView::mousePressEvent(event);
    announceSelection();
}

void LinkTable::focusInEvent(QFocusEvent *event)
{
    QTableView::focusInEvent(event);
    viewport()->update();
}

void LinkTable::focusOutEvent(QFocusEvent *event)
{
    QTableView::focusOutEvent(event);
    viewport()->update();
}

void LinkTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void LinkTable::fitColumns()
{
    constexpr int measuredRows = 100;
    constexpr int widestText = 150;
    const QFontMetrics metrics(fontFor(TextStyle::Strong));
    int room = viewport()->width() - 190;
    for (const int column :
         {Model::ClicksColumn, Model::StateColumn, Model::EndsColumn, Model::ActivityColumn, Model::CampaignColumn}) {
        int width = column == Model::ActivityColumn ? LinkDelegate::sparklineWidth : 0;
        for (int row = 0; row < std::min(measuredRows, m_model.rowCount()); ++row) {
            const int cell = column == Model::StateColumn
                                 ? pillSize(m_model.stateAt(row)).width()
                                 : metrics.horizontalAdvance(m_model.index(row, column).data().toString());
            width = std::max(width, std::min(cell, widestText));
        }
        const bool isBlank = width == 0;
        width = std::max(
            width,
            metrics.horizontalAdvance(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) + 14);
        // A column only ever widens, so that it holds still while the figures tick.
        width = std::max(width + 2 * LinkDelegate::padding, m_widths[column]);
        m_widths[column] = width;
        setColumnHidden(column, isBlank || (room -= width) < 0);
        setColumnWidth(column, width);
    }
}

} // namespace linkdesk::ui
