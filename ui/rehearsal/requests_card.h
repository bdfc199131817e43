#pragma once

#include "models/features/rehearsal/phone_access.h"
#include "models/features/rehearsal/rehearsal_session.h"

#include <QFrame>

namespace linkdesk::ui {

/// The log of a rehearsal's visits, the switch for its stand-in landing page, and the way to try it on a phone.
class RequestsCard : public QFrame
{
    Q_OBJECT

public:
    RequestsCard(features::RehearsalSession &session, const features::PhoneAccess &phone);

signals:
    void phoneRequested();
};

} // namespace linkdesk::ui
