#pragma once

#include "models/views/rehearsal_session.h"

#include <QFrame>

namespace linkdesk::ui {

/// The log of a rehearsal's visits, and the switch for its stand-in landing page.
class RequestsCard : public QFrame
{
    Q_OBJECT

public:
    explicit RequestsCard(views::RehearsalSession &session);
};

} // namespace linkdesk::ui
