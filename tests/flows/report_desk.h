#pragma once

#include "tests/flows/window.h"
#include "ui/charts/click_chart.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTest>

#include <numeric>

namespace linkdesk::test {

using Values = QList<qint64>;

/// The window, with clicks that are made at chosen times. The machine is in Los Angeles, and the window in Berlin.
struct ReportDesk
{
    explicit ReportDesk(const char *start) { setTime(start); }

    void setTime(const char *time) { window.clock().stopAt(at(time)); }

    void click(const char *time, const QByteArray &path, int times = 1, const Headers &headers = {})
    {
        setTime(time);
        for (int i = 0; i < times; ++i)
            api.visit(path, headers);
    }

    void showAt(const char *time)
    {
        setTime(time);
        api.settle();
        window.click("showReports");
        waitUntilLoaded();
    }

    void waitUntilLoaded() const
    {
        QTRY_VERIFY(window.find("chart") != nullptr && window.find("copyImage")->isEnabled());
    }

    void pickSubject(const QString &name, const QWidget &picker) const
    {
        auto *list = picker.findChild<QListWidget *>("subjects");
        QTRY_VERIFY(!list->findItems(name, Qt::MatchExactly).isEmpty());
        list->setCurrentItem(list->findItems(name, Qt::MatchExactly).first());
        QTest::keyClick(picker.findChild<QWidget *>("subjectSearch"), Qt::Key_Return);
        waitUntilLoaded();
    }

    void open(const QString &name) const
    {
        QMenu *menu = window.find<QPushButton>("reportSubject")->menu();
        menu->popup({});
        pickSubject(name, *menu);
    }

    void setRange(const QString &caption) const
    {
        window.useMenu("range", caption);
        waitUntilLoaded();
    }

    void setDays(const QString &first, const QString &last) const
    {
        window.useMenu("range", "Custom dates…");
        window.fill("firstDay", first);
        window.fill("lastDay", last);
        waitUntilLoaded();
    }

    ui::ClickChart &chart() const { return *window.find<ui::ClickChart>("chart"); }
    Values bars(int series = 0) const { return chart().drawing().drawnValues(series); }
    QString card(const QString &name) const { return window.find(name)->accessibleDescription(); }

    QString save(const QString &entry, const QString &name) const
    {
        window.useMenu("exportReport", entry);
        window.saveAs(window.folder() + '/' + name);
        return QTest::qWaitFor([&] { return window.text("toast") == "Saved " + name; }, 30'000)
                   ? window.folder() + '/' + name
                   : QString();
    }

    Window window;
    const ApiClient api = window.service();
};

inline qint64 sumOf(const Values &values)
{
    return std::accumulate(values.begin(), values.end(), qint64(0));
}

} // namespace linkdesk::test
