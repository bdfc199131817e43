#include "ui/links/filter_bar.h"

#include "models/features/common/caller_wording.h"
#include "models/features/common/wording.h"
#include "models/features/links/link_search.h"
#include "ui/widgets/inputs/campaign_box.h"
#include "ui/widgets/inputs/line_edits.h"
#include "ui/widgets/layout/parts.h"

namespace linkdesk::ui {

using links::LinkState;
using services::Ability;

namespace {

QComboBox *makeFilterBox(const QString &name, const QString &accessibleName, const QString &anyCaption)
{
    auto *box = new ComboBox(accessibleName);
    box->setObjectName(name);
    box->addItem(anyCaption);
    return box;
}

/// The chosen one stays, even if no link has it any more.
void offerChoices(QComboBox *box, QStringList names,
                  const std::function<QString(const QString &)> &captionOf = std::identity())
{
    const QSignalBlocker blocker(box);
    const QString chosen = box->currentData().toString();
    if (!chosen.isEmpty() && !names.contains(chosen))
        names.append(chosen);
    std::ranges::sort(names, [](const QString &one, const QString &other) { return nameKey(one) < nameKey(other); });
    box->model()->removeRows(1, box->count() - 1);
    for (const QString &name : std::as_const(names))
        box->addItem(captionOf(name), name);
    box->setCurrentIndex(chosen.isEmpty() ? 0 : box->findData(chosen));
}

} // namespace

FilterBar::FilterBar(const features::ViewContext &context)
    : m_context(context)
{
    QVBoxLayout *column = makeColumn(8);
    column->addLayout(buildFirstRow());
    column->addWidget(m_folded = buildFoldedRow());
    setLayout(column);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(150));
    connect(&m_typingPause, &QTimer::timeout, this, &FilterBar::changed);
    for (const QLineEdit *field : {m_search, m_typedTag})
        connect(field, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    for (const QComboBox *box : {m_state, m_tag, m_channel, m_owner, m_ends})
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    connect(m_campaign, &CampaignBox::campaignEdited, this, &FilterBar::changed);
    connect(m_more, &QPushButton::toggled, this, &FilterBar::setUnfolded);
}

QLayout *FilterBar::buildFirstRow()
{
    m_search = makeLineEdit(u"search"_s, tr("Search links"));
    m_search->setAccessibleName(tr("Search links"));
    m_search->setMaxLength(links::LinkQuery::maxSearchLength);
    m_campaign = new CampaignBox(m_context.catalog, tr("All campaigns"));
    m_campaign->setObjectName(u"campaignFilter"_s);
    m_state = makeFilterBox(u"stateFilter"_s, tr("State"), tr("Any state"));
    for (const LinkState state :
         {LinkState::Active, LinkState::Scheduled, LinkState::Expired, LinkState::Disabled, LinkState::Deleted}) {
        const bool isLacking = (state == LinkState::Scheduled && !m_context.can(Ability::StartDates))
                               || (state == LinkState::Disabled && !m_context.can(Ability::Pause))
                               || (state == LinkState::Deleted && !m_context.can(Ability::Restore));
        if (!isLacking)
            m_state->addItem(features::stateName(state), links::linkStateNames[state]);
    }
    m_more = makeButton(tr("Filter"));
    m_more->setObjectName(u"moreFilters"_s);
    m_more->setCheckable(true);

    m_firstRow = makeRow(8);
    m_firstRow->addWidget(m_search, 1);
    for (QWidget *part : std::initializer_list<QWidget *>{m_campaign, m_state, m_more})
        m_firstRow->addWidget(part);
    return m_firstRow;
}

QWidget *FilterBar::buildFoldedRow()
{
    m_tag = makeFilterBox(u"tagFilter"_s, tr("Tag"), tr("Any tag"));
    m_channel = makeFilterBox(u"channelFilter"_s, tr("Channel"), tr("Any channel"));
    m_owner = makeFilterBox(u"ownerFilter"_s, tr("Owner"), tr("Any owner"));
    m_ends = makeFilterBox(u"endFilter"_s, tr("End"), tr("Any end"));
    m_ends->addItem(tr("Ends soon (24 h)"), 24);
    m_ends->addItem(tr("Ends within 7 days"), 7 * 24);
    m_ends->addItem(tr("Ends within 30 days"), 30 * 24);
    m_typedTag = makeLineEdit(u"typedTagFilter"_s, tr("Any tag"));
    m_typedTag->setAccessibleName(tr("Tag"));
    m_note = makeParagraph({});
    m_note->setObjectName(u"filterNote"_s);

    const bool hasFilters = m_context.can(Ability::ListFilters);
    QHBoxLayout *row = makeRow(8);
    for (QComboBox *box : {m_tag, m_channel, m_owner, m_ends}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        row->addWidget(box, 1);
        if (!hasFilters || (box == m_owner && !m_context.can(Ability::Owners)))
            box->hide();
    }
    row->addWidget(m_typedTag, 1);
    if (hasFilters)
        m_typedTag->hide();
    QVBoxLayout *column = makeColumn(4);
    column->addLayout(row);
    column->addWidget(m_note);
    return makeGroup(column, false);
}

void FilterBar::addButton(QPushButton *button)
{
    m_firstRow->addWidget(button);
    setTabOrder(m_more, button);
}

QString FilterBar::campaign() const
{
    return m_campaign->campaign();
}

void FilterBar::setUnfolded(bool isUnfolded)
{
    m_folded->setVisible(isUnfolded);
    refreshChoices();
    emit changed();
}

void FilterBar::refreshChoices()
{
    const auto showNote = [this](const QString &text) {
        m_note->setText(text);
        m_note->setVisible(!text.isEmpty());
    };
    if (!m_more->isChecked())
        return;
    if (!m_context.can(Ability::ListFilters)) {
        showNote(tr("This service is too old to filter by channel, owner or end."));
        return;
    }
    showNote(m_context.lackOf({{Ability::Owners, tr("owners")}}));
    m_fetcher.fetchLabels([this, showNote](const services::ServiceResult<links::LinkLabels> &labels) {
        if (!labels) {
            showNote(tr("The choices could not be loaded. %1").arg(labels.error().message));
            return;
        }
        offerChoices(m_tag, labels->tags);
        offerChoices(m_channel, labels->channels);
        offerChoices(m_owner, labels->owners, features::callerText);
    });
}

void FilterBar::showCampaign(const QString &name)
{
    const QSignalBlocker blocker(this);
    m_more->setChecked(false);
    m_search->clear();
    m_typedTag->clear();
    for (QComboBox *box : {m_state, m_tag, m_channel, m_owner, m_ends})
        box->setCurrentIndex(0);
    m_campaign->setCampaign(name);
    m_typingPause.stop();
}

links::LinkQuery FilterBar::queryLike(const links::LinkQuery &other) const
{
    links::LinkQuery query{
        .sortKey = other.sortKey, .descending = other.descending, .includeLast24h = other.includeLast24h};
    const QString path = features::shortLinkPathIn(m_search->text(), m_context.rules());
    if (path.isEmpty())
        query.search = m_search->text().simplified();
    else if (m_context.can(Ability::ListFilters))
        query.path = path;
    else
        query.search = path;
    // The list shows a code as "/sale".
    if (query.search.startsWith(u'/'))
        query.search.remove(0, 1);
    query.campaign = campaign();
    query.state = links::linkStateNames.find(m_state->currentData().toString());
    if (!m_more->isChecked())
        return query;
    query.tag = m_typedTag->isHidden() ? m_tag->currentData().toString() : m_typedTag->text().trimmed();
    query.channel = m_channel->currentData().toString();
    query.owner = m_owner->currentData().toString();
    if (m_ends->currentIndex() > 0)
        query.endsWithin = std::chrono::hours(m_ends->currentData().toInt());
    return query;
}

} // namespace linkdesk::ui
