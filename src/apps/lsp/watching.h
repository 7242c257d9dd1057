// Which changes on the disk can bear on a check.
#pragma once

#include "apps/lsp/documents.h"

namespace shadery::lsp {

/// The parameters of `client/registerCapability` that have the client tell of them.
Json watcherRegistration();

/// For a FileEvent.
bool bearsOnChecks(const Json& event, const Documents& documents);

} // namespace shadery::lsp
