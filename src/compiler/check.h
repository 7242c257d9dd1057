// Compiling a file's passes and variants for their errors.
#pragma once

#include "compiler/compiler.h"

#include <functional>

namespace shadery::compiler {

enum class Coverage : std::uint8_t {
    /// For one of a folder's many materials: its first variant, and none of a stock shader.
    Material,
    First,
    /// Every keyword on and off, the combinations that one `#if` tests together, and a few with many keywords on.
    Cover,
    /// Every variant that the preprocessor can tell from the others.
    All,
};

struct Analysis;

/// Calls the job with each index below the count.
using ForEach = void (*)(std::size_t count, const std::function<void(std::size_t)>& job);
void oneByOne(std::size_t count, const std::function<void(std::size_t)>& job);

struct CheckOptions {
    Coverage coverage = Coverage::Cover;
    /// On in the first variant, from which the others depart.
    shaderlab::Keywords keywords;
    /// Whether the `shader_feature` keywords stay as in the first variant, as they do for one material.
    bool keepsFeatures = false;
    /// Run SPIRV-Tools' validator on each module: a check of Shadery itself.
    bool validate = false;
    /// If it uses several threads, passes and lint rules run side by side, and the hooks below are called from all.
    ForEach forEach = oneByOne;
    /// Called for each variant of the cover that compiles, on one of the team's platforms; a pass's first variant
    /// first.
    std::function<void(const Analysis&)> inspect;
    /// Those on which a failure is an error. Empty for the project's.
    urp::Platforms platforms;
    /// Whether each pass gets the variant for single-pass stereo, as in an XR project.
    bool addsStereo = false;
    /// Unlike `inspect`, it is called for every variant that compiles, on whichever platform.
    std::function<void(const Analysis&, urp::Platform)> inspectEach;
    /// Called before each variant. It may end the check by throwing what is no InputError.
    std::function<void()> beforeEach;
};

/// Adds what the project decides: its colour space, XR, and its platforms if none are named. Throws InputError.
void adoptProject(CheckOptions& options, const project::Project& project);

enum class Status : std::uint8_t { Ok, Error, Unsupported };

struct CheckResult {
    Status status = Status::Ok;
    /// Each once, with the fewest keywords that cause it.
    Diagnostics diagnostics;
    std::size_t variantsCompiled = 0;
    /// Whether it is unsupported, but for some variants or passes.
    bool isPartlyChecked = false;
    /// Set by the linter: whether every rule has seen all of the file.
    bool isWhole = false;
};

inline auto fieldsOf(CheckResult& result) {
    auto& [status, diagnostics, variantsCompiled, isPartlyChecked, isWhole] = result;
    return std::tie(status, diagnostics, variantsCompiled, isPartlyChecked, isWhole);
}

/// A shader, graph, compute shader or include.
CheckResult checkFile(Compiler& compiler, const Path& file, CheckOptions options);

/// `options` have adopted the project.
CheckResult checkShader(Compiler& compiler, const Shader& shader, const CheckOptions& options);

/// For a file that does not load.
CheckResult refusedWith(const InputError& error);

} // namespace shadery::compiler
