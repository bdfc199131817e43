#include "ui/links/route_cards.h"

#include "models/core/text.h"
#include "ui/widgets/feedback/verdict_view.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace linkdesk::ui {

RuleCard::RuleCard()
    : m_column(makeColumn(2, {12, 8, 8, 8}))
    , m_audience(new TextBlock(TextStyle::Strong, 4))
    , m_address(new TextBlock(TextStyle::Small, 3))
    , m_note(new TextBlock(TextStyle::Small, 3))
    , m_edit(makeButton({}, ButtonRole::Quiet))
    , m_raise(makeButton(tr("Move up"), ButtonRole::Quiet))
{
    setRole(this, FrameRole::Well);
    QPushButton *remove = makeCrossButton(tr("Remove this rule"));
    m_audience->setObjectName(u"audience"_s);
    m_address->setObjectName(u"address"_s);
    m_note->setObjectName(u"note"_s);
    m_edit->setObjectName(u"edit"_s);
    m_raise->setObjectName(u"raise"_s);
    remove->setObjectName(u"remove"_s);

    QHBoxLayout *buttons = makeRow(2);
    buttons->addWidget(m_edit);
    buttons->addWidget(m_raise);
    buttons->addStretch();
    buttons->addWidget(remove);
    m_column->addWidget(m_audience);
    m_column->addWidget(m_address);
    m_column->addWidget(m_note);
    m_column->addLayout(buttons);
    setLayout(m_column);
    setFocusProxy(m_edit);

    connect(m_edit, &QPushButton::clicked, this, &RuleCard::editToggled);
    connect(m_raise, &QPushButton::clicked, this, &RuleCard::raiseRequested);
    connect(remove, &QPushButton::clicked, this, &RuleCard::removeRequested);
}

void RuleCard::present(const features::RoutingFeedback::Route &feedback, bool isFirst, QWidget *editor)
{
    const bool showsFaultOfAddress = editor == nullptr && feedback.terms.obstacle.isEmpty()
                                     && feedback.destination.note.tone != features::Tone::Good;
    const features::StatusMessage &note = showsFaultOfAddress && feedback.terms.note.tone != features::Tone::Warning
                                              ? feedback.destination.note
                                              : feedback.terms.note;
    m_audience->setText(feedback.audience);
    m_address->setAddress(feedback.url);
    m_address->setVisible(!feedback.url.isEmpty());
    m_note->setNote(note);
    m_note->setVisible(editor != nullptr || !note.text.isEmpty());
    m_edit->setText(editor != nullptr ? tr("Done") : tr("Edit"));
    m_edit->setAccessibleDescription(feedback.audience + u". "_s + note.text);
    m_raise->setHidden(isFirst);
    // Above the address, so that the fields do not move as that grows.
    if (editor != nullptr && editor->parentWidget() != this)
        m_column->insertWidget(0, editor);
}

VariantCard::VariantCard()
    : m_percent(makeLineEdit(u"percent"_s))
    , m_name(makeLineEdit(u"name"_s))
    , m_destination(makeLineEdit(u"variantDestination"_s, tr("Paste a web address")))
    , m_verdict(new VerdictView(m_destination))
    , m_address(new TextBlock(TextStyle::Small, 3))
    , m_only(makeButton(tr("Make this the only destination"), ButtonRole::Quiet))
{
    setRole(this, FrameRole::Well);
    QPushButton *remove = makeCrossButton(tr("Remove this variant"));
    remove->setObjectName(u"remove"_s);
    m_address->setObjectName(u"address"_s);
    m_only->setObjectName(u"only"_s);
    m_percent->setAccessibleName(tr("Share in percent"));
    m_percent->setFixedWidth(52);
    m_name->setAccessibleName(tr("Name of the variant"));
    m_destination->setAccessibleName(tr("Destination of the variant"));

    QHBoxLayout *terms = makeRow(6);
    terms->addWidget(m_percent);
    terms->addWidget(makeLabel(tr("% get"), TextStyle::Strong));
    terms->addWidget(m_name, 1);
    terms->addWidget(remove);
    QVBoxLayout *column = makeColumn(4, {12, 8, 8, 8});
    column->addLayout(terms);
    column->addWidget(m_destination);
    column->addWidget(m_verdict);
    column->addWidget(m_address);
    column->addWidget(m_only, 0, Qt::AlignLeft);
    setLayout(column);
    setFocusProxy(m_destination);

    const auto report = [this](bool isFinished) {
        emit edited({m_name->text(), m_percent->text(), {m_destination->text(), isFinished}, m_variant.loadedUrl});
    };
    for (QLineEdit *edit : {m_percent, m_name, m_destination})
        connect(edit, &QLineEdit::textEdited, this,
                [this, edit, report] { report(edit != m_destination && m_variant.destination.isFinished); });
    connect(m_destination, &QLineEdit::editingFinished, this, [this, report] {
        if (isVisible())
            report(true);
    });
    connect(m_verdict, &VerdictView::offerTaken, this, [this](const QString &text) { retype(m_destination, text); });
    connect(m_only, &QPushButton::clicked, this, &VariantCard::endSplitRequested);
    connect(remove, &QPushButton::clicked, this, &VariantCard::removeRequested);
}

void VariantCard::present(const features::VariantForm &variant, const features::RoutingFeedback::Route &feedback)
{
    m_variant = variant;
    showText(m_percent, variant.percent);
    showText(m_name, variant.name);
    showText(m_destination, variant.destination.text);
    m_verdict->setVerdict(feedback.terms.obstacle.isEmpty() ? feedback.destination : feedback.terms);
    setInvalid(m_destination, feedback.destination.note.tone == features::Tone::Error);
    setInvalid(m_percent, feedback.terms.note.tone == features::Tone::Error);
    m_address->setAddress(feedback.url);
    m_address->setVisible(!feedback.url.isEmpty());
    m_only->setVisible(!feedback.url.isEmpty());
}

} // namespace linkdesk::ui
