#pragma once

#include "models/domain/links/link.h"

#include <tuple>

namespace linkdesk::links {

inline constexpr int maxTitleLength = 300;
inline constexpr int maxNameLength = 100;

/// One of a link's settings, and what it is called in each place.
template <typename T>
struct LinkField
{
    T LinkSettings::*member;
    /// In the API's JSON, and so in the history and the offline copy.
    const char *name;
    /// In the table "links". Null where that holds an id instead.
    const char *column;
    /// For people, in the context linkdesk::Tr.
    const char *label;
    /// In a spreadsheet, for a text, number or flag that is read and written as it stands. The others are
    /// sheets::Field.
    const char *heading = nullptr;
    /// Of a text that must be one line.
    int maxLength = 0;
};

/// New fields go last, as exports have their columns in this order.
inline constexpr std::tuple linkFields{
    LinkField<QString>{&LinkSettings::longUrl, "longUrl", "long_url", QT_TRANSLATE_NOOP("linkdesk::Tr", "Destination")},
    LinkField<QString>{&LinkSettings::title, "title", "title", QT_TRANSLATE_NOOP("linkdesk::Tr", "Title"), nullptr,
                       maxTitleLength},
    LinkField<QString>{&LinkSettings::campaign, "campaign", nullptr, QT_TRANSLATE_NOOP("linkdesk::Tr", "Campaign"),
                       nullptr, maxNameLength},
    LinkField<QString>{&LinkSettings::channel, "channel", nullptr, QT_TRANSLATE_NOOP("linkdesk::Tr", "Channel"),
                       nullptr, maxNameLength},
    LinkField<QStringList>{&LinkSettings::tags, "tags", "tags", QT_TRANSLATE_NOOP("linkdesk::Tr", "Tags")},
    LinkField<std::optional<Instant>>{&LinkSettings::startsAt, "startsAt", "starts_at",
                                      QT_TRANSLATE_NOOP("linkdesk::Tr", "Start")},
    LinkField<std::optional<Instant>>{&LinkSettings::expiresAt, "expiresAt", "expires_at",
                                      QT_TRANSLATE_NOOP("linkdesk::Tr", "End")},
    LinkField<QString>{&LinkSettings::fallbackUrl, "fallbackUrl", "fallback_url",
                       QT_TRANSLATE_NOOP("linkdesk::Tr", "Fallback page")},
    LinkField<int>{&LinkSettings::redirectStatus, "redirectStatus", "redirect_status",
                   QT_TRANSLATE_NOOP("linkdesk::Tr", "Redirect status"), "Redirect status"},
    LinkField<bool>{&LinkSettings::forwardQuery, "forwardQuery", "forward_query",
                    QT_TRANSLATE_NOOP("linkdesk::Tr", "Passes on the query"), "Forward query"},
    LinkField<QString>{&LinkSettings::domain, "domain", "domain", QT_TRANSLATE_NOOP("linkdesk::Tr", "Domain")},
    LinkField<QList<Rule>>{&LinkSettings::rules, "rules", "rules", QT_TRANSLATE_NOOP("linkdesk::Tr", "Rules")},
    LinkField<QList<Variant>>{&LinkSettings::variants, "variants", "variants",
                              QT_TRANSLATE_NOOP("linkdesk::Tr", "Split")},
    LinkField<QStringList>{&LinkSettings::aliases, "aliases", "aliases",
                           QT_TRANSLATE_NOOP("linkdesk::Tr", "Also answers to")},
    LinkField<std::optional<int>>{&LinkSettings::clickLimit, "clickLimit", "click_limit",
                                  QT_TRANSLATE_NOOP("linkdesk::Tr", "Click limit")},
};

/// Calls visit(field) for each, in order.
template <typename Visit>
void forEachLinkField(Visit visit)
{
    std::apply([&](const auto &...field) { (visit(field), ...); }, linkFields);
}

} // namespace linkdesk::links
