#pragma once

#include "models/views/composer.h"
#include "ui/widgets/side_panel.h"

class QLineEdit;
class QPushButton;

namespace linkdesk::ui {

class Banner;
class ExpiryEditor;
class Switch;
class VerdictView;

/// The form for a new or an edited link. It shows a Composer, and holds no state of its own.
class ComposerPanel : public SidePanel
{
    Q_OBJECT

public:
    explicit ComposerPanel(const views::ViewContext &context);

    /// Puts the cursor in the destination, and this text too unless it is empty.
    void begin(const QString &destination = {});

    views::Composer &composer() { return m_composer; }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void buildFields(const QString &baseUrl);
    void buildFoot();
    void connectFields();
    void showState();
    void submit();

    views::Composer m_composer;
    QLineEdit *m_destination = nullptr;
    VerdictView *m_destinationVerdict = nullptr;
    QLineEdit *m_alias = nullptr;
    VerdictView *m_aliasVerdict = nullptr;
    Switch *m_private = nullptr;
    ExpiryEditor *m_expiry = nullptr;
    TextBlock *m_expiryNote = nullptr;
    QLineEdit *m_title = nullptr;
    TextBlock *m_titleNote = nullptr;
    QFrame *m_landingBox = nullptr;
    TextBlock *m_landing = nullptr;
    Banner *m_failure = nullptr;
    QLabel *m_obstacle = nullptr;
    QPushButton *m_create = nullptr;
};

} // namespace linkdesk::ui
