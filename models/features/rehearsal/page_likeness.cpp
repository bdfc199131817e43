#include "models/features/rehearsal/page_likeness.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"
#include "models/domain/links/url_text.h"
#include "models/features/rehearsal/page_signs.h"

#include <QRegularExpression>

namespace linkdesk::features {

namespace {

/// A page's words without numbers, and without those of some addresses, which an error page may repeat.
struct Wording
{
    Wording(const html::PageFacts &page, const QStringList &echoes)
    {
        const auto plain = [&echoes](const QString &text) {
            QStringList words = wordsOf(text);
            words.removeIf([&](const QString &word) {
                return echoes.contains(word) || std::ranges::any_of(word, [](QChar c) { return c.isDigit(); });
            });
            return words.join(u' ');
        };
        headline = plain(page.title) + u'\n' + plain(page.headings.join(u' '));
        for (const QString &passage : page.passages)
            passages.insert(plain(passage));
        passages.remove(QString());
    }

    qsizetype lengthBeyond(const Wording &other) const
    {
        qsizetype length = 0;
        for (const QString &passage : passages)
            length += other.passages.contains(passage) ? 0 : passage.size();
        return length;
    }

    QString headline;
    QSet<QString> passages;
};

/// The words of the addresses that were asked for and reached.
QStringList echoesOf(const services::Trace &trace)
{
    QStringList words;
    for (const QString &url : {trace.steps[trace.firstOutside()].url, trace.last().url})
        words += wordsOf(toQString(links::percentDecoded(links::resolvedPathOf(url).toStdString())));
    return words;
}

} // namespace

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    return text.toCaseFolded().split(gaps, Qt::SkipEmptyParts);
}

bool readAlike(const html::PageFacts &one, const html::PageFacts &other)
{
    const Wording own(one, {});
    const Wording theirs(other, {});
    return own.headline == theirs.headline && own.lengthBeyond(theirs) + theirs.lengthBeyond(own) < 20;
}

bool readsLikeMissing(const services::Trace &page, const services::Trace &probe, const QStringList &madeUpWords,
                      const std::function<const services::Trace *()> &secondProbe)
{
    if (!probe.content || probe.content->text.isEmpty())
        return false;
    const QStringList echoes = echoesOf(page) + echoesOf(probe) + madeUpWords;
    const Wording own(*page.content, echoes);
    const Wording missing(*probe.content, echoes);
    if (own.headline != missing.headline)
        return false;
    if (own.passages == missing.passages)
        return true;
    // An error page may show other offers each time. What two of them share is its message.
    const services::Trace *second = secondProbe();
    if (second == nullptr || !second->content)
        return false;
    const Wording again(*second->content, echoes);
    const bool changes = again.passages != missing.passages;
    return own.passages.contains(missing.passages & again.passages) && (changes || saysNotFound(*page.content));
}

} // namespace linkdesk::features
