#include "models/formats/sheets/columns.h"

#include "models/core/text.h"
#include "models/formats/sheets/destination_column.h"

namespace linkdesk::sheets {
namespace {

bool isOnlyInExports(Field field)
{
    return field >= Field::CodeKind && field < Field::FirstPlain;
}

/// Gives each field its column, from the surest signs to the weakest.
class LayoutDetector
{
public:
    LayoutDetector(const Sheet &sheet, const LayoutChoices &choices, Purpose purpose)
        : m_sheet(sheet)
        , m_choices(choices)
        , m_purpose(purpose)
        , m_layout{choices.headingRow ? *choices.headingRow : findHeadings(sheet)}
        , m_facts(surveyColumns(sheet, m_layout.headingRow))
    {
        for (const ColumnFacts &column : std::as_const(m_facts))
            m_meanings.append(meaningOf(column.heading));
    }

    Layout detect()
    {
        m_layout.columns = m_choices.columns;
        m_layout.columns.removeIf([](QMap<Field, int>::iterator entry) { return entry.value() < 0; });
        for (int column = 0; column < m_facts.size(); ++column) {
            if (m_facts[column].heading == resultHeadings().constFirst())
                m_layout.handedBackColumn = column;
        }
        findDestination();
        findHeadedFields();
        findCodes();
        findUtmValues();
        findTimes(Field::Starts, Field::StartTime);
        findTimes(Field::Ends, Field::EndTime);
        dropFieldsOfExports();
        findStatus();
        findStrayTimes();
        for (const Field field : {Field::Channel, Field::UtmSource, Field::UtmMedium, Field::UtmQuery})
            m_layout.tagsSomeRows |= m_facts.value(m_layout.columns.value(field, -1)).filled > 0;
        m_layout.hasCampaigns = m_facts.value(m_layout.columns.value(Field::Campaign, -1)).filled > 0;
        m_layout.pageColumn = firstFree([this](const ColumnFacts &column) {
            return column.isMostly(&ColumnFacts::addresses) && isPartOfDestination(column);
        });
        m_layout.releasedColumns = releasedColumns();
        return m_layout;
    }

private:
    bool isOpen(Field field) const { return !m_layout.columns.contains(field) && !m_choices.columns.contains(field); }

    int firstFree(const std::function<bool(const ColumnFacts &)> &test) const
    {
        for (int column = 0; column < m_facts.size(); ++column) {
            if (!m_layout.reads(column) && test(m_facts[column]))
                return column;
        }
        return -1;
    }

    QList<int> freeColumnsMeaning(Field field, Meaning::Strength strength) const
    {
        QList<int> columns;
        for (int column = 0; column < m_facts.size(); ++column) {
            const std::optional<Meaning> &meaning = m_meanings[column];
            if (meaning && meaning->field == field && meaning->strength == strength && !m_layout.reads(column))
                columns.append(column);
        }
        return columns;
    }

    void assign(Field field, const QList<int> &columns)
    {
        if (!isOpen(field) || columns.value(0, -1) < 0)
            return;
        m_layout.columns.insert(field, columns.first());
        if (columns.size() > 1 && !isOnlyInExports(field))
            m_layout.doubts.append({field, columns});
    }

    void findDestination()
    {
        QList<ColumnFacts> free = m_facts;
        for (int column = 0; column < free.size(); ++column) {
            const std::optional<Meaning> &meaning = m_meanings[column];
            const bool namesLink = meaning ? meaning->field != Field::Destination
                                           : m_layout.handedBackColumn < 0 && isPlainLink(free[column].heading)
                                                 && free[column].isMostly(&ColumnFacts::brief);
            if (m_layout.reads(column) || (m_purpose == Purpose::Update && namesLink))
                free[column] = {};
        }
        const QList<int> columns = destinationColumnsOf(m_sheet, m_layout.headingRow, free);
        const int first = columns.value(0, -1);
        // No guess may overwrite destinations.
        if (m_purpose == Purpose::NewLinks || first < 0 || m_meanings[first])
            assign(Field::Destination, columns);
        else if (isOpen(Field::Destination))
            m_layout.doubts.append({Field::Destination, columns, true});
    }

