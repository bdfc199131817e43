#include "models/features/drafts/draft_session.h"

#include <QFileInfo>

namespace linkdesk::features {

DraftSession::DraftSession(const ViewContext &context)
    : m_context(context)
    , m_review(context.shortener(), context.tracer)
{
    connect(&m_review, &DraftReview::changed, this, &DraftSession::changed);
    connect(&m_review, &DraftReview::finished, this, &DraftSession::onReviewFinished);
    connect(&context.catalog, &Catalog::changed, this, &DraftSession::retag);
}

void DraftSession::openFile(const QString &path)
{
    load(Change::Opened,
         {.fileName = QFileInfo(path).fileName(), .origin = Origin::Opened, .depth = DraftReview::Depth::Pages},
         [path] { return Draft::fromFile(path); });
}

void DraftSession::paste(const QString &text, const QString &html)
{
    load(Change::Opened, {.origin = Origin::Opened, .depth = DraftReview::Depth::Pages},
         [text, html] { return Draft::fromClipboard(text, html); });
}

void DraftSession::type(const QString &text)
{
    load(Change::Typed, {.fileName = fileName()}, [text] { return Draft::fromBytes(text.toUtf8()); });
}

void DraftSession::openSample()
{
    const QString name = u"sample-newsletter.html"_s;
    load(Change::Opened, {.fileName = name, .origin = Origin::Sample},
         [name] { return Draft::fromFile(u":/drafts/"_s + name); });
}

void DraftSession::load(Change change, const Content &content, const std::function<Result<Draft>()> &read)
{
    if (m_shortening) {
        emit failed(tr("The draft stays as it is"), tr("Its links are being shortened. Wait for that, or cancel it."));
        return;
    }
    m_reading = std::make_unique<QObject>();
    const auto work = [content, read, rules = m_context.rules()]() -> Result<Content> {
        const Result<Draft> draft = read();
        if (!draft)
            return draft.error();
        Content whole = content;
        whole.draft = *draft;
        whole.items = itemsOf(*draft, rules);
        return whole;
    };
    m_reader.run(work, m_reading.get(), [this, change](const Result<Content> &whole) {
        m_reading.reset();
        if (whole)
            take(change, *whole);
        else
            emit failed(change == Change::Mended ? tr("The draft stays as it is") : tr("The draft cannot be read"),
                        whole.error().message);
        emit changed();
    });
    emit changed();
}

void DraftSession::take(Change change, const Content &content)
{
    if (change == Change::Opened) {
        emit aboutToOpen();
        m_ticks.clear();
        m_review.forget();
    }
    // What is typed has the field's own Undo.
    m_previous = change == Change::Typed || draft().text().isEmpty() ? std::nullopt : std::optional(m_content);
    m_content = content;
    m_refusals.clear();

    // A code that is still being typed is not worth a look-up, which may count against a quota.
    startReview(std::chrono::milliseconds(change == Change::Typed ? 400 : 0));
    emit draftChanged();
    if (change == Change::Shortened)
        emit shortened(std::ranges::count_if(items(), [this](const DraftItem &item) { return isJustShortened(item); }));
    else if (change == Change::Mended)
        emit mended();
}

void DraftSession::undo()
{
    if (!canUndo())
        return;
    m_reading.reset();
    m_content = *std::exchange(m_previous, std::nullopt);
    startReview();
    emit draftChanged();
    emit changed();
}

void DraftSession::startReview(std::chrono::milliseconds delay)
{
    // A service that does not count tests apart would take the question for a reader's click.
    const bool asksRealLinks = m_context.can(services::Ability::TestVisits) && !m_context.shortener().outage();
    m_review.review(items(),
                    {.rules = m_context.rules(),
                     .tags = tags(),
                     .campaigns = m_context.catalog.campaigns(),
                     .zone = m_context.preferences.zone(),
                     .now = m_context.clock.now(),
                     .asksRealLinks = asksRealLinks,
                     .intendedUrls = m_content.intendedUrls,
                     .channels = m_context.catalog.channels()},
                    m_content.depth, delay);
}

void DraftSession::onReviewFinished()
{
    if (!fetchesPages())
        return;
    PageNews news;
    for (const ItemCheck &check : m_review.checks())
        news.add(check.findings, check.link && check.trace ? check.link->goneUrls : QStringList());
    emit pagesFound(news);
}

void DraftSession::checkAgain()
{
    if (!isSample())
        m_content.depth = DraftReview::Depth::Pages;
    m_review.forget();
    startReview();
    emit changed();
}

bool DraftSession::isEditable() const
{
    return isSms(draft()) || (m_content.origin == Origin::Typed && draft().format() != Draft::Format::Mail);
}

SmsCost DraftSession::smsCost() const
{
    if (!isSms(draft()) || m_context.catalog.channel(channel()).utmMedium == u"email")
        return {};
    QList<Span> spans;
    for (const QList<DraftItem> ticked = tickedItems(); const DraftItem &item : ticked) {
        for (const qsizetype occurrence : item.occurrences)
            spans.append(draft().occurrences()[occurrence].span);
    }
    std::ranges::sort(spans, std::greater());
    // Ours have exactly so many characters, and no other service's usual ones have more.
    constexpr qsizetype codeLength = 7;
    const QString shortUrl = m_context.rules().baseUrl + u'/' + QString(codeLength, u'x');
    QString after = draft().text();
    for (const Span span : std::as_const(spans))
        after.replace(span.begin, span.size(), shortUrl);
    const QString &earlier = m_content.textWithLongLinks;
    return SmsCost::of(earlier.isEmpty() ? draft().text() : earlier, after, draft().text());
}

QString DraftSession::channel() const
{
    if (!m_channel.isEmpty())
        return m_channel;
    const QList<links::Channel> &channels = m_context.catalog.channels();
    const auto suited =
        std::ranges::find(channels, looksLikeSms(draft()) ? u"sms"_s : u"email"_s, &links::Channel::utmMedium);
    return suited == channels.end() ? QString() : suited->name;
}

void DraftSession::setCampaign(const QString &name)
{
    m_campaign = name;
    retag();
}

void DraftSession::setChannel(const QString &name)
{
    m_channel = name;
    retag();
}

DraftTags DraftSession::tags() const
{
    const links::Campaign *known = m_context.catalog.campaign(m_campaign);
    return {known != nullptr ? known->settings : links::CampaignSettings{m_campaign.trimmed()},
            m_context.catalog.channel(channel())};
}

void DraftSession::retag()
{
    m_campaignVerdict = judgeCampaignName(m_campaign, m_context.catalog.campaignNames());
    m_review.setTags(tags());
    emit changed();
}

bool DraftSession::isTicked(qsizetype item) const
{
    const DraftItem &one = items()[item];
    return one.canBeShortened() && m_ticks.value(keyOf(one), one.isShortenedByDefault());
}

void DraftSession::setTicked(qsizetype item, bool isTicked)
{
    m_ticks.insert(keyOf(items()[item]), isTicked);
    emit changed();
}

qsizetype DraftSession::tickedCount() const
{
    qsizetype count = 0;
    for (qsizetype index = 0; index < items().size(); ++index)
        count += isTicked(index) ? 1 : 0;
    return count;
}

QList<DraftItem> DraftSession::tickedItems() const
{
    QList<DraftItem> ticked;
    for (qsizetype index = 0; index < items().size(); ++index) {
        if (isTicked(index))
            ticked.append(items()[index]);
    }
    return ticked;
}

QString DraftSession::obstacle() const
{
    if (m_context.workspace.isReadOnly())
        return tr("Your key can only read. Ask an admin for an editor's key.");
    if (m_campaign.trimmed().isEmpty())
        return tr("Pick or type a campaign");
    if (std::ranges::count(m_context.catalog.channels(), channel(), &links::Channel::name) == 0)
        return tr("Pick a channel");
    if (const auto end = m_context.catalog.endOf(m_campaign); end && *end <= m_context.clock.now())
        return tr("This campaign has ended. Pick another, or move its end.");
    return {};
}

void DraftSession::shorten()
{
    if (m_shortening || isReading() || !obstacle().isEmpty())
        return;
    m_shortening = std::make_unique<DraftShortening>(m_context.shortener(), draft(), tickedItems(), tags());
    connect(m_shortening.get(), &DraftShortening::progressed, this, &DraftSession::changed);
    connect(m_shortening.get(), &DraftShortening::waiting, this, &DraftSession::changed);
    // Queued, as the slot destroys the sender.
    connect(m_shortening.get(), &DraftShortening::finished, this, &DraftSession::onShorteningFinished,
            Qt::QueuedConnection);
    emit changed();
}

void DraftSession::onShorteningFinished()
{
    const std::unique_ptr<DraftShortening> done = std::move(m_shortening);
    m_context.catalog.refresh();
    if (const Result<Draft> &result = done->result()) {
        Content content = m_content;
        if (content.textWithLongLinks.isEmpty())
            content.textWithLongLinks = draft().text();
        content.intendedUrls.insert(done->intendedUrls());
        load(Change::Shortened, content, [result] { return result; });
        return;
    }
    m_refusals.clear();
    for (const DraftShortening::Entry &entry : done->entries()) {
        if (!entry.shortUrl)
            m_refusals.insert(keyOf(entry.item), entry.shortUrl.error().message);
    }
    emit failed(tr("The draft was not shortened"), done->result().error().message);
    emit changed();
}

void DraftSession::cancel()
{
    if (m_shortening)
        m_shortening->cancel();
    else
        m_review.cancel();
}

void DraftSession::setAddress(qsizetype item, const QString &typed)
{
    // Normalising would escape the spaces in a merge tag, so it is kept for what ASCII cannot hold.
    QString address = typed.trimmed();
    if (std::ranges::any_of(address, [](QChar c) { return c.unicode() < ' ' || c.unicode() > '~'; })) {
        const auto url = links::normalizeDestination(address);
        if (!url) {
            emit failed(tr("The draft stays as it is"), links::describe(url.error()));
            return;
        }
        address = *url;
    }
    if (items()[item].first.role != Occurrence::Role::Mention && address != items()[item].first.address)
        setAddresses({{item, address}});
}

void DraftSession::mendAll()
{
    setAddresses(repairs());
}

QMap<qsizetype, QString> DraftSession::repairs() const
{
    QMap<qsizetype, QString> addresses;
    for (qsizetype index = 0; index < items().size(); ++index) {
        const QString repair = m_review.checks()[index].repair();
        if (!repair.isEmpty() && items()[index].first.role != Occurrence::Role::Mention)
            addresses.insert(index, repair);
    }
    return addresses;
}

void DraftSession::setAddresses(const QMap<qsizetype, QString> &addresses)
{
    if (isReading())
        return;
    QMap<qsizetype, QString> byOccurrence;
    for (auto entry = addresses.begin(); entry != addresses.end(); ++entry) {
        const DraftItem &item = items()[entry.key()];
        for (const qsizetype occurrence : item.occurrences)
            byOccurrence.insert(occurrence, *entry);
        if (m_ticks.contains(keyOf(item)))
            m_ticks.insert({*entry, item.first.text}, m_ticks.value(keyOf(item)));
    }
    load(Change::Mended, m_content, [before = draft(), byOccurrence] { return before.withAddresses(byOccurrence); });
}

} // namespace linkdesk::features
