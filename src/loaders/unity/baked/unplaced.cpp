#include "loaders/unity/baked/unplaced.h"

#include "base/text.h"
#include "image/cached_image.h"
#include "image/color.h"
#include "image/texels.h"
#include "loaders/unity/baked/estimate_key.h"
#include "loaders/unity/components/light.h"
#include "urp/queues.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <future>
#include <numbers>

namespace shadery::loaders::unity {
namespace {

/// Past these, an object gets only the mean of its saved texels.
constexpr std::size_t kMostOccludingTriangles = 1'000'000, kMostEstimatedTriangles = 250'000;
/// An estimate has half the saved lightmap's resolution, or less where the scene would have more texels than this.
constexpr float kMostEstimatedTexels = 200'000;

struct BakeOccluder {
    geometry::MeshPointer mesh;
    geometry::SubMesh part;
    glm::mat4 toWorld;
};

/// Each is made when it is first needed.
struct SharedTracer {
    std::shared_future<LightTracer> tracer;
    std::shared_future<std::string> key;
};

bool stopsBakedLight(const scene::MaterialPointer& material) {
    return !material || !material->shader ||
           urp::kOpaqueQueues.contains(material->queue.value_or(material->shader->queue));
}

std::vector<BakeOccluder> occludersOf(const scene::Scene& scene) {
    std::vector<BakeOccluder> occluders;
    for (const scene::Renderer& renderer : scene.renderers) {
        const bool isFinest = !renderer.lod || (renderer.lod->levels & 1) != 0;
        if (!renderer.mesh || !renderer.baked || !renderer.baked->isStatic || !renderer.castsShadows || !isFinest)
            continue;
        for (std::size_t part = 0; part < std::min(renderer.mesh->subMeshes.size(), renderer.materials.size()); ++part)
            if (stopsBakedLight(renderer.materials[part]))
                occluders.push_back({renderer.mesh, renderer.mesh->subMeshes[part], renderer.toWorld});
    }
    return occluders;
}

std::vector<geometry::Triangle> trianglesOf(const std::vector<BakeOccluder>& occluders) {
    std::vector<geometry::Triangle> triangles;
    for (const auto& [mesh, part, toWorld] : occluders) {
        const bool isMirrored = glm::determinant(glm::mat3(toWorld)) < 0;
        for (std::uint32_t first = part.firstIndex; first + 2 < part.firstIndex + part.indexCount; first += 3) {
            geometry::Triangle& triangle = triangles.emplace_back();
            for (std::uint32_t corner = 0; corner < 3; ++corner)
                triangle[isMirrored ? 2 - corner : corner] =
                    toWorld * glm::vec4(mesh->positions[mesh->indices[first + corner]], 1);
        }
    }
    return triangles;
}

std::vector<TracedLight> bakedLightsOf(const Reading& reading) {
    std::vector<TracedLight> lights;
    for (const scene::Light& light : reading.scene.lights)
        if (reading.lighting.entryOf(reading.world.gameObjects()[light.gameObject].fieldsOf("Light"))["isBaked"].flag())
            lights.push_back({light});
    constexpr int kRectangle = 3, kDisc = 4;
    for (const GameObject& owner : reading.world.gameObjects()) {
        const Component& fields = owner.fieldsOf("Light");
        const int type = fields["m_Type"].integer();
        if ((type != kRectangle && type != kDisc) || !reading.lighting.entryOf(fields)["isBaked"].flag())
            continue;
        const glm::vec2 size(fields["m_AreaSize.x"].real(1), fields["m_AreaSize.y"].real(1));
        lights.push_back({{.toWorld = owner.pose(),
                           .color = lightColorOf(fields),
                           .intensity = fields["m_Intensity"].real(1),
                           .range = fields["m_Range"].real(10),
                           .shadows = fields["m_Shadows.m_Type"].flag() ? scene::Shadows::Soft : scene::Shadows::None,
                           .baking = scene::Baking::Full},
                          // A disc's size is its radius, and it counts as the square of its area.
                          type == kDisc ? glm::vec2(size.x / std::numbers::inv_sqrtpi_v<float>) : size});
    }
    return lights;
}

/// Of a gradient, only the lowest two bands.
scene::Harmonics bakedSkyOf(const scene::Environment& environment) {
    scene::Harmonics sky = environment.bakedAmbient.value_or(scene::Harmonics{});
    for (glm::vec4& each : sky)
        each *= environment.ambientIntensity;
    if (!environment.ambientColor)
        return sky;
    const glm::vec3 above = image::srgbToLinear(*environment.ambientColor);
    const glm::vec3 level = environment.ambientBelow ? image::srgbToLinear((*environment.ambientBelow)[0]) : above;
    const glm::vec3 below = environment.ambientBelow ? image::srgbToLinear((*environment.ambientBelow)[1]) : above;
    sky = {};
    for (int channel = 0; channel < 3; ++channel)
        sky[channel] = {0, (above - below)[channel] / 3, 0, (above + 2.0F * level + below)[channel] / 4};
    return sky;
}

/// Not valid if the scene is over the limit.
SharedTracer tracerFor(const Reading& reading) {
    const std::vector<BakeOccluder> occluders = occludersOf(reading.scene);
    std::size_t triangles = 0;
    for (const BakeOccluder& each : occluders)
        triangles += each.part.indexCount / 3;
    if (triangles > kMostOccludingTriangles)
        return {};
    const std::vector<TracedLight> lights = bakedLightsOf(reading);
    const scene::Harmonics sky = bakedSkyOf(reading.scene.environment);
    return {std::async(std::launch::deferred, [=] { return LightTracer(trianglesOf(occluders), lights, sky); }),
            std::async(std::launch::deferred, [=] { return tracerKey(trianglesOf(occluders), lights, sky); })};
}

image::Texture lazyEstimate(const UnplacedLightmap& source, const glm::uvec2& size,
                            const std::function<image::Image()>& make) {
    const image::Image header{
        .name = "estimated lightmap", .format = image::TexelFormat::Float32, .width = size.x, .height = size.y};
    const auto decode = [make, file = source.lightmap->file]() -> image::DecodedImage {
        return {std::make_shared<const image::Image>(make()), file.decode().warnings};
    };
    return {std::make_shared<const image::LazyImage::Source>(header, decode),
            {.wrap = {image::Wrap::Clamp, image::Wrap::Clamp, image::Wrap::Clamp}}};
}

scene::Lightmap evenLightmap(const UnplacedLightmap& source, const LightmapRange& range) {
    return {lazyEstimate(source, {1, 1}, [source, range] {
        image::Image image =
            image::blankImage("estimated lightmap", image::ImageShape::Flat, image::TexelFormat::Float32, {1, 1, 1});
        image::writeTexel(image, {0, 0, 0}, {range.encode(source.lightmap->summarise(source.place).mean), 1});
        return image;
    })};
}

/// Gives the renderer the mesh that goes with it.
scene::Lightmap tracedLightmap(const UnplacedLightmap& source, const LightmapRange& range, const SharedTracer& shared,
                               float texels, scene::Renderer& renderer) {
    const auto atlas = std::make_shared<const TriangleAtlas>(layOutTriangles(*renderer.mesh, texels));
    renderer.mesh = atlas->mesh;
    const glm::mat4 toWorld = renderer.toWorld;
    scene::Lightmap lightmap{lazyEstimate(source, atlas->size, [=] {
        const LightmapSummary saved = source.lightmap->summarise(source.place);
        return image::cachedImage("estimate " + shared.key.get() + surfaceKey(*atlas, toWorld) +
                                      savedLightKey(saved, range),
                                  [&] { return estimateLightmap(shared.tracer.get(), *atlas, toWorld, saved, range); });
    })};
    if (source.lightmap->textures->shadowMask.image)
        lightmap.shadowMask = lazyEstimate(source, atlas->size, [=] {
            return image::cachedImage("shadow mask " + shared.key.get() + surfaceKey(*atlas, toWorld),
                                      [&] { return estimateShadowMask(shared.tracer.get(), *atlas, toWorld); });
        });
    return lightmap;
}

float savedTexelsOf(const UnplacedLightmap& source) {
    const image::Image& header = source.lightmap->file.header();
    const glm::vec2 sides = glm::clamp(glm::vec2(source.place), 0.0F, 1.0F) * glm::vec2(header.width, header.height);
    return sides.x * sides.y;
}

} // namespace

void addEstimatedLightmaps(Reading& reading, const std::vector<UnplacedLightmap>& unplaced) {
    if (unplaced.empty())
        return;
    const LightmapRange range(reading.assets.settings());
    const SharedTracer shared = tracerFor(reading);
    float saved = 0;
    for (const UnplacedLightmap& each : unplaced)
        saved += savedTexelsOf(each);
    const float share = std::min(0.25F, kMostEstimatedTexels / std::max(saved, 1.0F));
    std::size_t trianglesLeft = shared.tracer.valid() ? kMostEstimatedTriangles : 0, even = 0;
    for (const UnplacedLightmap& each : unplaced) {
        scene::Renderer& renderer = reading.scene.renderers[each.renderer];
        const std::size_t triangles = renderer.mesh->indices.size() / 3;
        const bool isTraced = triangles > 0 && triangles <= trianglesLeft;
        trianglesLeft -= isTraced ? triangles : 0;
        even += isTraced ? 0 : 1;
        const auto lightmap = std::make_shared<const scene::Lightmap>(
            isTraced ? tracedLightmap(each, range, shared, share * savedTexelsOf(each), renderer)
                     : evenLightmap(each, range));
        renderer.baked =
            std::make_shared<const scene::BakedLight>(scene::BakedLight{.lightmap = lightmap, .isStatic = true});
    }
    reading.assets.note(
        Severity::Warning, "approximated"_rule,
        fmt::format("only Unity can make the lightmap uvs of {}, such as '{}', so the baked light there is an estimate "
                    "with the saved lightmap's mean{}",
                    counted(unplaced.size(), "object"), reading.scene.renderers[unplaced.front().renderer].name,
                    even > 0 ? fmt::format(", and is even on {} past the limit on triangles", even) : ""),
        wholeFile(reading.lighting.fields().file->path()),
        "for the lightmap itself, export a second uv set with the model and turn off Generate Lightmap UVs");
}

} // namespace shadery::loaders::unity
