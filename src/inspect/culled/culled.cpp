#include "inspect/culled/culled.h"

#include "base/text.h"
#include "inspect/culled/reasons.h"
#include "scene/absence.h"
#include "scene/effects/effect.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace shadery::inspect {
namespace {

/// What the frame does with one of the scene's renderers.
struct Fate {
    std::optional<frame::CulledObject::Reason> culledBy;
    /// The sub-mesh and material of each of the chosen camera's draws.
    std::vector<std::pair<std::uint32_t, const scene::Material*>> draws;
    /// The first other camera that draws it.
    std::optional<frame::CameraId> otherCamera;
};

std::vector<Fate> fatesIn(const scene::Scene& scene, const frame::Frame& frame) {
    std::vector<Fate> fates(scene.renderers.size());
    for (const frame::CulledObject& object : frame.culled)
        if (object.camera == frame.chosenCamera)
            fates[std::to_underlying(object.renderer)].culledBy = object.reason;
    for (const frame::Pass& pass : frame.passes) {
        if (pass.role == frame::Role::Shadows || pass.role == frame::Role::Prepass)
            continue;
        // The last camera lays what is on the screen over the picture of all.
        const bool isChosen = pass.camera == frame.chosenCamera || pass.role == frame::Role::OnScreen;
        for (const frame::Draw& draw : pass.draws()) {
            for (const frame::RendererId id : frame.renderersOf(draw)) {
                Fate& fate = fates[std::to_underlying(id)];
                if (isChosen)
                    fate.draws.emplace_back(draw.subMesh, frame.shadings[draw.shading].material.get());
                else if (!fate.otherCamera)
                    fate.otherCamera = pass.camera;
            }
        }
    }
    return fates;
}

/// The scene's renderers that stand for one component, such as a terrain's patches and trees, as indices.
using Pieces = std::vector<std::size_t>;

class CulledLister {
public:
    CulledLister(const scene::Scene& scene, const frame::Frame& frame)
        : scene_(scene), frame_(frame), explainer_(scene), fates_(fatesIn(scene, frame)) {}

    CulledList run() && {
        list_.camera = scene_.camera().name;
        std::vector<Pieces> ofSources(scene_.sources.size());
        for (std::size_t index = 0; index < scene_.renderers.size(); ++index) {
            const scene::Renderer& renderer = scene_.renderers[index];
            if (renderer.source == scene::kNoSource)
                account({.kind = renderer.projector ? scene::RendererKind::Decal : scene::RendererKind::Mesh}, {index});
            else if (renderer.mesh)
                ofSources[renderer.source].push_back(index);
        }
        for (std::size_t id = 0; id < ofSources.size(); ++id)
            account(scene_.sources[id], ofSources[id]);
        return std::move(list_);
    }

private:
    bool isDrawn(std::size_t piece) const { return !fates_[piece].draws.empty(); }

    void account(const scene::RendererSource& source, const Pieces& pieces) {
        if (pieces.empty()) {
            list_.culled.push_back(entryOf(source, pieces, {}, whyAbsent(scene_, source)));
        } else if (std::ranges::none_of(pieces, [&](std::size_t piece) { return isDrawn(piece); })) {
            list_.culled.push_back(entryOf(source, pieces, {}, whyNotDrawn(pieces.front())));
        } else {
            ++list_.drawn;
            if (pieces.size() == 1)
                listSlots(source, pieces);
            else
                listPieces(source, pieces);
        }
    }

    CulledRenderer entryOf(const scene::RendererSource& source, const Pieces& pieces, std::string part,
                           CullReason reason) const {
        const bool hasOwner = source.gameObject != scene::kNoGameObject;
        // A scene file may give a prefab's renderers a name of its own.
        const std::string& name = pieces.size() == 1 && source.kind != scene::RendererKind::Terrain
                                      ? scene_.renderers[pieces.front()].name
                                      : scene_.gameObjects[source.gameObject].name;
        return {name, hasOwner ? hierarchyPathOf(scene_, source.gameObject) : name, nameOfKind(source.kind),
                std::move(part), std::move(reason)};
    }

    static std::size_t slotsOf(const scene::Renderer& renderer) {
        return std::max(renderer.mesh->subMeshes.size(), renderer.materials.size());
    }

