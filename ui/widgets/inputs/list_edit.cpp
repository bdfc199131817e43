#include "ui/widgets/inputs/list_edit.h"

#include <QCompleter>

using namespace Qt::StringLiterals;

namespace linkdesk::ui {
namespace {

class LastNameCompleter : public QCompleter
{
public:
    LastNameCompleter(const QStringList &names, QLineEdit &edit)
        : QCompleter(names, &edit)
        , m_edit(edit)
    {
        setCaseSensitivity(Qt::CaseInsensitive);
    }

    QStringList splitPath(const QString &path) const override { return {path.section(u',', -1).trimmed()}; }

    QString pathFromIndex(const QModelIndex &index) const override
    {
        const QString earlier = m_edit.text().section(u',', 0, -2);
        return (earlier.isEmpty() ? QString() : QString(earlier + u", "_s)) + QCompleter::pathFromIndex(index);
    }

private:
    QLineEdit &m_edit;
};

} // namespace

ListEdit::ListEdit(QStringList names)
{
    std::ranges::sort(names, [](const QString &a, const QString &b) { return a.localeAwareCompare(b) < 0; });
    setCompleter(new LastNameCompleter(names, *this));
    connect(this, &QLineEdit::textEdited, this, &ListEdit::listEdited);
    for (const auto signal :
         {qOverload<const QString &>(&QCompleter::activated), qOverload<const QString &>(&QCompleter::highlighted)})
        connect(completer(), signal, this, &ListEdit::listEdited);
}

} // namespace linkdesk::ui
