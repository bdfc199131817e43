#pragma once

#include "models/domain/links/link.h"
#include "models/domain/links/utm.h"
#include "models/features/common/field_verdicts.h"

namespace linkdesk::features {

/// What has been typed for a rule.
struct RuleForm
{
    QList<links::Os> os;
    /// Names or codes, with commas between them.
    TypedText languages;
    TypedText countries;
    links::ExpiryChoice from;
    links::ExpiryChoice until;
    TypedText destination;
    /// Empty for a new one.
    links::Rule loaded;

    static RuleForm of(const links::Rule &rule, Instant now, const QTimeZone &zone);
    /// Normalised as far as it is right.
    links::Condition condition(Instant now) const;

    bool operator==(const RuleForm &) const = default;
};

struct VariantForm
{
    QString name;
    QString percent;
    TypedText destination;
    QString loadedUrl;

    bool operator==(const VariantForm &) const = default;
};

/// The part of a link's form that has its rules, its split, its further aliases and its click limit.
struct RoutingForm
{
    QList<RuleForm> rules;
    QList<VariantForm> variants;
    TypedText aliases;
    QString clickLimit;
    /// The link's own values when the addresses were loaded. Those that an address shares with it follow a change.
    links::Utm loadedUtm;

    static RoutingForm of(const links::LinkSettings &settings, Instant now, const QTimeZone &zone);

    bool isEmpty() const
    {
        return rules.isEmpty() && variants.isEmpty() && aliases.text.isEmpty() && clickLimit.isEmpty();
    }
    QStringList aliasList() const;
    /// Shares that were even stay even.
    void addVariant();
    /// The user has moved on from every field.
    void finish();

    /// The settings must have their own destination already. An address that was typed gets the UTM values of that
    /// where it has none, and a variant's a utm_content of its own.
    void applyTo(links::LinkSettings &settings, Instant now) const;

    bool operator==(const RoutingForm &) const = default;
};

} // namespace linkdesk::features
