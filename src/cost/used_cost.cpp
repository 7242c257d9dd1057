#include "cost/used_cost.h"

#include "base/text.h"
#include "compiler/cached_result.h"
#include "compiler/material_shader.h"
#include "diagnostics/record.h"
#include "lang/spirv/cost.h"
#include "urp/light_modes.h"
#include "urp/queues.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cost {

inline auto fieldsOf(Counts& counts) {
    auto& [alu, transcendental, textureSamples, branches, loops] = counts;
    return std::tie(alu, transcendental, textureSamples, branches, loops);
}

inline auto fieldsOf(Cost& cost) {
    auto& [fragment, vertex, losesEarlyDepth] = cost;
    return std::tie(fragment, vertex, losesEarlyDepth);
}

namespace {

using Passes = std::vector<const compiler::Pass*>;

/// The first pass with each tag, unless the material has turned it off.
Passes passesTagged(const compiler::Shader& shader, const project::MaterialAsset& material,
                    const urp::LightModes& lightModes) {
    Passes passes;
    for (const std::string_view tag : lightModes) {
        const auto isTag = [&](const std::string& each) { return equalsIgnoringCase(each, tag); };
        const auto first = std::ranges::find_if(shader.passes, isTag, &compiler::Pass::lightMode);
        if (first != shader.passes.end() && first->source && std::ranges::none_of(material.disabledPasses, isTag))
            passes.push_back(&*first);
    }
    return passes;
}

/// The sets of tags that may give an object's colour. The first that a shader has counts.
std::vector<urp::LightModes> colorModesOf(const PipelineKeywords& pipeline, bool isOpaque) {
    std::vector<urp::LightModes> modes;
    if (!pipeline.isUniversal)
        modes.push_back({urp::kDefaultLightMode, "Universal2D"});
    // Unity's graphs have a G-buffer pass where ours have none, so the forward pass stands in as it does in a picture.
    if (isOpaque && urp::isDeferred(pipeline.path))
        modes.push_back({"UniversalGBuffer", "UniversalForwardOnly", urp::kDefaultLightMode});
    modes.push_back(urp::lightModesFor({urp::PassUse::Forward}));
    if (pipeline.hasDBuffer)
        modes.push_back({"DBufferProjector", "DecalProjectorForwardEmissive"});
    modes.push_back({"DecalScreenSpaceProjector"});
    return modes;
}

Passes drawnPasses(const compiler::Shader& shader, const project::MaterialAsset& material,
                   const PipelineKeywords& pipeline, bool isOpaque) {
    const std::vector<urp::LightModes> modes = colorModesOf(pipeline, isOpaque);
    for (const urp::LightModes& lightModes : modes)
        if (Passes passes = passesTagged(shader, material, lightModes); !passes.empty())
            return passes;
    const bool isDisabled = std::ranges::any_of(
        modes, [&](const urp::LightModes& lightModes) { return !passesTagged(shader, {}, lightModes).empty(); });
    throw InputError("not-drawn"_rule,
                     isDisabled
                         ? fmt::format("the material turns off each pass of '{}' that the camera draws", shader.name)
                         : fmt::format("shader '{}' has no pass that URP's camera draws", shader.name),
                     wholeFile(shader.path));
}

/// All of them for no name.
Passes namedPasses(const compiler::Shader& shader, const std::string& name) {
    Passes passes;
    for (const compiler::Pass& pass : shader.passes)
        if (pass.source && (name.empty() || equalsIgnoringCase(pass.name, name)))
            passes.push_back(&pass);
    if (passes.empty())
        throw InputError("not-drawn"_rule, fmt::format("shader '{}' has no pass '{}'", shader.name, name),
                         wholeFile(shader.path));
    return passes;
}

bool isInLibrary(const compiler::Compiler& compiler, const Path& file) {
    const Path& library = compiler.host().library;
    return std::ranges::mismatch(library, file).in1 == library.end();
}

} // namespace

Counts& Counts::operator+=(const Counts& other) {
    alu += other.alu;
    transcendental += other.transcendental;
    textureSamples += other.textureSamples;
    branches += other.branches;
    loops += other.loops;
    return *this;
}

