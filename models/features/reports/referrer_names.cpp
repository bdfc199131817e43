#include "models/features/reports/referrer_names.h"

#include "models/core/text.h"

#include <QList>
#include <QRegularExpression>

namespace linkdesk::features {

QString referrerGroupOf(const QString &host)
{
    // Each pattern matches the end of a host, from a dot on. The first that fits wins. "*" is any country's ending.
    static const auto groups = [] {
        const QList<std::pair<const char *, const char *>> patterns{
            {"Gmail", "mail.google.com|com.google.android.gm|com.google.android.gm.lite"},
            {"Outlook",
             "outlook.(?:live|office|office365).com|outlook.com|outlook.cloud.microsoft|com.microsoft.office.outlook"},
            {"Yahoo Mail", "mail.yahoo.*|com.yahoo.mobile.client.android.mail"},
            {"GMX", "gmx.*|de.gmx.mobile.android.mail"},
            {"WEB.DE", "web.de|de.web.mobile.android.mail"},
            {"Facebook", "facebook.com|fb.com|fb.me|com.facebook.katana|com.facebook.lite"},
            {"Messenger", "messenger.com|com.facebook.orca"},
            {"Instagram", "instagram.com|com.instagram.android"},
            {"Threads", "threads.(?:net|com)|com.instagram.barcelona"},
            {"WhatsApp", "whatsapp.com|wa.me|l.wl.co|com.whatsapp"},
            {"X", "t.co|twitter.com|x.com|com.twitter.android"},
            {"LinkedIn", "linkedin.com|lnkd.in|com.linkedin.android"},
            {"YouTube", "youtube.com|youtu.be|com.google.android.youtube"},
            {"TikTok", "tiktok.com|com.zhiliaoapp.musically"},
            {"Pinterest", "pinterest.*|pin.it|com.pinterest"},
            {"Reddit", "reddit.com|com.reddit.frontpage"},
            {"Snapchat", "snapchat.com|com.snapchat.android"},
            {"Bluesky", "bsky.app"},
            {"Telegram", "t.me|telegram.org|org.telegram.messenger"},
            {"Slack", "slack.com|com.slack"},
            {"Microsoft Teams", "teams.microsoft.com|teams.cdn.office.net|com.microsoft.teams"},
            {"XING", "xing.com"},
            {"ChatGPT", "chatgpt.com|chat.openai.com"},
            {"Google", "^(?:www.)?google.*|com.google.android.googlequicksearchbox"},
            {"Bing", "bing.com"},
            {"DuckDuckGo", "duckduckgo.com"},
            {"Ecosia", "ecosia.org"},
            {"Yahoo", "yahoo.*"}};
        QList<std::pair<QString, QRegularExpression>> all;
        for (const auto &[name, pattern] : patterns) {
            const QString exact = QString::fromLatin1(pattern)
                                      .replace(u'.', u"\\."_s)
                                      .replace(u'*', uR"((?:com|net|(?:com?\.)?[a-z]{2}))"_s);
            all.append({QString::fromLatin1(name), QRegularExpression(uR"((?:\A|\.)(?:%1)\z)"_s.arg(exact))});
        }
        return all;
    }();
    for (const auto &[name, pattern] : groups) {
        if (host.contains(pattern))
            return name;
    }
    static const QRegularExpression prefix(uR"(\A(?:www|m)\.(?=.*\.))"_s);
    return QString(host).remove(prefix);
}

} // namespace linkdesk::features
