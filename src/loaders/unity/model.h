// A model file as Unity's importer makes it: a hierarchy with meshes and materials, each with an ID.
#pragma once

#include "codecs/image_file.h"
#include "geometry/mesh.h"
#include "loaders/load_log.h"
#include "project/unity_file.h"

#include <glm/gtc/quaternion.hpp>

#include <map>
#include <unordered_map>

namespace shadery::loaders::unity {

struct ModelMaterial {
    std::string name;
    /// sRGB.
    glm::vec3 color{1};
    /// The base map's file, as the model names it. Empty if it names none.
    Path texture;
    /// The base map, if the model holds it.
    codecs::ImageFile embeddedTexture;
    /// The link to the project's material that takes its place.
    const project::Yaml* replacement = nullptr;
};

struct ModelNode {
    /// The root's is "//RootNode".
    std::string name;
    /// An earlier node. The root has none.
    std::optional<std::size_t> parent;
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
    geometry::MeshPointer mesh;
    /// For each sub-mesh, an index into the model's.
    std::vector<std::size_t> materials;
    /// For each of its mesh's bind poses, a node.
    std::vector<std::size_t> bones;
    /// The topmost of those.
    std::size_t rootBone = 0;
    /// Of its mesh's blend shapes, from 0 to 100.
    std::vector<float> shapeWeights;
    /// The number after "_LOD" in its name, or in that of a node above it.
    std::optional<std::uint32_t> lodLevel;
};

struct Model {
    Path file;
    std::vector<ModelNode> nodes;
    std::vector<ModelMaterial> materials;
    bool importsMaterials = true;
    /// Whether materials are looked for by name among the project's.
    bool searchesMaterials = false;
    /// From the `.meta`: the IDs that older versions of Unity gave out, by class number and name.
    std::multimap<std::pair<int, std::string>, std::int64_t> listedIds;
    /// For every ID that a mesh or a material may have, the index of its node or of the material.
    std::unordered_map<std::int64_t, std::size_t> meshIds;
    std::unordered_map<std::int64_t, std::size_t> materialIds;

    /// For each level of the LOD group on its root, the least share of the view's height. Empty if it has none.
    std::vector<float> lodHeights;
    /// Of that group's meshes, in the root's space.
    geometry::Bounds lodBounds;

    /// Fills the IDs, once all else is there.
    void indexIds();

    /// Those that a node's GameObject, Transform, MeshFilter or MeshRenderer may have.
    std::vector<std::int64_t> idsOf(std::size_t node, std::string_view className) const;

    // These throw InputError.
    geometry::MeshPointer findMesh(std::int64_t fileId) const;
    const ModelMaterial& findMaterial(std::int64_t fileId) const;
};

bool isModelFile(const Path& file);

/// `settings` is the `.meta`'s ModelImporter, or empty. Throws InputError.
Model importModel(const FileSystem& files, const Path& file, const project::Yaml& settings,
                  FileList* filesRead = nullptr);

} // namespace shadery::loaders::unity
