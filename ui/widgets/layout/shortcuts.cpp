#include "ui/widgets/layout/shortcuts.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSysInfo>

#include <algorithm>
#include <array>

namespace linkdesk::ui {

bool runsOnMac()
{
    return QSysInfo::productType() == u"macos";
}

QKeySequence keysFor(Shortcut shortcut, bool onMac)
{
    switch (shortcut) {
    case Shortcut::NewLink:
        return Qt::CTRL | Qt::Key_N;
    case Shortcut::Import:
        return Qt::CTRL | Qt::Key_I;
    case Shortcut::Settings:
        return Qt::CTRL | Qt::Key_Comma;
    case Shortcut::Quit:
        return Qt::CTRL | Qt::Key_Q;
    case Shortcut::CopyLink:
        return Qt::CTRL | Qt::SHIFT | Qt::Key_C;
    case Shortcut::OpenLink:
        return Qt::CTRL | Qt::Key_O;
    case Shortcut::ReportOnLink:
        return Qt::CTRL | Qt::Key_R;
    case Shortcut::EditLink:
        return Qt::CTRL | Qt::Key_E;
    case Shortcut::DuplicateLink:
        return Qt::CTRL | Qt::Key_D;
    case Shortcut::DeleteLink:
        // A Mac's keyboard has no key that deletes forwards.
        return onMac ? QKeySequence(Qt::CTRL | Qt::Key_Backspace) : QKeySequence(Qt::Key_Delete);
    case Shortcut::ShowToday:
        return Qt::CTRL | Qt::Key_T;
    case Shortcut::ShowLinks:
        return Qt::CTRL | Qt::Key_1;
    case Shortcut::ShowCampaigns:
        return Qt::CTRL | Qt::Key_2;
    case Shortcut::ShowDrafts:
        return Qt::CTRL | Qt::Key_3;
    case Shortcut::ShowRehearsal:
        return Qt::CTRL | Qt::Key_4;
    case Shortcut::ShowReports:
        return Qt::CTRL | Qt::Key_5;
    case Shortcut::ShortenDraft:
        return Qt::CTRL | Qt::Key_Return;
    case Shortcut::Search:
        return Qt::CTRL | Qt::Key_F;
    case Shortcut::Refresh:
        return onMac ? QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_R) : QKeySequence(Qt::Key_F5);
    case Shortcut::Minimise:
        return onMac ? QKeySequence(Qt::CTRL | Qt::Key_M) : QKeySequence();
    case Shortcut::Close:
        return onMac ? QKeySequence(Qt::CTRL | Qt::Key_W) : QKeySequence();
    case Shortcut::Manual:
        return onMac ? QKeySequence(Qt::CTRL | Qt::Key_Question) : QKeySequence(Qt::Key_F1);
    case Shortcut::Count:
        break;
    }
    return {};
}

bool editsText(const QKeyEvent &key, const QWidget *widget)
{
    const auto *box = qobject_cast<const QComboBox *>(widget);
    const bool isTextField =
        qobject_cast<const QLineEdit *>(widget) != nullptr || qobject_cast<const QPlainTextEdit *>(widget) != nullptr
        || qobject_cast<const QAbstractSpinBox *>(widget) != nullptr || (box != nullptr && box->isEditable());
    // Qt's fields claim most of their keys themselves, but not these: Cmd+Backspace on macOS, or Ctrl+D on Linux.
    constexpr std::array unclaimed{QKeySequence::Delete, QKeySequence::DeleteEndOfLine, QKeySequence::MoveToEndOfLine};
    return isTextField
           && (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete
               || std::ranges::any_of(unclaimed, [&](QKeySequence::StandardKey one) { return key.matches(one); }));
}

} // namespace linkdesk::ui
