#include "inspect/report/page_facts.h"

#include "inspect/pixel_place.h"
#include "inspect/report/bindings_json.h"

#include <set>
#include <utility>

namespace shadery::inspect {
namespace {

void addInstancedObjects(const scene::Scene& scene, const frame::Frame& frame, Json& data) {
    constexpr std::size_t kMostObjectNames = 200'000;
    std::size_t listed = 0;
    for (std::size_t pass = 0; pass < frame.passes.size(); ++pass)
        for (std::size_t index = 0; const frame::Draw& draw : frame.passes[pass].draws()) {
            Json& entry = data["passes"][pass]["draws"][index++];
            std::set<std::string> names;
            for (const frame::RendererId id : frame.renderersOf(draw))
                names.insert(scene.renderers[std::to_underlying(id)].name);
            if (names.size() < 2)
                continue;
            listed += names.size();
            if (listed <= kMostObjectNames)
                entry["objects"] = names;
        }
    data["lacks_object_names"] = listed > kMostObjectNames;
}

/// Null if several cameras of that name differ in their lenses, since a frame knows only the names.
Json lensToJson(const scene::Scene& scene, const frame::Frame& frame, frame::CameraId id) {
    const auto lensOf = [](const scene::Camera& camera) {
        return Json{{"near", camera.nearPlane},
                    {"far", camera.farPlane},
                    {"orthographic", camera.orthographicSize.has_value()}};
    };
    if (id == frame.chosenCamera)
        return lensOf(scene.camera());
    Json lens;
    for (const scene::Camera& camera : scene.cameras) {
        if (camera.name != frame.cameras[id].name)
            continue;
        if (!lens.is_null() && lens != lensOf(camera))
            return {};
        lens = lensOf(camera);
    }
    return lens;
}

/// The texture in which the pass leaves the picture's next state, if it does.
std::optional<frame::TextureId> pictureStateAfter(const frame::Frame& frame, const frame::Pass& pass) {
    if (!pass.camera || !frame.cameras[*pass.camera].drawsPicture)
        return std::nullopt;
    const bool isOutput = pass.role == frame::Role::Output;
    if (const auto* copy = std::get_if<frame::Copy>(&pass.work); copy != nullptr && isOutput)
        return std::get<frame::View>(copy->to).texture;
    if (drawsCameraPicture(frame, pass) || (isOutput && pass.isRaster() && !pass.raster().colors.empty()))
        return pass.raster().colors.front().view.texture;
    return std::nullopt;
}

/// In one eye's picture, from its top left.
void addCoveredAreas(const frame::Frame& frame, Json& targets) {
    const frame::Rect whole{.size = frame.textures[frame.picture].size};
    const auto cover = [&](frame::TextureId target, const frame::Rect& area) {
        targets[std::to_underlying(target)]["covers"] = {{"left", area.x},
                                                         {"top", whole.size.height - area.y - area.size.height},
                                                         {"width", area.size.width},
                                                         {"height", area.size.height},
                                                         {"eyes", frame.textures[target].holdsEyes ? 2 : 1}};
    };
    for (const frame::Pass& pass : frame.passes)
        if (const std::optional<frame::TextureId> target = pictureStateAfter(frame, pass)) {
            const frame::Camera& camera = frame.cameras[*pass.camera];
            const frame::Size size = frame.textures[*target].size;
            cover(*target, size == whole.size && size != camera.size ? whole : camera.viewport);
        }
    cover(frame.picture, whole);
}

} // namespace

void addPageFacts(const scene::Scene& scene, const frame::Frame& frame, Json& data) {
    addInstancedObjects(scene, frame, data);
    addCoveredAreas(frame, data["targets"]);
    data["depth_reversed"] = frame.isDepthReversed;
    for (std::size_t index = 0; const frame::Pass& pass : frame.passes) {
        Json& entry = data["passes"][index++];
        if (pass.camera && pass.role != frame::Role::Shadows && pass.role != frame::Role::OnScreen)
            entry["lens"] = lensToJson(scene, frame, *pass.camera);
    }
}

} // namespace shadery::inspect
