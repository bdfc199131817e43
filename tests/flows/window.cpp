#include "tests/flows/window.h"

#include "models/domain/links/code_map.h"
#include "server/api/keys.h"
#include "server/storage/sqlite/sqlite_store.h"
#include "ui/today/today_page.h"
#include "ui/widgets/feedback/banner.h"
#include "ui/widgets/feedback/toast.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QModelIndexList>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>
#include <QTest>
#include <Qt>

namespace linkdesk::test {

namespace {

QString captionOf(const QAction *action)
{
    return action->text().remove('&');
}

void trigger(const QMenu &menu, const QString &entry)
{
    const auto enabledEntry = [&]() -> QAction * {
        const QList<QAction *> actions = menu.actions();
        const auto found = std::ranges::find(actions, entry, captionOf);
        return found != actions.end() && (*found)->isEnabled() ? *found : nullptr;
    };
    QTRY_VERIFY2(enabledEntry() != nullptr, qPrintable(entry));
    enabledEntry()->trigger();
}

} // namespace

Window::Window(Launch launch)
{
    m_clock.stopAt(at("2030-06-01T12:00:00+02:00"));
    services::Preferences(m_folder.filePath("settings.ini")).setZone(QTimeZone("Europe/Berlin"));
    m_secrets.isMissing = true;
    presetPort(0);
    if (launch != Launch::FirstTime)
        services::Preferences(m_folder.filePath("settings.ini")).setLastWorkspace("this-computer");
    if (launch == Launch::Now) {
        this->launch();
        waitUntilOpen();
    }
}

void Window::launch(bool withSample)
{
    quit();
    QGuiApplication::clipboard()->clear();
    services::Secrets *secrets = &m_secrets;
    if (qEnvironmentVariableIsSet("LINKDESK_TEST_KEYRING"))
        secrets = &m_keychain;
    m_desktop = std::make_unique<desktop::Desktop>(m_folder.path(), m_clock, *secrets, [this] {
        QList<providers::Provider> kinds = providers::allProviders();
        // No test may reach a real one.
        for (providers::Provider &kind : kinds) {
            if (!kind.info.usualAddress.isEmpty())
                kind.info.usualAddress = m_addresses.value(kind.info.id, "http://127.0.0.1:1");
        }
        return kinds;
    });
    m_desktop->start(withSample);
    widget().resize(1280, 720);
    widget().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&widget()));
}

void Window::waitUntilOpen() const
{
    const auto isOnToday = [this] {
        auto *today = find<ui::TodayPage>("todayPage");
        return today != nullptr && today->session().loading() != features::Loading::Pending;
    };
    QTRY_VERIFY_WITH_TIMEOUT(isOnToday() || find("linkTotal") != nullptr, 60'000);
    if (isOnToday())
        press(Qt::CTRL | Qt::Key_1);
    QTRY_VERIFY_WITH_TIMEOUT(!text("linkTotal").isEmpty(), 60'000);
    for (const auto tables = widget().findChildren<QTableView *>("linkTable"); QTableView * table : tables) {
        // The tester would fetch every page by itself.
        (new QAbstractItemModelTester(table->model(), table->model()))->setUseFetchMore(false);
    }
}

void Window::presetPort(quint16 port) const
{
    services::Preferences(m_folder.filePath("settings.ini")).setLocalPort(port);
}

void Window::presetAddress(const QString &providerId, const QString &address)
{
    m_addresses.insert(providerId, address);
}

void Window::type(const QString &text) const
{
    for (const QChar c : text)
        QTest::sendKeyEvent(QTest::Click, widget().windowHandle(), static_cast<Qt::Key>(c.toUpper().unicode()),
                            QString(c), Qt::NoModifier);
}

void Window::press(const QKeySequence &keys) const
{
    QTest::keySequence(widget().windowHandle(), keys);
}

void Window::paste(const QString &text) const
{
    QGuiApplication::clipboard()->setText(text);
    press(QKeySequence::Paste);
}

void Window::click(const QString &name) const
{
    QCoreApplication::processEvents();
    QWidget &target = require(name);
    for (QWidget *outer = &target; outer != nullptr; outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer))
            area->ensureWidgetVisible(&target);
    }
    QTest::mouseClick(widget().windowHandle(), Qt::LeftButton, {}, target.mapTo(&widget(), target.rect().center()));
}

void Window::fill(const QString &name, const QString &text) const
{
    click(name);
    press(QKeySequence::SelectAll);
    if (text.isEmpty())
        press(Qt::Key_Backspace);
    type(text);
}

