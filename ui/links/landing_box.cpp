#include "ui/links/landing_box.h"

#include "models/core/text.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

namespace linkdesk::ui {

LandingBox::LandingBox()
    : m_column(makeColumn(4, {16, 10, 16, 10}))
{
    setRole(this, FrameRole::Well);
    setLayout(m_column);
}

void LandingBox::present(const QList<links::LinkDraft> &drafts)
{
    for (qsizetype i = m_entries.size(); i < drafts.size(); ++i) {
        const auto &[caption, address] = m_entries.emplace_back(makeParagraph({}), new TextBlock(TextStyle::Body, 5));
        caption->setObjectName(u"landingCaption%1"_s.arg(i));
        caption->setContentsMargins(0, i == 0 ? 0 : 8, 0, 0);
        address->setObjectName(i == 0 ? u"landing"_s : u"landing%1"_s.arg(i));
        m_column->addWidget(caption);
        m_column->addWidget(address);
    }
    for (qsizetype i = 0; const auto &[caption, address] : std::as_const(m_entries)) {
        const links::LinkDraft draft = drafts.value(i);
        const QString named = draft.customAlias ? tr("%1: /%2 lands on").arg(draft.settings.channel, *draft.customAlias)
                                                : tr("%1 lands on").arg(draft.settings.channel);
        const bool hasOthers = !draft.settings.rules.isEmpty() || !draft.settings.variants.isEmpty();
        caption->setText(drafts.size() > 1 ? named
                         : hasOthers       ? tr("Visitors whom no rule or variant takes land on")
                                           : tr("Visitors land on"));
        address->setAddress(draft.settings.longUrl);
        caption->setVisible(i < drafts.size());
        address->setVisible(i++ < drafts.size());
    }
    setVisible(!drafts.isEmpty());
}

} // namespace linkdesk::ui
