#pragma once

#include "models/features/common/routing_wording.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace linkdesk::ui {

class TextBlock;

/// Where a link's visitors go: a card for each destination, with its clicks.
class DestinationList : public QWidget
{
    Q_OBJECT

public:
    DestinationList();

    struct Options
    {
        bool hasCounts = false;
        bool canEndSplit = false;
    };
    void present(const QList<features::DestinationShare> &shares, Options options);

signals:
    /// With the address that is to remain.
    void endSplitRequested(const QString &url);

private:
    struct Card
    {
        QWidget *frame;
        TextBlock *audience;
        QLabel *people;
        TextBlock *address;
        QPushButton *only;
        QString url;
    };

    void addCard();

    QList<Card> m_cards;
};

} // namespace linkdesk::ui
