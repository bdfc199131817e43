#pragma once

#include "models/services/preferences.h"

namespace linkdesk::ui {

/// Dresses the application in Fusion with our light or dark colours, as the user or the system prefers.
class Theme : public QObject
{
    Q_OBJECT

public:
    explicit Theme(const services::Preferences &preferences);

private:
    void apply();
    bool systemIsDark() const;

    const services::Preferences &m_preferences;
    bool m_startedDark;
};

/// Call before there is a QApplication, so that it can paint pictures where there is no display.
void prepareForNoDisplay();

} // namespace linkdesk::ui
