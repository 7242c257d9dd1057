// Unity's own URP package is used wherever it is found, even if it belongs to another Unity version.
#pragma once

#include "compiler/compiler.h"

namespace shadery::cli {

/// A sentence for each such project among those of the files.
std::vector<std::string> findLibraryMismatches(compiler::Compiler& compiler, std::span<const Path> files);

/// To stderr.
void noteLibraryMismatches(std::span<const std::string> mismatches);

} // namespace shadery::cli
