#include "pipeline/lights.h"

#include "pipeline/baked_light.h"
#include "pipeline/camera_context.h"
#include "pipeline/forward/deferred.h"
#include "pipeline/light_clusters.h"
#include "urp/keywords.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>

namespace shadery::pipeline {
namespace {

bool isDirectional(const scene::Light& light) {
    return light.type == scene::LightType::Directional;
}

std::size_t lightsPerObject(const CameraContext& camera) {
    return std::clamp<std::size_t>(std::max(camera.settings.lightsPerObject, 0), 0, LightList().indices.size());
}

Lights chooseLights(CameraContext& camera) {
    const CullingResults& culled = camera.culled;
    Lights lights{.main = culled.mainLight};
    for (const scene::Light& light : culled.lights)
        if (&light != lights.main)
            lights.additional.push_back(&light);

    if (camera.settings.additionalLights == urp::AdditionalLights::Off && !lights.additional.empty()) {
        camera.context.note("pipeline-setting"_rule,
                            "the pipeline's `additional_lights` is off, so only the main light shines");
        lights.additional.clear();
    }
    std::ranges::stable_sort(lights.additional, {}, [&](const scene::Light* light) {
        return std::pair(!isDirectional(*light), isDirectional(*light) ? 0 : camera.view.distanceTo(light->toWorld[3]));
    });
    // Under Forward+ the main light counts towards the limit.
    const std::size_t most =
        camera.context.platform.mostLights - (isClustered(camera.settings.path) && lights.main != nullptr ? 1 : 0);
    if (lights.additional.size() > most) {
        camera.context.note("not-drawn"_rule,
                            fmt::format("{} additional lights are in view, and URP uses the nearest {}",
                                        lights.additional.size(), most));
        lights.additional.resize(most);
    }
    return lights;
}

/// xy shape the fade with distance, and zw the fade across a spot's cone.
glm::vec4 attenuationOf(const scene::Light& light) {
    if (isDirectional(light))
        return {0, 1, 0, 1};
    const glm::vec2 distance(1 / std::max(light.range * light.range, 1e-4F), 1 / 0.36F);
    if (light.type == scene::LightType::Point)
        return {distance, 0, 1};
    const float outer = std::cos(glm::radians(light.spotAngle) / 2);
    const float scale = 1 / std::max(std::cos(glm::radians(light.innerSpotAngle) / 2) - outer, 0.001F);
    return {distance, scale, -outer * scale};
}

/// From URP 15 on, the masks are zero unless the pipeline heeds them.
bool passesLayerMasks(const CameraContext& camera) {
    return camera.settings.renderingLayers || isUnityBefore(camera.context, {2023, 0, 0});
}

void setMainLight(CameraContext& camera, const scene::Light* light) {
    auto& uniforms = camera.globals.uniforms;
    uniforms["_MainLightPosition"] = uniforms["_WorldSpaceLightPos0"] =
        numbersOf(light != nullptr ? glm::vec4(directionTowards(*light), 0) : glm::vec4(0, 0, 1, 0));
    // w lets the light through to lightmapped objects under Forward+. For the other lights it says the opposite.
    uniforms["_MainLightColor"] = numbersOf(
        light != nullptr ? glm::vec4(radianceOf(camera.context, *light), light->baking != scene::Baking::Subtractive)
                         : glm::vec4(0, 0, 0, 1));
    uniforms["_MainLightLayerMask"] = {
        static_cast<double>(light != nullptr && passesLayerMasks(camera) ? light->renderingLayers : 0)};
}

void setAdditionalLights(CameraContext& camera, const Lights& lights) {
    const bool hasMasks = passesLayerMasks(camera);
    auto& uniforms = camera.globals.uniforms;
    for (const scene::Light* light : lights.additional) {
        const glm::vec4 towards(directionTowards(*light), 0);
        appendNumbers(uniforms["_AdditionalLightsPosition"], isDirectional(*light) ? towards : light->toWorld[3]);
        appendNumbers(uniforms["_AdditionalLightsColor"],
                      glm::vec4(radianceOf(camera.context, *light), light->baking == scene::Baking::Subtractive));
        appendNumbers(uniforms["_AdditionalLightsAttenuation"], attenuationOf(*light));
        appendNumbers(uniforms["_AdditionalLightsSpotDir"],
                      light->type == scene::LightType::Spot ? towards : glm::vec4(0, 0, 1, 0));
        uniforms["_AdditionalLightsLayerMasks"].push_back(floatWithBits(hasMasks ? light->renderingLayers : 0));
    }
    uniforms["_AdditionalLightsCount"] = {static_cast<double>(lightsPerObject(camera))};
}

void setLightKeywords(CameraContext& camera, const Lights& lights) {
    using namespace urp::keyword;
    const urp::Settings& settings = camera.settings;
    const bool hasClusters = isClustered(settings.path);
    const bool hasLists = !hasClusters && (settings.keepsLightKeywords || !lights.additional.empty());
    const std::pair<const char*, bool> switches[] = {
        {kAdditionalLights, hasLists && settings.additionalLights == urp::AdditionalLights::PerPixel},
        {kAdditionalLightsVertex, hasLists && settings.additionalLights == urp::AdditionalLights::PerVertex},
        {kLightLayers, settings.renderingLayers},
        {"_REFLECTION_PROBE_BLENDING", settings.probeBlending},
        {"_REFLECTION_PROBE_BOX_PROJECTION", settings.probeBoxProjection},
        {"_REFLECTION_PROBE_ATLAS", hasClusters && settings.probeBlending &&
                                        (settings.probeAtlas || settings.path == urp::RenderingMode::DeferredPlus)},
        {"EVALUATE_SH_VERTEX", settings.harmonics == urp::HarmonicsMode::PerVertex},
        {"EVALUATE_SH_MIXED", settings.harmonics == urp::HarmonicsMode::Mixed},
    };
    for (const auto& [keyword, isOn] : switches)
        if (isOn)
            camera.globals.keywords.insert(keyword);
    if (hasClusters)
        enableClusterLoop(camera.context, camera.globals);
}

/// Of the masks that the lights have, and that the pipeline does not heed.
void noteIgnoredMasks(CameraContext& camera) {
    const urp::Settings& settings = camera.settings;
    scene::LayerMask layers = 0;
    std::set<std::uint32_t> renderingLayers;
    for (const Renderer* renderer : camera.culled.visible) {
        layers |= 1U << renderer->object->layer;
        renderingLayers.insert(renderer->object->renderingLayers);
    }
    for (const scene::Light& light : camera.culled.lights) {
        if (settings.path != urp::RenderingMode::Forward && (layers & ~light.layers) != 0)
            camera.context.note("pipeline-setting"_rule, "only URP's Forward path uses a light's Culling Mask");
        const auto isLeftOut = [&](std::uint32_t mask) { return (mask & light.renderingLayers) == 0; };
        if (!settings.renderingLayers && std::ranges::any_of(renderingLayers, isLeftOut))
            camera.context.note("pipeline-setting"_rule,
                                "the pipeline's `rendering_layers` is off, so lights reach objects of every layer");
    }
}

bool coneReaches(const scene::Light& spot, const Box& box) {
    const glm::vec3 offset = box.center - glm::vec3(spot.toWorld[3]);
    const float along = glm::dot(offset, glm::vec3(spot.toWorld[2]));
    const float across = std::sqrt(std::max(glm::dot(offset, offset) - along * along, 0.F));
    const float angle = glm::radians(spot.spotAngle) / 2, radius = glm::length(box.extent);
    return along >= -radius && across * std::cos(angle) - along * std::sin(angle) <= radius;
}

/// Nothing if the light does not reach the box. Directional lights come before all others.
std::optional<float> importanceAt(const scene::Light& light, const Box& box) {
    if (isDirectional(light))
        return std::numeric_limits<float>::infinity();
    const glm::vec3 offset = glm::vec3(light.toWorld[3]) - box.center;
    if (glm::length(glm::max(glm::abs(offset) - box.extent, 0.F)) > light.range)
        return std::nullopt;
    if (light.type == scene::LightType::Spot && !coneReaches(light, box))
        return std::nullopt;
    const float brightness = light.intensity * glm::dot(light.color, glm::vec3(0.3F, 0.59F, 0.11F));
    return brightness / (1 + glm::dot(offset, offset));
}

} // namespace

bool isUnityBefore(const Context& context, const project::Version& version) {
    const Path& file = context.scene.projectFile;
    return !file.empty() && context.compiler.projectOf(file).unityVersion() < version;
}

glm::vec3 radianceOf(const Context& context, const scene::Light& light) {
    return context.shaderColor(light.color) * light.intensity;
}

Lights setUpLights(CameraContext& camera) {
    Lights lights = chooseLights(camera);
    setMainLight(camera, lights.main);
    if (!lights.additional.empty())
        setAdditionalLights(camera, lights);
    if (camera.settings.path != urp::RenderingMode::Forward)
        buildClusters(camera, lights.additional);
    setLightKeywords(camera, lights);
    setUpMixedLighting(camera.globals, lights, camera.context.scene.lights);
    noteIgnoredMasks(camera);
    return lights;
}

void assignLights(CameraContext& camera, Renderer& renderer) {
    const bool getsAll = urp::isDeferred(camera.settings.path) && isLitByGBuffer(*renderer.object);
    if (isClustered(camera.settings.path) && !getsAll) {
        renderer.lights.hasMain = false;
        return;
    }
    const Lights& lights = camera.lights;
    const auto lightsLayer = [&](const scene::Light& light) {
        return (getsAll || scene::hasLayer(light.layers, renderer.object->layer)) &&
               !isBakedInto(light, *renderer.object);
    };
    renderer.lights.hasMain = lights.main == nullptr || lightsLayer(*lights.main);
    std::vector<std::pair<std::pair<int, float>, std::uint8_t>> reaching;
    for (std::size_t index = 0; index < lights.additional.size(); ++index) {
        const scene::Light& light = *lights.additional[index];
        if (const std::optional<float> brightness = importanceAt(light, renderer.bounds);
            brightness && lightsLayer(light))
            reaching.emplace_back(std::pair(-light.importance, -*brightness), index);
    }
    if (const std::size_t limit = getsAll ? urp::kMostLightsPerObject : lightsPerObject(camera);
        reaching.size() > limit) {
        if (!getsAll)
            camera.context.warn("pipeline-setting"_rule,
                                "more additional lights reach an object than the pipeline's "
                                "`lights_per_object`, so it gets only the brightest; Unity may pick others");
        std::ranges::sort(reaching);
        reaching.resize(limit);
        // Objects with the same lights then have the same list, and can be instanced.
        std::ranges::sort(reaching, {}, [](const auto& light) { return light.second; });
    }
    for (const auto& [rank, index] : reaching)
        renderer.lights.indices[renderer.lights.count++] = index;
}

} // namespace shadery::pipeline
