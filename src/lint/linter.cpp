#include "lint/linter.h"

#include "base/limits.h"
#include "compiler/analysis.h"
#include "compiler/sources.h"
#include "lint/cached_check.h"
#include "lint/flow/observe.h"
#include "lint/rule.h"
#include "lint/shader_finds.h"
#include "lint/silence.h"
#include "lint/subject.h"
#include "project/targets.h"

#include <algorithm>
#include <ranges>

namespace shadery::lint {
namespace {

/// A project may hold a copy of Unity's own packages.
bool belongsToUnity(const project::Project& project) {
    const project::Home& home = project.home();
    const std::optional<project::Package> package = home.projectRoot.empty() || home.packageRoot.empty()
                                                        ? std::nullopt
                                                        : project::readPackage(project.files(), home.packageRoot);
    return package &&
           (package->name.starts_with("com.unity.render-pipelines.") || package->name == "com.unity.shadergraph");
}

/// Where the word `Pass` stands before the pass's program.
std::size_t offsetOf(const compiler::Pass& pass, const shaderlab::ShaderFile& file) {
    const std::size_t program = pass.source->blocks.back()->tokens.front().location.offset;
    for (const shaderlab::SubShader& subShader : file.subShaders)
        for (const shaderlab::PassDefinition& definition : subShader.passes)
            if (!definition.code.empty() && definition.code.back().begin <= program &&
                program <= definition.code.back().end)
                return definition.offset;
    return 0;
}

void listPasses(Subject& subject, const compiler::ProgramSource& source) {
    subject.isGraph = source.graph != nullptr;
    if (extensionOf(source.file->path) != ".compute")
        subject.file = shaderlab::parseShaderFile(source.file);
    for (const std::vector<compiler::Pass>* passes : {&subject.shader.passes, &subject.shader.sparePasses}) {
        for (const compiler::Pass& pass : *passes) {
            if (!pass.source)
                continue;
            PassFacts& facts = subject.passes.emplace_back();
            facts.pass = &pass;
            facts.surroundings.emplace(subject.compiler.surroundingsOf(pass));
            facts.isBorrowed = pass.source->file->path != subject.shader.path;
            facts.isSpare = passes == &subject.shader.sparePasses;
            facts.offset = facts.isBorrowed ? 0 : offsetOf(pass, subject.file);
        }
    }
}

void inspect(Subject& subject, const compiler::Analysis& variant) {
    const auto facts = std::ranges::find(subject.passes, &variant.pass, &PassFacts::pass);
    if (facts != subject.passes.end())
        observe(variant, subject.shader, *facts);
}

Diagnostics findingsOf(const Rule& rule, const Subject& subject) {
    if (rule.check == nullptr || subject.config.levelOf(rule.id) == Level::Off ||
        (subject.isGraph && !rule.appliesToGraphs))
        return {};
    Findings findings;
    rule.check(subject, findings);
    Diagnostics found = findings.take();
    for (Diagnostic& finding : found)
        finding.rule = rule.id;
    return found;
}

Diagnostics applyRules(Subject& subject, compiler::ForEach forEach) {
    for (const PassFacts& facts : subject.passes) {
        if (!facts.isBorrowed || facts.isSpare || !subject.siteOf(facts))
            continue;
        const compiler::Pass& pass = *facts.pass;
        const compiler::Analysis first =
            compiler::analyse(*facts.surroundings, pass, shaderlab::selectVariant(pass.keywordSets, {}, {}));
        if (first.program)
            inspect(subject, first);
    }
    std::vector<Diagnostics> byRule(allRules().size());
    forEach(byRule.size(), [&](std::size_t index) { byRule[index] = findingsOf(*allRules()[index], subject); });
    Diagnostics all(std::from_range, byRule | std::views::join);
    for (const PassFacts& pass : subject.passes)
        if (!pass.isComplete && !pass.isBorrowed)
            all.push_back({Severity::Warning, "lint-incomplete"_rule,
                           "this pass is too long to analyse completely, so the lint rules may miss mistakes in it",
                           pass.pass->span});
    if (subject.isGraph)
        subject.passes.front().pass->source->graph->blameNodes(all);
    std::ranges::stable_sort(all, {},
                             [](const Diagnostic& each) { return std::pair(each.span.file(), each.span.line()); });
    return all;
}

/// Nothing else is read of a shader's `.meta`, but with a conflict in it Unity loses the links to the shader.
void checkMetaOf(const FileSystem& files, const Path& file, compiler::CheckResult& result) {
    try {
        if (const Path meta = project::metaFileOf(files, file); files.exists(meta))
            readTextFile(files, meta, limits::kSourceBytes);
    } catch (const InputError& error) {
        result.diagnostics.append_range(error.diagnostics());
        result.status = compiler::Status::Error;
    }
}

void applyLevels(const FileSystem& files, Diagnostics& diagnostics, const Config& config, const Path& file) {
    Silencers silencers(files);
    std::erase_if(diagnostics, [&](const Diagnostic& each) {
        return each.severity == Severity::Warning &&
               (config.levelOf(each.rule) == Level::Off || config.excludes(file) ||
                config.excludes(each.span.file().path()) || silencers.silence(each, FileId(file)));
    });
    for (Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Warning && config.levelOf(diagnostic.rule) == Level::Error)
            diagnostic.severity = Severity::Error;
}

} // namespace

Linter::Linter(compiler::Compiler& compiler, Path configFile)
    : compiler_(compiler), materials_(compiler), configFile_(std::move(configFile)) {}

Linter::~Linter() = default;

const Config& Linter::configFor(const Path& path) {
    const Path folder = project::folderAt(compiler_.files(), path);
    const Path& file = configFiles_.get(folder.string(), [&] {
        return configFile_.empty() ? project::findConfig(compiler_.files(), folder) : configFile_;
    });
    const std::scoped_lock lock(mutex_);
    if (const auto known = configs_.find(file); known != configs_.end())
        return known->second;
    return configs_.emplace(file, file.empty() ? Config{} : readConfig(compiler_.files(), file)).first->second;
}

const ProjectFacts& Linter::factsOf(const project::Project& project) {
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<ProjectFacts>& facts = projects_[&project];
    if (!facts)
        facts = std::make_unique<ProjectFacts>(project);
    return *facts;
}

urp::Platforms Linter::platformsFor(const Path& file, const urp::Platforms& named) {
    const urp::Platforms& chosen = named.empty() ? configFor(file).platforms : named;
    const project::Project& project = compiler_.projectOf(file);
    urp::Platforms platforms = chosen.empty() ? project.platforms() : chosen;
    // An older Unity has no such platform. Whoever names only that one is told so by the library.
    if (project.unityVersion() < project::Version{2023, 2, 0} && platforms.size() > 1)
        platforms.erase(urp::Platform::WebGpu);
    return platforms;
}

compiler::CheckResult Linter::check(const Path& file, compiler::CheckOptions options) {
    options.platforms = platformsFor(file, options.platforms);
    const Config& config = configFor(file);
    const ProjectFacts& facts = factsOf(compiler_.projectOf(file));
    std::optional<compiler::CheckResult> result;
    if (extensionOf(file) == ".mat") {
        result = materials_.check(file, std::move(options));
        // Without URP, a shader for the Built-in Render Pipeline is the right one.
        std::erase_if(result->diagnostics, [&](const Diagnostic& each) {
            return each.rule == "not-drawn"_rule && facts.urpLevels().empty();
        });
    } else {
        const CachedCheck cached(compiler_, file, options, config, facts);
        result = cached.find();
        if (!result)
            cached.store(result.emplace(findAll(file, std::move(options), config)));
    }
    checkMetaOf(compiler_.files(), file, *result);
    result->isWhole = result->status == compiler::Status::Ok &&
                      !std::ranges::contains(result->diagnostics, "lint-incomplete"_rule, &Diagnostic::rule);
    applyLevels(compiler_.files(), result->diagnostics, config, file);
    return *result;
}

Diagnostics Linter::checkProjects(std::span<const Path> paths) {
    std::vector<Path> folders;
    for (const Path& path : paths)
        if (compiler_.files().isFolder(path))
            folders.push_back(absolutePath(path));
    Diagnostics all;
    for (const auto& [project, facts] : projects_) {
        Diagnostics found = facts->settings().warnings;
        if (!paths.empty())
            found.append_range(project->sharedGuidsAmong(paths));
        const Path& root = project->home().root();
        if (configFor(root).levelOf("shader-not-in-build"_rule) != Level::Off)
            found.append_range(shadersLeftOutOfBuild(*project, *facts, folders));
        applyLevels(compiler_.files(), found, configFor(root), root);
        all.append_range(found);
    }
    sortByPlace(all);
    return all;
}

compiler::CheckResult Linter::findAll(const Path& file, compiler::CheckOptions options, const Config& config) {
    const std::string extension = extensionOf(file);
    const bool hasAllKeywords = options.coverage != compiler::Coverage::First;
    std::optional<Subject> subject;
    std::once_flag hasSubject;
    if ((extension == ".shader" || extension == ".shadergraph" || extension == ".compute") && !config.excludes(file)) {
        options.inspect = [&](const compiler::Analysis& variant) {
            // The compiler has loaded the shader by now, and keeps it.
            std::call_once(hasSubject, [&] {
                subject.emplace(*compiler_.loadPartly(file), compiler_, factsOf(variant.surroundings.project), config,
                                hasAllKeywords);
                listPasses(*subject, *variant.pass.source);
            });
            inspect(*subject, variant);
        };
    }
    compiler::CheckResult result = compiler::checkFile(compiler_, file, options);
    if (subject && result.status == compiler::Status::Ok && !belongsToUnity(compiler_.projectOf(file))) {
        // Rules know nothing of a pass that is only for other platforms.
        for (PassFacts& each : std::exchange(subject->passes, {}))
            if (each.isBorrowed || !each.fingerprints.empty())
                subject->passes.push_back(std::move(each));
        DiagnosticSet all;
        all.addAll(result.diagnostics);
        all.addAll(applyRules(*subject, options.forEach));
        result.diagnostics = all.list();
    }
    return result;
}

} // namespace shadery::lint
