#include "ui/rehearsal/results_bar.h"

#include "models/features/common/wording.h"
#include "ui/widgets/feedback/banner.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace linkdesk::ui {

using features::Grade;
using features::Tone;

ResultsBar::ResultsBar(features::RehearsalSession &session, features::RehearsalRows &rows)
    : m_session(session)
    , m_banner(new Banner)
    , m_search(makeLineEdit(u"resultSearch"_s, tr("Search results")))
    , m_signature(makeParagraph({}))
    , m_sign(makeButton(tr("Sign off")))
{
    auto *filter = new ComboBox(tr("Show only"));
    filter->setObjectName(u"resultFilter"_s);
    filter->addItems(features::RehearsalRows::filterCaptions());
    m_banner->setObjectName(u"resultsBanner"_s);
    m_search->setAccessibleName(tr("Search results"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(240);
    m_signature->setObjectName(u"signature"_s);
    m_signature->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_sign->setObjectName(u"signOff"_s);

    QHBoxLayout *row = makeRow(8);
    row->addWidget(m_search, 1);
    row->addWidget(filter);
    row->addWidget(m_signature, 1);
    row->addWidget(m_sign);
    QVBoxLayout *column = makeColumn(8);
    column->addWidget(m_banner);
    column->addLayout(row);
    setLayout(column);

    const auto apply = [this, filter, &rows] { rows.setFilter(m_search->text(), filter->currentIndex()); };
    connect(m_search, &QLineEdit::textChanged, this, apply);
    connect(filter, &QComboBox::currentIndexChanged, this, apply);
    connect(m_sign, &QPushButton::clicked, this, [this] {
        m_search->setFocus();
        m_session.sign();
    });
}

void ResultsBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ResultsBar::present(const features::SignOff *signOff)
{
    m_sign->setVisible(m_session.offersSigning());
    m_sign->setEnabled(false);
    if (signOff == nullptr) {
        m_banner->present({});
        m_signature->clear();
        return;
    }
    showBanner(*signOff);
    const bool isFit = signOff->unchecked.isEmpty() && signOff->count(Grade::Fails) == 0;
    QString text = signOff->signatureText();
    if (!isFit && !signOff->checks.isEmpty() && m_session.offersSigning())
        text += (text.isEmpty() ? u""_s : u". "_s)
                + (signOff->unchecked.isEmpty() ? tr("Mend or accept each failure to sign off")
                                                : tr("Check all links to sign off"));
    const bool waits = isFit && m_session.offersSigning() && m_session.awaitsResults();
    m_signature->setText(waits ? tr("Waiting for newer results…") : text);
    m_sign->setEnabled(isFit && !waits && signOff->signature.state != links::Signature::State::SignedOff);
}

void ResultsBar::showBanner(const features::SignOff &signOff)
{
    QStringList sentences;
    Grade worst = Grade::Passes;
    for (const auto shared = signOff.sharedFindings(); const features::Finding &finding : shared) {
        sentences.append(tr("All links: %1. %2").arg(finding.text, finding.advice));
        worst = std::max(worst, finding.grade);
    }
    if (const QString doubt = m_session.doubt(); !doubt.isEmpty())
        sentences.prepend(doubt);
    QList<MessageAction> steps;
    if (const std::optional<features::MovedPages> moved = signOff.movedPages()) {
        sentences.append(tr("%1 lead to pages that are gone, all under %2")
                             .arg(features::linksText(moved->links.size()), moved->prefix));
        worst = Grade::Fails;
        if (m_session.canApplyFixes())
            steps.append(
                {tr("Find and replace…"), [this, moved] { emit replaceRequested(moved->links, moved->prefix); }});
    }
    m_banner->present({worst == Grade::Fails ? Tone::Error : Tone::Warning, sentences.join(u'\n')}, steps);
}

} // namespace linkdesk::ui
