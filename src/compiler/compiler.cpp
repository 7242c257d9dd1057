#include "compiler/compiler.h"

#include "base/limits.h"
#include "base/memo.h"
#include "base/text.h"
#include "compiler/analysis.h"
#include "compiler/cached_result.h"
#include "compiler/load_shader.h"
#include "compiler/memo_pool.h"
#include "compiler/platform_rules.h"
#include "lang/spirv/generate.h"

#include <algorithm>

namespace shadery::compiler {

struct Compiled {
    /// Null if it failed.
    ProgramPointer program;
    Diagnostics warnings;
};

namespace {

ShaderPointer drawable(ShaderPointer shader) {
    if (!shader->errors.empty())
        throw InputError(shader->errors);
    if (shader->refusal)
        throw InputError({*shader->refusal});
    return shader;
}

spirv::Program builtProgram(const Surroundings& surroundings, const Pass& pass, const shaderlab::Keywords& variant,
                            const spirv::Instruments& instruments, Diagnostics& warnings) {
    const ProgramSource& source = *pass.source;
    const urp::PlatformFacts& platform = urp::factsOf(source.platform);
    const Analysis analysis = analyse(surroundings, pass, variant);
    Diagnostics errors = analysis.diagnostics;
    if (analysis.program) {
        try {
            warnings = analysis.diagnostics;
            if (source.holdsToPlatform)
                warnings.append_range(holdToPlatform(analysis, source.pragmas, platform));
            return spirv::generateProgram(*analysis.program, {instruments, source.roundsHalves(), platform.isOpenGl});
        } catch (const InputError& error) {
            errors = error.diagnostics();
        }
        if (pass.source->graph)
            pass.source->graph->blameNodes(errors);
    }
    for (Diagnostic& diagnostic : errors)
        diagnostic.keywords.assign_range(variant);
    throw InputError(errors);
}

spirv::Program cachedProgram(Compiler& compiler, const Pass& pass, const shaderlab::Keywords& variant,
                             Diagnostics& warnings) {
    const CachedResult cached(compiler, {&pass}, "program " + join(std::vector(variant.begin(), variant.end()), " "));
    spirv::Program program;
    if (const std::optional<std::string> bytes = cached.find()) {
        unpackProgram(*bytes, program, warnings);
        return program;
    }
    program = builtProgram(compiler.surroundingsOf(pass), pass, variant, {}, warnings);
    cached.store(packProgram(program, warnings));
    return program;
}

Compiled compileVariant(Compiler& compiler, const Pass& pass, const shaderlab::Keywords& variant,
                        const spirv::Instruments& instruments) {
    Compiled result;
    result.program = std::make_shared<const spirv::Program>(
        instruments == spirv::Instruments()
            ? cachedProgram(compiler, pass, variant, result.warnings)
            : builtProgram(compiler.surroundingsOf(pass), pass, variant, instruments, result.warnings));
    return result;
}

/// These decide which packages a project has, and which Unity it is for.
bool describesProject(FileId file) {
    const Path name = file.path().filename();
    return name == "manifest.json" || name == "package.json" || name == "ProjectVersion.txt" || name == "shadery.yaml";
}

} // namespace

// The mutex guards only the maps. Two threads may do the same work, and then the first result is kept.
struct Compiler::State {
    struct ShaderKey {
        project::Home home;
        FileId file;
        /// Whether the user's shader only refers to it.
        bool inLibrary = false;

        auto operator<=>(const ShaderKey&) const = default;
    };

    Host host;
    Options options;
    Dependencies dependencies;
    IncludeCache includes{dependencies};
    MemoPool memos;
    std::mutex mutex;
    std::map<project::Home, std::unique_ptr<project::Project>> projects;
    std::map<ShaderKey, ShaderPointer> shaders;
    /// Those of the earlier compiler that were not taken over.
    std::map<ShaderKey, ShaderPointer> outdatedShaders;
    using ProgramKey = std::tuple<std::shared_ptr<const ProgramSource>, shaderlab::Keywords, spirv::Instruments>;
    std::map<ProgramKey, ProgramPointer> programs;
    std::map<ProgramKey, Compiled> compiledAhead;
    DiagnosticSet warnings;
    /// All so far, by the file of their shader.
    std::map<FileId, DiagnosticSet> warningsOf;
    /// By folder.
    Memo<std::string, project::Home> homes;

