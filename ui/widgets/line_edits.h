#pragma once

#include <QLineEdit>

namespace linkdesk::ui {

/// A line edit with fixed, muted text in front of what is typed.
class PrefixEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit PrefixEdit(const QString &prefix);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_prefix;
};

/// Replaces the text as typing would, so that it can be undone, and leaves the cursor at its end.
void retype(QLineEdit *edit, const QString &text);

} // namespace linkdesk::ui
