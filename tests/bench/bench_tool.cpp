#include "tests/bench/busy_campaign.h"
#include "tests/bench/paced_load.h"

#include <QCoreApplication>
#include <QTextStream>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() == 2 && arguments[0] == "busy-campaign")
        return linkdesk::bench::writeBusyCampaign(arguments[1], {}) ? 0 : 1;
    if (arguments.size() == 2 && arguments[0] == "busy-year")
        return linkdesk::bench::writeBusyCampaign(arguments[1], {366, 50, 4}) ? 0 : 1;
    if (arguments.size() == 6 && arguments[0] == "paced") {
        const linkdesk::bench::Pace pace{arguments[1].toUShort(), arguments[2], arguments[3], arguments[4].toInt(),
                                         arguments[5].toInt()};
        QTextStream(stdout) << linkdesk::bench::runPacedLoad(pace) << '\n';
        return 0;
    }
    QTextStream(stderr)
        << "Usage: bench_tool busy-campaign DIR | busy-year DIR | paced PORT CODES_FILE HEADERS_FILE RATE SECONDS\n";
    return 2;
}
