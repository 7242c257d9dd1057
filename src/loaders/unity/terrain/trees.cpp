#include "diagnostics/deadline.h"
#include "geometry/geometry.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/terrain/plants.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace shadery::loaders::unity {
namespace {

scene::LodGroup movedLodGroup(scene::LodGroup group, const glm::mat4& move) {
    group.centre = move * glm::vec4(group.centre, 1);
    group.size *= std::max({glm::length(move[0]), glm::length(move[1]), glm::length(move[2])});
    return group;
}

/// Reads nothing but meshes, so a prefab that holds a terrain leads no further.
Prototype prototypeIn(Planting& planting, const Path& file) {
    const World world(planting.reading.assets, file);
    const auto root = std::ranges::find(world.gameObjects(), scene::kNoGameObject, &GameObject::parent);
    if (root == world.gameObjects().end())
        return {};
    Reading reading{.assets = planting.reading.assets, .world = world};
    for (const GameObject& part : world.gameObjects()) {
        const Component* renderer = part.find("MeshRenderer");
        if (part.isActive && renderer != nullptr && renderer->isEnabled())
            readMeshRenderer(reading, part, *renderer);
        if (part.isActive && part.find("BillboardRenderer") != nullptr)
            planting.reading.omissionsOf(planting.owner).add("billboard", root->name());
    }
    Prototype prototype{std::move(reading.scene.renderers), std::move(reading.scene.lodGroups)};
    for (scene::Renderer& renderer : prototype.renderers)
        for (Diagnostic& note : std::exchange(renderer.notes, {}))
            reading.assets.note(std::move(note));
    std::erase_if(prototype.renderers, [](const scene::Renderer& each) { return !each.mesh; });
    if (prototype.lodGroups.empty() && !prototype.renderers.empty())
        prototype.renderers.resize(1);

    const glm::mat4 fromPrefab = glm::affineInverse(root->pose());
    for (scene::LodGroup& group : prototype.lodGroups)
        group = movedLodGroup(group, fromPrefab);
    for (scene::Renderer& renderer : prototype.renderers) {
        renderer.toWorld = fromPrefab * renderer.toWorld;
        renderer.gameObject = planting.owner.id;
        if (!planting.terrain["m_PreserveTreePrototypeLayers"].flag())
            renderer.layer = planting.owner.layer();
    }
    return prototype;
}

/// As a camera with Unity's default field of view would draw it from the nearest viewpoint.
std::size_t likelyTriangles(const Planting& planting, const Prototype& prototype, const glm::mat4& toWorld) {
    const float viewHeight = scene::Camera().heightAt(planting.viewpoints().distanceTo(toWorld[3]));
    std::size_t triangles = 0;
    for (const scene::Renderer& renderer : prototype.renderers) {
        if (renderer.lod) {
            const scene::LodGroup& group = prototype.lodGroups[renderer.lod->group];
            const float size = group.size * glm::length(toWorld[1]) * planting.reading.assets.quality().lodBias;
            const auto level =
                std::ranges::find_if(group.screenHeights, [&](float least) { return size >= viewHeight * least; });
            if ((std::uint64_t{renderer.lod->levels} >> (level - group.screenHeights.begin()) & 1) == 0)
                continue;
        }
        triangles += renderer.mesh->indices.size() / 3;
    }
    return triangles;
}

struct TreeInstance {
    float remoteness;
    const Prototype* prototype;
    glm::mat4 toWorld;
};

} // namespace

bool Planting::spend(std::size_t renderers, std::size_t triangles) {
    if (renderers > renderersLeft || triangles > trianglesLeft)
        return false;
    renderersLeft -= renderers;
    trianglesLeft -= triangles;
    return true;
}

Prototype readPrototype(Planting& planting, const Yaml& link) {
    Prototype prototype;
    planting.reading.assets.follow(link, "prefab", "the terrain is drawn without it", [&](const Path& file) {
        // SpeedTree's own files.
        if (std::ranges::contains(std::array<std::string_view, 3>{".spm", ".st", ".st9"}, extensionOf(file)))
            planting.reading.omissionsOf(planting.owner).add("speed-tree", file.stem().string());
        else
            prototype = prototypeIn(planting, file);
    });
    return prototype;
}

bool plant(Planting& planting, const Prototype& prototype, const glm::mat4& toWorld) {
    if (!planting.spend(prototype.renderers.size(), likelyTriangles(planting, prototype, toWorld)))
        return false;
    scene::Scene& scene = planting.reading.scene;
    for (const scene::Renderer& source : prototype.renderers) {
        scene::Renderer& renderer = scene.renderers.emplace_back(source);
        renderer.toWorld = toWorld * source.toWorld;
        if (renderer.lod)
            renderer.lod->group += static_cast<std::uint32_t>(scene.lodGroups.size());
    }
    for (const scene::LodGroup& group : prototype.lodGroups)
        scene.lodGroups.push_back(movedLodGroup(group, toWorld));
    return true;
}

void plantTrees(Planting& planting) {
    const std::vector<Yaml>& kinds = planting.database()["m_TreePrototypes"].children;
    const float reach = planting.terrain["m_TreeDistance"].real(5000);
    std::map<std::size_t, Prototype> prototypes;
    std::vector<TreeInstance> trees;
    planting.database()["m_TreeInstances"].forEach([&](const Yaml& tree) {
        checkDeadline();
        const auto kind = static_cast<std::size_t>(tree["index"].integer());
        if (kind >= kinds.size())
            return;
        if (!prototypes.contains(kind))
            prototypes[kind] = readPrototype(planting, kinds[kind]["prefab"]);
        const Prototype& prototype = prototypes[kind];
        const Yaml& share = tree["position"];
        const glm::vec3 place =
            planting.site.origin +
            planting.site.field->size() * glm::vec3(share["x"].real(), share["y"].real(), share["z"].real());
        // Unity turns only a tree with a LOD group, and leaves it to that group when it vanishes.
        const bool hasLevels = !prototype.lodGroups.empty();
        if (prototype.renderers.empty() || !std::isfinite(glm::length(place)) ||
            (!hasLevels && planting.viewpoints().distanceTo(place) > reach))
            return;
        const float turn = hasLevels ? glm::degrees(tree["rotation"].real()) : 0, width = tree["widthScale"].real(1);
        trees.push_back({planting.viewpoints().remotenessOf(place), &prototype,
                         geometry::composeTransform(place, geometry::eulerRotation({0, turn, 0}),
                                                    {width, tree["heightScale"].real(1), width})});
    });
    std::ranges::stable_sort(trees, {}, &TreeInstance::remoteness);
    auto tree = trees.begin();
    while (tree != trees.end() && plant(planting, *tree->prototype, tree->toWorld))
        ++tree;
    if (tree != trees.end())
        planting.reading.omissionsOf(planting.owner).add("distant-tree", planting.owner.name(), trees.end() - tree);
}

} // namespace shadery::loaders::unity
