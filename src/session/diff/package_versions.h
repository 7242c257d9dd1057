// Packages that the package manager fetches lie outside what is compared, so another version of one can only be named.
#pragma once

#include "compiler/compiler.h"
#include "revision/base.h"

namespace shadery::session::diff {

/// One for each package that may hold shaders or materials, and whose version differs in a manifest or its lock file.
Diagnostics notesOnPackageVersions(const revision::Base& base, compiler::Compiler& after);

} // namespace shadery::session::diff
