#pragma once

#include "models/features/common/typed_counts.h"

#include <QWidget>

class QLineEdit;
class QVBoxLayout;

namespace linkdesk::ui {

/// A field for each channel, for how many were sent through it.
class SentEditor : public QWidget
{
    Q_OBJECT

public:
    SentEditor();

    /// It has a field for each of the channels, and for any other that has a number.
    void setCounts(const QStringList &channels, const features::TypedCounts &counts);

signals:
    void edited(const linkdesk::features::TypedCounts &counts);
    /// A field has been left, or Enter pressed in it.
    void finished();

private:
    void rebuild(const QStringList &channels);

    QVBoxLayout *m_rows;
    QStringList m_channels;
    QList<QLineEdit *> m_fields;
};

} // namespace linkdesk::ui
