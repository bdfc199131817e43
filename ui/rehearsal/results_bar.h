#pragma once

#include "models/features/rehearsal/rehearsal_rows.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace linkdesk::ui {

class Banner;

/// What stands above a check's rows: what concerns them all, the search and the filter, and the sign-off.
class ResultsBar : public QWidget
{
    Q_OBJECT

public:
    ResultsBar(features::RehearsalSession &session, features::RehearsalRows &rows);

    /// With null, a check is under way.
    void present(const features::SignOff *signOff);
    void focusSearch();

signals:
    void replaceRequested(const QList<linkdesk::links::Link> &links, const QString &text);

private:
    void showBanner(const features::SignOff &signOff);

    features::RehearsalSession &m_session;
    Banner *m_banner;
    QLineEdit *m_search;
    QLabel *m_signature;
    QPushButton *m_sign;
};

} // namespace linkdesk::ui
