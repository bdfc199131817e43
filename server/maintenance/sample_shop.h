#pragma once

#include "models/domain/links/campaign.h"
#include "models/domain/links/routing.h"

#include <QStringList>

#include <optional>

namespace linkdesk::maintenance {

/// A campaign of the made-up bookshop. Days count from today.
struct SampleCampaign
{
    QString name;
    int firstDay = 0;
    std::optional<int> lastDay;
    QString fallbackUrl;
    QList<links::SentCount> sent;
};

/// A link of the made-up bookshop.
struct SampleLink
{
    SampleCampaign campaign;
    QString alias;
    QString title;
    QString longUrl;
    QString channel;
    QString referrer;
    /// People in an ordinary afternoon hour.
    double popularity = 0;
    int createdOnDay = 0;
    bool isPaused = false;
    QStringList tags;
    QList<links::Rule> rules;
    QList<links::Variant> variants;
    QStringList aliases;
    /// With one, the link gets a click limit that leaves so many.
    std::optional<int> clicksLeft;
};

/// The first links are the shop's main ones. After them comes an endless catalogue of ever less visited books.
SampleLink sampleLink(int number);

} // namespace linkdesk::maintenance
