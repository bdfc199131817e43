#pragma once

#include "models/features/drafts/draft_rows.h"
#include "ui/widgets/inputs/file_saver.h"

#include <QWidget>

class QLabel;
class QMimeData;
class QPushButton;

namespace linkdesk::ui {

class Banner;
class DraftEdit;
class DraftTable;
class ItemDetails;
class ListCard;
class TextBlock;
class Toast;

/// Takes a finished newsletter or SMS, checks its links, and hands it back with tagged short ones.
class DraftsPage : public QWidget
{
    Q_OBJECT

public:
    explicit DraftsPage(const features::ViewContext &context);
    ~DraftsPage() override;

    features::DraftSession &session() { return m_session; }
    /// Opens the file or the text that was pasted or dropped.
    void take(const QMimeData &source);
    void askForDraft();
    /// If the draft is for that campaign, and its pages have been checked.
    std::optional<features::DraftResults> resultsFor(const QString &campaign) const;

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *buildHeading();
    QLayout *buildBody();
    void connectSession();

    void showDraft();
    void showState();
    void showWarning();
    void showButtons();
    void showMarks();
    void choose(qsizetype item);
    void shortenOrCopy();
    void copy(const QString &heading, bool offersUndo);
    void save();

    const features::ViewContext &m_context;
    features::DraftSession m_session;
    features::DraftRows m_rows;
    /// An index into the session's items, or -1.
    qsizetype m_chosen = -1;
    /// As it is now.
    bool m_wasCopied = false;

    QWidget *m_content;
    Toast *m_toast;
    FileSaver m_saver;
    TextBlock *m_title = nullptr;
    QPushButton *m_save = nullptr;
    QPushButton *m_check = nullptr;
    QPushButton *m_shorten = nullptr;
    Banner *m_failure = nullptr;
    Banner *m_warning = nullptr;
    DraftEdit *m_text = nullptr;
    TextBlock *m_note = nullptr;
    DraftTable *m_table = nullptr;
    ListCard *m_card = nullptr;
    ItemDetails *m_details = nullptr;
    QLabel *m_tally = nullptr;
};

} // namespace linkdesk::ui
