// The user's files at one moment, and all that has been worked out from them.
#pragma once

#include "lint/linter.h"

namespace shadery::workspace {

struct Settings {
    compiler::Options compiler;
};

/// It works things out when first asked, and its answers never change. So a long job can go on in one while the user
/// edits. Safe to share between threads.
class Snapshot {
public:
    Snapshot(Host host, const Settings& settings);
    /// Takes over whatever does not depend on the changed files.
    Snapshot(Host host, const Settings& settings, const Snapshot& earlier, const std::set<FileId>& changed);

    compiler::Compiler& compiler() const { return compiler_; }
    lint::Linter& linter() const { return linter_; }

    using OptionsFor = std::function<compiler::CheckOptions(const Path& file)>;
    using Progress = std::function<void(std::size_t done)>;
    /// Each file as lint::Linter::check does, on all cores.
    std::vector<compiler::CheckResult> checkAll(std::span<const Path> files, const OptionsFor& optionsFor,
                                                const Progress& progress = {}) const;

    /// The shaders, graphs and materials that use the file, however indirectly, of those loaded or checked so far.
    std::set<FileId> dependentsOf(const Path& file) const;

    /// The files that have changed between the two. Without a value if they do not stem from the same first snapshot.
    std::optional<std::set<FileId>> changesSince(const Snapshot& other) const;

private:
    mutable compiler::Compiler compiler_;
    mutable lint::Linter linter_;
    /// Each snapshot has a serial number. These are the first one's, and that of each file's latest change.
    std::uint64_t firstSerial_;
    std::map<FileId, std::uint64_t> changeSerials_;
};

using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// The diagnostics of several files as one list, each once.
void gatherDiagnostics(std::span<const Path> files, std::span<const compiler::CheckResult> results, DiagnosticSet& all);

} // namespace shadery::workspace
