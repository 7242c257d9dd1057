#include "compiler/platform_rules.h"

#include "base/text.h"
#include "lang/ir/intrinsics.h"
#include "urp/light_modes.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::compiler {
namespace {

bool isCubeArray(const ir::Resource& resource) {
    return resource.shape == ir::TextureShape::Cube && resource.arrayed;
}

bool isGather(const ir::LiveUse& use) {
    return use.method != nullptr && use.method->access == ir::Access::Gather;
}

class StageJudge {
public:
    StageJudge(const ir::LinkedProgram& program, const ir::LinkedStage& stage, Diagnostics& found)
        : stage_(stage), found_(found) {
        for (const ir::Resource& resource : program.reflection.resources)
            if ((resource.stages >> static_cast<int>(stage.stage) & 1) != 0)
                resources_.push_back(resource);
    }

    void holdToShaderModel4() {
        const auto isOwnGather = [&](const ir::LiveUse& use) {
            return isGather(use) && !stage_.sources->inLibrary(use.location);
        };
        if (std::ranges::none_of(resources_, isCubeArray) && std::ranges::none_of(stage_.liveUses, isOwnGather))
            return;
        for (const ir::LiveUse& use : stage_.liveUses) {
            const ir::ObjectClass* object = use.texture != nullptr ? use.texture->type->object : nullptr;
            const bool isArray =
                object != nullptr && object->dimension == ir::Dimension::Cube && object->has(ir::ObjectClass::Arrayed);
            if (isArray || isGather(use))
                report(Severity::Error, use.location, "shader-model"_rule,
                       fmt::format("{} needs a higher shader model than this pass asks for",
                                   isArray ? "a cube array" : fmt::format("'{}'", use.name)),
                       isArray ? "add '#pragma require cubearray'" : "add '#pragma target 4.5'");
        }
    }

    void limitTextures(std::size_t most) {
        std::set<const ir::Variable*> textures;
        for (const ir::LiveUse& use : stage_.liveUses)
            textures.insert(use.texture);
        textures.erase(nullptr);
        if (textures.size() > most)
            report(Severity::Warning, stage_.entry.function->location, "platform-limit"_rule,
                   fmt::format("the {} stage reads {} textures; some devices have only {}", stageName(stage_.stage),
                               textures.size(), most),
                   "sharing a sampler does not help here; pack channels together, or use a texture array");
    }

    void limitVaryings(std::size_t most) {
        // A driver may pack small values together.
        std::size_t components = 0;
        for (const ir::Slot& slot : stage_.incoming.perVertex)
            components += slot.type->leafCount;
        if (components > most * 4)
            report(
                Severity::Warning, stage_.entry.function->location, "platform-limit"_rule,
                fmt::format("{} numbers pass to the fragment stage; some devices have only {}", components, most * 4));
    }

    void refuseStorage(Severity severity) {
        for (const ir::Resource& resource : resources_)
            if (resource.kind == ir::ResourceKind::StorageBuffer || resource.kind == ir::ResourceKind::StorageTexture)
                report(
                    severity, stage_.entry.function->location, "platform-limit"_rule,
                    fmt::format("the {} stage uses '{}', but this platform has no buffers or writable textures there",
                                stageName(stage_.stage), resource.name),
                    "put the data in a texture or an array");
    }

    void refuseBufferSizes() {
        for (const ir::LiveUse& use : stage_.liveUses)
            if (use.measuresBuffer)
                report(Severity::Error, use.location, "platform-feature"_rule,
                       "a shader cannot ask a buffer for its size on this platform", "pass the count in as a uniform");
    }

    void requireExactTypes() {
        for (const ir::Input& input : stage_.entry.inputs) {
            for (const ir::Slot& slot : input.slots) {
                const auto output = std::ranges::find(stage_.incoming.perVertex, slot.port, &ir::Slot::port);
                if (!slot.port || output == stage_.incoming.perVertex.end())
                    continue;
                if (slot.type->leafCount != output->type->leafCount ||
                    ir::isFloating(slot.type->scalar) != ir::isFloating(output->type->scalar))
                    report(Severity::Error, slot.location, "varying-type"_rule,
                           fmt::format("{} is read as '{}', but written as '{}'", slot.name(), slot.type->name(),
                                       output->type->name()),
                           "give both the same type");
            }
        }
    }

private:
    void report(Severity severity, Location location, RuleId rule, std::string message, std::string help = {}) {
        Diagnostic diagnostic = describe(*stage_.sources, location, rule, std::move(message));
        diagnostic.severity = severity;
        diagnostic.help = std::move(help);
        addOnce(found_, std::move(diagnostic));
    }

    const ir::LinkedStage& stage_;
    Diagnostics& found_;
    std::vector<std::reference_wrapper<const ir::Resource>> resources_;
};

/// URP falls back to forward rendering where the deferred pass cannot run, and its own shaders count on that.
bool isDispensable(const PassPragmas& each) {
    return urp::isLightModeFor(each.pass->lightMode, urp::PassUse::GBuffer);
}

bool drawsColour(const PassPragmas& each) {
    return urp::isLightModeFor(each.pass->lightMode, urp::PassUse::Forward);
}

/// Why the pass does not run there. `subject` is what the platform loses by that.
Diagnostic explainLoss(const shaderlab::ProgramPragmas& pragmas, urp::Platform platform, std::string_view subject,
                       const shaderlab::Keywords& variant = {}) {
    if (const auto excluded = pragmas.excluded.find(platform); excluded != pragmas.excluded.end())
        return {urp::usualPlatforms().contains(platform) ? Severity::Note : Severity::Warning, "excluded-renderer"_rule,
                fmt::format("{} is left out, and so is not checked", subject), excluded->second.span()};
    const urp::Features lacking = pragmas.featuresFor(variant) & ~urp::factsOf(platform).features;
    const shaderlab::Pragma& asker = *pragmas.askerOf(lacking, variant);
    return {Severity::Warning, "platform-feature"_rule,
            fmt::format("{} cannot run, as '#pragma {}' needs features that the platform lacks: {}", subject,
                        join(asker.words, " "), join(urp::featureNames(lacking), ", ")),
            asker.span()};
}

} // namespace

