// The files that bear on a whole project, though nothing links to them.
#pragma once

#include "compiler/compiler.h"

namespace shadery::session::diff {

struct Scope {
    /// The file bears on all below this.
    Path folder;
    bool isOnlyForScenes = false;
};

/// Settings, the manifest, `shadery.yaml`, and the code of a copy of URP. None for any other file, and where nothing
/// that Shadery reads of it differs, as when the manifest gains an unrelated package. `root` is all that is compared.
std::optional<Scope> scopeOf(const Path& file, const Path& root, compiler::Compiler& before, compiler::Compiler& after);

} // namespace shadery::session::diff
