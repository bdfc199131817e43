#pragma once

#include <QMap>
#include <QString>

namespace linkdesk {

/// What is wrong with an input: the first fault of each field, under the field's name in the API.
class FieldErrors
{
public:
    FieldErrors() = default;
    FieldErrors(const QString &field, const QString &message) { add(field, message); }

    void add(const QString &field, const QString &message)
    {
        if (!m_messages.contains(field))
            m_messages.insert(field, message);
    }

    bool isEmpty() const { return m_messages.isEmpty(); }
    bool has(const QString &field) const { return m_messages.contains(field); }
    QString message(const QString &field) const { return m_messages.value(field); }
    const QMap<QString, QString> &messages() const { return m_messages; }

private:
    QMap<QString, QString> m_messages;
};

} // namespace linkdesk
