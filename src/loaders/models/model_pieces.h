// The steps of reading a model, for those that need its hierarchy.
#pragma once

#include "geometry/mesh.h"
#include "platform/files.h"

#include <glm/mat4x4.hpp>

#include <span>

struct aiMesh;
struct aiNode;
struct aiScene;
namespace Assimp { // NOLINT(readability-identifier-naming): the library's name
class Importer;
} // namespace Assimp

namespace shadery::loaders {

class FileList;

struct ModelOptions {
    /// Leaves the file's units as they are, and gives each step of an FBX node's transform a node of its own.
    bool keepsHierarchy = false;
    bool recalculatesNormals = false;
    /// Unity's default, in degrees.
    float smoothingAngle = 60;
    /// Gets the files that the model draws on, such as a `.bin` or `.mtl`.
    FileList* filesRead = nullptr;
};

/// Triangles with normals. Lives as long as `importer`. Throws InputError.
const aiScene& openModel(Assimp::Importer& importer, const FileSystem& files, const Path& file,
                         const ModelOptions& options = {});

glm::mat4 localTransformOf(const aiNode& node);

/// One of the file's meshes, where a node puts it.
struct ModelPiece {
    const aiMesh* mesh = nullptr;
    glm::mat4 transform{1};
};

/// Those of one material together, in order of first use. Their vertices are merged in this order.
std::vector<ModelPiece> byMaterial(std::span<const ModelPiece> pieces);

/// With a sub-mesh for each material, and with tangents only if every piece has them.
geometry::Mesh mergePieces(std::span<const ModelPiece> pieces);

} // namespace shadery::loaders
