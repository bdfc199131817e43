#pragma once

#include <QKeySequence>

class QKeyEvent;
class QWidget;

namespace linkdesk::ui {

/// The commands of the main window that have a keyboard shortcut.
enum class Shortcut : quint8 {
    NewLink,
    Import,
    Settings,
    Quit,
    CopyLink,
    OpenLink,
    ReportOnLink,
    EditLink,
    DuplicateLink,
    DeleteLink,
    ShowToday,
    ShowLinks,
    ShowCampaigns,
    ShowDrafts,
    ShowRehearsal,
    ShowReports,
    ShortenDraft,
    Search,
    Refresh,
    Minimise,
    Close,
    Manual,
    Count
};

bool runsOnMac();

/// Spelled out for each system, as Qt's standard keys differ by desktop and may then meet one of ours.
QKeySequence keysFor(Shortcut shortcut, bool onMac = runsOnMac());

/// Whether the key edits the text in this widget, so that no shortcut may take it.
bool editsText(const QKeyEvent &key, const QWidget *widget);

} // namespace linkdesk::ui