    void findHeadedFields()
    {
        for (const Meaning::Strength strength : {Meaning::Released, Meaning::Known}) {
            for (const std::optional<Meaning> &meaning : std::as_const(m_meanings)) {
                if (meaning && meaning->field != Field::Destination)
                    assign(meaning->field, freeColumnsMeaning(meaning->field, strength));
            }
        }
        // Over words, these head a search term.
        assign(Field::Ends, {firstFree([](const ColumnFacts &column) {
                   return column.isMostly(&ColumnFacts::dates) && isHeadedAs(column.heading, u"termino|termo");
               })});
    }

    bool isPartOfDestination(const ColumnFacts &column) const
    {
        return extendsColumn(m_sheet, m_layout.headingRow, m_layout.columns.value(Field::Destination, -1),
                             static_cast<int>(&column - m_facts.constData()));
    }

    void findCodes()
    {
        assign(Field::ShortLink, {firstFree([&](const ColumnFacts &column) {
                   const bool holdsCodes =
                       column.addresses == 0 ? column.phrases == 0 : column.isMostly(&ColumnFacts::brief);
                   return isPlainLink(column.heading) && holdsCodes && !isPartOfDestination(column);
               })});
        // Elsewhere than in the table of YOURLS, a keyword is what people search for.
        if (firstFree([](const ColumnFacts &column) { return isHeadedAs(column.heading, u"timestamp|ip"); }) >= 0)
            assign(Field::Alias,
                   {firstFree([](const ColumnFacts &column) { return isHeadedAs(column.heading, u"keyword"); })});
        if (m_layout.columns.contains(Field::ShortLink) || m_layout.columns.contains(Field::CustomLink))
            return;

        // A list of redirects writes its codes as paths.
        assign(Field::Alias, {firstFree([](const ColumnFacts &column) {
                   return column.isMostly(&ColumnFacts::paths)
                          && isHeadedAs(column.heading, u"from|source|source url|source path|old url|old path|request|"
                                                        u"redirect from|vanity url|short path|von|quelle|de|origen");
               })});
        const int paths = firstFree([&](const ColumnFacts &column) {
            return column.isMostly(&ColumnFacts::paths) && !isPartOfDestination(column);
        });
        if (paths >= 0 && isOpen(Field::Alias))
            m_layout.doubts.append({Field::Alias, {paths}, true});
        // A code may as well be a voucher's.
        const int codes = firstFree([](const ColumnFacts &column) {
            return column.filled > 0 && column.phrases + column.addresses == 0
                   && isHeadedAs(column.heading, u"code|key|kurzel");
        });
        if (codes >= 0 && paths < 0 && isOpen(Field::Alias))
            m_layout.doubts.append({Field::Alias, {codes}, true});
    }

    void findUtmValues()
    {
        if (!m_layout.columns.contains(Field::Destination)) {
            for (const Field field : utmFields)
                m_layout.columns.remove(field);
            m_layout.columns.remove(Field::UtmQuery);
            return;
        }
        assign(Field::UtmQuery,
               {firstFree([](const ColumnFacts &column) { return column.isMostly(&ColumnFacts::queries); })});
        // "Campaign (utm_campaign)" is both.
        for (int column = 0; column < m_facts.size(); ++column) {
            if (const auto field = utmFieldIn(m_facts[column].heading); field && m_facts[column].addresses == 0)
                assign(*field, {column});
        }
        const auto hinted = [this](Field field) {
            QList<int> columns = isOpen(field) ? freeColumnsMeaning(field, Meaning::Hint) : QList<int>();
            columns.removeIf([this](int column) {
                return m_facts[column].isMostly(&ColumnFacts::addresses)
                       || m_facts[column].isMostly(&ColumnFacts::dates);
            });
            return columns;
        };
        const bool isBackedUp =
            std::ranges::any_of(utmFields, [this](Field field) { return m_layout.columns.contains(field); })
            || (!hinted(Field::UtmSource).isEmpty() && !hinted(Field::UtmMedium).isEmpty());
        const bool isTagged = m_facts.value(m_layout.columns[Field::Destination]).isMostly(&ColumnFacts::tagged);
        for (const Field field : utmFields) {
            const QList<int> columns = hinted(field);
            const ColumnFacts facts = m_facts.value(columns.value(0, -1));
            // Under Content, sentences are more likely the text of a post.
            const bool isProse = field == Field::UtmContent && facts.isMostly(&ColumnFacts::phrases);
            if (isBackedUp && !isProse)
                assign(field, columns);
            else if (isBackedUp || (field <= Field::UtmMedium && !isTagged && facts.filled > 0))
                m_layout.doubts.append({field, columns, true});
        }
    }