    template <typename Map, typename Make>
    const Map::mapped_type& remember(Map& map, const Map::key_type& key, Make make) {
        std::unique_lock lock(mutex);
        if (const auto known = map.find(key); known != map.end())
            return known->second;
        lock.unlock();
        auto value = make();
        lock.lock();
        return map.try_emplace(key, std::move(value)).first->second;
    }

    void warn(FileId shader, const Diagnostics& diagnostics) {
        const std::scoped_lock lock(mutex);
        for (const Diagnostic& diagnostic : diagnostics) {
            warnings.add(diagnostic);
            warningsOf[shader].add(diagnostic);
        }
    }

    const project::Home& homeOf(const Path& path) const {
        const Path folder = project::folderAt(*host.files, path);
        return homes.get(folder.string(), [&] { return project::Home::of(*host.files, path); });
    }

    const project::Project& projectAt(const project::Home& home) {
        return *remember(projects, home, [&] {
            return std::make_unique<project::Project>(host, home, options.packages, options.unityVersion,
                                                      options.config, options.replacedUrp);
        });
    }

    void inherit(State& earlier, const std::set<FileId>& changed) {
        const std::scoped_lock lock(earlier.mutex);
        outdatedShaders = earlier.shaders;
        if (std::ranges::any_of(changed, describesProject))
            return;
        const std::set<FileId> outdated = earlier.dependencies.outdatedBy(changed);
        // In this order, since a thread that still works with the earlier one notes a dependency before its include.
        includes.inherit(earlier.includes, changed, outdated);
        dependencies.inherit(earlier.dependencies, outdated);
        for (const auto& [home, project] : earlier.projects)
            projects[home] = std::make_unique<project::Project>(host, *project, changed, options.hearsOfAllChanges);
        for (const auto& [key, shader] : earlier.shaders)
            if (!outdated.contains(key.file))
                shaders.insert(outdatedShaders.extract(key));
        for (const auto& [key, program] : earlier.programs)
            if (!outdated.contains(std::get<0>(key)->file->id))
                programs.emplace(key, program);
        for (const auto& [file, ofFile] : earlier.warningsOf)
            if (!outdated.contains(file))
                warn(file, ofFile.list());
    }

    /// `users` are the files whose UsePass or Fallback led here.
    ShaderPointer loadSource(const SourcePointer& source, const project::Project& project, bool inLibrary,
                             std::vector<FileId> users) {
        users.push_back(source->id);
        const auto findShader = [&](const std::string& name, const Span& use) -> ShaderPointer {
            const FileId file(project.findShader(name));
            if (!file) {
                dependencies.addUnresolved(source->id);
                return nullptr;
            }
            dependencies.add(source->id, file);
            if (std::ranges::contains(users, file) || users.size() > limits::kIncludeDepth)
                throw InputError("shader-cycle"_rule, "\"" + name + "\" leads back here through UsePass or Fallback",
                                 use);
            return loadFile({project.home(), file, true}, users);
        };
        const ShaderPointer shader = std::make_shared<Shader>(
            loadShader(source, {{project, includes}, dependencies, inLibrary, options, findShader}));
        if (users.size() == 1)
            warn(source->id, shader->notes);
        return shader;
    }

