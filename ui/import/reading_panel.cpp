#include "ui/import/reading_panel.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/widgets/inputs/campaign_box.h"
#include "ui/widgets/inputs/switch.h"
#include "ui/widgets/inputs/zone_picker.h"
#include "ui/widgets/layout/parts.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace linkdesk::ui {

namespace {

using sheets::Field;
using Stage = features::ImportSession::Stage;

void offerChoices(QComboBox *box, const QStringList &entries, qsizetype chosen)
{
    // Refilling it would close its list while that is open.
    if (box->property("entries") != entries) {
        box->setProperty("entries", entries);
        box->clear();
        box->addItems(entries);
    }
    box->setCurrentIndex(static_cast<int>(chosen));
}

} // namespace

ReadingPanel::ReadingPanel(features::ImportSession &session, const features::ViewContext &context, bool canKeepCodes)
    : FormPanel(tr("How it is read"), u"startImport"_s)
    , m_session(session)
    , m_rows(new QFormLayout)
{
    m_rows->setContentsMargins({});
    m_rows->setSpacing(6);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    hideCloseButton();
    // Taking the focus commits a cell that is still being typed.
    button()->setFocusPolicy(Qt::StrongFocus);
    buildPurpose(context, canKeepCodes);
    buildFormat();
    buildColumns();
    body()->addWidget(m_fields = makeGroup(m_rows));
    body()->addWidget(m_explanation = makeParagraph(
                          tr("Each link keeps its code, title, campaign, tags and dates. To mend a clash, double-click "
                             "its short link and "
                             "give it another code.\n\nDoing this again adds only the links that are missing."),
                          TextStyle::Body));
    body()->addStretch();
    for (const auto show : {&ReadingPanel::showPurpose, &ReadingPanel::showFormat, &ReadingPanel::showColumns})
        connect(&session, &features::ImportSession::previewChanged, this, show);
    connect(&session, &features::ImportSession::stageChanged, this, &ReadingPanel::showStage);
}

QComboBox *ReadingPanel::addChoice(const QString &name, const QString &label)
{
    auto *box = new ComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rows->addRow(makeFieldLabel(label, box), box);
    return box;
}

void ReadingPanel::addCaption(const QString &text)
{
    QLabel *caption = makeMutedLabel(text);
    caption->setContentsMargins(0, 6, 0, 0);
    m_rows->addRow(caption);
}

void ReadingPanel::buildPurpose(const features::ViewContext &context, bool canKeepCodes)
{
    if (context.can(services::Ability::Edit)) {
        m_rows->addRow(m_updates = new Switch(tr("Update the links that exist")));
        m_updates->setObjectName(u"updateLinks"_s);
        connect(m_updates, &Switch::clicked, &m_session, &features::ImportSession::setUpdates);
    }
    const QStringList &domains = context.rules().domains;
    if (domains.size() > 1) {
        QComboBox *domain = addChoice(u"importDomain"_s, tr("Domain"));
        domain->addItems(domains);
        connect(domain, &QComboBox::textActivated, &m_session, &features::ImportSession::setDomain);
        connect(&m_session.catalog(), &features::Catalog::firstDomainLearned, domain,
                [domain](const links::ServiceInfo &info) { domain->setItemText(0, info.rules.domains.value(0)); });
    }
    if (canKeepCodes) {
        m_rows->addRow(m_keepsCodes = new Switch(tr("Keep codes that are in print")));
        m_keepsCodes->setObjectName(u"keepCodes"_s);
        connect(m_keepsCodes, &Switch::clicked, &m_session, &features::ImportSession::setKeepsCodes);
    }
    addCaption(tr("For all rows"));
    m_campaign = new CampaignBox(context.catalog);
    m_campaign->setObjectName(u"campaignForAll"_s);
    m_campaign->lineEdit()->setPlaceholderText(tr("As each row says"));
    m_rows->addRow(makeFieldLabel(tr("Campaign"), m_campaign), m_campaign);
    m_channel = addChoice(u"channelForAll"_s, tr("Channel"));
    connect(m_campaign, &CampaignBox::campaignEdited, this,
            [this](const QString &name) { m_session.setForAllRows(Field::Campaign, name); });
    connect(m_channel, &QComboBox::activated, this, [this](int index) {
        m_session.setForAllRows(Field::Channel, index == 0 ? QString() : m_channel->itemText(index));
    });
}

