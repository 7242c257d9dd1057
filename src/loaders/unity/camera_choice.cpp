#include "loaders/unity/camera_choice.h"

#include "base/text.h"
#include "diagnostics/option_names.h"
#include "geometry/geometry.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/environment.h"
#include "loaders/unity/pipeline_settings.h"
#include "loaders/unity/ui/canvases.h"
#include "scene/camera_order.h"
#include "scene/render_texture.h"
#include "scene/visibility.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace shadery::loaders::unity {
namespace {

/// In one frame, overlays and those of render textures included.
constexpr std::size_t kMostDrawingCameras = 64;

const GameObject& ownerOfCamera(const Reading& reading, const scene::Camera& camera) {
    return reading.world.gameObjects()[camera.gameObject];
}

bool hasMainTag(const Reading& reading, const scene::Camera& camera) {
    return (*ownerOfCamera(reading, camera).fields)["m_TagString"].text == "MainCamera";
}

/// Left, bottom, right and top, within its target.
glm::vec4 edgesOf(const scene::Camera& camera) {
    const glm::vec4& rect = camera.viewport;
    return glm::clamp(glm::vec4(rect.x, rect.y, rect.x + rect.z, rect.y + rect.w), 0.F, 1.F);
}

float shareOfTarget(const scene::Camera& camera) {
    const glm::vec4 edges = edgesOf(camera);
    return std::max(edges.z - edges.x, 0.F) * std::max(edges.w - edges.y, 0.F);
}

bool paintsOver(const scene::Camera& later, const scene::Camera& earlier) {
    const glm::vec4 outer = edgesOf(later), inner = edgesOf(earlier);
    return !later.keepsColor && outer.x <= inner.x && outer.y <= inner.y && outer.z >= inner.z && outer.w >= inner.w;
}

bool isDrawingBase(const scene::Camera& camera) {
    return camera.isEnabled && !camera.isOverlay && shareOfTarget(camera) > 0;
}

void checkCameraCount(std::size_t count) {
    if (count > kMostDrawingCameras)
        throw InputError("limit"_rule, fmt::format("more cameras draw than the limit of {}", kMostDrawingCameras), {},
                         "choose one with " + spellOption("camera"));
}

/// The base cameras of the first display that no later one paints over, in their order.
std::vector<std::size_t> gameViewCameras(Reading& reading) {
    const std::vector<scene::Camera>& cameras = reading.scene.cameras;
    std::vector<std::size_t> all;
    for (const auto& [index, camera] : std::views::enumerate(cameras))
        if (isDrawingBase(camera) && !camera.target &&
            ownerOfCamera(reading, camera).fieldsOf("Camera")["m_TargetDisplay"].integer() == 0)
            all.push_back(index);
    // Unity's order at equal depths is not in the file, so the main camera goes on top.
    std::ranges::stable_sort(all, {}, [&](std::size_t index) {
        return std::pair(cameras[index].depth, hasMainTag(reading, cameras[index]));
    });
    std::vector<std::size_t> seen;
    for (const std::size_t index : all | std::views::reverse) {
        const scene::Camera& camera = cameras[index];
        const auto cover =
            std::ranges::find_if(seen, [&](std::size_t top) { return paintsOver(cameras[top], camera); });
        if (cover == seen.end())
            seen.push_back(index);
        else if (hasMainTag(reading, camera) && !hasMainTag(reading, cameras[*cover]))
            reading.assets.note(
                Severity::Note, "camera"_rule,
                fmt::format("camera '{}' draws over all that the main camera shows", cameras[*cover].name), {},
                fmt::format("{} shows the main camera's view", spellOption("camera", camera.name)));
        checkCameraCount(seen.size());
    }
    std::ranges::reverse(seen);
    return seen;
}

std::size_t findCamera(const std::vector<scene::Camera>& cameras, const std::string& name) {
    const auto names = cameras | std::views::transform(&scene::Camera::name) | std::ranges::to<std::vector>();
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw RunError(
            fmt::format("{}: {}", spellOption("camera", name),
                        names.empty() ? "the scene has no camera" : "the scene's cameras are " + join(names, ", ")));
    return found - names.begin();
}

/// One that takes in all that is drawn.
std::size_t addOverviewCamera(scene::Scene& scene) {
    scene::Camera& camera = scene.cameras.emplace_back(scene::Camera{.picksLodLevels = false});
    const geometry::Bounds bounds = scene::boundsOf(scene::Visibility(scene, camera).renderers());
    const float radius = std::max(glm::distance(bounds.min, bounds.max) / 2, 0.5F);
    const glm::mat3 rotation = geometry::eulerRotation({25, -30, 0});
    camera.toWorld = geometry::composeTransform((bounds.min + bounds.max) / 2.0F - 2 * radius * rotation[2], rotation);
    camera.nearPlane = radius / 20;
    camera.farPlane = 4 * radius;
    return scene.cameras.size() - 1;
}

/// For a scene whose Game view is empty: any camera that is enabled, or else a new one.
std::size_t standInCamera(Reading& reading) {
    const std::vector<scene::Camera>& cameras = reading.scene.cameras;
    const auto best = std::ranges::max_element(cameras, {}, [&](const scene::Camera& camera) {
        return std::tuple(camera.isEnabled, !camera.isOverlay && !camera.target, hasMainTag(reading, camera),
                          camera.depth);
    });
    return best != cameras.end() && best->isEnabled ? best - cameras.begin() : addOverviewCamera(reading.scene);
}

/// Why URP would skip it in a stack, or empty.
std::string_view objectionToOverlay(const Reading& reading, const scene::Camera& camera) {
    if (!camera.isOverlay)
        return "its Render Type is not Overlay";
    const int renderer = cameraDataOf(reading, camera)["m_RendererIndex"].integer(-1);
    // Before URP 14, it is drawn with the Forward path.
    const bool refusesDeferred = reading.assets.project().unityVersion() >= project::Version{2022, 2, 0};
    return refusesDeferred && urpAssetOf(reading.assets).renderer(renderer).isDeferred() ? "its renderer is Deferred"
                                                                                         : "";
}

void readStack(Reading& reading, scene::Camera& base) {
    const std::vector<scene::Camera>& cameras = reading.scene.cameras;
    const Component& data = cameraDataOf(reading, base);
    const std::size_t count = base.isOverlay ? 0 : data.listSize("m_Cameras", 0);
    for (std::size_t place = 0; place < count; ++place) {
        const Yaml& link = data[fmt::format("m_Cameras.Array.data[{}]", place)];
        const Component* component = reading.world.hierarchy().findLinked(data, link);
        const GameObject* owner = component != nullptr ? reading.world.ownerOf(*component) : nullptr;
        const auto camera =
            owner != nullptr ? std::ranges::find(cameras, owner->id, &scene::Camera::gameObject) : cameras.end();
        if (camera == cameras.end() || !camera->isEnabled)
            continue;
        if (const std::string_view objection = objectionToOverlay(reading, *camera); !objection.empty())
            reading.assets.note(Severity::Warning, "camera"_rule,
                                fmt::format("URP skips camera '{}' in the stack of '{}', because {}", camera->name,
                                            base.name, objection),
                                link.span());
        else
            base.stack.push_back(camera - cameras.begin());
        checkCameraCount(base.stack.size());
    }
}

void readOwnSkybox(Reading& reading, scene::Camera& camera) {
    const Yaml& link = skyboxLinkOf(reading, &ownerOfCamera(reading, camera));
    if (camera.background || &link == &skyboxLinkOf(reading, nullptr))
        return;
    if (const std::optional<project::MaterialAsset> material = reading.assets.materialAsset(link)) {
        scene::Environment backdrop;
        if (isBuiltInSkybox(*material))
            applySkybox(reading.assets, *material, backdrop);
        else
            backdrop.skybox = reading.assets.build(*material);
        camera.backdrop = std::make_shared<const scene::Environment>(std::move(backdrop));
    }
}

void addBaseCamera(Reading& reading, std::size_t index) {
    scene::Scene& scene = reading.scene;
    scene.baseCameras.push_back(index);
    scene::Camera& base = scene.cameras[index];
    if (base.gameObject == scene::kNoGameObject)
        return;
    readStack(reading, base);
    readOwnSkybox(reading, base);
    checkCameraCount(scene::drawingCamerasOf(scene).size());
    if (base.target && !base.target->hasDepthBuffer)
        reading.assets.note(Severity::Warning, "approximated"_rule,
                            fmt::format("render texture '{}' has no depth buffer, so Unity may not hide what camera "
                                        "'{}' sees behind other things, as is done here",
                                        base.target->header().name, base.name));
}

/// Those of the materials that a camera may draw with. One that no renderer has may be a feature's or a projector's.
std::set<const image::Image*> imagesInUse(const Reading& reading) {
    const scene::Scene& scene = reading.scene;
    std::set<const scene::Material*> materials{scene.environment.skybox.get()};
    for (const EditableMaterial& material : reading.assets.sharedMaterials())
        materials.insert(material.get());
    for (const scene::Renderer& renderer : scene.renderers)
        for (const scene::MaterialPointer& material : renderer.materials)
            materials.erase(material.get());
    for (const scene::Camera* camera : scene::drawingCamerasOf(scene)) {
        materials.insert(camera->backdrop ? camera->backdrop->skybox.get() : nullptr);
        for (const scene::Renderer* renderer : scene::Visibility(scene, *camera).renderers())
            for (const scene::MaterialPointer& material : renderer->materials)
                materials.insert(material.get());
    }
    materials.erase(nullptr);
    std::set<const image::Image*> images;
    for (const scene::Material* material : materials)
        for (const scene::Value& value : std::views::values(material->values))
            if (const auto* texture = std::get_if<image::Texture>(&value); texture != nullptr && texture->image)
                images.insert(&texture->image.header());
    for (const auto& canvas : scene.canvases)
        images.insert_range(imagesOn(*canvas));
    return images;
}

} // namespace

