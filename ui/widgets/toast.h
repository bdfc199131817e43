#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace linkdesk::ui {

/// A message that floats over the foot of its parent for a few seconds.
class Toast : public QFrame
{
    Q_OBJECT

public:
    explicit Toast(QWidget *parent);

    void present(const QString &heading, const QString &detail = {}, const QString &buttonCaption = {});
    QString text() const;
    /// Does nothing unless the button is showing.
    void clickButton();

signals:
    void buttonClicked();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void place();

    QLabel *m_heading;
    QLabel *m_detail;
    QPushButton *m_button;
    QTimer m_timer;
};

} // namespace linkdesk::ui
