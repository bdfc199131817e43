#pragma once

#include <QAbstractButton>
#include <QImage>

namespace linkdesk::services {
class Preferences;
}

namespace linkdesk::ui {

/// A button that shows a link's QR code in the remembered look, without the caption.
class QrButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit QrButton(const services::Preferences &preferences);

    void setLink(const QString &shortUrl);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void dropPicture();

    const services::Preferences &m_preferences;
    QString m_shortUrl;
    /// Made when it is first painted.
    QImage m_picture;
};

} // namespace linkdesk::ui