void ReadingPanel::buildFormat()
{
    addCaption(tr("The file"));
    m_sheet = addChoice(u"sheet"_s, tr("Sheet"));
    m_encoding = addChoice(u"encoding"_s, tr("Encoding"));
    // Any other can be typed by its name.
    m_encoding->setEditable(true);
    for (const auto &[caption, name] : {std::pair{u"UTF-8"_s, "utf-8"},
                                        {u"UTF-16"_s, "utf-16le"},
                                        {tr("UTF-16, big-endian"), "utf-16be"},
                                        {u"UTF-32"_s, "utf-32"},
                                        {tr("Western (Windows-1252)"), "windows-1252"},
                                        {tr("Western (Mac Roman)"), "macintosh"},
                                        {tr("Central European (Windows-1250)"), "windows-1250"},
                                        {tr("Cyrillic (Windows-1251)"), "windows-1251"},
                                        {tr("Japanese (Shift JIS)"), "shift_jis"},
                                        {tr("Chinese (GB18030)"), "gb18030"}})
        m_encoding->addItem(caption, QByteArray(name));
    m_separator = addChoice(u"separator"_s, tr("Separator"));
    for (const auto &[caption, separator] :
         {std::pair{tr("Comma"), u','}, {tr("Semicolon"), u';'}, {tr("Tab"), u'\t'}, {tr("Vertical bar"), u'|'}})
        m_separator->addItem(caption, QChar(separator));
    m_headingRow = addChoice(u"headingRow"_s, tr("Headings"));
    m_dateOrder = addChoice(u"dateOrder"_s, tr("Dates"));
    // After the first, in the order of DateOrder.
    m_dateOrder->addItems({tr("Detect the order"), tr("Day first: 30/11"), tr("Month first: 11/30")});
    m_zone = new ZonePicker;
    m_rows->addRow(makeFieldLabel(tr("Time zone"), m_zone), m_zone);

    connect(m_sheet, &QComboBox::textActivated, &m_session, &features::ImportSession::setSheet);
    connect(m_encoding, &QComboBox::activated, this, [this](int index) {
        if (!m_encoding->itemData(index).isValid())
            m_encoding->setItemData(index, m_encoding->itemText(index).trimmed().toUtf8());
        m_session.setFormat({m_encoding->itemData(index).toByteArray(), m_session.preview().sheet.format.separator});
    });
    connect(m_separator, &QComboBox::activated, this, [this] {
        m_session.setFormat({m_session.preview().sheet.format.encoding, m_separator->currentData().toChar()});
    });
    connect(m_headingRow, &QComboBox::activated, this, [this](int index) { m_session.setHeadingRow(index - 1); });
    connect(m_dateOrder, &QComboBox::activated, this, [this](int index) {
        m_session.setDates(index == 0 ? std::nullopt : std::optional(static_cast<links::DateOrder>(index - 1)),
                           m_session.options().zone);
    });
    connect(m_zone, &ZonePicker::zonePicked, this, [this](const QTimeZone &zone) {
        if (zone.isValid())
            m_session.setDates(m_session.options().dateOrder, zone);
    });
}

void ReadingPanel::buildColumns()
{
    addCaption(tr("Which column holds what"));
    QList<std::pair<Field, QString>> fields{{Field::Destination, tr("Destination")},
                                            {Field::Alias, tr("Alias")},
                                            {Field::Title, tr("Title")},
                                            {Field::Campaign, tr("Campaign")},
                                            {Field::Channel, tr("Channel")},
                                            {Field::Ends, tr("Ends")},
                                            {Field::EndTime, tr("End time")},
                                            {Field::Starts, tr("Starts")},
                                            {Field::StartTime, tr("Start time")},
                                            {Field::Zone, tr("Time zone")},
                                            {Field::Tags, tr("Tags")},
                                            {Field::Fallback, tr("Fallback page")},
                                            {Field::ShortLink, tr("Short link")},
                                            {Field::CustomLink, tr("Custom link")},
                                            {Field::Private, tr("Private")},
                                            {Field::FurtherAliases, tr("Also answers to")},
                                            {Field::ClickLimit, tr("Click limit")}};
    for (const Field field : sheets::utmFields)
        fields.append({field, sheets::headingOf(field)});
    fields.append({Field::UtmQuery, tr("UTM query")});
    for (const auto &[field, label] : std::as_const(fields)) {
        QComboBox *box = m_columns[field] = addChoice(u"column"_s + sheets::headingOf(field), label);
        connect(box, &QComboBox::activated, this,
                [this, chosen = field](int index) { m_session.setColumn(chosen, index - 1); });
    }
    QPushButton *more = makeButton(tr("More fields"));
    more->setObjectName(u"moreColumns"_s);
    m_rows->addRow(QString(), m_moreColumns = more);
    connect(more, &QPushButton::clicked, this, [this] {
        m_showsAllColumns = true;
        showColumns();
        focusField(m_columns[Field::Starts]);
    });
}

void ReadingPanel::showPurpose()
{
    const sheets::ImportOptions &options = m_session.options();
    if (m_updates != nullptr)
        m_updates->setChecked(m_session.updates());
    if (m_keepsCodes != nullptr) {
        m_keepsCodes->setChecked(options.keepsCodes);
        m_rows->setRowVisible(m_keepsCodes, !m_session.preview().layout.isExport() && !m_session.updates());
    }
    if (m_campaign->campaign().simplified() != options.campaign)
        m_campaign->setCampaign(options.campaign);
    QStringList channels{tr("As each row says")};
    for (const links::Channel &channel : m_session.catalog().channels())
        channels.append(channel.name);
    if (!options.channel.isEmpty() && !channels.contains(options.channel))
        channels.append(options.channel);
    offerChoices(m_channel, channels, std::max<qsizetype>(channels.lastIndexOf(options.channel), 0));
}

