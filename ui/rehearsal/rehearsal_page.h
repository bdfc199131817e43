#pragma once

#include "models/features/rehearsal/link_inspector.h"
#include "models/features/rehearsal/phone_access.h"
#include "models/features/rehearsal/rehearsal_rows.h"
#include "ui/widgets/inputs/file_saver.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace linkdesk::ui {

class Banner;
class DataTable;
class ListCard;
class MenuButton;
class ResultsBar;
class PhonePanel;
class SidePanel;

class Toast;
class TracePanel;

/// Where QA tries a copy of a campaign's links at any date, and checks them.
class RehearsalPage : public QWidget
{
    Q_OBJECT

public:
    RehearsalPage(const features::ViewContext &context, features::SamePageCheck &samePages);
    ~RehearsalPage() override;

    features::RehearsalSession &session() { return m_session; }
    void focusSearch();

    /// Gives the results of a checked draft for a campaign, if there is one, for the PDF.
    std::function<std::optional<features::DraftResults>(const QString &campaign)> checkedDraft;

signals:
    void editRequested(const QString &code);
    void replaceRequested(const QList<linkdesk::links::Link> &links, const QString &text);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *buildList();
    QLayout *buildHeading();

    void connectTable();
    void fillChoices();
    void showState();
    void showProgress();
    void showPanel(SidePanel *panel);
    void showPhone();
    void saveResults();

    const features::ViewContext &m_context;
    features::RehearsalSession m_session;
    features::RehearsalRows m_rows;
    features::LinkInspector m_inspector;
    features::PhoneAccess m_phoneAccess;

    MenuButton *m_title = nullptr;
    QPushButton *m_save = nullptr;
    QPushButton *m_checkAll = nullptr;
    Banner *m_banner = nullptr;
    ResultsBar *m_results = nullptr;
    QWidget *m_clock = nullptr;
    DataTable *m_table = nullptr;
    ListCard *m_card = nullptr;
    QProgressBar *m_progress = nullptr;
    QLabel *m_tally = nullptr;

    QWidget *m_log = nullptr;
    QWidget *m_list;
    Toast *m_toast;
    FileSaver m_saver;
    TracePanel *m_trace;
    PhonePanel *m_phone;
};

} // namespace linkdesk::ui
