#include "compiler/load_shader.h"

#include "base/text.h"
#include "compiler/graph_source.h"
#include "compiler/platform_rules.h"
#include "lang/shaderlab/shader_file.h"
#include "urp/light_modes.h"
#include "urp/pipeline_tag.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace shadery::compiler {
namespace {

std::string tagIn(const shaderlab::Tags& tags, const std::string& name) {
    const auto found = tags.find(name);
    return found == tags.end() ? "" : found->second;
}

bool isShadowCaster(const Pass& pass) {
    return urp::isLightModeFor(pass.lightMode, urp::PassUse::Shadow);
}

bool passRunsOn(const Pass& pass, urp::Platform platform) {
    return !pass.source || pass.source->pragmas.runsOn(platform);
}

/// A SubShader that URP can use.
struct Candidate {
    const shaderlab::SubShader* definition = nullptr;
    std::vector<Pass> passes;
    Diagnostics notes;
    /// Why a part of it cannot be compiled, so that it cannot be drawn.
    std::optional<Diagnostic> refusal;

    /// URP does without the deferred pass where that cannot run.
    bool runsOn(urp::Platform platform) const {
        return std::ranges::all_of(passes, [&](const Pass& pass) {
            return passRunsOn(pass, platform) || urp::isLightModeFor(pass.lightMode, urp::PassUse::GBuffer);
        });
    }

    /// A pass that cannot run there, and without which nothing is left to see. Null if there is none.
    const Pass* vitalLossOn(urp::Platform platform) const {
        const auto runs = [&](const Pass& pass) { return passRunsOn(pass, platform); };
        const auto isColour = [](const Pass& pass) {
            return urp::isLightModeFor(pass.lightMode, urp::PassUse::Forward);
        };
        const auto colour = std::ranges::find_if(passes, isColour);
        const auto counts = [&](const Pass& pass) { return runs(pass) && (colour == passes.end() || isColour(pass)); };
        if (passes.empty() || std::ranges::any_of(passes, counts))
            return nullptr;
        return colour == passes.end() ? &passes.front() : &*colour;
    }

    void dropPassesLostOn(urp::Platform platform) {
        std::erase_if(passes, [&](const Pass& pass) {
            if (passRunsOn(pass, platform) || urp::isLightModeFor(pass.lightMode, urp::PassUse::GBuffer))
                return false;
            notes.push_back(explainRefusal(pass.source->pragmas, {}, platform, "this pass"));
            notes.back().severity = Severity::Warning;
            return true;
        });
    }
};

class ShaderLoader {
public:
    ShaderLoader(const SourcePointer& file, const LoadContext& context)
        : file_(file), context_(context), shader_{.name = file->path.stem().string(), .path = file->path} {}

    Shader loadShaderLab() {
        const shaderlab::ShaderFile parsed = shaderlab::parseShaderFile(file_);
        shader_.name = parsed.name;
        shader_.properties = parsed.properties;
        shader_.errors = parsed.errors;
        shader_.fallback = parsed.fallback;
        if (parsed.lacksCode)
            return std::move(shader_);
        std::vector<Candidate> candidates;
        Diagnostics uncheckedParts;
        for (const shaderlab::SubShader& subShader : parsed.subShaders) {
            std::optional<Candidate> candidate = consider(subShader);
            if (!candidate)
                continue;
            earlierPasses_.append_range(candidate->passes);
            if (!candidate->refusal) {
                candidates.push_back(std::move(*candidate));
                continue;
            }
            if (!refusal_) {
                refusal_ = candidate->refusal;
                isSurfaceShader_ = !subShader.surfaceCode.empty();
            }
            shader_.sparePasses.append_range(candidate->passes);
            // Beside a SubShader for URP, a surface shader is there for the built-in pipeline.
            if (subShader.surfaceCode.empty())
                uncheckedParts.emplace_back(*candidate->refusal).severity = Severity::Warning;
        }
        if (candidates.empty())
            return fromFallback(parsed);
        auto chosen = std::ranges::find_if(candidates, [&](const Candidate& each) { return each.runsOn(platform_); });
        if (chosen == candidates.end() && context_.options.holdsToPlatform) {
            chosen = std::ranges::find_if(
                candidates, [&](const Candidate& each) { return each.vitalLossOn(platform_) == nullptr; });
            if (chosen == candidates.end())
                return withoutPlatform(*candidates.front().vitalLossOn(platform_));
            chosen->dropPassesLostOn(platform_);
        }
        // A shader that is kept from the platform is still worth seeing, if it is all there is.
        if (chosen == candidates.end())
            chosen = candidates.begin();
        adopt(*chosen);
        shader_.notes.append_range(uncheckedParts);
        for (const Candidate& other : candidates)
            if (&other != &*chosen)
                shader_.sparePasses.append_range(other.passes);
        if (!parsed.fallback.empty() && std::ranges::none_of(shader_.passes, isShadowCaster))
            borrowShadowCaster(parsed.fallback);
        return std::move(shader_);
    }

