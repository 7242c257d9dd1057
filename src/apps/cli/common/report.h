// Printing results for people and for tools.
#pragma once

#include "apps/cli/common/common_options.h"
#include "diagnostics/diagnostic.h"
#include "diagnostics/formats.h"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace shadery::cli {

using Json = nlohmann::ordered_json;

inline constexpr int kExitFine = 0;
inline constexpr int kExitInputErrors = 1;
inline constexpr int kExitCannotRun = 2;

/// In colour only on a terminal.
void printDiagnostics(std::FILE* stream, std::span<const Diagnostic> diagnostics);

/// To stdout. Bytes that are not UTF-8 become U+FFFD.
void printJson(const Json& value);

/// For a command that stops at an error in its input. Gives the exit status.
int reportRefusal(Format format, const InputError& error);

/// With `--verbose`, says on stderr which shader libraries serve the files.
void noteLibraries(const CommonOptions& options, compiler::Compiler& compiler, std::span<const Path> files);
void noteLibraries(const std::set<std::string>& libraries);

/// For a command that did its work: 1 if there are errors, or with `strict` warnings; else 0.
int exitStatusFor(std::span<const Diagnostic> diagnostics, bool strict);

} // namespace shadery::cli
