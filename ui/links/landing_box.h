#pragma once

#include "models/views/link_feedback.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace linkdesk::ui {

class TextBlock;

/// Shows where the links of a form will lead, with their UTM values in place.
class LandingBox : public QFrame
{
    Q_OBJECT

public:
    LandingBox();

    void present(const views::LinkFeedback &feedback);

signals:
    void retagRequested();

private:
    QVBoxLayout *m_column;
    QPushButton *m_retag;
    QList<std::pair<QLabel *, TextBlock *>> m_entries;
};

} // namespace linkdesk::ui
