#pragma once

#include "models/features/links/visitor_choices.h"

#include <QFrame>

class QComboBox;
class QFormLayout;

namespace linkdesk::ui {

class TextBlock;

/// Tries a form's rules on a visitor of the user's choice, with the function that the service decides by.
class RoutePreview : public QFrame
{
    Q_OBJECT

public:
    RoutePreview();

    void present(const links::LinkSettings &settings, Instant now, const QTimeZone &zone);

private:
    void showLanding();

    QFormLayout *m_rows;
    QList<QComboBox *> m_boxes;
    TextBlock *m_landing;
    QList<features::VisitorTrait> m_traits;
    links::LinkSettings m_settings;
    Instant m_now;
    QTimeZone m_zone;
};

} // namespace linkdesk::ui
