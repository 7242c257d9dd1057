// A file's passes and kernels, and their analyses. Unlike the compiler's loader it takes every pass, however broken and
// for whichever pipeline, and reads a pass's pragmas only when that pass is asked for.
#pragma once

#include "ide/context.h"
#include "ide/files.h"

#include <deque>

namespace shadery::ide {

/// A pass, a kernel, or an include that is read alone.
struct Program {
    FileId root;
    /// Among those of its root.
    std::size_t index = 0;
    std::string title;
    /// Without a source, unless it is a kernel or a graph's.
    compiler::Pass pass;
    std::vector<shaderlab::CodeBlock> blocks;

    /// Whether the place may be a part of it, as any outside its root may.
    bool mayHold(const Place& place) const;
};

/// How an analysis departs from the chosen variant, to reach inactive code.
struct Departure {
    /// Keywords and other macros that are turned on or off, in this order.
    std::vector<std::pair<std::string, bool>> switches;
    /// The starts of branches that are taken whatever they test. Each is in the root or in the focus.
    std::vector<Place> forced;

    auto operator<=>(const Departure&) const = default;
};

struct PlaceInBuild;

namespace completion {
struct KeptKnown;
}

class Programs {
public:
    Programs(const workspace::Snapshot& snapshot, const Choice& choice, const Programs* earlier);

    Files& files() { return files_; }
    compiler::Compiler& compiler() const { return snapshot_.compiler(); }

    urp::Platform platformOf(const project::Project& project) const;
    const std::vector<Program>& programsOf(FileId root);
    /// With its source and keyword sets. Null if it has no project.
    std::shared_ptr<const compiler::Pass> passOf(const Program& program);
    shaderlab::Keywords variantOf(const Program& program, const Departure& departure = {});

    /// `focus` is the file that is asked about.
    Context analyse(const Program& program, FileId focus, const Departure& departure = {});

    /// The program in which the file is read: for an include, one that includes it, if there is any. Null if the file
    /// has none.
    const Program* hostOf(FileId file);
    /// In the chosen variant if the place is active there, else in one made to reach it. Empty if it never is read.
    Context reach(const Program& program, const Place& place);

    /// For the lenses, by shader and platform. Finding one reads the project's scenes, so it lasts until assets change.
    std::map<std::pair<FileId, urp::Platform>, std::shared_ptr<const PlaceInBuild>> builds;
    /// For completion. It knows itself whether it still holds.
    std::shared_ptr<completion::KeptKnown> keptKnown;
    std::function<void()> beforeEachAnalysis = [] {};

private:
    using Tokens = std::shared_ptr<const hlsl::LexedText>;
    using AnalysisKey = std::tuple<const Program*, FileId, Departure>;

    std::vector<Program> findPasses(const FileText& text) const;
    std::vector<Program> findKernels(Program whole);
    std::vector<Program> findGraphPasses(FileId graph) const;
    Tokens tokensOf(const FileText& text, const shaderlab::CodeBlock& block);
    std::shared_ptr<const compiler::Pass> loadPass(const Program& program);
    Context makeContext(const Program& program, FileId focus, const Departure& departure);

    // hosts.cpp
    const Program* includerAmong(std::span<const FileId> roots, FileId file);
    const Program* findHost(FileId file);
    void depart(const Program& program, const Place& place, FileId focus, Departure& departure);

    const workspace::Snapshot& snapshot_;
    const Choice& choice_;
    Files files_;
    std::map<FileId, std::vector<Program>> programs_;
    std::map<const Program*, std::shared_ptr<const compiler::Pass>> passes_;
    std::map<Place, Tokens> tokens_;
    /// The latest few: each holds megabytes.
    std::deque<std::pair<AnalysisKey, Context>> contexts_;
    std::map<FileId, const Program*> hosts_;
    /// An include's host in the earlier snapshots, by its root and index.
    std::map<FileId, std::pair<FileId, std::size_t>> earlierHosts_;
};

} // namespace shadery::ide
