#include "ui/widgets/inputs/sent_editor.h"

#include "models/core/text.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

namespace linkdesk::ui {

SentEditor::SentEditor()
    : m_rows(makeColumn(4))
{
    setLayout(m_rows);
}

void SentEditor::setCounts(const QStringList &channels, const features::TypedCounts &counts)
{
    // A field stays when its number is deleted, and a channel keeps the spelling that its number is stored under.
    QStringList all;
    for (const QString &name : channels + m_channels + counts.keys()) {
        const QStringList stored = counts.keys();
        const auto namesake = std::ranges::find_if(
            stored, [&name](const QString &one) { return one.compare(name, Qt::CaseInsensitive) == 0; });
        if (!all.contains(name, Qt::CaseInsensitive))
            all.append(namesake != stored.end() ? *namesake : name);
    }
    if (all != m_channels)
        rebuild(all);
    for (qsizetype i = 0; i < all.size(); ++i)
        showText(m_fields[i], counts.value(all[i]));
}

void SentEditor::rebuild(const QStringList &channels)
{
    m_channels = channels;
    m_fields.clear();
    clearLayout(m_rows);
    QWidget *previous = this;
    for (const QString &channel : channels) {
        auto *name = new TextBlock(TextStyle::Body, 1);
        name->setText(channel);
        QLineEdit *field = m_fields.emplace_back(makeLineEdit(u"sent"_s + channel, tr("Not known")));
        field->setAccessibleName(tr("Number sent through %1").arg(channel));
        field->setAlignment(Qt::AlignRight);
        field->setFixedWidth(130);
        QHBoxLayout *row = makeRow(8);
        row->addWidget(name, 1);
        row->addWidget(field);
        m_rows->addWidget(makeGroup(row));
        // Qt would put a field that is added later at the end of the Tab order.
        setFocusPolicy(Qt::TabFocus);
        setTabOrder(std::exchange(previous, field), field);
        setFocusPolicy(Qt::NoFocus);
        connect(field, &QLineEdit::editingFinished, this, &SentEditor::finished);
        connect(field, &QLineEdit::textEdited, this, [this] {
            features::TypedCounts counts;
            for (qsizetype i = 0; i < m_fields.size(); ++i) {
                if (!m_fields[i]->text().trimmed().isEmpty())
                    counts.insert(m_channels[i], m_fields[i]->text());
            }
            emit edited(counts);
        });
    }
}

} // namespace linkdesk::ui
