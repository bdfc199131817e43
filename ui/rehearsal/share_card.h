#pragma once

#include "models/services/trace.h"

#include <QWidget>

class QLabel;

namespace linkdesk::ui {

class TextBlock;

/// The card that a chat app would show for a page.
class ShareCard : public QWidget
{
    Q_OBJECT

public:
    ShareCard();

    /// The picture is missing until it has been asked for.
    void present(const services::Trace &trace, const std::optional<services::Trace> &picture);

private:
    QLabel *m_picture;
    TextBlock *m_title;
    TextBlock *m_description;
    TextBlock *m_site;
    TextBlock *m_note;
};

} // namespace linkdesk::ui
