#pragma once

#include "models/features/links/routing_feedback.h"
#include "models/features/links/routing_form.h"

#include <QFrame>

class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace linkdesk::ui {

class TextBlock;
class VerdictView;

/// A rule in the form, as a sentence with its destination. It has room for the editor.
class RuleCard : public QFrame
{
    Q_OBJECT

public:
    RuleCard();

    /// The editor is null unless this is the rule that is being edited.
    void present(const features::RoutingFeedback::Route &feedback, bool isFirst, QWidget *editor);

signals:
    void editToggled();
    void raiseRequested();
    void removeRequested();

private:
    QVBoxLayout *m_column;
    TextBlock *m_audience;
    TextBlock *m_address;
    TextBlock *m_note;
    QPushButton *m_edit;
    QPushButton *m_raise;
};

/// The fields of a variant.
class VariantCard : public QFrame
{
    Q_OBJECT

public:
    VariantCard();

    void present(const features::VariantForm &variant, const features::RoutingFeedback::Route &feedback);

signals:
    void edited(const linkdesk::features::VariantForm &variant);
    void endSplitRequested();
    void removeRequested();

private:
    features::VariantForm m_variant;
    QLineEdit *m_percent;
    QLineEdit *m_name;
    QLineEdit *m_destination;
    VerdictView *m_verdict;
    TextBlock *m_address;
    QPushButton *m_only;
};

} // namespace linkdesk::ui