    void findTimes(Field date, Field time)
    {
        // "End time" may head whole dates.
        if (const ColumnFacts facts = m_facts.value(m_layout.columns.value(time, -1));
            isOpen(date) && facts.filled > 0 && facts.times == 0 && !m_choices.columns.contains(time))
            m_layout.columns.insert(date, m_layout.columns.take(time));
        if (!m_layout.columns.contains(date)) {
            m_layout.columns.remove(time);
            return;
        }
        if (const int next = m_layout.columns[date] + 1;
            m_facts.value(next).isMostly(&ColumnFacts::times) && !m_layout.reads(next) && isOpen(time)) {
            // A "Send time" is not the end's.
            if (isHeadedAs(withoutZone(m_facts[next].heading),
                           u"|time|at|hour|uhrzeit|zeit|um|heure|hora|ora|tijd|tid|godzina"))
                assign(time, {next});
            else
                m_layout.doubts.append({time, {next}, true});
        }
        for (const Field field : {date, time}) {
            if (const auto zone = zoneInHeading(m_facts.value(m_layout.columns.value(field, -1)).heading))
                m_layout.zones.insert(date, *zone);
        }
    }

    void findStrayTimes()
    {
        const int times = firstFree([](const ColumnFacts &column) { return column.isMostly(&ColumnFacts::times); });
        const bool hasEnds = m_layout.columns.contains(Field::Ends);
        const Field field = hasEnds ? Field::EndTime : Field::StartTime;
        const bool isAsked = std::ranges::count(m_layout.doubts, QList{times}, &ColumnDoubt::columns) > 0;
        if (times >= 0 && !isAsked && isOpen(field) && (hasEnds || m_layout.columns.contains(Field::Starts)))
            m_layout.doubts.append({field, {times}, true});
    }

    void findStatus()
    {
        for (const auto &[kind, headings] : {std::pair{StatusKind::Deleted, u"deleted|is deleted|geloscht"_s},
                                             {StatusKind::Word, u"status|state|link status|estado|statut|stato"_s},
                                             {StatusKind::Paused, u"paused|disabled|pausiert"_s},
                                             {StatusKind::Active, u"active|is active|enabled|aktiv"_s}}) {
            m_layout.statusKind = kind;
            m_layout.statusColumn = firstFree(
                [&spellings = headings](const ColumnFacts &column) { return isHeadedAs(column.heading, spellings); });
            if (m_layout.statusColumn >= 0)
                return;
        }
    }

    void dropFieldsOfExports()
    {
        if (!m_layout.columns.contains(Field::Starts) && !m_layout.columns.contains(Field::Ends))
            m_layout.columns.remove(Field::Zone);
        if (m_layout.isExport())
            return;
        const bool isRestOfExport = m_purpose == Purpose::Update && m_layout.columns.contains(Field::ShortLink);
        m_layout.columns.removeIf([&](QMap<Field, int>::iterator entry) {
            const Field field = entry.key();
            const bool isKept =
                field == Field::Paused || field == Field::Version
                    ? m_purpose == Purpose::Update
                    : isRestOfExport && (field == Field::CodePath || field == Field::Rules || field == Field::Variants);
            return isOnlyInExports(field) && !isKept;
        });
    }

