// A pass's program text.
#pragma once

#include "compiler/include_cache.h"
#include "compiler/shader.h"
#include "lang/graph/generate.h"

namespace shadery::compiler {

class MemoPool;

/// Where a program's includes come from. They belong to one compiler, while a program may pass on to its successors.
struct Surroundings {
    const project::Project& project;
    IncludeCache& includes;
    /// Null to analyse each variant from the start.
    MemoPool* memos = nullptr;
};

/// The platform as the preprocessor knows it.
constexpr hlsl::Rivals rivalOf(urp::Platform platform) {
    return static_cast<hlsl::Rivals>(1U << static_cast<int>(platform));
}

struct ProgramSource {
    /// Of the project that it is compiled for.
    project::Home home;
    SourcePointer file;
    /// Null unless the file's text was generated from a graph.
    std::shared_ptr<const graph::GeneratedShader> graph;
    /// The include blocks, then the program.
    std::vector<std::shared_ptr<const hlsl::LexedText>> blocks;
    bool isCg = false;
    bool inLibrary = false;
    std::optional<bool> halfPrecision;
    urp::Platform platform = urp::Platform::Vulkan;
    bool holdsToPlatform = false;
    std::string lightMode;
    shaderlab::ProgramPragmas pragmas;
    /// The platforms that may read other pragmas.
    hlsl::Rivals pragmaRivals = 0;
    /// For an editor: the outline's focus, and tokens to read in place of that include's own. Both may be empty.
    FileId focus;
    std::shared_ptr<const hlsl::LexedText> focusText;

    bool roundsHalves() const { return halfPrecision.value_or(urp::factsOf(platform).isPhone); }

    /// With the macros that hold for every variant and stage of that platform, and the others as its rivals.
    hlsl::PreprocessorInput preprocessorInput(const Surroundings& surroundings, urp::Platform chosen) const;

    /// Fills `pragmas`. Throws InputError.
    void readPragmas(const Surroundings& surroundings);

    /// Makes this the source of `pass` for another platform. Throws InputError.
    void rereadPragmas(const Surroundings& surroundings, urp::Platform other, const Pass& pass);

    /// Throws InputError, at `pass`, unless the pragmas name the stages of a whole pass.
    void requireStages(const Span& pass) const;
};

} // namespace shadery::compiler
