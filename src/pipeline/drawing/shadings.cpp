#include "pipeline/drawing/shadings.h"

#include "base/text.h"
#include "compiler/sources.h"
#include "pipeline/drawing/resolve_state.h"
#include "pipeline/stereo.h"
#include "urp/keywords.h"
#include "urp/light_modes.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::pipeline {
namespace {

bool isBuiltInPipelinePass(const compiler::Pass& pass) {
    return urp::isLightModeFor(pass.lightMode, urp::PassUse::BuiltIn);
}

ChosenPass errorPass(Context& context, const frame::DrawState& state = {}) {
    const scene::MaterialPointer material = context.stock.material(Stock::kErrorShader);
    return {material, &material->shader->passes.front(), state};
}

/// If it does not, the errors become the frame's.
bool compiles(const DrawScope& scope, const scene::Material& material, const compiler::Pass& pass) {
    Context& context = scope.context;
    try {
        context.compiler.compile(pass, variantFor(context, material, pass, scope.globals.enabledKeywords()));
        return true;
    } catch (const InputError& error) {
        for (const Diagnostic& diagnostic : error.diagnostics())
            addOnce(context.frame.notes, diagnostic);
        return false;
    }
}

ChosenPass choosePass(const DrawScope& scope, const scene::MaterialPointer& material, const compiler::Pass& pass) {
    Context& context = scope.context;
    if (pass.source && material->magentaIfBroken && !compiles(scope, *material, pass))
        return errorPass(context);
    const frame::DrawState state = resolveState(scope, *material, pass);
    if (pass.source)
        return {material, &pass, state};
    // A pass that only writes depth or stencil needs no program of its own.
    if (state.targets[0].mask != 0)
        context.warn(
            "not-drawn"_rule,
            fmt::format("shader '{}' has a fixed-function pass, which is drawn magenta", material->shader->name),
            pass.span);
    return errorPass(context, state);
}

bool isDisabled(const scene::Material& material, std::string_view tag) {
    return std::ranges::any_of(material.disabledPasses,
                               [&](const std::string& disabled) { return equalsIgnoringCase(disabled, tag); });
}

bool isDecalPass(const compiler::Pass& pass) {
    return urp::isLightModeFor(pass.lightMode, urp::PassUse::Decal);
}

/// One note for each shader, which names the first few of its materials.
void noteBuiltInPipeline(Context& context, const scene::Material& material, const compiler::Pass& pass) {
    constexpr std::size_t kMostMaterials = 5;
    // A place in the library's stand-in for one of Unity's shaders is nothing that the user can mend.
    const bool isOwn = !isWithin(pass.span.file().path(), context.compiler.host().library);
    const Diagnostic note{
        .severity = Severity::Note,
        .rule = "not-drawn"_rule,
        .message =
            fmt::format("shader '{}' is for the Built-in Render Pipeline, so URP draws it pink", material.shader->name),
        .span = isOwn ? pass.span : Span()};
    addOnce(context.frame.notes, note);
    std::vector<RelatedNote>& users = std::ranges::find(context.frame.notes, note.message, &Diagnostic::message)->notes;
    const std::string user = fmt::format("the material '{}' uses it", material.name);
    if (users.size() <= kMostMaterials && !std::ranges::contains(users, user, &RelatedNote::message))
        users.push_back({{}, users.size() < kMostMaterials ? user : "so do others, which `shadery check` lists"});
}

std::vector<ChosenPass> withoutColorPass(const DrawScope& scope, const scene::Material& material) {
    Context& context = scope.context;
    const compiler::Shader& shader = *material.shader;
    if (std::ranges::any_of(shader.passes, isDecalPass)) {
        if (scope.globals.findTexture("_DBufferTexture0") == nullptr ||
            scope.globals.enabledKeywords().contains("_DECAL_LAYERS"))
            context.note("pipeline-setting"_rule,
                         fmt::format("shader '{}' is a decal, which URP draws on a mesh only if the Decal feature has "
                                     "a DBuffer and no decal layers",
                                     shader.name),
                         wholeFile(shader.path));
        return {};
    }
    if (const auto pass = std::ranges::find_if(shader.passes, isBuiltInPipelinePass); pass != shader.passes.end()) {
        noteBuiltInPipeline(context, material, *pass);
        return {errorPass(context)};
    }
    context.note("not-drawn"_rule,
                 fmt::format("shader '{}' has no pass whose LightMode is UniversalForward, "
                             "UniversalForwardOnly or SRPDefaultUnlit, so URP does not show it",
                             shader.name),
                 shader.passes.empty() ? wholeFile(shader.path) : shader.passes.front().span);
    return {};
}

/// URP's editor draws magenta over any object that has a pass for the built-in pipeline, whatever else it has.
bool getsErrorOverlay(const DrawScope& scope, const scene::Material& material) {
    if (scope.role != frame::Role::Opaques && scope.role != frame::Role::Transparents)
        return false;
    const std::vector<const compiler::Pass*> passes = passesWith(material, urp::lightModesFor({urp::PassUse::BuiltIn}));
    if (!passes.empty())
        scope.context.note("not-drawn"_rule,
                           fmt::format("shader '{}' has a {} pass, which is for the built-in pipeline, so Unity's "
                                       "editor and development builds draw magenta over it",
                                       material.shader->name, passes.front()->lightMode),
                           passes.front()->span);
    return !passes.empty();
}

/// Notes each pass that an earlier one with its tag hides. Returns whether the shader has any of the tags.
bool noteHiddenPasses(Context& context, const compiler::Shader& shader, const urp::LightModes& lightModes) {
    bool hasAny = false;
    for (const std::string_view tag : lightModes) {
        bool isFirst = true;
        for (const compiler::Pass& pass : shader.passes) {
            if (!equalsIgnoringCase(pass.lightMode, tag))
                continue;
            if (!isFirst)
                context.note("not-drawn"_rule,
                             fmt::format("URP draws only the first {} pass of shader '{}'", tag, shader.name),
                             pass.span);
            isFirst = false;
            hasAny = true;
        }
    }
    return hasAny;
}

scene::MaterialPointer withOtherShader(const DrawScope& scope, const scene::Material& material,
                                       const compiler::ShaderPointer& shader) {
    auto other = std::make_shared<scene::Material>(material);
    other->shader = shader;
    if (scope.globals.values != nullptr)
        for (const auto& [name, value] : *scope.globals.values)
            other->values[name] = value;
    // Unity's material holds its own shader's defaults as values.
    for (const shaderlab::Property& property : material.shader->properties)
        if (!property.isTexture())
            other->values.try_emplace(property.name,
                                      Numbers(property.defaultValue.begin(), property.defaultValue.end()));
    return other;
}

std::vector<ChosenPass> overridingPasses(const DrawScope& scope, const scene::Material& own, const DrawFilter& filter) {
    const scene::MaterialPointer other =
        filter.overrideMaterial ? filter.overrideMaterial : withOtherShader(scope, own, filter.overrideShader);
    if (filter.overridePass)
        return {choosePass(scope, other, other->shader->passes.at(*filter.overridePass))};
    std::vector<ChosenPass> chosen;
    for (const compiler::Pass& pass : other->shader->passes)
        chosen.push_back(choosePass(scope, other, pass));
    return chosen;
}

std::vector<ChosenPass> matchingPasses(const DrawScope& scope, const scene::MaterialPointer& material,
                                       const DrawFilter& filter) {
    if (!material || !material->shader) {
        if (!filter.showsErrors)
            return {};
        scope.context.note("not-drawn"_rule, "an object has no material or no shader, and is drawn magenta");
        return {errorPass(scope.context)};
    }
    if (filter.accepts != nullptr && !filter.accepts(*material->shader))
        return {};
    if (filter.passIndex)
        return {choosePass(scope, material, material->shader->passes.at(*filter.passIndex))};
    if (filter.showsErrors && !noteHiddenPasses(scope.context, *material->shader, filter.lightModes))
        return withoutColorPass(scope, *material);
    const std::vector<const compiler::Pass*> passes = passesWith(*material, filter.lightModes);
    if ((filter.overrideMaterial || filter.overrideShader) && !passes.empty())
        return overridingPasses(scope, *material, filter);
    std::vector<ChosenPass> chosen;
    for (const compiler::Pass* pass : passes)
        chosen.push_back(choosePass(scope, material, *pass));
    if (filter.showsErrors && getsErrorOverlay(scope, *material))
        chosen.push_back(errorPass(scope.context));
    return chosen;
}

/// Enabled `dynamic_branch` keywords make no variant.
void addBranchKeywords(frame::Shading& shading, const shaderlab::Keywords& material,
                       const shaderlab::Keywords& global) {
    for (const shaderlab::KeywordSet& set : shading.pass->keywordSets)
        if (set.kind == shaderlab::KeywordKind::DynamicBranch)
            for (const std::string& keyword : set.entries)
                if (material.contains(keyword) || (!set.local && global.contains(keyword)))
                    shading.keywords.insert(keyword);
}

} // namespace

