#pragma once

#include "models/features/campaigns/campaign_form.h"
#include "models/features/common/table_model.h"
#include "ui/widgets/feedback/form_panel.h"

class QLineEdit;
class QMenu;

namespace linkdesk::ui {

class DataTable;
class Disclosure;
class ListEdit;
class MomentEditor;
class SentEditor;
class Switch;
class VerdictView;
class ZonePicker;

/// A campaign's figures and its form. It shows a CampaignForm.
class CampaignPanel : public FormPanel
{
    Q_OBJECT

public:
    CampaignPanel(const features::ViewContext &context, QMenu *campaignMenu);

    features::CampaignForm &form() { return m_form; }
    void focusName();
    void focusFallback();

signals:
    void linksRequested();
    void newLinksRequested();

protected:
    void submit() override;

private:
    QWidget *buildSummary(QMenu *campaignMenu);
    QWidget *buildOwnEnds();
    QWidget *buildChecks();
    QWidget *buildSent();
    void connectFields();
    void change(const std::function<void(features::CampaignForm::Input &)> &apply);
    void showState();
    void showOwnEnds(const features::CampaignForm::Feedback &feedback);
    void showChecks(const features::CampaignForm::Feedback &feedback);

    const features::ViewContext &m_context;
    features::CampaignForm m_form;
    features::TableModel m_ownEndRows;

    QWidget *m_summary = nullptr;
    QWidget *m_fields = nullptr;
    QLabel *m_figures;
    QLineEdit *m_name;
    TextBlock *m_nameNote;
    ZonePicker *m_zone;
    TextBlock *m_zoneNote;
    MomentEditor *m_start;
    TextBlock *m_startNote;
    Switch *m_holdsLinks;
    MomentEditor *m_end;
    TextBlock *m_endNote;
    QLineEdit *m_fallback;
    VerdictView *m_fallbackVerdict;
    QWidget *m_ownEnds = nullptr;
    QLabel *m_ownEndsText = nullptr;
    DataTable *m_ownEndsTable = nullptr;
    Switch *m_movesOwnEnds = nullptr;
    TextBlock *m_signature = nullptr;
    Disclosure *m_checks = nullptr;
    ListEdit *m_languages = nullptr;
    TextBlock *m_languagesNote = nullptr;
    QLineEdit *m_mustContain = nullptr;
    TextBlock *m_mustContainNote = nullptr;
    Disclosure *m_sentFold = nullptr;
    SentEditor *m_sent = nullptr;
    TextBlock *m_sentNote = nullptr;
};

} // namespace linkdesk::ui
