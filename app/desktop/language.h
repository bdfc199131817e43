#pragma once

#include <QLocale>
#include <QTranslator>

namespace linkdesk::desktop {

/// Puts the application into a language for as long as it exists. It must be there before anything that shows text.
class Language
{
public:
    /// An empty choice stands for the system's.
    explicit Language(const QString &choice);
    ~Language();
    Q_DISABLE_COPY_MOVE(Language)

private:
    const QLocale m_formerLocale;
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace linkdesk::desktop
