// The program in which a place of a file is read. Offsets count the bytes of Reader::textOf, which has no byte order
// mark. Nothing in this layer throws InputError: what cannot be read gives an empty answer.
#pragma once

#include "compiler/analysis.h"
#include "lang/shaderlab/shader_file.h"
#include "workspace/snapshot.h"

#include <functional>

namespace shadery::ide {

/// The variant that the user wants to look at.
struct Choice {
    /// Without one, the first that the project builds for.
    std::optional<urp::Platform> platform;
    /// Those that a pass does not declare mean nothing to it.
    shaderlab::Keywords keywords;

    auto operator<=>(const Choice&) const = default;
};

/// One variant of a pass or kernel, analysed with its outline. It must not outlive its Reader.
struct Context {
    /// The shader's name and the pass's, in words. Empty for an include that is read alone.
    std::string title;
    /// Its source has the platform and the pragmas. It is there even if the pass is too broken to load.
    std::shared_ptr<const compiler::Pass> pass;
    /// Null outside HLSL, and if the file cannot be read.
    std::shared_ptr<const compiler::Analysis> analysis;
    /// One of the analysis's, with the outline, the tokens and the source map: the first in which the place is active.
    const compiler::AnalysedStage* stage = nullptr;

    explicit operator bool() const { return stage != nullptr; }
};

class Programs;

/// Reads one snapshot, and remembers what it has worked out. Make a new one when the snapshot or the choice changes.
/// For one thread.
class Reader {
public:
    /// From `earlier`, if it is not null, it takes over which shader each include is read in, and what completion
    /// knows.
    Reader(workspace::SnapshotPointer snapshot, Choice choice, const Reader* earlier = nullptr);
    ~Reader();

    const workspace::Snapshot& snapshot() const { return *snapshot_; }
    const workspace::SnapshotPointer& sharedSnapshot() const { return snapshot_; }
    const Choice& choice() const { return choice_; }

    /// Null if it cannot be read.
    SourcePointer textOf(const Path& file);
    /// Null unless it is a `.shader` that can be read.
    const shaderlab::ShaderFile* shaderLabOf(const Path& file);

    /// Whether it is Unity's or Shadery's, and not the user's.
    bool isLibrary(FileId file);

    /// In the chosen variant, of a pass in which the place is active. If there is none, in a variant where it is.
    /// Brackets that the file leaves open are closed first. The outline's files are the same as `textOf` by their
    /// `id`, but may be other objects.
    Context contextAt(const Path& file, std::size_t offset);

    /// It is called before each analysis. What it throws ends the work, and leaves the reader fit for more.
    void beforeEachAnalysis(std::function<void()> call);

    /// For this layer's own use.
    Programs& programs() { return *programs_; }

private:
    workspace::SnapshotPointer snapshot_;
    Choice choice_;
    std::unique_ptr<Programs> programs_;
};

} // namespace shadery::ide
