#pragma once

#include "models/services/reply.h"

namespace linkdesk::services {

/// Keeps API keys where the system keeps passwords.
class Secrets
{
public:
    virtual ~Secrets() = default;

    /// Replies with an empty text if there is none under that name.
    virtual void read(const QString &name, Reply<QString> reply) = 0;
    virtual void write(const QString &name, const QString &secret, Reply<Done> reply) = 0;
    virtual void remove(const QString &name) = 0;
};

} // namespace linkdesk::services
