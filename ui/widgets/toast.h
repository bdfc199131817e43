#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace linkdesk::ui {

/// A message that floats over the foot of its parent for a few seconds.
class Toast : public QFrame
{
    Q_OBJECT

public:
    explicit Toast(QWidget *parent);

    void present(const QString &heading, const QString &detail = {});
    QString text() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void place();

    QLabel *m_heading;
    QLabel *m_detail;
    QTimer m_timer;
};

} // namespace linkdesk::ui
