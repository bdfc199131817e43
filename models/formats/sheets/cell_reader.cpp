#include "models/formats/sheets/cell_reader.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/destination_advice.h"
#include "models/formats/sheets/column_survey.h"
#include "models/formats/sheets/hyperlink_formula.h"
#include "models/formats/sheets/row_status.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRegularExpression>

namespace linkdesk::sheets {
namespace {

/// Whether a cell stands for the one above it.
bool isDitto(const QString &cell)
{
    constexpr qsizetype longest = 13;
    static const QRegularExpression ditto(
        uR"(\A(?:[- ]*(?:["“”„»〃↑^]{1,2}|'')[- ]*|ditt?o|dto\.|idem|s\. ?o\.|(?:see|(?:same )?as) above|(?:wie|siehe) oben|同上)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return cell.size() <= longest && cell.contains(ditto);
}

} // namespace

bool leadsElsewhere(const QString &shown, const QString &target)
{
    // Excel adds a slash after a bare host, and escapes what it likes.
    const auto plain = [](const QString &text) {
        const auto url = links::normalizeDestination(links::trimmedAddress(text));
        return url ? QByteArray::fromPercentEncoding(url->toUtf8()).replace('/', "") : QByteArray();
    };
    const QByteArray hidden = plain(target);
    return !hidden.isEmpty() && hidden != plain(shown);
}

CellReader::CellReader(const Row &row, const Layout &layout, const ImportOptions &options, const DateOrders &orders)
    : m_row(row)
    , m_layout(layout)
    , m_options(options)
    , m_orders(orders)
{
    if (row.hasStrayQuote)
        m_fault = Tr::tr("A cell starts with a quotation mark, but does not end with one.");
    if (row.hasStruckCell)
        m_warnings.append(Tr::tr("The row has text that is struck through, but it is read all the same."));
}