std::vector<const compiler::Pass*> passesWith(const scene::Material& material, const urp::LightModes& lightModes) {
    const std::vector<compiler::Pass>& all = material.shader->passes;
    std::vector<const compiler::Pass*> passes;
    for (const std::string_view tag : lightModes) {
        const auto first = std::ranges::find_if(
            all, [&](const compiler::Pass& pass) { return equalsIgnoringCase(pass.lightMode, tag); });
        if (first != all.end() && !isDisabled(material, tag))
            passes.push_back(&*first);
    }
    return passes;
}

shaderlab::Keywords variantFor(const Context& context, const scene::Material& material, const compiler::Pass& pass,
                               const shaderlab::Keywords& global) {
    shaderlab::Keywords variant = shaderlab::selectVariant(pass.keywordSets, material.keywords, global);
    if (context.scene.pipeline.gammaSpace)
        variant.insert(shaderlab::kGammaKeyword);
    // Unity gives every pass this variant, without a pragma.
    if (global.contains(kStereoKeyword) && pass.source && !pass.source->pragmas.skipped.contains(kStereoKeyword))
        variant.insert(kStereoKeyword);
    return variant;
}

std::vector<ChosenPass> choosePasses(const DrawScope& scope, const scene::MaterialPointer& material,
                                     const DrawFilter& filter) {
    std::vector<ChosenPass> chosen = matchingPasses(scope, material, filter);
    for (ChosenPass& each : chosen)
        applyOverride(each.state, filter.state);
    return chosen;
}

