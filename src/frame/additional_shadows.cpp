#include "frame/shadow_atlas.h"
#include "frame/shadows.h"
#include "scene/geometry.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>

namespace shadery::frame {
namespace {

constexpr std::uint32_t kSmallestTile = 16;

/// In the order in which shaders number a point light's slices.
constexpr std::array<glm::vec3, 6> kSliceDirections = {
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

std::size_t sliceCount(const scene::Light& light) {
    return light.type == scene::LightType::Point ? kSliceDirections.size() : 1;
}

scene::Camera sliceCamera(const scene::Light& light, std::size_t slice, std::uint32_t tileSide) {
    const bool point = light.type == scene::LightType::Point;
    // Wider than the light by a few texels, so that the filter never reads the next tile.
    const auto side = static_cast<float>(tileSide);
    const float halfAngle = glm::radians(point ? 90 : std::clamp(light.spotAngle, 1.F, 170.F)) / 2;
    const float widened = std::atan(std::tan(halfAngle) * side / (side - 7));
    return {.toWorld = point ? scene::composeTransform(light.toWorld[3], scene::lookRotation(kSliceDirections[slice]))
                             : light.toWorld,
            .fieldOfView = glm::degrees(2 * widened),
            .nearPlane = std::min(0.2F, light.range / 10),
            .farPlane = light.range};
}

/// The lights that get shadows, nearest first, within the atlas's room for slices.
std::vector<const scene::Light*> shadowedLights(Context& context, const Lights& lights, std::size_t room) {
    std::vector<const scene::Light*> shadowed;
    for (const scene::Light* light : lights.additional) {
        if (light->shadows == scene::Shadows::None)
            continue;
        const char* obstacle = nullptr;
        if (light->type == scene::LightType::Directional)
            obstacle = "of the directional lights, URP gives them only to the brightest";
        else if (context.scene.pipeline.additionalLights != scene::AdditionalLights::PerPixel)
            obstacle = "the pipeline's `additional_lights` is per vertex";
        else if (sliceCount(*light) > room)
            obstacle = "the shadow atlas is full";
        if (obstacle != nullptr) {
            context.note(kNotDrawnRule, fmt::format("light '{}' casts no shadows: {}", light->name, obstacle));
            continue;
        }
        room -= sliceCount(*light);
        shadowed.push_back(light);
    }
    return shadowed;
}

bool drawSlices(ShadowAtlas& atlas, const scene::Light& light, std::size_t firstSlice, const Renderers& casters,
                Numbers& matrices) {
    bool drawn = false;
    for (std::size_t slice = 0; slice < sliceCount(light); ++slice) {
        const Rect tile = atlas.tile(firstSlice + slice);
        const View view(sliceCamera(light, slice, tile.size.width), tile);
        Renderers seen;
        std::ranges::copy_if(casters, std::back_inserter(seen),
                             [&](const Renderer* caster) { return view.sees(caster->bounds); });
        // URP measures texels at half the light's range.
        drawn |= atlas.draw(light, view, std::tan(glm::radians(view.camera().fieldOfView) / 2) * light.range, seen);
        appendNumbers(matrices, atlas.worldToShadow(view));
    }
    return drawn;
}

} // namespace

void drawAdditionalShadows(Context& context, const Lights& lights, const Renderers& casters) {
    const std::uint32_t side = atlasSide(context.scene.pipeline.additionalShadowResolution);
    const std::size_t mostColumns = std::bit_floor(side / kSmallestTile);
    const auto shadowed = shadowedLights(context, lights, std::min(mostColumns * mostColumns, kMostLights));
    std::size_t slices = 0;
    for (const scene::Light* light : shadowed)
        slices += sliceCount(*light);
    const std::uint32_t columns = std::bit_ceil(static_cast<std::uint32_t>(std::ceil(std::sqrt(slices))));
    const auto rows = static_cast<std::uint32_t>((slices + columns - 1) / columns);
    ShadowAtlas atlas(context, "AdditionalLightsShadow", side / columns, columns, rows);

    constexpr const char* kCastingKeyword = "_CASTING_PUNCTUAL_LIGHT_SHADOW";
    context.keywords.insert(kCastingKeyword);
    Numbers matrices, parameters;
    for (const scene::Light* light : lights.additional) {
        const std::size_t first = matrices.size() / 16;
        glm::vec4 described(0, 0, 0, -1);
        if (std::ranges::contains(shadowed, light) && drawSlices(atlas, *light, first, casters, matrices)) {
            described = glm::vec4(shadowStrengthAndQuality(*light), light->type == scene::LightType::Point, first);
            context.keywords.insert("_ADDITIONAL_LIGHT_SHADOWS");
        }
        appendNumbers(parameters, described);
    }
    context.keywords.erase(kCastingKeyword);

    context.uniforms["_AdditionalLightsWorldToShadow"] = matrices;
    context.uniforms["_AdditionalShadowParams"] = parameters;
    context.uniforms["_AdditionalShadowFadeParams"] = numbersOf(glm::vec4(shadowFade(context), 0, 0));
    atlas.finish("_AdditionalLightsShadowmapTexture", "_AdditionalShadow");
}

} // namespace shadery::frame