void ReadingPanel::showFormat()
{
    const sheets::ImportPreview &preview = m_session.preview();
    const sheets::TextFormat &format = preview.sheet.format;
    const sheets::WorkbookSource &workbook = preview.sheet.workbook;
    const bool isText = format.encoding || format.separator || preview.width == 0;
    const QStringList sheetNames = workbook.visibleSheets;
    offerChoices(m_sheet, sheetNames, sheetNames.indexOf(workbook.sheetName));
    m_rows->setRowVisible(m_sheet, sheetNames.size() > 1);
    setInvalid(m_sheet, workbook.isInDoubt);
    m_rows->setRowVisible(m_encoding, isText && sheetNames.isEmpty() && !m_session.fileName().isEmpty());
    m_rows->setRowVisible(m_separator, isText && sheetNames.isEmpty());
    m_encoding->setCurrentIndex(m_encoding->findData(format.encoding.value_or(QByteArray())));
    m_separator->setCurrentIndex(m_separator->findData(format.separator.value_or(QChar())));
    const std::optional<links::DateOrder> order = m_session.options().dateOrder;
    m_dateOrder->setCurrentIndex(order ? static_cast<int>(*order) + 1 : 0);
    setInvalid(m_dateOrder, preview.needsDateOrder);
    if (m_session.options().zone.isValid())
        m_zone->setZone(m_session.options().zone);

    QStringList rows{tr("There are none")};
    for (qsizetype row = 0; row < std::min<qsizetype>(preview.sheet.rows.size(), sheets::maxRowsAbove); ++row)
        rows.append(tr("Line %1: %2")
                        .arg(features::numberText(preview.sheet.rows[row].line),
                             abridged(preview.sheet.rows[row].cells().join(u", ").left(1000).simplified())));
    offerChoices(m_headingRow, rows, preview.layout.headingRow + 1);
}

void ReadingPanel::showColumns()
{
    const sheets::ImportPreview &preview = m_session.preview();
    const QList<Field> usual{Field::Destination, Field::Alias,   Field::Title,
                             Field::Campaign,    Field::Channel, Field::Ends};
    m_showsAllColumns = m_showsAllColumns && preview.width > 0;
    QStringList columns{u"–"_s};
    for (int column = 0; column < preview.width; ++column)
        columns.append(sheets::columnName(preview.sheet, preview.layout, column));
    for (const auto &[field, box] : m_columns.asKeyValueRange()) {
        offerChoices(box, columns, preview.layout.columns.value(field, -1) + 1);
        const bool isInDoubt = std::ranges::count(preview.layout.doubts, field, &sheets::ColumnDoubt::field) > 0;
        const bool isMissing =
            field == Field::Destination && preview.width > 0 && box->currentIndex() == 0 && !m_session.updates();
        setInvalid(box, isInDoubt || isMissing);
        m_rows->setRowVisible(box, m_showsAllColumns || usual.contains(field) || isInDoubt || box->currentIndex() > 0
                                       || box->hasFocus());
    }
    m_rows->setRowVisible(m_moreColumns, !m_showsAllColumns);
}

QString ReadingPanel::startCaption() const
{
    const qsizetype count = m_session.isLookingUp() ? 0 : m_session.readyCount();
    if (m_session.updates())
        return count > 0 ? tr("Update %1").arg(features::linksText(count)) : tr("Update");
    if (count > 0)
        return tr("Import %1").arg(features::linksText(count));
    return m_session.existingCount() > 0 && !m_session.isLookingUp() ? tr("Get the short links") : tr("Import");
}

void ReadingPanel::showStage()
{
    const Stage stage = m_session.stage();
    heading()->setText(m_session.isFromWorkspace() ? tr("What comes along") : tr("How it is read"));
    m_fields->setHidden(m_session.isFromWorkspace());
    m_explanation->setVisible(m_session.isFromWorkspace());
    m_fields->setDisabled(stage == Stage::Sending || m_session.hasMadeLinks());
    if (stage == Stage::Sending)
        showFoot(tr("Cancel"), {});
    else if (stage == Stage::Finished && m_session.unsentCount() > 0)
        showFoot(m_session.updates() ? tr("Update the rest") : tr("Import the rest"), m_session.obstacle(),
                 m_session.failure());
    else if (stage == Stage::Finished)
        showFoot(m_session.updates() ? tr("Save with the results…") : tr("Save with short links…"), {});
    else
        showFoot(startCaption(), m_session.obstacle());
}

void ReadingPanel::submit()
{
    // Enter in a list must not start what cannot be undone.
    if (sender() != button())
        return;
    if (m_session.stage() == Stage::Sending)
        m_session.cancel();
    else if (m_session.stage() == Stage::Finished && m_session.unsentCount() == 0)
        emit handBackRequested();
    else
        m_session.start();
}

} // namespace linkdesk::ui
