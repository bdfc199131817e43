#pragma once

#include "models/core/clock.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <memory>

namespace linkdesk::test::simulated {

inline const QString mainDomain = QStringLiteral("go.example");
inline const QString secondDomain = QStringLiteral("books.example");

struct Request
{
    /// The type that a field of the body must have, if it is there. An array must hold strings.
    struct Field
    {
        QString name;
        QJsonValue::Type type = QJsonValue::String;
        bool isNullable = false;
    };

    QByteArray method;
    /// The path's segments, decoded.
    QStringList path;
    QMap<QString, QStringList> query;
    /// By their names in lower case.
    QMap<QByteArray, QByteArray> headers;
    QJsonObject body;
    bool isMalformed = false;

    /// In the pattern, `*` stands for one segment.
    bool is(const QByteArray &wantedMethod, const QString &pattern) const;
    /// Takes these segments off the front of the path, if they are there.
    bool strip(const QString &prefix);
    /// The last value of a query parameter.
    QString parameter(const QString &name, const QString &fallback = {}) const;
    /// Nothing if the parameter is there but is not an integer.
    std::optional<qint64> number(const QString &name, qint64 fallback) const;
    /// The name of the first field of the wrong type, or an empty string.
    QString illTyped(const QList<Field> &fields) const;
    QString text(const QString &field) const { return body.value(field).toString(); }
    QStringList texts(const QString &field) const { return body.value(field).toVariant().toStringList(); }
};

/// A refusal is thrown, so that a check can stand at any depth.
struct Answer
{
    int status = 200;
    QByteArray body;
    QByteArray type = "application/json";
    QMap<QByteArray, QByteArray> headers;
};

struct Click
{
    Instant at;
    bool isBot = false;
    /// Empty if it was the link's code.
    QString path;
};

struct StoredLink
{
    /// Counts up from 1, and is never used again.
    int serial = 0;
    QString domain;
    QString code;
    QString longUrl;
    std::optional<QString> title;
    QStringList tags;
    Instant createdAt;
    Instant updatedAt;
    std::optional<Instant> expiresAt;
    bool isArchived = false;
    bool isRetargeted = false;
    /// Its code is taken, but the key cannot see it.
    bool isAnothers = false;
    /// Bitly's custom back-halves, newest first.
    QStringList keywords;
    /// Fields that only one service has, under that service's names.
    QJsonObject extras;
    /// In the order of their arrival.
    QList<Click> clicks;

    /// Without bots, and with both ends included.
    int clicksBetween(Instant from = Instant::min(), Instant to = Instant::max()) const;
};

/// One service's rules and one account's data, with no sockets and no threads.
class Api
{
public:
    explicit Api(const Clock &time)
        : clock(time)
    {}
    virtual ~Api() = default;
    Q_DISABLE_COPY_MOVE(Api)

    virtual Answer serve(Request request) = 0;
    /// For a service with no rate limit of its own, this is what a reverse proxy would answer.
    virtual Answer rateLimited() const;

    /// Gives the link its serial number, and a code if it has none.
    StoredLink &add(StoredLink link);
    StoredLink *find(const QString &domain, const QString &code, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);
    void remove(int serial);
    void addTags(const QStringList &names);
    /// Renames a tag on every link.
    void replaceTag(const QString &oldName, const QString &newName);

    const Clock &clock;
    /// Newest first.
    QList<StoredLink> links;
    /// Every tag that was ever made, also if no link has it now.
    QStringList tags;
    bool isFreePlan = false;
    bool isLoose = false;
    /// Only Shlink tells it.
    QString version = QStringLiteral("5.1.5");

private:
    int m_lastSerial = 0;
};

std::unique_ptr<Api> makeBitly(const Clock &clock);
std::unique_ptr<Api> makeDub(const Clock &clock);
std::unique_ptr<Api> makeKutt(const Clock &clock);
std::unique_ptr<Api> makeShlink(const Clock &clock);

Answer json(const QJsonValue &value, int status = 200);
QJsonValue orNull(const std::optional<QString> &text);
QJsonValue orNull(const QJsonValue &value);
/// As JavaScript writes it: 2026-01-02T03:04:05.000Z.
QJsonValue javaScriptTime(std::optional<Instant> instant);
/// With no colon in the offset: 2026-01-02T03:04:05+0000.
QString compactOffsetTime(const QDateTime &time);
/// Decodes a query's name or value, in which `+` is a space.
QString formDecoded(QByteArray text);
/// Whether the whole text fits the regular expression.
bool fits(const QString &text, const QString &pattern);
/// SQL's ILIKE '%term%', where the term's own `%` and `_` are wildcards.
bool containsLike(const QString &text, const QString &term);

} // namespace linkdesk::test::simulated