    Shader loadPlainHlsl(bool isCompute) {
        const shaderlab::Language language =
            extensionOf(file_->path) == ".cginc" ? shaderlab::Language::Cg : shaderlab::Language::Hlsl;
        ProgramSource whole = sourceOf({{language, 0, file_->text.size()}}, "");
        const std::vector<shaderlab::EntryPragma> entries = std::exchange(whole.pragmas.entries, {});
        if (!isCompute)
            shader_.passes.push_back(passWith(whole, {.span = wholeFile(file_->path)}));
        for (const shaderlab::EntryPragma& entry : entries) {
            whole.pragmas.entries = {entry};
            if (isCompute && entry.stage == Stage::Compute)
                shader_.passes.push_back(passWith(whole, {.name = entry.function, .span = entry.pragma.span()}));
        }
        if (shader_.passes.empty())
            throw InputError("missing-stage"_rule, "a compute shader needs a '#pragma kernel'", file_->spanAt(0));
        return std::move(shader_);
    }

private:
    Diagnostic remark(Severity severity, RuleId rule, std::size_t offset, std::string message) const {
        return {severity, rule, std::move(message), file_->spanAt(offset, 4)};
    }

    bool meets(const std::vector<shaderlab::PackageRequirement>& requirements) const {
        return std::ranges::all_of(requirements, [&](const shaderlab::PackageRequirement& requirement) {
            const std::string_view versions = requirement.versions;
            const project::Package* package = context_.surroundings.project.findPackage(requirement.package);
            if (requirement.package == "unity" || (package != nullptr && versions.starts_with("unity=")))
                return project::isInRanges(context_.surroundings.project.unityVersion(),
                                           versions.substr(versions.find('=') + 1));
            return package != nullptr && (!package->version || project::isInRanges(*package->version, versions));
        });
    }

    /// Empty, with the reason kept, if URP cannot use the SubShader.
    std::optional<Candidate> consider(const shaderlab::SubShader& subShader) {
        const auto refuse = [&](std::size_t offset, const std::string& reason) {
            if (!refusal_)
                refusal_ = remark(Severity::Error, "unsupported"_rule, offset, reason);
            return std::nullopt;
        };
        const std::string pipeline = tagIn(subShader.tags, "renderpipeline");
        if (pipeline.starts_with("HD") || pipeline.starts_with("HighDefinition"))
            return refuse(subShader.offset, "this is an HDRP shader; Shadery supports URP");
        if (!pipeline.empty() && !urp::isMeantForUrp(pipeline))
            return refuse(subShader.offset,
                          fmt::format("this SubShader is for the pipeline \"{}\", not for URP", pipeline));
        if (!meets(subShader.requirements))
            return refuse(subShader.offset, "this SubShader's PackageRequirements are not met");
        Candidate candidate{&subShader};
        if (!subShader.surfaceCode.empty()) {
            if (!sourceOf(subShader.surfaceCode, "").pragmas.foreignKind)
                throw InputError("shaderlab-syntax"_rule, "a program must stand inside a Pass",
                                 file_->spanAt(subShader.surfaceCode.back().begin));
            candidate.refusal = remark(Severity::Error, "unsupported"_rule, subShader.offset,
                                       "this is a surface shader, which only the built-in pipeline runs");
        }
        for (const shaderlab::PassDefinition& pass : subShader.passes) {
            try {
                if (meets(pass.requirements))
                    addPass(pass, candidate);
            } catch (const InputError& error) {
                const Diagnostic& last = error.diagnostics().back();
                if (last.rule == "limit"_rule)
                    throw;
                if (last.rule == "unsupported"_rule)
                    candidate.refusal = candidate.refusal.value_or(last);
                else
                    for (const Diagnostic& each : error.diagnostics())
                        addOnce(shader_.errors, each);
            }
        }
        for (Pass& pass : candidate.passes) {
            pass.subShader = file_->spanAt(subShader.offset, std::string_view("SubShader").size());
            pass.pipelineTag = pipeline;
        }
        if (candidate.passes.empty() && !subShader.passes.empty() && !candidate.refusal && shader_.errors.empty())
            return refuse(subShader.offset, candidate.notes.empty() ? "no pass's PackageRequirements are met"
                                                                    : candidate.notes.front().message);
        return candidate;
    }

