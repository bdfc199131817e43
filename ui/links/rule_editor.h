#pragma once

#include "models/core/clock.h"
#include "models/features/links/routing_feedback.h"
#include "models/features/links/routing_form.h"

#include <QWidget>

class QLineEdit;

namespace linkdesk::ui {

class ListEdit;
class MomentEditor;
class TickBox;
class VerdictView;

/// The fields of one rule, which read as a sentence from top to bottom.
class RuleEditor : public QWidget
{
    Q_OBJECT

public:
    explicit RuleEditor(const Clock &clock);

    void present(const features::RuleForm &rule, const features::RoutingFeedback::Route &feedback);

signals:
    void edited(const linkdesk::features::RuleForm &rule);

private:
    void connectFields();
    template <typename T>
    void change(T features::RuleForm::*field, const T &value);

    features::RuleForm m_rule;
    TickBox *m_devices;
    ListEdit *m_languages;
    ListEdit *m_countries;
    MomentEditor *m_from;
    MomentEditor *m_until;
    QLineEdit *m_destination;
    VerdictView *m_verdict;
};

} // namespace linkdesk::ui
