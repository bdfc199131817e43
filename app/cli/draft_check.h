#pragma once

#include "models/features/drafts/draft_review.h"

#include <QPageSize>

/// What "check --draft" does, and shares with "shorten".
namespace linkdesk::cli {

struct DraftCheckCall
{
    QString file;
    /// May be empty.
    QString campaign;
    QList<services::Persona> personas;
    bool asksRealLinks = true;
    bool wantsJson = false;
    /// A PDF to write, or nothing.
    QString out;
    QPageSize::PageSizeId paper = QPageSize::A4;
    std::shared_ptr<services::Shortener> shortener;
};

Result<> runDraftCheck(const DraftCheckCall &call);

/// With no tags yet.
Result<features::DraftSetting> draftSettingOf(services::Shortener &shortener, const links::ServiceInfo &info);

QList<features::ItemCheck> reviewItems(services::Shortener &shortener, const QList<features::DraftItem> &items,
                                       const features::DraftSetting &setting, features::DraftReview::Depth depth);

/// A site's or a draft's words must not steer the terminal.
QString withoutControlCharacters(QString text);
/// A finding and its advice, on one line.
QString sentencesOf(const features::Finding &finding);

} // namespace linkdesk::cli
