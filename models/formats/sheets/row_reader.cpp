#include "models/formats/sheets/row_reader.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/printed_code.h"
#include "models/domain/links/url_text.h"
#include "models/formats/sheets/destination_column.h"
#include "models/formats/sheets/routing_cells.h"
#include "models/formats/sheets/row_status.h"
#include "models/formats/sheets/row_tagging.h"

#include <QRegularExpression>
#include <QVariant>

namespace linkdesk::sheets {
namespace {

/// Leaves the text as it is if its escapes are not UTF-8, so that it is refused rather than changed.
QString decodedCode(const QString &text)
{
    const std::string bytes = links::percentDecoded(text.toStdString());
    const QString code = toQString(bytes);
    return code.toStdString() == bytes ? code : text;
}

/// The code in a short link, with or without its scheme, or in a path such as "/sale/".
QString printedCodeIn(const QString &cell, bool mayHaveHost)
{
    static const QRegularExpression host(uR"(\A(?:[A-Za-z]+://)?[^/]*/)"_s);
    static const QRegularExpression tail(u"[?#].*"_s);
    static const QRegularExpression outerSlashes(uR"(\A/+|(?<!/)/++\z)"_s);
    QString path = cell;
    if (cell.contains(u"://") || (mayHaveHost && cell.contains(u'/')))
        path = QString(cell + u'/').remove(host).remove(tail);
    return decodedCode(path.remove(outerSlashes));
}

/// The host of a short link, if that is one of the service's domains other than its first.
QString furtherDomainIn(const QString &shortLink, const links::LinkRules &rules)
{
    const QString host = shortLink.section(u"://"_s, -1).section(u'/', 0, 0).toLower();
    return rules.domains.indexOf(host) > 0 ? host : QString();
}

/// Adds a code, unless it is there already, perhaps behind the path of its service.
void addCode(QStringList &codes, const QString &code)
{
    if (!code.isEmpty() && std::ranges::none_of(std::as_const(codes), [&](const QString &known) {
            return code == known || code.endsWith(u'/' + known);
        }))
        codes.append(code);
}

} // namespace

RowReader::RowReader(const Row &row, const Layout &layout, const ImportOptions &options, const DateOrders &orders)
    : m_row(row)
    , m_layout(layout)
    , m_options(options)
    , m_cells(row, layout, options, orders)
{}

PlannedRow RowReader::read(int codeIndex)
{
    m_planned = {.line = m_row.line, .codeIndex = codeIndex};
    if (m_options.purpose == Purpose::Update)
        m_planned.outcome = update();
    else if (m_layout.isExport())
        m_planned.outcome = exportedLink();
    else if (auto printed = m_options.keepsCodes ? printedLink() : std::nullopt)
        m_planned.outcome = std::move(*printed);
    else
        m_planned.outcome = draft();
    m_cells.report(m_planned);
    return m_planned;
}

links::LinkDraft RowReader::draft()
{
    links::LinkDraft draft{.settings = settings(), .isPrivate = m_cells.flag(Field::Private, false)};
    draft.customAlias = alias();
    if ((draft.customAlias || !draft.settings.aliases.isEmpty()) && draft.isPrivate)
        m_cells.refuse(Field::Private, Tr::tr("A private link gets a random code, so it cannot have an alias."));
    if (const RowStatus status = statusOf(m_row, m_layout); status == RowStatus::Deleted)
        m_cells.refuseRow(Field::State, Tr::tr("The sheet says that this link was deleted, so it is left out."));
    else if (status == RowStatus::Paused)
        m_cells.warnings().append(Tr::tr("The sheet says that this link is paused, but it will be live."));
    FieldErrors errors;
    links::checkDates(draft.settings, {}, {}, m_options.now, errors);
    m_cells.refuse(errors);
    if (const auto campaignEnd = m_options.campaignEnds.value(nameKey(draft.settings.campaign));
        campaignEnd && errors.isEmpty()) {
        links::checkDates(draft.settings, {}, campaignEnd, m_options.now, errors);
        if (!errors.isEmpty())
            m_cells.refuseRow(Field::Campaign, errors.messages().first());
    }
    return draft;
}

std::optional<QString> RowReader::alias()
{
    static const QRegularExpression path(uR"(\A/([^/]+)/?\z)"_s);
    QString own = m_cells.text(Field::Alias);
    if (own.startsWith(u'/'))
        own.replace(path, uR"(\1)"_s);
    QStringList codes;
    for (const QString &code : {own, codeIn(Field::CustomLink), codeIn(Field::ShortLink)})
        addCode(codes, code);
    if (codes.isEmpty())
        return std::nullopt;

    // Bitly gives a link both its codes. Beside an alias, a short link is more likely one that it replaces.
    const bool keepsBoth = own.isEmpty() && codes.size() > 1 && !m_options.rules.aliases.check(codes[1]);
    if (codes.size() > 1 && !keepsBoth)
        m_cells.warnings().append(Tr::tr("The code “%1” is not taken over, unless codes that are in print are kept.")
                                      .arg(abridged(codes[1])));
    const QString alias = pickCode(codes.first(keepsBoth ? 2 : 1));
    if (const auto fault = m_options.rules.aliases.check(alias); fault && !m_cells.hasFault()) {
        m_cells.refuse(Field::Alias, fault->message);
        m_planned.needsKeptCode = links::isPrintedCode(printedCodes().value(0));
    }
    return alias;
}

QString RowReader::pickCode(const QStringList &codes)
{
    m_planned.codeCount = static_cast<int>(codes.size());
    if (m_planned.codeIndex > 0)
        m_cells.warnings() = {Tr::tr("The row's other code, “%1”, gets a link of its own to the same page.")
                                  .arg(abridged(codes.value(m_planned.codeIndex)))};
    return codes.value(m_planned.codeIndex);
}

QString RowReader::exportedCode()
{
    // The code comes from the short link, where no spreadsheet program can have turned 0042 into 42.
    const QString whole = codeIn(Field::ShortLink);
    const QString path = decodedCode(m_cells.text(Field::CodePath));
    QString code = decodedCode(path.isEmpty() ? whole.section(u'/', -1) : whole);
    // A service's address may have a path of its own, so only that cell tells where a code with a slash starts.
    if (!path.isEmpty() && decodedCode(m_cells.text(Field::ShortLink)).endsWith(path))
        code = path.sliced(1);
    else if (!path.isEmpty())
        m_cells.warnings().append(
            Tr::tr("The short link does not end with its Code path, so its code is “%1”.").arg(abridged(code)));
    return code;
}

links::Link RowReader::exportedLink()
{
    const auto kind = links::codeKindNames.find(m_cells.text(Field::CodeKind));
    const auto state = links::linkStateNames.find(m_cells.text(Field::State));
    links::Link link{.code = exportedCode(),
                     .codeKind = kind.value_or(links::CodeKind::Alias),
                     .settings = settings(),
                     .state = state == links::LinkState::Deleted ? links::LinkState::Deleted : links::LinkState::Active,
                     .disabled = m_cells.flag(Field::Paused, state == links::LinkState::Disabled),
                     .effectiveExpiresAt = m_cells.date(Field::EffectiveEnd, DateRole::End),
                     .owner = m_cells.text(Field::Owner),
                     .createdAt = m_cells.date(Field::Created, DateRole::Start).value_or(Instant())};
    if (!link.settings.startsAt)
        link.heldUntil = m_cells.date(Field::HeldUntil, DateRole::Start);
    link.clicksElsewhere = readCount(m_cells, Field::ClicksUsed).value_or(0);
    link.settings.domain = furtherDomainIn(m_cells.text(Field::ShortLink), m_options.rules);
    if (const auto fault = links::faultOfPrintedCode(link.code))
        m_cells.refuse(Field::ShortLink, *fault);
    if (!kind)
        m_cells.refuse(Field::CodeKind, JsonReader::mustBeOneOf(links::codeKindNames.all()));
    warnUnlessLive(link);
    return link;
}

std::optional<links::Link> RowReader::printedLink()
{
    const QStringList codes = printedCodes();
    if (codes.isEmpty()) {
        m_cells.warnings().append(
            m_cells.isFilled(Field::ShortLink) || m_cells.isFilled(Field::CustomLink)
                ? Tr::tr("Its short link has no code, so it gets a new one.")
                : Tr::tr(
                    "It gets a new code, as none was found. If one is in print, its column must be read as Alias."));
        return std::nullopt;
    }
    const RowStatus status = statusOf(m_row, m_layout);
    links::Link link{.codeKind =
                         m_cells.flag(Field::Private, false) ? links::CodeKind::Private : links::CodeKind::Alias,
                     .settings = settings(),
                     .state = status == RowStatus::Deleted ? links::LinkState::Deleted : links::LinkState::Active,
                     .disabled = status == RowStatus::Paused};
    link.code = pickCode(codes);
    link.effectiveExpiresAt = link.settings.expiresAt;
    link.settings.domain = furtherDomainIn(
        m_cells.text(m_cells.isFilled(Field::CustomLink) ? Field::CustomLink : Field::ShortLink), m_options.rules);
    if (const auto fault = links::faultOfPrintedCode(link.code))
        m_cells.refuse(Field::Alias, *fault);
    // Judged as of 1970, as the end may have passed.
    FieldErrors errors;
    links::checkDates(link.settings, {}, {}, Instant(), errors);
    m_cells.refuse(errors);
    warnUnlessLive(link);
    return link;
}

void RowReader::warnUnlessLive(const links::Link &link)
{
    const std::optional<Instant> end = link.settings.expiresAt ? link.settings.expiresAt : link.effectiveExpiresAt;
    if (link.state == links::LinkState::Deleted)
        m_cells.warnings().append(Tr::tr("This link was deleted, and stays deleted here."));
    else if (end && *end <= m_options.now)
        m_cells.warnings().append(Tr::tr("Its end has passed, so it will not lead to its page."));
    else if (link.clicksLeft() == 0)
        m_cells.warnings().append(Tr::tr("It has reached its click limit, so it will not lead to its page."));
    else if (link.disabled)
        m_cells.warnings().append(Tr::tr("This link is paused, and stays paused here."));
}

LinkUpdate RowReader::update()
{
    LinkUpdate update{.code = codeToUpdate(), .settings = settings(), .fields = m_layout.columns.keys()};
    if (update.code.isEmpty())
        m_cells.refuseRow(Field::Alias, Tr::tr("The row has no short link or alias, so it names no link to update."));
    if (!m_options.campaign.isEmpty())
        update.fields.append(Field::Campaign);
    if (!m_options.channel.isEmpty())
        update.fields.append(Field::Channel);
    if (!m_layout.isExport() && !m_layout.columns.contains(Field::Version) && !update.settings.longUrl.isEmpty()) {
        links::LinkSettings tagged = update.settings;
        QStringList unheeded;
        addPresetValues(tagged, m_planned.address, m_options.presets, unheeded);
        update.taggedUrl = tagged.longUrl;
    }
    const RowStatus status = statusOf(m_row, m_layout);
    if (m_cells.isFilled(Field::Paused))
        update.isPaused = m_cells.flag(Field::Paused, false);
    else if (status == RowStatus::Paused || status == RowStatus::Active)
        update.isPaused = status == RowStatus::Paused;
    const QString state = m_cells.text(Field::State).toLower();
    if (const RowStatus stated = readStatus(state); status == RowStatus::Deleted || stated == RowStatus::Deleted)
        update.state = links::LinkState::Deleted;
    else
        update.state = stated == RowStatus::Paused ? links::LinkState::Disabled : links::linkStateNames.find(state);
    if (const QString version = m_cells.text(Field::Version); !version.isEmpty()) {
        update.version = version.toInt();
        if (update.version < 1)
            m_cells.refuse(Field::Version, Tr::tr("Must be the number that the export has there."));
    }
    return update;
}

QString RowReader::codeToUpdate()
{
    const QString handedBack = m_row.texts.at(m_layout.handedBackColumn).trimmed();
    const QString shortLink = handedBack.isEmpty() ? m_cells.text(Field::ShortLink) : handedBack;
    const QString address = shortLink.section(u"://"_s, -1);
    const QString base = m_options.rules.baseUrl.section(u"://"_s, -1) + u'/';
    QString code = address.startsWith(base, Qt::CaseInsensitive) ? decodedCode(address.mid(base.size()))
                   : handedBack.isEmpty()                        ? exportedCode()
                                                                 : decodedCode(address.section(u'/', -1));
    if (const QString alias = printedCodeIn(m_cells.text(Field::Alias), false); code.isEmpty())
        code = alias.isEmpty() ? printedCodeIn(m_cells.text(Field::CustomLink), true) : alias;
    else if (!alias.isEmpty() && alias != code)
        m_cells.refuse(Field::Alias, Tr::tr("A link keeps its code, which is “%1”.").arg(abridged(code)));
    const QString domain = address.section(u'/', 0, 0).toLower();
    if (address.contains(u'/') && !domain.isEmpty() && !base.startsWith(domain + u'/', Qt::CaseInsensitive)
        && !m_options.rules.domains.contains(domain))
        m_cells.warnings().append(Tr::tr("The row's short link is at %1, but it is this service's /%2 that is updated.")
                                      .arg(abridged(domain), abridged(code)));
    return m_options.rules.domains.indexOf(domain) > 0 ? m_options.rules.codeOf(code, domain) : code;
}

links::LinkSettings RowReader::settings()
{
    const bool hasDestination = m_layout.columns.contains(Field::Destination);
    links::LinkSettings settings{.longUrl = hasDestination ? m_cells.address(Field::Destination) : QString(),
                                 .title = m_cells.text(Field::Title),
                                 .campaign = nameIn(Field::Campaign, m_options.campaign),
                                 .channel = nameIn(Field::Channel, m_options.channel),
                                 .tags = m_cells.tags()};
    m_cells.readLifetime(settings);
    // Dub writes "null" for a date or a fallback that a link lacks.
    if (const QString fallback = m_cells.text(Field::Fallback); !fallback.isEmpty() && fallback != u"null")
        settings.fallbackUrl = m_cells.address(Field::Fallback);
    forEachPlainField([&]<typename T>(Field column, const links::LinkField<T> &field) {
        T &value = settings.*field.member;
        if constexpr (std::is_same_v<T, bool>)
            value = m_cells.flag(column, value);
        else if (const QString cell = m_cells.text(column); !cell.isEmpty())
            value = QVariant(cell).value<T>();
    });
    readRouting(m_cells, settings);
    // An update is checked once it is known what its link has.
    FieldErrors errors;
    if (m_options.purpose == Purpose::NewLinks) {
        links::LinkRules rules = m_options.rules;
        // An export's further aliases are in print, as its codes are.
        if (m_layout.isExport())
            rules.storedAliases = settings.aliases;
        rules.checkSettings(settings, errors);
    }
    m_cells.refuse(errors);
    m_planned.address = settings.longUrl;
    m_cells.judgeAddress(Field::Destination, settings.longUrl);
    m_cells.judgeAddress(Field::Fallback, settings.fallbackUrl);
    if (m_layout.pageColumn >= 0 && isOtherPage(m_row, m_layout.columns[Field::Destination], m_layout.pageColumn))
        m_cells.warnings().append(Tr::tr("Unlike in other rows, the destination is not the page in column %1.")
                                      .arg(columnLetters(m_layout.pageColumn)));
    if (!m_cells.hasFault() && !m_layout.isAsReleased)
        addUtmValues(settings);
    return settings;
}

QString RowReader::nameIn(Field field, const QString &forAllRows)
{
    QString own = m_cells.text(field);
    if (forAllRows.isEmpty())
        return own;
    if (!own.isEmpty() && nameKey(own) != nameKey(forAllRows))
        m_cells.warnings().append(Tr::tr("%1: “%2” is replaced by “%3”, which is set for all rows.")
                                      .arg(nameOf(field), abridged(own), forAllRows));
    return forAllRows;
}

void RowReader::addUtmValues(links::LinkSettings &settings)
{
    const QString query = m_cells.utmValue(Field::UtmQuery);
    settings.longUrl = withQuery(settings.longUrl, query, m_cells.warnings());
    links::Utm cells;
    for (std::size_t i = 0; i < utmFields.size(); ++i)
        cells.*links::utmParameters.at(i).value = m_cells.utmValue(utmFields.at(i));
    settings.longUrl = withCellValues(settings.longUrl, cells, m_cells.warnings());

    const links::LinkSettings written = settings;
    settings.campaign = m_options.presets.currentNameOf(written.campaign);
    if (settings.campaign != written.campaign)
        m_cells.warnings().append(Tr::tr("The campaign “%1” is now called “%2”, and the link goes there.")
                                      .arg(written.campaign, settings.campaign));
    // An export has each destination as it was meant, whatever columns have been taken out since.
    const bool isOurs =
        m_layout.isExport() || (m_options.purpose == Purpose::Update && m_layout.columns.contains(Field::ShortLink));
    if (!isOurs && !settings.longUrl.isEmpty())
        m_planned.lacksPreset = !addPresetValues(settings, m_planned.address, m_options.presets, m_cells.warnings());
    // Cells that were merged in a workbook are empty in its CSV.
    if (m_layout.tagsSomeRows && !isOurs && settings.channel.isEmpty() && !settings.longUrl.isEmpty()
        && !settings.longUrl.contains(u"utm_"))
        m_cells.warnings().append(
            Tr::tr("Unlike other rows, this one has no channel or UTM values, so its link gets none."));
    else if (m_layout.hasCampaigns && !isOurs && settings.campaign.isEmpty() && settings.longUrl != m_planned.address
             && !settings.longUrl.contains(u"utm_campaign"))
        m_cells.warnings().append(Tr::tr("Unlike other rows, this one has no campaign."));
    if (settings != written)
        m_planned.written = written;
    if (settings.longUrl.size() > links::maxDestinationBytes)
        m_cells.refuse(Field::Destination, links::describe(links::DestinationFault::TooLong));
}

QString RowReader::codeIn(Field field)
{
    static const QRegularExpression listSeparator(uR"([\s,|])"_s);
    const QString link = m_cells.text(field);
    if (link.contains(listSeparator))
        m_cells.refuse(field, Tr::tr("The cell must hold one short link."));
    // Everything after the host: a code with a slash in it is refused, not cut short.
    const QString withoutScheme = link.section(u"://"_s, -1);
    return withoutScheme.contains(u'/') ? withoutScheme.section(u'/', 1, -1, QString::SectionSkipEmpty) : link;
}

QStringList RowReader::printedCodes()
{
    // A code may have a comma, but not one that another host follows.
    static const QRegularExpression secondLink(uR"(\s|[,|][^/,|.:]*+[.:][^/,|]*+/)"_s);
    QStringList codes;
    addCode(codes, printedCodeIn(m_cells.text(Field::Alias), false));
    for (const Field field : {Field::CustomLink, Field::ShortLink}) {
        const QString link = m_cells.text(field);
        if (link.contains(secondLink))
            m_cells.refuse(field, Tr::tr("The cell must hold one short link."));
        addCode(codes, printedCodeIn(link, true));
    }
    return codes;
}

} // namespace linkdesk::sheets
