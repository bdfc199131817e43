#pragma once

#include "app/desktop/desktop.h"
#include "app/desktop/keychain.h"
#include "tests/support/api_client.h"
#include "tests/support/memory_secrets.h"

#include <QTemporaryDir>

namespace linkdesk::test {

/// The real application on a temporary profile, driven by keys and clicks.
/// Its clock stands at 12:00 on 1 June 2030 in Berlin, and its service takes any free port.
class Window
{
public:
    /// FirstTime is later too, and on a profile that has not seen the welcome page.
    enum class Launch : quint8 { Now, Later, FirstTime };

    explicit Window(Launch launch = Launch::Now);

    /// Starts the application, or quits and starts it again.
    void launch(bool withSample = false);
    void quit() { m_desktop.reset(); }
    /// Waits for the list of links. From Today, on which a workspace with links opens, it goes there by the keyboard.
    void waitUntilOpen() const;
    /// Must be called while the application is not running.
    void presetPort(quint16 port) const;

    /// Where a provider with a fixed address is found from the next launch on.
    void presetAddress(const QString &providerId, const QString &address);

    void type(const QString &text) const;
    void press(const QKeySequence &keys) const;
    void paste(const QString &text) const;
    void click(const QString &name) const;
    void clickWhenEnabled(const QString &name) const;
    /// Clicks into a field, and types over what it holds.
    void fill(const QString &name, const QString &text) const;
    /// Triggers an entry of the Link menu, named without its ampersand.
    void useLinkMenu(const QString &entry) const;
    QStringList linkMenuEntries() const;
    /// The same for the menu of a button.
    void useMenu(const QString &button, const QString &entry) const;
    /// Clicks the row of a table that has this cell, once it is there.
    void selectRow(const QString &table, const QString &cell) const;
    void selectLink(const QString &cell) const { selectRow("linkTable", cell); }
    /// Answers the file dialog that is open.
    void saveAs(const QString &path) const;
    /// Picks an entry of a combo box with the arrow keys.
    void choose(const QString &name, const QString &entry) const;
    /// The same from its open list, without passing through the other entries.
    void pick(const QString &name, const QString &entry) const;

    /// The visible widget of this name, or null. "outer/inner" looks inside another.
    template <typename Widget = QWidget>
    Widget *find(const QString &name) const
    {
        return qobject_cast<Widget *>(findWidget(name));
    }

    /// What a visible label, field, button, banner or toast shows. Null if there is none.
    QString text(const QString &name) const;
    /// The first column of the link list.
    QStringList rows() const;
    /// The rows of a visible table, each as its visible cells with " | " between them.
    QStringList table(const QString &name) const;

    /// A client of "This computer", with a key that is made outside the window.
    ApiClient service() const;
    QString folder() const { return m_folder.path(); }
    Clock &clock() { return m_clock; }
    /// It is missing until a test says otherwise.
    MemorySecrets &secrets() { return m_secrets; }
    ui::MainWindow &widget() const { return m_desktop->window(); }

private:
    QWidget *findWidget(const QString &name) const;
    QWidget &require(const QString &name) const;

    QTemporaryDir m_folder;
    Clock m_clock;
    /// By the provider's id.
    QHash<QString, QString> m_addresses;
    MemorySecrets m_secrets;
    desktop::Keychain m_keychain;
    std::unique_ptr<desktop::Desktop> m_desktop;
};

QString clipboardText();

} // namespace linkdesk::test