    ShaderPointer loadFile(const ShaderKey& key, const std::vector<FileId>& users = {}) {
        return remember(shaders, key, [&] {
            const project::Project& project = projectAt(key.home);
            const Path& file = key.file.path();
            dependencies.add(key.file, key.file);
            if (!graph::isGraphFile(file))
                return loadSource(readSourceFile(*host.files, file), project, key.inLibrary, users);
            const ShaderPointer shader =
                std::make_shared<Shader>(loadGraph(file, {{project, includes}, dependencies, key.inLibrary, options}));
            warn(key.file, shader->notes);
            return shader;
        });
    }
};

Compiler::Compiler(Host host, const Options& options) : state_(std::make_unique<State>(std::move(host), options)) {}

Compiler::Compiler(Host host, const Compiler& earlier, const std::set<FileId>& changed)
    : Compiler(std::move(host), earlier.state_->options) {
    state_->inherit(*earlier.state_, changed);
}

Compiler::~Compiler() = default;

const Host& Compiler::host() const {
    return state_->host;
}

const urp::PlatformFacts& Compiler::platform() const {
    return urp::factsOf(state_->options.platform);
}

Dependencies& Compiler::dependencies() const {
    return state_->dependencies;
}

const project::Project& Compiler::projectOf(const Path& path) {
    return state_->projectAt(state_->homeOf(path));
}

Surroundings Compiler::surroundingsOf(const Pass& pass) {
    return {state_->projectAt(pass.source->home), state_->includes, &state_->memos};
}

ShaderPointer Compiler::load(const Path& file) {
    return drawable(loadPartly(file));
}

ShaderPointer Compiler::loadPartly(const Path& file) {
    return state_->loadFile({state_->homeOf(file), FileId(file)});
}

ShaderPointer Compiler::loadText(std::string text, const Path& file) {
    return drawable(
        state_->loadSource(std::make_shared<SourceFile>(file, std::move(text)), projectOf(file), false, {}));
}

ShaderPointer Compiler::loadStock(const Path& file, const Path& near) {
    return drawable(state_->loadFile({projectOf(near).home(), FileId(file), true}));
}

ShaderPointer Compiler::find(const std::string& name, const Path& near) {
    const project::Project& project = projectOf(near);
    if (const Path file = project.findShader(name); !file.empty())
        return loadStock(file, near);
    // A graph's name ends with that of its file.
    for (const Path& file : project.ownFiles({".shadergraph"}))
        if (name.ends_with("/" + file.stem().string()))
            if (ShaderPointer graph = load(file); graph->name == name)
                return graph;
    constexpr std::string_view kStockGraphs = "Shader Graphs/";
    if (!name.starts_with(kStockGraphs))
        return nullptr;
    const Path stock = project.findPackage(project::kUniversalPackage)->folder / "Shaders" /
                       (name.substr(kStockGraphs.size()) + ".shadergraph");
    return files().exists(stock) ? loadStock(stock, near) : nullptr;
}

ProgramPointer Compiler::compile(const Pass& pass, const shaderlab::Keywords& variant,
                                 const spirv::Instruments& instruments) {
    if (!pass.source)
        throw InputError("unsupported"_rule, "this pass has no program; fixed-function passes are not supported",
                         pass.span);
    const State::ProgramKey key(pass.source, variant, instruments);
    return state_->remember(state_->programs, key, [&] {
        Compiled result = state_->remember(state_->compiledAhead, key, [] { return Compiled(); });
        if (!result.program)
            result = compileVariant(*this, pass, variant, instruments);
        state_->warn(pass.source->file->id, result.warnings);
        return result.program;
    });
}

void Compiler::compileAhead(const Pass& pass, const shaderlab::Keywords& variant) {
    state_->remember(state_->compiledAhead, {pass.source, variant, {}}, [&] {
        try {
            return compileVariant(*this, pass, variant, {});
        } catch (const InputError&) {
            return Compiled();
        }
    });
}

bool Compiler::hasTried(const Pass& pass, const shaderlab::Keywords& variant) const {
    const State::ProgramKey key(pass.source, variant, {});
    const std::scoped_lock lock(state_->mutex);
    return state_->programs.contains(key) || state_->compiledAhead.contains(key);
}

std::vector<Path> Compiler::filesRead() const {
    std::vector<Path> paths;
    for (const FileId file : dependencies().all())
        paths.push_back(file.path());
    return paths;
}

std::map<ShaderPointer, ShaderPointer> Compiler::reloadOutdated() {
    std::map<ShaderPointer, ShaderPointer> successors;
    for (const auto& [key, shader] : std::exchange(state_->outdatedShaders, {})) {
        try {
            successors[shader] = drawable(state_->loadFile(key));
        } catch (const InputError&) {
            successors[shader] = nullptr;
        }
    }
    return successors;
}

Diagnostics Compiler::takeWarnings() {
    const std::scoped_lock lock(state_->mutex);
    return std::exchange(state_->warnings, {}).list();
}

} // namespace shadery::compiler
