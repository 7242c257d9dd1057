#include "pipeline/forward/deferred.h"

#include "base/text.h"
#include "pipeline/drawing/shadings.h"
#include "pipeline/light_clusters.h"
#include "urp/keywords.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::pipeline {
namespace {

/// The pass that stands in for the G-buffer's. The deferred renderer itself never draws it for an opaque object.
constexpr std::string_view kStandInMode = "UniversalForward";
constexpr std::string_view kForwardOnlyMode = "UniversalForwardOnly";

bool hasPassTagged(const compiler::Shader& shader, std::string_view tag) {
    return std::ranges::any_of(shader.passes,
                               [&](const compiler::Pass& pass) { return equalsIgnoringCase(pass.lightMode, tag); });
}

bool hasPassUsedFor(const compiler::Shader& shader, urp::PassUse use) {
    return std::ranges::any_of(shader.passes,
                               [&](const compiler::Pass& pass) { return urp::isLightModeFor(pass.lightMode, use); });
}

/// Graphs and URP's lit particles have the pass in Unity, though not in the bundled library.
bool fillsGBuffer(const compiler::Shader& shader) {
    return hasPassUsedFor(shader, urp::PassUse::GBuffer) || shader.path.extension() == ".shadergraph" ||
           shader.name.starts_with("Universal Render Pipeline/Particles/");
}

/// A shader with no colour pass at all counts too, so that it gets the usual note.
bool goesToForwardOnlyPass(const compiler::Shader& shader) {
    return !hasPassTagged(shader, kStandInMode) || hasPassTagged(shader, kForwardOnlyMode) ||
           hasPassTagged(shader, urp::kDefaultLightMode) || hasPassUsedFor(shader, urp::PassUse::LegacyForward) ||
           hasPassUsedFor(shader, urp::PassUse::BuiltIn);
}

void reportDeferredShader(Context& context, const compiler::Shader& shader) {
    if (!showsWhenDeferred(shader))
        context.note("pipeline-setting"_rule,
                     fmt::format("shader '{}' has no UniversalGBuffer or UniversalForwardOnly pass, so the Deferred "
                                 "renderer does not show it",
                                 shader.name),
                     wholeFile(shader.path));
    else if (fillsGBuffer(shader) && hasPassTagged(shader, kStandInMode))
        context.warn("approximated"_rule,
                     "the Deferred path has no G-buffer here: each UniversalForward pass is drawn in place of its "
                     "shader's UniversalGBuffer pass, with all lights");
    else if (hasPassUsedFor(shader, urp::PassUse::GBuffer) && !hasPassUsedFor(shader, urp::PassUse::Forward))
        context.omit("g-buffer-pass", shader.name);
}

} // namespace

urp::Settings settingsUnderPath(Context& context, urp::Settings settings) {
    const urp::PlatformFacts& platform = context.platform;
    if (platform.isOpenGl && urp::isDeferred(settings.path)) {
        context.note("pipeline-setting"_rule, "URP has no Deferred path on OpenGL, and draws with Forward there");
        settings.path = isClustered(settings.path) ? urp::RenderingMode::ForwardPlus : urp::RenderingMode::Forward;
    }
    settings.depthPriming = settings.depthPriming && !platform.isWeb();
    if (platform.isPhone && settings.harmonics == urp::HarmonicsMode::Auto)
        settings.harmonics = urp::HarmonicsMode::PerVertex;
    if (isClustered(settings.path) && isUnityBefore(context, {2022, 2, 0})) {
        context.warn("pipeline-setting"_rule,
                     "URP has light clusters only from Unity 2022.2, so the scene is drawn without them");
        settings.path = urp::isDeferred(settings.path) ? urp::RenderingMode::Deferred : urp::RenderingMode::Forward;
    }
    if (urp::isDeferred(settings.path)) {
        settings.depthTexture = true;
        settings.depthPriming = false;
        settings.msaa = 1;
        settings.additionalLights = urp::AdditionalLights::PerPixel;
    }
    return settings;
}

bool showsWhenDeferred(const compiler::Shader& shader) {
    return fillsGBuffer(shader) || goesToForwardOnlyPass(shader);
}

bool isLitByGBuffer(const scene::Renderer& object) {
    return std::ranges::all_of(object.materials, [](const scene::MaterialPointer& material) {
        return material && material->shader && urp::kOpaqueQueues.contains(queueOf(material)) &&
               fillsGBuffer(*material->shader) && !hasPassTagged(*material->shader, kForwardOnlyMode);
    });
}

DrawFilter drawGBufferObjects(RasterPass& pass, DrawFilter opaques) {
    CameraContext& camera = pass.camera;
    std::set<const compiler::Shader*> seen;
    for (const Renderer* renderer : camera.visible)
        for (const scene::MaterialPointer& material : renderer->object->materials)
            if (material && material->shader && opaques.queues.contains(queueOf(material)) &&
                seen.insert(material->shader.get()).second)
                reportDeferredShader(camera.context, *material->shader);

    DrawFilter standIns = opaques;
    standIns.lightModes = {kStandInMode};
    standIns.showsErrors = false;
    standIns.accepts = fillsGBuffer;
    // A forward pass without the clusters' keyword still gets as many of its object's lights as a list can hold.
    const shaderlab::Keywords keywords = pass.globals.keywords;
    enableClusterLoop(camera.context, pass.globals);
    if (!camera.lights.additional.empty()) {
        pass.globals.keywords.insert(urp::keyword::kAdditionalLights);
        pass.globals.uniforms["_AdditionalLightsCount"] = {urp::kMostLightsPerObject};
    }
    pass.drawRenderers(camera.view, camera.visible, standIns);
    pass.globals.keywords = keywords;
    pass.globals.uniforms.erase("_AdditionalLightsCount");

    opaques.lightModes = {kForwardOnlyMode, urp::kDefaultLightMode};
    opaques.lightModes.append_range(urp::lightModesFor({urp::PassUse::LegacyForward}));
    opaques.accepts = goesToForwardOnlyPass;
    return opaques;
}

} // namespace shadery::pipeline