void Window::clickWhenEnabled(const QString &name) const
{
    QTRY_VERIFY2_WITH_TIMEOUT(require(name).isEnabled(), qPrintable(name), 60'000);
    click(name);
}

void Window::useLinkMenu(const QString &entry) const
{
    trigger(*widget().menuBar()->actions().at(1)->menu(), entry);
}

QStringList Window::linkMenuEntries() const
{
    QStringList entries;
    std::ranges::transform(widget().menuBar()->actions().at(1)->menu()->actions(), std::back_inserter(entries),
                           captionOf);
    return entries;
}

void Window::useMenu(const QString &button, const QString &entry) const
{
    QMenu *menu = dynamic_cast<QPushButton &>(require(button)).menu();
    emit menu->aboutToShow();
    trigger(*menu, entry);
}

void Window::selectRow(const QString &table, const QString &cell) const
{
    auto &view = dynamic_cast<QTableView &>(require(table));
    const auto find = [&] {
        QModelIndexList found;
        for (int column = 0; column < view.model()->columnCount() && found.isEmpty(); ++column)
            found = view.model()->match(view.model()->index(0, column), Qt::DisplayRole, cell, 1, Qt::MatchExactly);
        return found.value(0);
    };
    QTRY_VERIFY2(view.model()->rowCount() > 0 && find().isValid(), qPrintable(cell));
    QCoreApplication::processEvents();
    view.scrollTo(find());
    QTest::mouseClick(widget().windowHandle(), Qt::LeftButton, {},
                      view.viewport()->mapTo(&widget(), view.visualRect(find()).center()));
}

void Window::pick(const QString &name, const QString &entry) const
{
    auto &box = dynamic_cast<QComboBox &>(require(name));
    QTRY_VERIFY2(box.findText(entry) >= 0, qPrintable(entry));
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(entry), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    // Without a window manager, nothing gives the focus back.
    widget().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&widget()));
    QCOMPARE(box.currentText(), entry);
}

QStringList Window::table(const QString &name) const
{
    QStringList lines;
    const auto *view = find<QTableView>(name);
    for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            if (!view->isColumnHidden(column))
                cells.append(view->model()->index(row, column).data().toString());
        }
        lines.append(cells.join(" | "));
    }
    return lines;
}

void Window::saveAs(const QString &path) const
{
    QTRY_VERIFY(qobject_cast<QFileDialog *>(QApplication::activeModalWidget()) != nullptr);
    auto *name = QApplication::activeModalWidget()->findChild<QLineEdit *>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    widget().activateWindow();
}

void Window::choose(const QString &name, const QString &entry) const
{
    auto &box = dynamic_cast<QComboBox &>(require(name));
    box.setFocus();
    QTRY_VERIFY(box.findText(entry) >= 0);
    press(Qt::Key_Home);
    for (int step = 0; step < box.count() && box.currentText() != entry; ++step)
        press(Qt::Key_Down);
    QCOMPARE(box.currentText(), entry);
}

QString Window::text(const QString &name) const
{
    if (const auto *banner = find<ui::Banner>(name))
        return banner->text();
    if (const auto *toast = find<ui::Toast>(name))
        return toast->visibleRegion().boundingRect().height() >= 30 ? toast->text() : QString();
    if (const auto *box = find<QComboBox>(name))
        return box->currentText();
    const QWidget *found = find(name);
    return found != nullptr ? found->property("text").toString() : QString();
}

QStringList Window::rows() const
{
    QStringList codes;
    if (const auto *table = find<QTableView>("linkTable")) {
        for (int row = 0; row < table->model()->rowCount(); ++row)
            codes.append(table->model()->index(row, 0).data().toString());
    }
    return codes;
}

ApiClient Window::service() const
{
    const auto store = storage::SqliteStore::open(folder());
    storage::Database db(**store);
    storage::ApiKey key{.name = links::randomCharacters(8), .access = links::Access::Admin};
    const QUrl address(widget().findChild<QLineEdit *>("localAddress")->text());
    return ApiClient(static_cast<quint16>(address.port()), api::createKey(db, key)->toUtf8());
}

QWidget *Window::findWidget(const QString &name) const
{
    QWidget *parent = &widget();
    for (const QStringList steps = name.split('/'); const QString &step : steps) {
        const QList<QWidget *> candidates = parent->findChildren<QWidget *>(step);
        const auto shown = std::ranges::find_if(candidates, &QWidget::isVisible);
        if (shown == candidates.end())
            return nullptr;
        parent = *shown;
    }
    return parent;
}

QWidget &Window::require(const QString &name) const
{
    if (!QTest::qWaitFor([&] { return findWidget(name) != nullptr; }))
        qFatal("The window shows no %s", qPrintable(name));
    return *findWidget(name);
}

QString clipboardText()
{
    return QGuiApplication::clipboard()->text();
}

} // namespace linkdesk::test
