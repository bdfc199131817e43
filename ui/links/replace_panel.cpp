#include "ui/links/replace_panel.h"

#include "models/domain/links/link_destinations.h"
#include "models/features/common/wording.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/inputs/switch.h"
#include "ui/widgets/layout/parts.h"

#include <QKeyEvent>

namespace linkdesk::ui {

ReplacePanel::ReplacePanel(const features::ViewContext &context, features::ChangePlanner &planner)
    : ChangePanel(planner)
    , m_scope(new TextBlock(TextStyle::Body, 5))
    , m_find(makeLineEdit(u"find"_s, tr("Such as shop.example/books/")))
    , m_with(makeLineEdit(u"replaceWith"_s, tr("Leave it empty to remove the text")))
    , m_matchesCase(new Switch(tr("Match upper and lower case")))
    , m_includesUtm(new Switch(tr("Also in UTM values")))
    , m_includesFallbacks(new Switch(tr("Also in fallback pages")))
{
    heading()->setText(tr("Find and replace"));
    m_scope->setObjectName(u"scope"_s);
    m_matchesCase->setObjectName(u"matchCase"_s);
    m_includesUtm->setObjectName(u"inUtm"_s);
    m_includesFallbacks->setObjectName(u"inFallbacks"_s);
    m_includesFallbacks->setChecked(true);
    body()->addWidget(m_scope);
    body()->addSpacing(10);
    addField(body(), tr("Find"), m_find);
    addField(body(), tr("Replace with"), m_with);
    for (Switch *option : {m_matchesCase, m_includesUtm, m_includesFallbacks}) {
        body()->addWidget(option);
        body()->addSpacing(4);
        connect(option, &Switch::clicked, this, &ReplacePanel::plan);
    }
    if (!context.can(services::Ability::FallbackPages))
        m_includesFallbacks->hide();
    body()->addStretch(1);
    for (const QLineEdit *field : {m_find, m_with})
        connect(field, &QLineEdit::textEdited, this, &ReplacePanel::plan);
    orderTabs();
}

void ReplacePanel::begin(const QList<links::Link> &links, bool areSelected, const QString &search)
{
    const features::Replacer searched({search});
    const bool isInDestinations = std::ranges::any_of(links, [&](const links::Link &link) {
        return std::ranges::any_of(links::destinationUrlsOf(link.settings),
                                   [&](const QString &url) { return searched.occursIn(url); });
    });
    const QString scope = areSelected
                              ? tr("In the destinations of the selection: %1. The short links stay as they are.")
                              : tr("In the destinations of the whole list: %1. The short links stay as they are.");
    QStringList sentences{scope.arg(features::linksText(links.size()))};
    if (!areSelected && !search.isEmpty() && !m_includesFallbacks->isHidden())
        sentences.append(tr("To reach every fallback page, clear the search first."));
    m_scope->setNote({features::Tone::Neutral, sentences.join(u' ')});
    // Both start alike, as the new text is mostly the old one with a small change.
    m_find->setText(isInDestinations ? search : QString());
    m_with->setText(m_find->text());
    (isInDestinations ? m_with : m_find)->setFocus();
    m_with->selectAll();
    planner().setLinks(links);
}

void ReplacePanel::plan()
{
    planner().setChange({.replacement = {m_find->text(), m_with->text(), m_matchesCase->isChecked(),
                                         m_includesUtm->isChecked(), m_includesFallbacks->isChecked()}});
}

void ReplacePanel::keyPressEvent(QKeyEvent *event)
{
    // Enter after the first field would replace the text with nothing.
    if (m_find->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_with->setFocus(Qt::TabFocusReason);
    else
        ChangePanel::keyPressEvent(event);
}

} // namespace linkdesk::ui