const Component& cameraDataOf(const Reading& reading, const scene::Camera& camera) {
    static const Component kNoData;
    return camera.gameObject == scene::kNoGameObject ? kNoData
                                                     : ownerOfCamera(reading, camera).fieldsOf(kCameraDataScript);
}

void chooseCameras(Reading& reading, const std::string& name) {
    scene::Scene& scene = reading.scene;
    std::vector<std::size_t> bases = name.empty() ? gameViewCameras(reading) : std::vector<std::size_t>();
    if (bases.empty()) {
        scene.chosenCamera = name.empty() ? standInCamera(reading) : findCamera(scene.cameras, name);
        scene.camera().viewport = scene::Camera().viewport;
        scene.camera().target = nullptr;
        bases = {scene.chosenCamera};
    } else {
        scene.chosenCamera = std::ranges::max(bases, {}, [&](std::size_t index) {
            return std::pair(hasMainTag(reading, scene.cameras[index]), shareOfTarget(scene.cameras[index]));
        });
    }
    for (const std::size_t index : bases)
        addBaseCamera(reading, index);
}

void addTextureCameras(Reading& reading) {
    scene::Scene& scene = reading.scene;
    std::vector<std::size_t> waiting;
    for (const auto& [index, camera] : std::views::enumerate(scene.cameras))
        if (isDrawingBase(camera) && camera.target)
            waiting.push_back(index);
    // What one of them sees may read the texture of another.
    while (!waiting.empty()) {
        const std::set<const image::Image*> images = imagesInUse(reading);
        const auto needed = std::ranges::stable_partition(
            waiting, [&](std::size_t index) { return !images.contains(&scene.cameras[index].target->header()); });
        if (needed.empty())
            return;
        for (const std::size_t index : needed)
            addBaseCamera(reading, index);
        waiting.erase(needed.begin(), needed.end());
    }
}

} // namespace shadery::loaders::unity