    /// That release went by the headings alone. Where they failed it, its user chose the columns.
    QMap<Field, int> releasedColumns() const
    {
        QMap<Field, int> columns;
        for (int column = 0; column < m_facts.size(); ++column) {
            const std::optional<Meaning> &meaning = m_meanings[column];
            const bool isReleased =
                meaning && meaning->strength == Meaning::Released && !isOnlyInExports(meaning->field);
            if (isReleased && (!columns.contains(meaning->field) || m_layout.reads(column)))
                columns.insert(meaning->field, column);
            else if (isHeadedAs(m_facts[column].heading, u"keyword") && !columns.contains(Field::Alias))
                columns.insert(Field::Alias, column);
        }
        const auto link = std::ranges::find_if(m_facts, isPlainLink, &ColumnFacts::heading);
        const Field linkField = columns.contains(Field::Destination) ? Field::ShortLink : Field::Destination;
        if (link != m_facts.end() && !columns.contains(linkField))
            columns.insert(linkField, static_cast<int>(link - m_facts.begin()));
        if (!columns.contains(Field::Destination))
            columns.insert(Field::Destination, m_layout.columns.value(Field::Destination, -1));
        for (const auto &[field, column] : m_choices.columns.asKeyValueRange()) {
            if (field <= Field::Private && column >= 0)
                columns.insert(field, column);
            else
                columns.remove(field);
        }
        return columns;
    }

    const Sheet &m_sheet;
    const LayoutChoices &m_choices;
    const Purpose m_purpose;
    Layout m_layout;
    const QList<ColumnFacts> m_facts;
    QList<std::optional<Meaning>> m_meanings;
};

} // namespace

Layout detectLayout(const Sheet &sheet, const LayoutChoices &choices, Purpose purpose)
{
    return LayoutDetector(sheet, choices, purpose).detect();
}

Result<> checkLayout(const Sheet &sheet, const Layout &layout, Purpose purpose)
{
    const auto has = [&](Field field) { return layout.columns.contains(field); };
    if (sheet.rows.isEmpty())
        return Error{Tr::tr("The file is empty.")};
    if (purpose == Purpose::NewLinks && !has(Field::Destination))
        return Error{Tr::tr("No column has web addresses, and none is headed “URL” or “Destination”.")};
    if (purpose == Purpose::Update && layout.handedBackColumn < 0 && !has(Field::ShortLink) && !has(Field::Alias)
        && !has(Field::CustomLink))
        return Error{Tr::tr("No column is headed “Short link” or “Alias”, so it is not known which links to update.")};
    return Done();
}

bool isRowOfHeadings(const Row &row)
{
    if (hasAddress(row))
        return false;
    const QStringList cells = row.cells();
    return countKnownHeadings(cells) >= 2 && std::ranges::any_of(cells, speaksOfLinks);
}

bool headsAlike(const Row &row, const Sheet &sheet, const Layout &layout)
{
    const Row headings = sheet.rows.value(layout.headingRow);
    for (int column = 0; column < row.width; ++column) {
        const QString one = row.texts.start(column);
        const QString other = headings.texts.start(column);
        const std::optional<Meaning> meaning = meaningOf(one);
        const bool isSame = one.isEmpty() || headingKey(one) == headingKey(other)
                            || (meaning && layout.columns.value(meaning->field, -1) == column);
        if (!isSame && (meaning || layout.reads(column)))
            return false;
    }
    return true;
}

QString columnLetters(int column)
{
    QString letters;
    for (int rest = column; rest >= 0; rest = rest / 26 - 1)
        letters.prepend(QChar(u'A' + rest % 26));
    return letters;
}

QString columnName(const Sheet &sheet, const Layout &layout, int column)
{
    const QString heading = sheet.rows.value(layout.headingRow).texts.start(column).simplified();
    return heading.isEmpty() ? columnLetters(column) : Tr::tr("%1: %2").arg(columnLetters(column), abridged(heading));
}

bool isReadAsShown(Field field)
{
    return field < Field::CodeKind && field != Field::Private && std::ranges::count(dateFields, field) == 0;
}

QString cellAsRead(const Row &row, const Layout &layout, int column)
{
    const bool isShown = row.formatted.contains(column) && isReadAsShown(layout.columns.key(column, Field::FirstPlain));
    return (isShown ? row.formatted : row.texts).at(column);
}

} // namespace linkdesk::sheets
