#include "apps/cli/common/report.h"

#include "apps/cli/common/library_mismatch.h"
#include "apps/cli/common/print.h"
#include "platform/process.h"

#include <fmt/base.h>

#include <algorithm>

namespace shadery::cli {
void printDiagnostics(std::FILE* stream, std::span<const Diagnostic> diagnostics) {
    const bool colour = platform::isTerminal(stream) && !platform::variable("NO_COLOR");
    for (const Diagnostic& diagnostic : diagnostics)
        fmt::print(stream, "{}", formatDiagnostic(diagnostic, colour));
}

void printJson(const Json& value) {
    fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
}

int reportRefusal(Format format, const InputError& error) {
    printDiagnostics(stderr, error.diagnostics());
    if (format == Format::Json)
        printJson({{"diagnostics", diagnosticsToJson(error.diagnostics())}});
    return kExitInputErrors;
}

void noteLibraries(const std::set<std::string>& libraries) {
    for (const std::string& library : libraries)
        printSafely(stderr, "note: using {}\n", library);
}

void noteLibraries(const CommonOptions& options, compiler::Compiler& compiler, std::span<const Path> files) {
    noteLibraryMismatches(findLibraryMismatches(compiler, files));
    if (!options.verbose)
        return;
    std::set<std::string> libraries;
    for (const Path& file : files)
        libraries.insert(compiler.projectOf(file).describeLibrary());
    noteLibraries(libraries);
}

int exitStatusFor(std::span<const Diagnostic> diagnostics, bool strict) {
    const Severity failing = strict ? Severity::Warning : Severity::Error;
    const bool failed = std::ranges::any_of(diagnostics, [&](const auto& each) { return each.severity >= failing; });
    return failed ? kExitInputErrors : kExitFine;
}

} // namespace shadery::cli