int queueOf(const scene::MaterialPointer& material) {
    return material && material->shader ? material->queue.value_or(material->shader->queue) : urp::kGeometryQueue;
}

bool hasInstancedVariant(const compiler::Pass& pass) {
    return std::ranges::any_of(pass.keywordSets, [](const shaderlab::KeywordSet& set) {
        return std::ranges::contains(set.entries, urp::keyword::kInstancing);
    });
}

frame::Shading makeShading(const DrawScope& scope, const ChosenPass& chosen, bool instanced) {
    Context& context = scope.context;
    const scene::Material& material = *chosen.material;
    shaderlab::Keywords global = scope.globals.enabledKeywords();
    if (instanced)
        global.insert(urp::keyword::kInstancing);
    if (chosen.isProcedural)
        global.insert("PROCEDURAL_INSTANCING_ON");
    frame::Shading shading{.material = chosen.material,
                           .shader = material.shader,
                           .pass = chosen.pass,
                           .keywords = variantFor(context, material, *chosen.pass, global),
                           .state = chosen.state,
                           .queue = queueOf(chosen.material)};
    shading.program = context.compiler.compile(*chosen.pass, shading.keywords);
    addBranchKeywords(shading, material.keywords, global);
    if (shading.program->colorTargets >> scope.colorTargets != 0) {
        const std::string kept =
            scope.colorTargets == 1 ? "SV_Target0 is" : fmt::format("the first {} are", scope.colorTargets);
        context.note("not-drawn"_rule,
                     fmt::format("shader '{}' writes several targets, and only {} kept", material.shader->name, kept),
                     chosen.pass->span);
    }
    return shading;
}

} // namespace shadery::pipeline