    /// Its materials may each have a reason of their own.
    CullReason whyNoSlotIsDrawn(const scene::Renderer& renderer) const {
        CullReason first = explainer_.whyNoDraw(renderer, 0);
        std::set<std::string> said = {first.message};
        for (std::size_t slot = 1; slot < slotsOf(renderer); ++slot)
            if (const std::string message = explainer_.whyNoDraw(renderer, slot).message; said.insert(message).second)
                first.message += " " + message;
        return first;
    }

    CullReason whyNotDrawn(std::size_t piece) const {
        const scene::Renderer& renderer = scene_.renderers[piece];
        const Fate& fate = fates_[piece];
        CullReason reason = fate.culledBy ? explainer_.whyCulled(renderer, *fate.culledBy) : whyNoSlotIsDrawn(renderer);
        if (fate.otherCamera)
            reason.message += fmt::format(" Camera '{}' draws it.", frame_.cameras[*fate.otherCamera].name);
        return reason;
    }

    /// A draw with a material that is not the renderer's own, as an override or magenta, stands for any of them.
    bool isSlotDrawn(std::size_t piece, std::size_t slot, std::size_t subMesh) const {
        const scene::Renderer& renderer = scene_.renderers[piece];
        return std::ranges::any_of(fates_[piece].draws, [&](const auto& draw) {
            const auto& [drawn, material] = draw;
            return drawn == subMesh &&
                   (material == materialInSlot(renderer, slot).get() ||
                    !std::ranges::contains(renderer.materials, material, [](const auto& own) { return own.get(); }));
        });
    }

    void listSlots(const scene::RendererSource& source, const Pieces& pieces) {
        const scene::Renderer& renderer = scene_.renderers[pieces.front()];
        const std::size_t subMeshes = std::max<std::size_t>(renderer.mesh->subMeshes.size(), 1);
        for (std::size_t slot = 0; slot < slotsOf(renderer); ++slot) {
            const std::size_t subMesh = std::min(slot, subMeshes - 1);
            if (isSlotDrawn(pieces.front(), slot, subMesh))
                continue;
            const scene::MaterialPointer& material = materialInSlot(renderer, slot);
            const std::string part = fmt::format("sub-mesh {}", subMesh);
            list_.parts.push_back(entryOf(source, pieces,
                                          material ? fmt::format("{} with '{}'", part, material->name) : part,
                                          explainer_.whyNoDraw(renderer, slot)));
        }
        for (std::size_t bare = 0; bare < source.subMeshesWithoutMaterial; ++bare)
            list_.parts.push_back(entryOf(source, pieces, fmt::format("sub-mesh {}", subMeshes + bare),
                                          {"no-material", "The list of materials ends before this sub-mesh."}));
    }

    std::string describePieces(std::size_t first, std::size_t count, std::size_t total) const {
        const auto& effect = scene_.renderers[first].effect;
        if (effect && effect->system && total == 2 && count == 1)
            return effect->particleStyle ? "the particles" : "the trails";
        return fmt::format("{} of {}", count, counted(total, "piece"));
    }

    /// One entry for each reason, since a terrain may have a hundred thousand pieces.
    void listPieces(const scene::RendererSource& source, const Pieces& pieces) {
        struct Alike {
            CullReason reason;
            std::size_t first;
            std::size_t count;
        };
        std::vector<Alike> groups;
        for (const std::size_t piece : pieces) {
            if (isDrawn(piece))
                continue;
            CullReason reason = whyNotDrawn(piece);
            const auto known =
                std::ranges::find(groups, reason.message, [](const Alike& each) { return each.reason.message; });
            if (known != groups.end())
                ++known->count;
            else
                groups.push_back({std::move(reason), piece, 1});
        }
        for (Alike& group : groups)
            list_.parts.push_back(entryOf(source, pieces, describePieces(group.first, group.count, pieces.size()),
                                          std::move(group.reason)));
    }

    const scene::Scene& scene_;
    const frame::Frame& frame_;
    CullExplainer explainer_;
    std::vector<Fate> fates_;
    CulledList list_;
};

} // namespace

CulledList listCulled(const scene::Scene& scene, const frame::Frame& frame) {
    return CulledLister(scene, frame).run();
}

} // namespace shadery::inspect
