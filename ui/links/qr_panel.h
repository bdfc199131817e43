#pragma once

#include "models/core/worker.h"
#include "models/features/links/qr_designer.h"
#include "ui/exports/qr_style.h"
#include "ui/widgets/feedback/form_panel.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace linkdesk::ui {

class LinkExporter;
class Switch;
class VerdictView;

/// The QR designer: a link's code as it would be saved, and the fields of its look.
class QrPanel : public FormPanel
{
    Q_OBJECT

public:
    QrPanel(const features::ViewContext &context, LinkExporter &exporter);

    void begin(const links::Link &link);

protected:
    void submit() override;
    void hideEvent(QHideEvent *event) override;

private:
    void layOutFields();
    void connectFields();
    void pickColor();
    void chooseLogo();
    void showState();
    void showPreview();

    LinkExporter &m_exporter;
    features::QrDesigner m_designer;
    /// Why the picture that was last chosen was not taken.
    QString m_logoFailure;
    /// Kept, so that the logo is not decoded at each keystroke.
    QrStyle m_style{services::QrLook()};

    QLabel *m_preview;
    QLineEdit *m_color;
    QPushButton *m_pickColor;
    VerdictView *m_colorNote;
    QPushButton *m_chooseLogo;
    QPushButton *m_removeLogo;
    QSpinBox *m_logoPercent;
    VerdictView *m_logoNote;
    QLineEdit *m_caption;
    TextBlock *m_captionNote;
    QSpinBox *m_size;
    QComboBox *m_format;
    VerdictView *m_sizeNote;
    Switch *m_forCampaign;
    Worker m_logoReader;
};

} // namespace linkdesk::ui
