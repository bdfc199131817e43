#pragma once

#include "models/features/rehearsal/finding.h"

#include <QBoxLayout>
#include <QFrame>

namespace linkdesk::ui {

/// One finding, with what to do about it, and the ways to mend or accept it.
class FindingCard : public QFrame
{
    Q_OBJECT

public:
    struct Offers
    {
        bool canApply = false;
        bool canAccept = false;
        bool canEdit = false;
    };

    FindingCard(const features::Finding &finding, Offers offers);

signals:
    void applyRequested();
    void editRequested();
    /// With an empty note, an acceptance is taken back.
    void accepted(const QString &note);

private:
    void offerAccepting(QHBoxLayout &buttons);
};

} // namespace linkdesk::ui