QString CellReader::text(Field field)
{
    static const QRegularExpression formulaError(uR"(\A#(?:N/A|NV|NAME\?|[A-Z/0]+!)\z)"_s);
    static const QRegularExpression protectedText(uR"re(\A="([^"]*)"\z)re"_s);
    const int column = m_layout.columns.value(field, -1);
    if (!m_row.texts.contains(column))
        return {};
    const bool isFormatted = m_row.formatted.contains(column) && isReadAsShown(field);
    QString cell = (isFormatted ? m_row.formatted : m_row.texts).at(column).trimmed();
    // A file does not say in which language its months were seen.
    if (isFormatted && field != Field::StartTime && field != Field::EndTime
        && (cell == m_row.texts.at(column)
            || std::ranges::any_of(std::as_const(cell), [](QChar c) { return c.isLetter(); })))
        m_warnings.append(Tr::tr("%1: Cell %2 holds a formatted number or date, and is read as “%3”.")
                              .arg(nameOf(field), columnLetters(column) + QString::number(m_row.line), cell));
    if (cell.size() > maxCellLength) {
        refuse(field, Tr::tr("The cell has more than 32,767 characters."));
        return {};
    }
    if (cell.startsWith(u'#') && formulaError.match(cell).hasMatch())
        refuse(field, Tr::tr("The cell shows the error %1.").arg(cell));
    if (cell.contains(QChar::ReplacementCharacter))
        refuse(field, Tr::tr("Some letters could not be read. Save the file as UTF-8."));
    if (cell.startsWith(u'='))
        cell.replace(protectedText, uR"(\1)"_s);
    if (const bool isName = field == Field::Campaign || field == Field::Channel || field == Field::Tags;
        (isName || std::ranges::count(utmFields, field) > 0) && !m_layout.isExport() && isDitto(cell))
        refuse(field, Tr::tr("%1 points to another row. Write the value out.").arg(cell));
    // A cell may be wrapped by hand, or have no-break spaces from a paste.
    // In an address or an alias, a break is a mistake and is reported.
    if (field == Field::Title || field == Field::Campaign || field == Field::Channel)
        cell = m_layout.isExport() ? cell : cell.simplified();
    return cell;
}

QString CellReader::address(Field field)
{
    QString shown = m_layout.isAsReleased ? text(field) : links::trimmedAddress(text(field));
    const int column = m_layout.columns.value(field, -1);
    QString target = m_row.hyperlinks.at(column);
    if (shown.startsWith(u"=HYPERLINK(", Qt::CaseInsensitive))
        target = literalTargetOf(shown.mid(1)).isEmpty() ? shown : literalTargetOf(shown.mid(1));
    if (target.startsWith(u'=')) {
        refuse(field, Tr::tr("Where this formula leads cannot be worked out here. Put the address into a cell: %1")
                          .arg(abridged(target)));
        return shown;
    }
    if (!target.isEmpty() && (m_row.hasComputedLink(column) || !links::normalizeDestination(shown)))
        shown = target;
    const auto url = m_options.rules.checkDestination(shown);
    if (!url) {
        if (const std::optional<QString> mended = links::withHttps(shown); mended && looksLikeAddress(shown))
            m_mends.append({field, *mended});
        refuse(field, links::describe(url.error()));
        return shown;
    }
    if (leadsElsewhere(*url, target))
        refuse(field, Tr::tr("The cell shows one address, but is a hyperlink to another: %1").arg(target));
    return *url;
}

void CellReader::judgeAddress(Field field, const QString &url)
{
    const auto warning = hasFault() || url.isEmpty() || m_layout.isAsReleased ? std::nullopt : links::warningAbout(url);
    // The rest was said when an export's links were made.
    if (!warning || (m_layout.isExport() && !warning->isDamage()))
        return;
    m_warnings.append(u"%1: %2"_s.arg(nameOf(field), warning->message));
    if (!warning->mended.isEmpty()) {
        m_warnings.append(Tr::tr("Mended, it is %1").arg(warning->mended));
        m_mends.append({field, warning->mended});
    }
}

QString CellReader::utmValue(Field field)
{
    static const QRegularExpression nothing(uR"(\A(?:\p{Pd}+|n/a|null)\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (!isFilled(field))
        return {};
    // Analytics would count each way of writing the same letters as a value of its own.
    QString value = links::trimmedAddress(text(field)).simplified().normalized(QString::NormalizationForm_C);
    for (QChar &c : value) {
        if (c.decompositionTag() == QChar::Wide)
            c = c.decomposition().front();
    }
    FieldErrors errors;
    links::checkTextField(headingOf(field), value, links::maxDestinationBytes, errors);
    if (!errors.isEmpty())
        refuse(field, errors.messages().first());
    static const QRegularExpression mergeTag(uR"(\{+[^{}]+\}+|\*\|.+\|\*)"_s);
    if (const QString tag = mergeTag.match(value).captured(); !tag.isEmpty())
        m_warnings.append(Tr::tr("%1: Nothing fills in %2 behind a short link.").arg(nameOf(field), abridged(tag)));
    static const QRegularExpression standIn(
        uR"(\A(?:tb[acd]|todo|\?+|xxx+|\(optional\)|<.+>|\[.+\]|(?:e\.g\.|z\. ?b\.|ex ?:).+)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (value.contains(standIn))
        m_warnings.append(Tr::tr("%1: “%2” looks like a placeholder.").arg(nameOf(field), abridged(value)));
    return value.remove(nothing);
}

QStringList CellReader::tags()
{
    static const QRegularExpression separators(uR"(\s*[|,;\r\n]\s*)"_s);
    const QString cell = text(Field::Tags);
    if (const QJsonDocument list =
            QJsonDocument::fromJson(cell.startsWith(u"[\"") || cell == u"[]" ? cell.toUtf8() : QByteArray());
        list.isArray())
        return stringsFromJson(list.array());
    return cell.split(separators, Qt::SkipEmptyParts);
}

bool CellReader::flag(Field field, bool whenEmpty)
{
    const QString cell = text(field);
    const std::optional<bool> value = cell.isEmpty() ? whenEmpty : readFlag(cell);
    if (!value)
        refuse(field, Tr::tr("Must be yes or no."));
    return value.value_or(false);
}

void CellReader::readLifetime(links::LinkSettings &settings)
{
    // Nearly all dates have a year, and only the others are worth working out today's date for.
    const auto isYearless = [this](Field field) { return isFilled(field) && links::lacksYear(text(field)); };
    const bool startLacksYear = isYearless(Field::Starts);
    const bool endLacksYear = isYearless(Field::Ends);
    const auto dayAt = [this](Instant instant) { return toDateTime(instant, m_options.zone).date(); };
    // A day of the past month more likely means that one than next year's.
    const QDate recently = startLacksYear || endLacksYear ? dayAt(m_options.now).addMonths(-1) : QDate();

    if (!startLacksYear)
        settings.startsAt = date(Field::Starts, DateRole::Start);
    settings.expiresAt =
        date(Field::Ends, DateRole::End,
             endLacksYear ? std::max(recently, dayAt(settings.startsAt.value_or(Instant()))) : QDate());
    if (endLacksYear && settings.expiresAt && *settings.expiresAt <= m_options.now)
        refuse(Field::Ends,
               Tr::tr("“%1” has just passed. If next year is meant, add the year.").arg(abridged(text(Field::Ends))));
    if (startLacksYear) {
        const QDate yearBeforeEnd = settings.expiresAt
                                        ? dayAt(*settings.expiresAt - std::chrono::seconds(1)).addYears(-1).addDays(1)
                                        : recently;
        settings.startsAt = date(Field::Starts, DateRole::Start, std::min(recently, yearBeforeEnd));
    }
}

std::optional<Instant> CellReader::date(Field field, DateRole role, QDate earliest)
{
    const QString cell = withTime(field, text(field));
    if (cell.isEmpty() || cell == u"null" || cell.compare(u"never", Qt::CaseInsensitive) == 0)
        return std::nullopt;
    const QTimeZone zone = zoneOf(field);
    const auto instant = readDate(
        cell, role, zone, m_orders.contains(field) ? std::optional(m_orders[field]) : m_options.dateOrder, earliest);
    if (instant && earliest.isValid()) {
        const Instant within = *instant - std::chrono::seconds(role == DateRole::End ? 1 : 0);
        m_warnings.append(
            Tr::tr("%1: “%2” has no year, and is read as %3.")
                .arg(nameOf(field), abridged(cell), toDateTime(within, zone).date().toString(Qt::ISODate)));
    }
    // A spreadsheet stores a month as its first day.
    static const QRegularExpression month(uR"(\A(?:\pL+\.?[- /]\d+|\d\d?[-/.]\d{4}|\d{4}[-/]\d\d?)\z)"_s);
    if (const QString shown = m_row.formatted.at(m_layout.columns.value(field, -1));
        role == DateRole::End && cell.endsWith(u"-01") && shown.contains(month))
        m_warnings.append(
            Tr::tr("%1: The cell shows “%2”, but holds %3, which is read.").arg(nameOf(field), shown, cell));
    if (instant)
        return *instant;
    m_needsDateOrder = m_needsDateOrder || (m_fault.isEmpty() && instant.error().needsOrder);
    refuse(field, instant.error().message);
    return std::nullopt;
}

QString CellReader::withTime(Field field, const QString &day)
{
    static const QRegularExpression midnight(uR"([ T]00:00(?::00)?\z)"_s);
    const Field timeField = field == Field::Starts ? Field::StartTime : Field::EndTime;
    const QString time = field == Field::Starts || field == Field::Ends ? text(timeField) : QString();
    if (time.isEmpty())
        return day;
    if (day.isEmpty())
        refuse(field, Tr::tr("The time %1 has no day.").arg(abridged(time)));
    // 0.25 is how a spreadsheet stores six o'clock.
    const QTime clock = time.startsWith(u"0.") ? QTime() : links::readTimeOfDay(time);
    const QString written = clock.isValid() ? clock.toString(u"HH:mm:ss") : time;
    return day.endsWith(written) || day.endsWith(u' ' + time) ? day
                                                              : QString(QString(day).remove(midnight) + u' ' + written);
}

QTimeZone CellReader::zoneOf(Field field)
{
    if (const QString cell = text(Field::Zone); !cell.isEmpty()) {
        const QTimeZone zone = readZone(cell).zone;
        if (zone.isValid())
            return zone;
        refuse(Field::Zone,
               Tr::tr("“%1” is not one known zone. Write it like Europe/Berlin or UTC+2.").arg(abridged(cell)));
    }
    const auto headed = m_layout.zones.find(field);
    if (headed == m_layout.zones.end())
        return m_options.zone;
    if (headed->zone.isValid())
        return headed->zone;
    m_warnings.append(Tr::tr("%1: “%2” in the heading is not one known zone, so this is read in %3.")
                          .arg(nameOf(field), headed->text, QString::fromLatin1(m_options.zone.id())));
    return m_options.zone;
}

void CellReader::refuse(Field field, const QString &message)
{
    refuseRow(field, u"%1: %2"_s.arg(nameOf(field), message));
}

void CellReader::refuseRow(Field suspect, const QString &message)
{
    if (hasFault())
        return;
    m_fault = message;
    m_faultyField = suspect;
}

void CellReader::refuse(const FieldErrors &errors)
{
    if (errors.isEmpty())
        return;
    QMap<QString, Field> fields{{u"title"_s, Field::Title},           {u"campaign"_s, Field::Campaign},
                                {u"channel"_s, Field::Channel},       {u"tags"_s, Field::Tags},
                                {u"startsAt"_s, Field::Starts},       {u"expiresAt"_s, Field::Ends},
                                {u"fallbackUrl"_s, Field::Fallback},  {u"aliases"_s, Field::FurtherAliases},
                                {u"clickLimit"_s, Field::ClickLimit}, {u"rules"_s, Field::Rules},
                                {u"variants"_s, Field::Variants}};
    forEachPlainField([&](Field column, const auto &field) { fields.insert(QString::fromLatin1(field.name), column); });
    for (const auto &[name, message] : errors.messages().asKeyValueRange())
        refuse(fields.value(name, Field::Destination), message);
}

void CellReader::report(PlannedRow &row) const
{
    row.mends = m_mends;
    if (!hasFault()) {
        row.warning = m_warnings.join(u' ');
        return;
    }
    row.outcome = Error{m_fault};
    row.needsDateOrder = m_needsDateOrder;
    row.suspect = m_faultyField;
}

} // namespace linkdesk::sheets
