#include "ui/rehearsal/finding_card.h"

#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::ui {

FindingCard::FindingCard(const features::Finding &finding, Offers offers)
{
    setObjectName(features::Finding::kindNames[finding.kind]);
    setRole(this, FrameRole::Well);
    QVBoxLayout *column = makeColumn(4, {12, 10, 12, 10});
    setLayout(column);
    const auto addText = [column](const QString &name, TextStyle style, const features::StatusMessage &note) {
        auto *block = new TextBlock(style, 8);
        block->setObjectName(name);
        block->setNote(note);
        column->addWidget(block);
    };
    const bool isAccepted = !finding.acceptance.isEmpty();
    const bool canApply = offers.canApply && finding.fix && !isAccepted;
    addText(u"finding"_s, TextStyle::Strong, {features::gradeNote(finding.standing()).tone, finding.text});
    addText(u"advice"_s, TextStyle::Small,
            {features::Tone::Neutral, isAccepted ? finding.acceptanceText() : finding.advice});
    if (canApply)
        addText(u"fix"_s, TextStyle::Small, {features::Tone::Info, finding.fix->description});

    QHBoxLayout *buttons = makeRow(8, {0, 4, 0, 0});
    column->addLayout(buttons);
    if (canApply) {
        QPushButton *apply = makeButton(tr("Apply to the real link"));
        apply->setObjectName(u"applyFix"_s);
        connect(apply, &QPushButton::clicked, this, [this, apply] {
            emit applyRequested();
            apply->setEnabled(false);
        });
        buttons->addWidget(apply);
    }
    if (offers.canEdit && !canApply && !isAccepted && finding.grade >= features::Grade::Check) {
        QPushButton *edit = makeButton(tr("Edit"));
        edit->setObjectName(u"edit"_s);
        connect(edit, &QPushButton::clicked, this, &FindingCard::editRequested);
        buttons->addWidget(edit);
    }
    if (isAccepted && offers.canAccept) {
        QPushButton *reopen = makeButton(tr("Reopen"));
        reopen->setObjectName(u"reopen"_s);
        connect(reopen, &QPushButton::clicked, this, [this] { emit accepted({}); });
        buttons->addWidget(reopen);
    } else if (offers.canAccept) {
        offerAccepting(*buttons);
    }
    buttons->addStretch();
}

void FindingCard::offerAccepting(QHBoxLayout &buttons)
{
    QPushButton *accept = makeButton(tr("Accept…"));
    QLineEdit *note = makeLineEdit(u"acceptance"_s, tr("Say why it is fine, and press Enter"));
    accept->setObjectName(u"accept"_s);
    note->setAccessibleName(tr("Why it is accepted"));
    note->setMaxLength(500);
    note->hide();
    buttons.addWidget(accept);
    layout()->addWidget(note);

    const auto submit = [this, note] {
        note->show();
        note->setFocus();
        if (const QString text = note->text().trimmed(); !text.isEmpty())
            emit accepted(text);
    };
    connect(accept, &QPushButton::clicked, this, submit);
    connect(note, &QLineEdit::returnPressed, this, submit);
}

} // namespace linkdesk::ui
