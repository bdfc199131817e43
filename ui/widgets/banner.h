#pragma once

#include "models/views/note.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace linkdesk::ui {

/// A tinted strip with a sentence, and perhaps one button. With no text it is hidden.
class Banner : public QFrame
{
    Q_OBJECT

public:
    Banner();

    void present(const views::Note &note, const QString &buttonCaption = {});
    QString text() const;

signals:
    void buttonClicked();

private:
    QLabel *m_text;
    QPushButton *m_button;
};

} // namespace linkdesk::ui
