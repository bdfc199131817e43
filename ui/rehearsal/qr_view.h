#pragma once

#include <QImage>
#include <QWidget>

namespace linkdesk::ui {

/// A plain QR code to be scanned off the screen: black on white in any theme, and sharp at any scale.
class QrView : public QWidget
{
    Q_OBJECT

public:
    QrView();

    /// An empty text shows nothing.
    void setText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_text;
    /// One pixel a module.
    QImage m_modules;
};

} // namespace linkdesk::ui
