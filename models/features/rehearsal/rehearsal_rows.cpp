#include "models/features/rehearsal/rehearsal_rows.h"

#include "models/features/rehearsal/rehearsal_wording.h"

namespace linkdesk::features {

namespace {

constexpr std::array filteredGrades{Grade::Fails, Grade::Check, Grade::CouldNotCheck, Grade::Accepted, Grade::Passes};

/// Puts book-2 before book-10. QCollator does not do that on every system.
QString naturalKeyOf(const QString &code)
{
    QString key;
    QString digits;
    for (const QChar c : QString(code.toLower() + u' ')) {
        if (c.isDigit())
            digits += c;
        else
            key += (digits.isEmpty() ? QString() : std::exchange(digits, {}).rightJustified(20, u'0')) + c;
    }
    return key;
}

QString searchedTextOf(const links::Link &link, const LinkCheck *result)
{
    QStringList texts = QStringList{u'/' + link.code, link.settings.title} + links::destinationUrlsOf(link.settings);
    if (result != nullptr) {
        texts << result->landsOn << result->title;
        std::ranges::transform(result->findings, std::back_inserter(texts), &Finding::text);
    }
    return texts.join(u'\n');
}

} // namespace

RehearsalRows::RehearsalRows(const RehearsalSession &session)
    : TableModel({tr("Result"), tr("Link"), tr("At that time"), tr("Finding"), tr("Lands on")})
    , m_session(session)
{
    const auto rebuildSoon = [this] {
        // The more rows there are, the longer they take, and the less often they are made.
        if (!m_rebuilding.isActive())
            m_rebuilding.start(20 + static_cast<int>(m_session.rehearsed().links.size() / 20));
    };
    m_rebuilding.setSingleShot(true);
    connect(&m_rebuilding, &QTimer::timeout, this, &RehearsalRows::rebuild);
    connect(&session, &RehearsalSession::momentChanged, this, rebuildSoon);
    connect(&session, &RehearsalSession::recopied, this, &RehearsalRows::rebuild);
    connect(&session.run(), &CheckRun::changed, this, rebuildSoon);
    connect(&session.run(), &CheckRun::finished, this, [this] {
        const QList<links::Link> &links = m_session.rehearsed().links;
        if (m_session.run().total() < links.size())
            return;
        m_ranks.clear();
        for (const links::Link &link : links) {
            if (const LinkCheck *result = m_session.run().resultOf(link.code))
                m_ranks.insert(link.code, result->grade());
        }
        rebuild();
    });
}

QStringList RehearsalRows::filterCaptions()
{
    QStringList captions{tr("All results")};
    for (const Grade grade : filteredGrades)
        captions.append(gradeNote(grade).text);
    return captions << tr("Not checked");
}

void RehearsalRows::setFilter(const QString &search, int result)
{
    m_search = search.trimmed();
    m_result = result;
    rebuild();
}

void RehearsalRows::rebuild()
{
    const services::RehearsalLinks &rehearsed = m_session.rehearsed();
    const Instant moment = m_session.moment();
    const std::optional<Instant> launch = rehearsed.start();
    QStringList told;
    if (!m_session.run().isRunning())
        std::ranges::transform(m_session.signOff().sharedFindings(), std::back_inserter(told), &Finding::text);

    QMultiMap<std::pair<int, QString>, TableRow> made;
    for (const links::Link &link : rehearsed.links) {
        const LinkCheck *result = m_session.run().resultOf(link.code);
        const qsizetype kind =
            1
            + (result != nullptr ? std::ranges::find(filteredGrades, result->grade()) - filteredGrades.begin()
                                 : std::ssize(filteredGrades));
        if ((m_result != 0 && m_result != kind)
            || (!m_search.isEmpty() && !searchedTextOf(link, result).contains(m_search, Qt::CaseInsensitive)))
            continue;
        if (result != nullptr && !result->by.isEmpty() && !m_ranks.contains(link.code))
            m_ranks.insert(link.code, result->grade());
        Cell finding{result != nullptr ? result->summary(told) : QString()};
        if (result != nullptr && finding.text.isEmpty() && !result->findings.isEmpty())
            finding = {tr("As all, see above"), Cell::Muted};
        made.insert({-static_cast<int>(m_ranks.value(link.code)), naturalKeyOf(link.code) + link.code},
                    {link.code,
                     {result != nullptr ? Cell::pill(gradeNote(result->grade())) : Cell{tr("Not checked"), Cell::Muted},
                      {u'/' + link.code, Cell::Strong},
                      {answerText(rehearsed, link, moment, launch), Cell::Muted},
                      finding,
                      {result != nullptr ? result->landingText() : QString(), Cell::Muted}}});
    }
    setRows(made.values());
}

} // namespace linkdesk::features
