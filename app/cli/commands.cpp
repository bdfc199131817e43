#include "app/cli/commands.h"

#include "app/client/rest_shortener.h"
#include "models/core/text.h"
#include "models/links/reach.h"
#include "models/sheets/table_writer.h"

#include <QFileInfo>

namespace linkdesk::cli {

std::shared_ptr<services::Shortener> shortenerFrom(console::Options &options)
{
    const auto address =
        links::normalizeBaseUrl(options.text(serverOption.name, u"http://127.0.0.1:%1"_s.arg(services::defaultPort)));
    const QString key = qEnvironmentVariable("LINKDESK_KEY").trimmed();
    if (!address) {
        options.refuse(u"--server: "_s + address.error().message);
        return {};
    }
    if (hasControlCharacter(key))
        options.refuse(u"LINKDESK_KEY has a line break or another control character in it."_s);
    if (!options.flag(plainHttpOption.name) && !key.isEmpty() && links::exposesSecrets(*address))
        options.refuse(u"Over plain http, anyone on the network can read the key. Use https, or --allow-http."_s);
    return std::make_shared<client::RestShortener>(
        std::make_unique<client::Transport>(*address, key, std::chrono::minutes(1)));
}

QString tablePathFrom(console::Options &options)
{
    QString path = options.text("out");
    if (!path.isEmpty() && (!sheets::isTablePath(path) || !QFileInfo(QFileInfo(path).absolutePath()).isDir()))
        options.refuseValue("out", u"a .csv or .xlsx file in a folder that exists"_s);
    return path;
}

void warnIfUnreachable(const QString &shortUrl)
{
    if (const QString warning = links::reachWarning(shortUrl); !warning.isEmpty())
        console::printNote(warning);
}

} // namespace linkdesk::cli