Counts Cost::total() const {
    Counts sum = fragment;
    sum += vertex;
    return sum;
}

Cost& Cost::operator+=(const Cost& other) {
    fragment += other.fragment;
    vertex += other.vertex;
    losesEarlyDepth |= other.losesEarlyDepth;
    return *this;
}

shaderlab::Keywords keywordsOfNewMaterial(const compiler::Shader& shader) {
    shaderlab::Keywords keywords;
    for (const shaderlab::Property& property : shader.properties)
        for (const auto& [keyword, isOn] : property.keywordsFor(property.defaultValue[0]))
            if (isOn)
                keywords.insert(keyword);
    return keywords;
}

std::string keywordIn(const std::string& change) {
    return change.substr(change.starts_with('-') ? 1 : 0);
}

void changeKeyword(const compiler::Shader& shader, const std::string& change, shaderlab::Keywords& keywords) {
    if (change.starts_with('-'))
        keywords.erase(keywordIn(change));
    else
        shader.enableKeyword(keywords, change);
}

UsedVariant findUsedVariant(compiler::Compiler& compiler, const Path& file, const PipelineKeywords& pipeline,
                            const VariantChoice& choice) {
    UsedVariant used;
    project::MaterialAsset material;
    if (extensionOf(file) == ".mat") {
        material = project::readMaterial(compiler.projectOf(file), project::UnityFile(compiler.files(), file));
        used.shader = compiler::loadShaderOf(compiler, material, file);
    } else {
        used.shader = compiler.load(file);
        material.keywords = keywordsOfNewMaterial(*used.shader);
    }
    const compiler::Shader& shader = *used.shader;
    used.isBundled = isInLibrary(compiler, shader.path);
    used.materialKeywords = material.keywords;

    const bool isOpaque = urp::kOpaqueQueues.contains(material.queue.value_or(shader.queue));
    shaderlab::Keywords global = isOpaque ? pipeline.opaque : pipeline.transparent;
    for (const std::string& change : choice.keywords) {
        changeKeyword(shader, change, material.keywords);
        changeKeyword(shader, change, global);
    }
    const bool isNamed = !choice.pass.empty() || extensionOf(file) == ".compute";
    for (const compiler::Pass* pass :
         isNamed ? namedPasses(shader, choice.pass) : drawnPasses(shader, material, pipeline, isOpaque)) {
        used.passes.push_back({pass, shaderlab::selectVariant(pass->keywordSets, material.keywords, global)});
        if (pipeline.gammaSpace)
            used.passes.back().keywords.insert(shaderlab::kGammaKeyword);
    }
    return used;
}

Cost measure(compiler::Compiler& compiler, const PassVariant& variant) {
    const compiler::CachedResult cached(
        compiler, {variant.pass}, "cost " + join(std::vector(variant.keywords.begin(), variant.keywords.end()), " "));
    Cost cost;
    if (const std::optional<std::string> bytes = cached.find()) {
        Record::unpack(*bytes, cost);
        return cost;
    }
    const compiler::ProgramPointer program = compiler.compile(*variant.pass, variant.keywords, {.forCounting = true});
    for (const spirv::StageCode& code : program->stages) {
        const spirv::StageCost stage = spirv::measureCost(*program, code);
        const bool isLast = code.stage == Stage::Fragment || code.stage == Stage::Compute;
        (isLast ? cost.fragment : cost.vertex) +=
            Counts{stage.arithmetic, stage.transcendental, stage.textureSamples(), stage.branches, stage.loops};
        cost.losesEarlyDepth |= code.stage == Stage::Fragment && !stage.lateDepthCause.empty();
    }
    cached.store(Record::pack(cost));
    return cost;
}

Cost usedCostOf(compiler::Compiler& compiler, const Path& file, const PipelineKeywords& pipeline,
                const VariantChoice& choice) {
    const UsedVariant used = findUsedVariant(compiler, file, pipeline, choice);
    Cost cost;
    for (const PassVariant& variant : used.passes)
        cost += measure(compiler, variant);
    return cost;
}

} // namespace shadery::cost