    void addPass(const shaderlab::PassDefinition& definition, Candidate& candidate) {
        if (definition.kind == shaderlab::PassKind::Use)
            return addUsedPass(definition, candidate);
        if (definition.kind == shaderlab::PassKind::Grab)
            return candidate.notes.push_back(remark(Severity::Warning, "ignored-pass"_rule, definition.offset,
                                                    "URP ignores GrabPass; use the Opaque Texture instead"));
        const std::string lightMode = tagIn(definition.tags, "lightmode");
        const Pass pass{.name = definition.name,
                        .lightMode = lightMode.empty() ? urp::kDefaultLightMode : lightMode,
                        .state = definition.state,
                        .span = file_->spanAt(definition.offset, 4)};
        if (definition.code.empty())
            return candidate.passes.push_back(pass);
        if (definition.code.back().language == shaderlab::Language::Glsl)
            throw InputError("unsupported"_rule, "this pass is written in GLSL; Shadery compiles HLSL", pass.span);
        const ProgramSource source = sourceOf(definition.code, lightMode);
        if (source.pragmas.foreignKind)
            return candidate.notes.push_back(remark(Severity::Warning, "ignored-pass"_rule, definition.offset,
                                                    "Shadery does not compile ray tracing or surface passes"));
        source.requireStages(pass.span);
        candidate.passes.push_back(passWith(source, pass));
    }

    void addUsedPass(const shaderlab::PassDefinition& use, Candidate& candidate) {
        const Span span = file_->spanAt(use.offset, 7);
        const std::size_t slash = use.name.rfind('/');
        const std::string shaderName = use.name.substr(0, slash);
        const std::string passName = use.name.substr(slash + 1);
        const bool isOwn = shaderName == shader_.name;
        const ShaderPointer other =
            isOwn ? std::make_shared<Shader>(Shader{.passes = candidate.passes, .sparePasses = earlierPasses_})
                  : context_.findShader(shaderName, span);
        // It may be one of the editor's, or of a package that is not here. Only the editor draws its picking passes.
        const bool isPicking = equalsIgnoringCase(passName, "picking") || equalsIgnoringCase(passName, "selection");
        if (!other)
            return candidate.notes.push_back(
                {isPicking ? Severity::Note : Severity::Warning, "unknown-shader"_rule,
                 fmt::format("the shader \"{}\" was not found, so this pass is left out", shaderName), span});
        std::vector<std::string> names;
        for (const std::vector<Pass>* passes : {&other->passes, &other->sparePasses}) {
            for (auto pass = passes->rbegin(); pass != passes->rend(); ++pass)
                if (equalsIgnoringCase(names.emplace_back(pass->name), passName))
                    return candidate.passes.push_back(*pass);
        }
        if (!other->errors.empty() || (isOwn && !shader_.errors.empty()))
            throw InputError(isOwn ? shader_.errors : other->errors);
        if (other->refusal)
            throw InputError({*other->refusal});
        throw InputError("unknown-pass"_rule, fmt::format("the shader \"{}\" has no pass \"{}\"", shaderName, passName),
                         span, suggestName(passName, names));
    }

    ProgramSource sourceOf(const std::vector<shaderlab::CodeBlock>& code, const std::string& lightMode) {
        ProgramSource source{.home = context_.surroundings.project.home(),
                             .file = file_,
                             .graph = context_.graph,
                             .isCg = code.back().language == shaderlab::Language::Cg,
                             .inLibrary = context_.inLibrary,
                             .halfPrecision = context_.options.halfPrecision,
                             .platform = platform_,
                             .holdsToPlatform = context_.options.holdsToPlatform,
                             .lightMode = lightMode};
        for (const shaderlab::CodeBlock& block : code) {
            auto& lexed = lexedBlocks_[block.begin];
            if (!lexed)
                lexed = std::make_shared<hlsl::LexedText>(hlsl::lex(file_, block.begin, block.end));
            source.blocks.push_back(lexed);
        }
        source.readPragmas(context_.surroundings);
        return source;
    }

    static Pass passWith(const ProgramSource& source, Pass pass) {
        pass.keywordSets = source.pragmas.keywordSets;
        pass.source = std::make_shared<ProgramSource>(source);
        return pass;
    }

    void adopt(const Candidate& candidate) {
        const std::size_t offset = candidate.definition->offset;
        shader_.passes = candidate.passes;
        shader_.notes = candidate.notes;
        // Vulkan is what Shadery draws with, asked or not. Any other platform was asked for.
        if (!candidate.runsOn(platform_))
            shader_.notes.push_back(remark(platform_ == urp::Platform::Vulkan ? Severity::Note : Severity::Warning,
                                           "excluded-renderer"_rule, offset,
                                           fmt::format("Unity would not compile this SubShader for {}; Shadery does",
                                                       urp::factsOf(platform_).name)));
        shader_.castsShadows = !equalsIgnoringCase(tagIn(candidate.definition->tags, "forcenoshadowcasting"), "true");
        const std::string queue = tagIn(candidate.definition->tags, "queue");
        if (const std::optional<int> number = shaderlab::parseQueue(queue))
            shader_.queue = *number;
        else if (!queue.empty())
            shader_.notes.push_back(remark(Severity::Warning, "unknown-queue"_rule, offset,
                                           fmt::format("\"{}\" is not a render queue, so Geometry is used", queue)));
    }

