// Files and keywords in, compiled passes out.
#pragma once

#include "compiler/dependencies.h"
#include "compiler/shader.h"
#include "lang/spirv/program.h"
#include "project/project.h"

#include <set>

namespace shadery::compiler {

struct Surroundings;

struct Options {
    /// A folder of package folders, searched before the project's own.
    Path packages;
    /// Such as "2022.3.29". Empty means: find it out.
    std::string unityVersion;
    /// True compiles as for a phone, and rounds every `half` to 16 bits. False rounds none, even on a phone.
    std::optional<bool> halfPrecision;
    /// What shaders are loaded and compiled for. Checking has platforms of its own.
    urp::Platform platform = urp::Platform::Vulkan;
    /// In place of each project's own `shadery.yaml`.
    Path config;
    /// As another Unity would: URP comes from this folder, or if it is empty from the bundled library, whatever
    /// `packages` and the project hold.
    std::optional<Path> replacedUrp;
    /// Whether a shader that cannot run on the platform takes its Fallback or is refused, as it does in a player.
    bool holdsToPlatform = false;
    /// Whether a successor is told of every file that changes or comes, and not only of those that were read.
    bool hearsOfAllChanges = false;
};

using ProgramPointer = std::shared_ptr<const spirv::Program>;

/// Remembers the files that it has read and the variants that it has compiled. Safe to share between threads.
/// Each function throws InputError, with all the errors found.
class Compiler {
public:
    explicit Compiler(Host host, const Options& options = {});
    /// Takes over all that the changed files leave as it is. The earlier one stays as it was, and may be in use.
    Compiler(Host host, const Compiler& earlier, const std::set<FileId>& changed);
    ~Compiler();

    const Host& host() const;
    const urp::PlatformFacts& platform() const;
    const FileSystem& files() const { return *host().files; }

    ShaderPointer load(const Path& file);

    /// Gives a shader that has errors or a refusal, where `load` throws those.
    ShaderPointer loadPartly(const Path& file);

    /// A shader from text, as if it were in `file`.
    ShaderPointer loadText(std::string text, const Path& file);

    /// One of URP's own shaders or graphs, as a part of the project that holds `near`, with its Unity version.
    ShaderPointer loadStock(const Path& file, const Path& near);

    /// By ShaderLab name, in the project or package that holds the file or folder `near`, then among the stock
    /// shaders. Null if there is none.
    ShaderPointer find(const std::string& name, const Path& near = {});

    /// `variant` comes from shaderlab::selectVariant. The same arguments give the same pointer.
    ProgramPointer compile(const Pass& pass, const shaderlab::Keywords& variant,
                           const spirv::Instruments& instruments = {});

    /// Does the work of a later `compile`, which then gives the warnings or throws the errors. So they keep their
    /// order, whichever thread is first. The pass must have a source.
    void compileAhead(const Pass& pass, const shaderlab::Keywords& variant);
    /// Whether `compileAhead` would have nothing to do.
    bool hasTried(const Pass& pass, const shaderlab::Keywords& variant) const;

    /// The surroundings of a file or folder. Lives as long as the compiler.
    const project::Project& projectOf(const Path& path);

    /// For analysing one of this compiler's passes, which must have a source.
    Surroundings surroundingsOf(const Pass& pass);

    /// Of all that has been loaded and compiled so far, also what failed.
    Dependencies& dependencies() const;
    /// All those files, and where the includes that were not found are likeliest to appear.
    std::vector<Path> filesRead() const;

    /// Each of the earlier compiler's shaders that was not taken over, with its successor, or null if that does not
    /// load. It gives them once.
    std::map<ShaderPointer, ShaderPointer> reloadOutdated();

    /// The warnings and notes since the last call.
    Diagnostics takeWarnings();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace shadery::compiler