Diagnostics judgeForPlatform(const Analysis& analysis, const shaderlab::ProgramPragmas& pragmas,
                             const urp::PlatformFacts& platform) {
    const bool isShaderModel4 = platform.enforcesShaderModel && pragmas.targetFor(analysis.keywords) <= 40 &&
                                (pragmas.featuresFor(analysis.keywords) & ~urp::kGeometry) == 0;
    // Unity picks this variant only where there are buffers.
    const bool isForBuffers = analysis.keywords.contains("PROCEDURAL_INSTANCING_ON");
    Diagnostics found;
    for (const ir::LinkedStage& stage : analysis.program->stages) {
        StageJudge judge(*analysis.program, stage, found);
        if (isShaderModel4)
            judge.holdToShaderModel4();
        if (platform.mostTextures > 0)
            judge.limitTextures(platform.mostTextures);
        if ((platform.features & urp::kCompute) == 0 && !isForBuffers)
            judge.refuseStorage(Severity::Warning);
        if (!platform.measuresBuffers)
            judge.refuseBufferSizes();
        if (stage.stage == Stage::Fragment && platform.mostVaryings > 0)
            judge.limitVaryings(platform.mostVaryings);
        if (stage.stage == Stage::Fragment && platform.linksExactTypes)
            judge.requireExactTypes();
    }
    return found;
}

Diagnostics holdToPlatform(const Analysis& analysis, const shaderlab::ProgramPragmas& pragmas,
                           const urp::PlatformFacts& platform) {
    if (!pragmas.runsOn(platform.platform, analysis.keywords))
        throw InputError({explainRefusal(pragmas, analysis.keywords, platform.platform, "this program")});
    Diagnostics found;
    // `check` only warns of these, since a script may keep the shader from such a device.
    if ((platform.features & urp::kCompute) == 0)
        for (const ir::LinkedStage& stage : analysis.program->stages)
            StageJudge(*analysis.program, stage, found).refuseStorage(Severity::Error);
    if (found.empty())
        found = judgeForPlatform(analysis, pragmas, platform);
    for (Diagnostic& diagnostic : found)
        diagnostic.message = fmt::format("on {}, {}", platform.name, diagnostic.message);
    if (hasErrors(found))
        throw InputError(found);
    return found;
}

Diagnostic explainRefusal(const shaderlab::ProgramPragmas& pragmas, const shaderlab::Keywords& variant,
                          urp::Platform platform, std::string_view subject) {
    const char* name = urp::factsOf(platform).name;
    if (const auto excluded = pragmas.excluded.find(platform); excluded != pragmas.excluded.end())
        return {Severity::Error, "excluded-renderer"_rule, fmt::format("on {}, {} is left out", name, subject),
                excluded->second.span()};
    Diagnostic loss = explainLoss(pragmas, platform, fmt::format("on {}, {}", name, subject), variant);
    loss.severity = Severity::Error;
    return loss;
}

Diagnostics judgeSubShaders(const Shader& shader, std::span<const PassPragmas> passes, urp::Platform platform) {
    const auto runs = [&](const PassPragmas& each) { return each.pragmas->runsOn(platform); };
    const auto areTogether = [](const PassPragmas& one, const PassPragmas& other) {
        return one.pass->subShader.begin == other.pass->subShader.begin;
    };
    std::optional<Diagnostics> ofFirstPartial;
    for (const auto subShader : passes | std::views::chunk_by(areTogether)) {
        const bool hasColour = std::ranges::any_of(subShader, drawsColour);
        if (std::ranges::none_of(subShader,
                                 [&](const auto& each) { return runs(each) && (drawsColour(each) || !hasColour); }))
            continue;
        Diagnostics lost;
        for (const PassPragmas& each : subShader)
            if (!runs(each) && !isDispensable(each) && !each.pragmas->excluded.contains(platform))
                lost.push_back(explainLoss(*each.pragmas, platform, "this pass"));
        if (lost.empty())
            return {};
        ofFirstPartial = ofFirstPartial.value_or(lost);
    }
    if (ofFirstPartial || passes.empty())
        return ofFirstPartial.value_or(Diagnostics{});

    const auto colour =
        std::ranges::find_if(passes, [&](const auto& each) { return drawsColour(each) && !runs(each); });
    Diagnostic loss = explainLoss(*(colour == passes.end() ? passes.front() : *colour).pragmas, platform, "the shader");
    // A script asks whether the device has compute shaders before it runs one.
    if (loss.rule != "platform-feature"_rule || !passes.front().pass->subShader)
        return {loss};
    if (shader.fallback.empty() || shader.fallback.contains("Error"))
        loss.severity = Severity::Error;
    else
        loss.notes.push_back({{}, fmt::format("Unity draws \"{}\" in its place", shader.fallback)});
    loss.help = "add a SubShader that does not need them; or, if you never build for this platform, list your "
                "`platforms` in shadery.yaml";
    return {loss};
}

} // namespace shadery::compiler
