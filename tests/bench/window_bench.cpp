// Drives the real window on a data folder, and prints what bench.py reports as one JSON line.

#include "app/desktop/desktop.h"
#include "app/desktop/keychain.h"
#include "models/core/json.h"
#include "models/features/links/link_list_model.h"
#include "ui/charts/click_chart.h"
#include "ui/reports/reports_page.h"
#include "ui/today/today_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTextStream>
#include <QThread>
#include <Qt>

#include <QFileDialog>
#include <ctime>

namespace {

using namespace linkdesk;

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Notes how long the window's thread has spent on any one event.
class TimedApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        bool wasHandled = false;
        const double took = millisecondsOf([&] { wasHandled = QApplication::notify(receiver, event); });
        longestEvent = std::max(longestEvent, took);
        return wasHandled;
    }

    double longestEvent = 0;
};

template <typename Widget>
Widget *shown(const QWidget &window, const QString &name)
{
    const QList<Widget *> all = window.findChildren<Widget *>(name);
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found == all.end() ? nullptr : *found;
}

void waitUntil(const std::function<bool()> &isDone)
{
    for (const QDeadlineTimer deadline(120'000); !isDone();
         QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        if (deadline.hasExpired())
            qFatal("The window did not get there.");
    }
    QCoreApplication::processEvents();
}

QJsonObject spreadOf(QList<double> times)
{
    std::ranges::sort(times);
    return {{"median", times[times.size() / 2]}, {"worst", times.last()}};
}

/// From the moment the workspace is open until Today is painted, and then each return to it from another page.
QJsonObject today(QWidget &window, bool returns)
{
    // Unlike waitUntil(), this leaves the events that follow to be timed.
    while (window.findChild<ui::TodayPage *>() == nullptr)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    features::TodaySession &session = window.findChild<ui::TodayPage *>()->session();
    const auto timeToScreen = [&](const std::function<void()> &ask) {
        return millisecondsOf([&] {
            ask();
            waitUntil([&] { return !session.isRefreshing(); });
            window.repaint();
        });
    };
    QJsonObject result{{"opening", timeToScreen([] {})}};
    if (!returns)
        return result;
    QList<double> loads;
    for (int round = 0; round < 9; ++round) {
        shown<QPushButton>(window, "showSettings")->click();
        QTest::qWait(200);
        loads.append(timeToScreen([&] { shown<QPushButton>(window, "showToday")->click(); }));
    }
    if (session.loading() != features::Loading::Done)
        qFatal("Today could not be loaded.");
    result["loads"] = spreadOf(loads);
    result["items"] = session.needs().size();
    return result;
}

/// Each from the key's press until the form has been painted.
QJsonObject keystrokes(QWidget &window)
{
    QList<double> times;
    for (const auto &[name, text] :
         {std::pair{"destination",
                    "https://bookstore.example/sale?utm_source=newsletter&utm_medium=email&utm_campaign=season-sale"},
          {"alias", "season-sale for all!"}}) {
        auto *field = shown<QLineEdit>(window, name);
        for (const char key : std::string_view(text)) {
            times.append(millisecondsOf([&] {
                QTest::keyClick(field, key);
                QCoreApplication::processEvents();
            }));
            QTest::qWait(30);
        }
    }
    return spreadOf(times);
}

QJsonObject browse(QWidget &window, TimedApplication &application)
{
    auto *table = shown<QTableView>(window, "linkTable");
    auto *model = qobject_cast<features::LinkListModel *>(table->model());
    application.longestEvent = 0;
    while (!model->isCutShort()) {
        const int rows = model->rowCount();
        table->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        waitUntil([&] { return model->rowCount() > rows; });
    }
    // Long enough for the rows down there to be refreshed.
    QTest::qWait(4000);
    const double scrolling = std::exchange(application.longestEvent, 0);

    auto *search = shown<QLineEdit>(window, "search");
    for (const char *term : {"a", "season", "100777", "silent-harbour", "bookstore.example", "no-such-thing"}) {
        search->clear();
        QTest::keyClicks(search, term, {}, 40);
        waitUntil([&] { return model->query().search == term && model->loading() == features::Loading::Done; });
    }
    return {{"scrolling", scrolling}, {"searching", application.longestEvent}};
}

/// From asking for a report until it is painted.
double timeToReport(QWidget &window, const std::function<void()> &ask)
{
    return millisecondsOf([&] {
        ask();
        waitUntil([&] {
            return shown<ui::ClickChart>(window, "chart") != nullptr
                   && shown<QWidget>(window, "copyImage")->isEnabled();
        });
        window.repaint();
    });
}

double timeToRange(QWidget &window, features::ReportRange::Kind kind, std::optional<clicks::Step> step)
{
    return timeToReport(
        window, [&] { window.findChild<ui::ReportsPage *>()->session().openSaved({.range = {kind}, .step = step}); });
}

/// A year by the month, and the decks of a month and of that year.
QJsonObject board(QWidget &window, TimedApplication &application, const QString &folder)
{
    using enum features::ReportRange::Kind;
    timeToReport(window, [&] { shown<QPushButton>(window, "showReports")->click(); });
    QList<double> loads;
    for (int round = 0; round < 9; ++round) {
        timeToRange(window, Today, {});
        loads.append(timeToRange(window, Last365Days, clicks::Step::Month));
    }
    QJsonObject result{{"loads", spreadOf(loads)}};
    for (const auto &[name, kind] : {std::pair{"month", Last30Days}, {"year", Last365Days}}) {
        timeToRange(window, kind, {});
        shown<QPushButton>(window, "exportReport")->menu()->actions().first()->trigger();
        auto *dialog = window.findChild<QFileDialog *>();
        const QString path = folder + '/' + name + ".pptx";
        dialog->close();
        application.longestEvent = 0;
        result[name] = millisecondsOf([&] {
            emit dialog->fileSelected(path);
            waitUntil([&] { return QFile::exists(path); });
        });
        result[name + QString("Block")] = application.longestEvent;
        QTest::qWait(100);
    }
    return result;
}

QJsonObject report(QWidget &window)
{
    using enum features::ReportRange::Kind;
    const double opening = timeToReport(window, [&] { shown<QPushButton>(window, "showReports")->click(); });
    QList<double> loads;
    for (int round = 0; round < 9; ++round) {
        loads.append(timeToRange(window, Last90Days, clicks::Step::Hour));
        timeToRange(window, Today, clicks::Step::Hour);
    }

    timeToRange(window, Last365Days, clicks::Step::Hour);
    auto *chart = shown<ui::ClickChart>(window, "chart");
    const QRect plot = chart->drawing().plotArea().toRect();
    const auto painted = [&](const std::function<void()> &act) {
        return millisecondsOf([&] {
            act();
            chart->viewport()->repaint();
        });
    };
    QList<double> hovers;
    QList<double> zooms;
    for (int x = plot.left() + 1; x < plot.right(); x += 10) {
        QMouseEvent move(QEvent::MouseMove, QPointF(x, plot.center().y()), {}, Qt::NoButton, {}, {});
        hovers.append(painted([&] { QCoreApplication::sendEvent(chart->viewport(), &move); }));
    }
    for (int press = 0; press < 48; ++press)
        zooms.append(painted([&] { QTest::keyClick(chart, press % 12 < 6 ? Qt::Key_Plus : Qt::Key_Minus); }));
    return {{"opening", opening}, {"loads", spreadOf(loads)}, {"hovers", spreadOf(hovers)}, {"zooms", spreadOf(zooms)}};
}

QJsonObject rehearse(QWidget &window)
{
    const double ready = millisecondsOf([&] {
        shown<QPushButton>(window, "showRehearsal")->click();
        waitUntil([&] { return shown<QTableView>(window, "rehearsalTable") != nullptr; });
    });
    return {{"ready", ready}};
}

/// The longest blocks under a long history and a long draft, and the share of a core that two idle pages take.
QJsonObject crowded(QWidget &window, TimedApplication &application, QTimer &heartbeat)
{
    const auto longestBlockOf = [&](const std::function<void()> &act, const std::function<bool()> &isDone) {
        application.longestEvent = 0;
        const double acting = millisecondsOf(act);
        waitUntil(isDone);
        QTest::qWait(500);
        return std::max(acting, application.longestEvent);
    };
    auto *table = shown<QTableView>(window, "linkTable");
    QTest::keyClick(table, Qt::Key_Down);
    const QList<QAction *> actions = table->actions();
    QJsonObject result;
    result["history"] = longestBlockOf([&] { (*std::ranges::find(actions, "&History", &QAction::text))->trigger(); },
                                       [&] {
                                           const auto *text = shown<QPlainTextEdit>(window, "history");
                                           return text != nullptr && text->document()->blockCount() > 15'000;
                                       });

    heartbeat.stop();
    for (const QString page : {"Campaigns", "Reports"}) {
        shown<QPushButton>(window, "show" + page)->click();
        const auto idle = [](int seconds) {
            QEventLoop loop;
            QTimer::singleShot(std::chrono::seconds(seconds), &loop, &QEventLoop::quit);
            loop.exec();
        };
        idle(5);
        const std::clock_t start = std::clock();
        idle(50);
        result[page.toLower()] = 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / 50;
    }
    heartbeat.start();

    // The service answers each of these pages itself, with a 404.
    const QString page =
        qobject_cast<features::LinkListModel *>(table->model())->linkAt(0).shortUrl.section('/', 0, 2) + "/api/books/";
    const QString words = QString("Books &amp; more. ").repeated(33);
    QString draft = "<table>";
    for (int i = 0; i < 3000; ++i)
        draft += QString("<tr><td>%1<a href='%2%3'>Book %3</a></td></tr>\n").arg(words, page, QString::number(i));
    QGuiApplication::clipboard()->setText(draft);
    shown<QPushButton>(window, "showDrafts")->click();
    const auto says = [&](const char *button, const char *text) {
        return shown<QPushButton>(window, button)->text() == text;
    };
    result["pasting"] = longestBlockOf([&] { shown<QPlainTextEdit>(window, "draft")->paste(); },
                                       [&] { return says("checkDraft", "Check again"); });
    shown<QComboBox>(window, "draftCampaign")->setEditText("Campaign 1");
    result["shortening"] =
        longestBlockOf([&] { shown<QPushButton>(window, "shortenDraft")->click(); },
                       [&] { return says("shortenDraft", "Copy") && says("checkDraft", "Check again"); });
    return result;
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    TimedApplication application(argc, argv);
    const QString work = QApplication::arguments().value(1);
    const QString folder = QApplication::arguments().value(2);
    services::Preferences(folder + "/settings.ini").setLocalPort(0);
    services::Preferences(folder + "/settings.ini").setLastWorkspace("this-computer");

    // Without this, a wait for events could outlast what it waits for.
    QTimer heartbeat;
    heartbeat.start(2);

    Clock clock;
    desktop::Keychain keychain;
    desktop::Desktop desktop(folder, clock, keychain);
    desktop.start(false);
    QWidget &window = desktop.window();
    QJsonObject result = today(window, work == "today");
    if (work != "today") {
        shown<QPushButton>(window, "showLinks")->click();
        waitUntil([&] {
            return shown<QTableView>(window, "linkTable") != nullptr
                   && shown<QLineEdit>(window, "destination") != nullptr;
        });
    }

    if (work == "keystrokes")
        result = keystrokes(window);
    else if (work == "browse")
        result = browse(window, application);
    else if (work == "report")
        result = report(window);
    else if (work == "board")
        result = board(window, application, folder);
    else if (work == "rehearse")
        result = rehearse(window);
    else if (work == "crowded")
        result = crowded(window, application, heartbeat);
    QTextStream(stdout) << toBytes(result) << Qt::endl;
    return 0;
}
