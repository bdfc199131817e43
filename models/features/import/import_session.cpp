#include "models/features/import/import_session.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "models/formats/sheets/link_tables.h"

#include <QFileInfo>

namespace linkdesk::features {

using sheets::ImportPreview;
using sheets::PlannedRow;

ImportSession::ImportSession(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_lookup(context.shortener())
    , m_rowLookup(context.shortener())
{
    connect(&context.catalog, &Catalog::changed, this, [this] {
        const bool isOpen = m_stage == Stage::Checking || m_stage == Stage::Preview;
        if (isOpen
            && (m_channels != m_context.catalog.channels()
                || !std::ranges::equal(m_campaigns, m_context.catalog.campaigns(), {}, &links::Campaign::settings,
                                       &links::Campaign::settings)))
            check(false);
    });
    connect(&m_lookup, &CodeLookup::finished, this, &ImportSession::countReady);
    connect(&m_rowLookup, &RowLookup::finished, this, &ImportSession::countReady);
    connect(&context.shortener(), &services::Shortener::outageChanged, this, [this] {
        if (m_stage == Stage::Preview && !m_context.shortener().outage())
            check(false);
        emit stageChanged();
    });
}

ImportSession::~ImportSession()
{
    ++m_latestCheck;
}

bool ImportSession::looksLikeCells(const QString &text)
{
    return text.trimmed().contains(u'\n') || text.trimmed().contains(u'\t');
}

void ImportSession::openFile(const QString &path)
{
    open(QFileInfo(path).fileName(), [path] { return sheets::loadSheetFile(path); }, {});
}

void ImportSession::openCells(const QString &text)
{
    // Spreadsheets put tabs between the cells that they copy, so a comma in a single column is part of its address.
    const bool isCopied = text.contains(u'\t') || text.trimmed().startsWith(u"http");
    open({}, [text] { return text.toUtf8(); }, {"utf-8", isCopied ? std::optional<QChar>(u'\t') : std::nullopt});
}

void ImportSession::openLinks(const QString &sourceName, const QList<links::Link> &links,
                              const QList<links::CampaignSettings> &campaigns)
{
    if (m_stage == Stage::Sending)
        return;
    open(sourceName, [links] { return sheets::toDelimitedText(sheets::exportTable(links)); }, {"utf-8", u'\t'});
    for (qsizetype index = 0; index < links.size(); ++index) {
        if (links[index].foreign && links[index].foreign->hasOwnRules)
            m_rowsWithRules.insert(index);
    }
    m_sourceCampaigns = campaigns;
    m_isFromWorkspace = true;
    setKeepsCodes(true);
}

void ImportSession::setKeepsCodes(bool keeps)
{
    m_options.keepsCodes = keeps;
    check(false);
}

void ImportSession::setUpdates(bool updates)
{
    m_options.purpose = updates ? sheets::Purpose::Update : sheets::Purpose::NewLinks;
    check(false);
}

bool ImportSession::suggestsUpdate() const
{
    const bool isOurs = m_preview.plan.size() > 0 && m_preview.layout.columns.contains(sheets::Field::ShortLink)
                        && m_preview.plan.source(0)
                               .texts.at(m_preview.layout.columns[sheets::Field::ShortLink])
                               .startsWith(m_context.rules().baseUrl + u'/');
    return isOurs && !updates() && !m_isFromWorkspace && m_context.can(services::Ability::Edit);
}

void ImportSession::setForAllRows(sheets::Field field, const QString &name)
{
    (field == sheets::Field::Campaign ? m_options.campaign : m_options.channel) = name.simplified();
    check(false);
}

void ImportSession::setDomain(const QString &domain)
{
    m_domain = domain == m_context.rules().domains.value(0) ? QString() : domain;
    check(false);
}

void ImportSession::open(const QString &fileName, Source source, const sheets::TextFormat &format)
{
    if (m_stage == Stage::Sending)
        return;
    close();
    m_context.catalog.refresh();
    m_fileName = fileName;
    m_source = std::move(source);
    m_format = format;
    m_options = {.zone = m_context.preferences.zone(), .rules = m_context.rules(), .keepsCodes = m_bringsOver};
    check(true);
}

void ImportSession::close()
{
    ++m_latestCheck;
    m_fileName.clear();
    m_sheetName.clear();
    m_choices = {};
    m_mended.clear();
    m_importer.reset();
    m_updater.reset();
    m_undo.clear();
    m_made.clear();
    m_rowsWithRules.clear();
    m_hasDecidedOnRules = false;
    m_sourceCampaigns.clear();
    m_isFromWorkspace = false;
    m_earlierLinks = services::EarlierLinks::Ask;
    m_lookup.forget();
    m_rowLookup.forget();
    m_preview = {};
    m_stage = Stage::Empty;
    countReady();
}

void ImportSession::setFormat(const sheets::TextFormat &format)
{
    // Another separator makes other columns.
    if (format.separator != m_preview.sheet.format.separator) {
        m_choices = {};
        m_mended.clear();
    }
    m_format = format;
    m_undo.clear();
    check(true);
}

void ImportSession::setSheet(const QString &name)
{
    m_sheetName = name;
    m_choices = {};
    m_mended.clear();
    m_undo.clear();
    check(true);
}

void ImportSession::setHeadingRow(qsizetype row)
{
    m_choices.headingRow = row;
    check(false);
}

void ImportSession::setColumn(sheets::Field field, int column)
{
    m_choices.columns.insert(field, column);
    check(false);
}

void ImportSession::setDates(std::optional<links::DateOrder> order, const QTimeZone &zone)
{
    m_options.dateOrder = order;
    m_options.zone = zone;
    check(false);
}

void ImportSession::check(bool rereads)
{
    m_needsReading = m_needsReading || rereads;
    m_options.domain = m_domain;
    m_options.now = m_context.clock.now();
    m_campaigns = m_context.catalog.campaigns();
    m_channels = m_context.catalog.channels();
    const int number = ++m_latestCheck;
    const auto work = [this, number, source = m_needsReading ? m_source : Source(), format = m_format,
                       mended = m_mended, known = m_preview.sheet, sheetName = m_sheetName, choices = m_choices,
                       options = m_options, campaigns = m_campaigns, channels = m_channels] {
        if (number != m_latestCheck)
            return ImportPreview();
        Result<sheets::Sheet> sheet = known;
        if (source) {
            Result<QByteArray> bytes = source();
            sheet = bytes ? sheets::readSheet(std::move(*bytes), format, sheetName) : bytes.error();
            if (!sheet)
                return ImportPreview{.sheet = {.format = format}, .problem = sheet.error().message};
            writeCells(*sheet, mended);
        }
        return sheets::previewImport(std::move(*sheet), choices, options, campaigns, channels);
    };
    m_worker.run(work, this, [this, number](ImportPreview &preview) {
        if (number == m_latestCheck)
            showPreview(std::move(preview));
    });
    setStage(Stage::Checking);
}

void ImportSession::showPreview(ImportPreview preview)
{
    m_needsReading = false;
    m_importer.reset();
    m_updater.reset();
    m_rowLookup.forget();
    // Freeing a large plan takes long enough to be felt.
    m_worker.post([old = std::exchange(m_preview, std::move(preview))] {});
    lookUpRows();
    m_stage = Stage::Preview;
    countReady();
}

void ImportSession::lookUpRows()
{
    if (m_preview.plan.options().purpose == sheets::Purpose::Update) {
        m_lookup.forget();
        m_updater = std::make_unique<services::LinkUpdater>(m_context.shortener(), m_preview.plan);
        connect(m_updater.get(), &services::LinkUpdater::progressed, this, [this] { showPause(0, {}); });
        connect(m_updater.get(), &services::LinkUpdater::waiting, this, &ImportSession::showPause);
        connect(m_updater.get(), &services::LinkUpdater::finished, this,
                [this] { m_stage == Stage::Sending ? finish() : countReady(); });
        m_updater->compare();
        return;
    }
    QStringList codes;
    for (const PlannedRow &row : std::as_const(m_preview.firstRows)) {
        if (const QString code = row.code(); !code.isEmpty())
            codes.append(m_context.rules().codeOf(code, m_domain));
    }
    m_lookup.setSeeksCaseTwins(m_options.keepsCodes && m_context.can(services::Ability::PrintedCodes));
    m_lookup.request(codes);
    m_rowLookup.request(m_preview.plan, services::EarlierLinks::Ask, services::RowMatcher::Scope::AllRows);
}

bool ImportSession::isLookingUp() const
{
    return m_stage == Stage::Preview && (m_rowLookup.isBusy() || (m_updater && m_updater->isBusy()));
}

void ImportSession::countReady()
{
    m_readyCount = m_updater ? m_updater->pendingCount() : 0;
    m_existingCount = m_updater ? m_updater->unchangedCount() : 0;
    for (qsizetype i = 0; i < m_preview.plan.size() && !m_updater; ++i) {
        if (!knownLinkOf(i).isEmpty())
            ++m_existingCount;
        else if (m_preview.plan.entry(i).isGood && holderOf(i) == nullptr && m_rowLookup.resultOf(i) == nullptr)
            ++m_readyCount;
    }
    emit previewChanged();
    emit stageChanged();
}

QString ImportSession::openQuestion() const
{
    if (m_preview.sheet.workbook.isInDoubt)
        return tr("Say which sheet is meant to continue");
    if (!m_preview.layout.doubts.isEmpty())
        return tr("Say which column is meant to continue");
    if (m_preview.needsDateOrder)
        return tr("Say how the dates are written to continue");
    if (const sheets::NewName *name = doubtfulName())
        return name->field == sheets::Field::Campaign ? tr("Say which campaign is meant to continue")
                                                      : tr("Say which channel is meant to continue");
    return unguardedCount() > 0 ? tr("Say what becomes of the links with rules to continue") : QString();
}

QString ImportSession::obstacle() const
{
    // Nobody has to wait for the look-up of a large sheet: the import finds the same links.
    if (m_stage == Stage::Checking
        || (isLookingUp() && (m_updater || m_preview.plan.size() <= ImportPreview::maxFirstRows)))
        return tr("Checking the rows…");
    if (m_context.shortener().outage())
        return tr("An import needs the service, which cannot be reached.");
    if (QString question = m_stage == Stage::Preview ? openQuestion() : QString(); !question.isEmpty())
        return question;
    if (!m_context.catalog.knowsChannels() && m_preview.newChannels.count() > 0)
        return tr("The channels and their UTM values have not been fetched yet.");
    if (m_updater && m_stage == Stage::Preview && !m_updater->failure().isEmpty())
        return m_updater->failure();
    if (m_updater)
        return m_updater->pendingCount() == 0 ? tr("No row changes its link") : QString();
    if (m_preview.layout.isExport() && !m_context.can(services::Ability::Transfer))
        return tr(
            "This service cannot take an export's states and dates. Use “Copy to Workspace” on the links instead.");
    if (m_preview.layout.isExport() && m_context.workspace.info.access != links::Access::Admin)
        return tr("An export keeps its codes and dates, so importing one takes an admin's key.");
    return m_readyCount + m_existingCount == 0 && m_rowLookup.results().empty() && !m_importer
               ? tr("No row can be imported as it is")
               : QString();
}

void ImportSession::setStage(Stage stage)
{
    m_stage = stage;
    emit stageChanged();
}

} // namespace linkdesk::features