    void borrowShadowCaster(const std::string& fallbackName) {
        const Span span = wholeFile(file_->path);
        const ShaderPointer fallback = context_.findShader(fallbackName, span);
        if (!fallback || fallback->refusal)
            return shader_.notes.push_back(
                {Severity::Note, "unknown-shader"_rule,
                 fmt::format("the fallback \"{}\" {}; in Unity it may cast this shader's shadows", fallbackName,
                             fallback ? "is not supported" : "was not found"),
                 span});
        shader_.errors.append_range(fallback->errors);
        if (const auto caster = std::ranges::find_if(fallback->passes, isShadowCaster);
            caster != fallback->passes.end())
            shader_.passes.push_back(*caster);
    }

    Shader fromFallback(const shaderlab::ShaderFile& parsed) {
        // Standing in for a SubShader that Shadery cannot run would be a plausible but wrong picture.
        shader_.refusal = refusal_;
        shader_.isForAnotherPipeline = isSurfaceShader_;
        if (refusal_ || !shader_.errors.empty())
            return std::move(shader_);
        const ShaderPointer fallback = context_.findShader(parsed.fallback, file_->spanAt(0));
        if (!fallback)
            throw InputError(parsed.fallback.empty() ? "shaderlab-syntax"_rule : "unsupported"_rule,
                             "the shader has no SubShader, and no Fallback that Shadery can find", file_->spanAt(0));
        return standingIn(*fallback);
    }

    /// No SubShader runs on the platform, the first for want of `lost`.
    Shader withoutPlatform(const Pass& lost) {
        Diagnostic loss = explainRefusal(lost.source->pragmas, {}, platform_, "the shader");
        const bool hasFallback = !shader_.fallback.empty() && !shader_.fallback.contains("Error");
        const ShaderPointer fallback = hasFallback ? context_.findShader(shader_.fallback, file_->spanAt(0)) : nullptr;
        if (!fallback || fallback->refusal) {
            loss.help = "add a SubShader or a Fallback that runs there";
            shader_.refusal = loss;
            return std::move(shader_);
        }
        loss.severity = Severity::Warning;
        loss.message += fmt::format("; its Fallback \"{}\" is drawn", shader_.fallback);
        shader_.notes.push_back(loss);
        return standingIn(*fallback);
    }

    Shader standingIn(const Shader& fallback) {
        shader_.errors.append_range(fallback.errors);
        shader_.refusal = fallback.refusal;
        shader_.passes = fallback.passes;
        shader_.queue = fallback.queue;
        shader_.castsShadows = fallback.castsShadows;
        return std::move(shader_);
    }

    const SourcePointer& file_;
    const LoadContext& context_;
    const urp::Platform platform_ = context_.options.platform;
    Shader shader_;
    std::map<std::size_t, std::shared_ptr<const hlsl::LexedText>> lexedBlocks_;
    /// Of the SubShaders so far, for a UsePass that names this shader.
    std::vector<Pass> earlierPasses_;
    /// Why the first SubShader that was refused cannot be used.
    std::optional<Diagnostic> refusal_;
    bool isSurfaceShader_ = false;
};

} // namespace

Shader loadShader(const SourcePointer& file, const LoadContext& context) {
    const std::string extension = extensionOf(file->path);
    const Span span = wholeFile(file->path);
    if (extension == ".raytrace")
        throw InputError("unsupported"_rule, "Shadery does not compile ray tracing shaders", span);
    ShaderLoader loader(file, context);
    if (extension == ".compute" || extension == ".hlsl" || extension == ".cginc")
        return loader.loadPlainHlsl(extension == ".compute");
    // A syntax error would quote the file, whatever it is.
    if (extension != ".shader" && !context.graph)
        throw InputError("bad-value"_rule,
                         "this file is not a shader: its name does not end in .shader or .shadergraph", span);
    return loader.loadShaderLab();
}

Shader loadGraph(const Path& file, LoadContext context) {
    context.graph = std::make_shared<graph::GeneratedShader>(
        generateGraph(file, context.surroundings.project, context.dependencies));
    try {
        Shader shader = loadShader(std::make_shared<SourceFile>(file, context.graph->listing.text()), context);
        context.graph->blameNodes(shader.notes);
        context.graph->blameNodes(shader.errors);
        shader.notes.append_range(context.graph->notes);
        return shader;
    } catch (const InputError& error) {
        Diagnostics diagnostics = error.diagnostics();
        context.graph->blameNodes(diagnostics);
        throw InputError(diagnostics);
    }
}

} // namespace shadery::compiler
