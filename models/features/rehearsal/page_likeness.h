#pragma once

#include "models/formats/html/page_facts.h"
#include "models/services/trace.h"

namespace linkdesk::features {

/// In lower case.
QStringList wordsOf(const QString &text);

/// Whether two pages say the same, apart from numbers and a few letters.
bool readAlike(const html::PageFacts &one, const html::PageFacts &other);

/// Whether a page, which must have content, says what its site does at an address that cannot exist. The made-up words
/// are those of the probes' addresses. A second probe, which may be null, is asked for only if the first leaves a
/// doubt.
bool readsLikeMissing(const services::Trace &page, const services::Trace &probe, const QStringList &madeUpWords,
                      const std::function<const services::Trace *()> &secondProbe);

} // namespace linkdesk::features
