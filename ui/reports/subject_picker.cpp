#include "ui/reports/subject_picker.h"

#include "models/core/text.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"

#include <QKeyEvent>
#include <QListWidget>

#include <algorithm>
#include <iterator>

namespace linkdesk::ui {

SubjectPicker::SubjectPicker(const features::ViewContext &context, bool offersEverything)
    : m_context(context)
    , m_subjects(context, offersEverything)
    , m_search(makeLineEdit(u"subjectSearch"_s, tr("Find a campaign or a link")))
    , m_list(new QListWidget)
{
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setMaxLength(links::LinkQuery::maxSearchLength);
    m_search->installEventFilter(this);
    m_list->setObjectName(u"subjects"_s);
    m_list->setAccessibleName(tr("Campaigns and links"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(makeColumn(6));
    layout()->addWidget(m_search);
    layout()->addWidget(m_list);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &SubjectPicker::search);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex &index) { pick(index.row()); });
    connect(&m_subjects, &features::SubjectSearch::changed, this, &SubjectPicker::showChoices);
}

void SubjectPicker::showEvent(QShowEvent *)
{
    m_context.catalog.refresh();
    search();
    m_search->selectAll();
    m_search->setFocus();
}

void SubjectPicker::search()
{
    m_list->setCurrentRow(0);
    m_subjects.search(m_search->text());
}

void SubjectPicker::showChoices()
{
    m_choices = m_subjects.choices();
    const int row = std::max(m_list->currentRow(), 0);
    QStringList names;
    std::ranges::transform(m_choices, std::back_inserter(names), &Choice::name);
    m_list->clear();
    // Added one by one, thousands of rows would hold the window up.
    m_list->addItems(names);
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
}

void SubjectPicker::pick(int row)
{
    if (row < 0 || row >= m_choices.size())
        return;
    const Choice choice = m_choices[row];
    m_search->clear();
    emit picked(choice);
}

bool SubjectPicker::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        QCoreApplication::sendEvent(m_list, event);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        pick(m_list->currentRow());
    else
        return false;
    return true;
}

} // namespace linkdesk::ui
