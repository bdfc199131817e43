#pragma once

#include "models/features/rehearsal/link_inspector.h"
#include "ui/widgets/feedback/toast.h"
#include "ui/widgets/layout/side_panel.h"

class QComboBox;
class QPushButton;
class QVBoxLayout;

namespace linkdesk::ui {

class ShareCard;

/// The way that one rehearsed link takes, step by step, and what was found on it.
class TracePanel : public SidePanel
{
    Q_OBJECT

public:
    TracePanel(features::RehearsalSession &session, features::LinkInspector &inspector, Toast &toast);

signals:
    void editRequested(const QString &code);

private:
    QLayout *buildChoices();
    void showChoices();
    void showCard();
    void showSteps();
    void showFindings();
    QString url() const;

    features::RehearsalSession &m_session;
    features::LinkInspector &m_inspector;
    QVBoxLayout *m_findings;
    QVBoxLayout *m_steps;
    QPushButton *m_check;
    QComboBox *m_persona = nullptr;
    QComboBox *m_language = nullptr;
    QComboBox *m_destination = nullptr;
    ShareCard *m_card = nullptr;
    /// What the cards were made from. They are made again only if that changes, as one may hold a half-typed note.
    QStringList m_shown;
};

} // namespace linkdesk::ui
