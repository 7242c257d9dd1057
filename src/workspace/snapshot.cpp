#include "workspace/snapshot.h"

#include "base/text.h"
#include "workspace/all_cores.h"

#include <fmt/format.h>

#include <atomic>
#include <ranges>

namespace shadery::workspace {

Snapshot::Snapshot(Host host, const Settings& settings)
    : compiler_(std::move(host), settings.compiler), linter_(compiler_, settings.compiler.config) {}

Snapshot::Snapshot(Host host, const Settings& settings, const Snapshot& earlier, const std::set<FileId>& changed)
    : compiler_(std::move(host), earlier.compiler_, changed), linter_(compiler_, settings.compiler.config) {}

std::vector<compiler::CheckResult> Snapshot::checkAll(std::span<const Path> files, const OptionsFor& optionsFor,
                                                      const Progress& progress) const {
    std::vector<compiler::CheckResult> results(files.size());
    std::atomic<std::size_t> done = 0;
    onAllCores(files.size(), [&](std::size_t index) {
        results[index] = linter_.check(files[index], optionsFor(files[index]));
        if (progress)
            progress(++done);
    });
    return results;
}

std::set<FileId> Snapshot::dependentsOf(const Path& file) const {
    std::set<FileId> users = compiler_.dependencies().usersOf({FileId(file)});
    users.erase(FileId(file));
    return users;
}

// The shaders' come first. Hundreds of materials may have a shader that Shadery lacks, and share one message.
void gatherDiagnostics(std::span<const Path> files, std::span<const compiler::CheckResult> results,
                       DiagnosticSet& all) {
    for (const auto& [file, result] : std::views::zip(files, results))
        if (extensionOf(file) != ".mat")
            all.addAll(result.diagnostics);
    std::map<std::string, Diagnostics> unchecked;
    for (const auto& [file, result] : std::views::zip(files, results)) {
        if (extensionOf(file) != ".mat")
            continue;
        for (const Diagnostic& diagnostic : result.diagnostics) {
            if (diagnostic.severity == Severity::Note && diagnostic.span.file() == FileId(file))
                unchecked[diagnostic.message].push_back(diagnostic);
            else
                all.add(diagnostic);
        }
    }
    for (auto& [message, alike] : unchecked) {
        if (alike.size() > 1)
            alike.front().notes.push_back(
                {{}, fmt::format("so it is with {}", counted(alike.size() - 1, "more material"))});
        all.add(alike.front());
    }
}

} // namespace shadery::workspace
