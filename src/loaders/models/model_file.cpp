#include "loaders/models/model_file.h"

#include "base/text.h"
#include "diagnostics/diagnostic.h"
#include "geometry/geometry.h"
#include "geometry/tangent_space.h"
#include "loaders/models/model_io.h"
#include "loaders/models/model_nesting.h"
#include "loaders/models/model_pieces.h"
#include "platform/files.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <map>
#include <ranges>

namespace shadery::loaders {
namespace {

glm::vec3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

glm::vec3 unitOr(const glm::vec3& vector, const glm::vec3& fallback) {
    return glm::length(vector) > 0 ? glm::normalize(vector) : fallback;
}

glm::mat4 transformOf(const aiNode* node) {
    glm::mat4 transform(1);
    for (; node; node = node->mParent)
        transform = localTransformOf(*node) * transform;
    return transform;
}

/// Parents first, in the file's order.
std::vector<const aiNode*> nodesFrom(const aiNode* top) {
    std::vector<const aiNode*> nodes, waiting = {top};
    while (!waiting.empty()) {
        const aiNode* node = nodes.emplace_back(waiting.back());
        waiting.pop_back();
        for (unsigned index = node->mNumChildren; index-- > 0;)
            waiting.push_back(node->mChildren[index]);
    }
    return nodes;
}

const aiNode* findPart(const aiScene& model, const std::string& part, const Span& span) {
    std::vector<std::string> names;
    for (const aiNode* node : nodesFrom(model.mRootNode)) {
        if (node->mName.C_Str() == part)
            return node;
        if (node->mNumMeshes > 0)
            names.emplace_back(node->mName.C_Str());
    }
    const std::string suggestion = suggestName(part, names);
    throw InputError("bad-model"_rule, fmt::format("the model has no part '{}'", part), span,
                     suggestion.empty() ? "its parts are " + join(names, ", ") : suggestion);
}

std::vector<ModelPiece> piecesOf(const aiScene& model, const aiNode* top, const glm::vec3& origin) {
    // These formats are right-handed; Unity mirrors them in X.
    const glm::vec3 mirror(-1, 1, 1);
    const glm::mat4 toUnity = geometry::composeTransform(-origin * mirror, glm::mat3(1), mirror);
    std::vector<ModelPiece> pieces;
    for (const aiNode* node : nodesFrom(top))
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes))
            if (model.mMeshes[index]->mPrimitiveTypes & aiPrimitiveType_TRIANGLE)
                pieces.push_back({model.mMeshes[index], toUnity * transformOf(node)});
    return pieces;
}

/// `mesh` already has as many uv sets as any piece.
void appendVertices(geometry::Mesh& mesh, const ModelPiece& piece) {
    const aiMesh& source = *piece.mesh;
    const glm::mat3 linear(piece.transform);
    const glm::mat3 forNormals = glm::transpose(glm::inverse(linear));
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        mesh.positions.emplace_back(piece.transform * glm::vec4(toVector(source.mVertices[index]), 1));
        const glm::vec3 normal = unitOr(forNormals * toVector(source.mNormals[index]), {0, 1, 0});
        mesh.normals.push_back(normal);
        glm::vec4& tangent = mesh.tangents.emplace_back(0);
        if (source.HasTangentsAndBitangents()) {
            const glm::vec3 alongU =
                unitOr(linear * toVector(source.mTangents[index]), geometry::lookRotation(-normal)[0]);
            tangent = {alongU,
                       glm::dot(glm::cross(normal, alongU), linear * toVector(source.mBitangents[index])) > 0 ? 1 : -1};
        }
        const aiColor4D color = source.HasVertexColors(0) ? source.mColors[0][index] : aiColor4D(1);
        mesh.colors.emplace_back(color.r, color.g, color.b, color.a);
        for (unsigned set = 0; set < mesh.uvSets.size(); ++set)
            mesh.uvSets[set].emplace_back(
                source.HasTextureCoords(set) ? toVector(source.mTextureCoords[set][index]) : glm::vec3(0), 1);
    }
}

void appendPiece(geometry::Mesh& mesh, const ModelPiece& piece) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    appendVertices(mesh, piece);
    const int second = glm::determinant(piece.transform) < 0 ? 2 : 1;
    for (const aiFace& face : std::span(piece.mesh->mFaces, piece.mesh->mNumFaces))
        if (face.mNumIndices == 3)
            for (const int corner : {0, second, 3 - second})
                mesh.indices.push_back(first + face.mIndices[corner]);
}

/// Constraints link a property to an object ("PO"), and Assimp refuses a file that does. It skips links between two
/// properties ("PP"), and makes no use of constraints.
std::string withoutPropertyLinks(std::string bytes) {
    using namespace std::string_view_literals;
    // A record named C whose first value is that string, in binary and in text.
    for (const std::string_view link : {"\1CS\2\0\0\0POL"sv, "C: \"PO\","sv})
        for (std::size_t at = bytes.find(link); at != std::string::npos; at = bytes.find(link, at + 1))
            bytes[at + link.find('O')] = 'P';
    return bytes;
}

} // namespace

const aiScene& openModel(Assimp::Importer& importer, const FileSystem& files, const Path& file,
                         const ModelOptions& options) {
    const Span span = wholeFile(file);
    if (!isReadableModel(file))
        throw InputError("unsupported"_rule, "a model must be an .fbx, .obj, .gltf or .glb file", span);
    std::string bytes = readBytes(files, file, kModelBytes);
    if (extensionOf(file) != ".obj")
        checkModelNesting(bytes, file);
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, options.smoothingAngle);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, options.keepsHierarchy);
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                     aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices;
    if (!options.keepsHierarchy)
        steps |= aiProcess_GlobalScale;
    if (options.recalculatesNormals)
        steps |= aiProcess_ForceGenNormals;
    if (extensionOf(file) == ".fbx")
        bytes = withoutPropertyLinks(std::move(bytes));
    readModelThrough(importer, files, file, std::move(bytes), options.filesRead);
    const aiScene* model = importer.ReadFile(file.string(), steps);
    if (!model && std::string_view(importer.GetErrorString()).contains("old format version"))
        throw InputError("bad-model"_rule,
                         "the model is an FBX from before 2011, which Unity reads and Shadery does not", span,
                         "export it again as FBX 2011 or later");
    if (!model)
        throw InputError("bad-model"_rule, fmt::format("cannot read the model: {}", trim(importer.GetErrorString())),
                         span);
    return *model;
}

glm::mat4 localTransformOf(const aiNode& node) {
    return glm::transpose(glm::make_mat4(&node.mTransformation.a1));
}

std::vector<ModelPiece> byMaterial(std::span<const ModelPiece> pieces) {
    std::map<unsigned, std::size_t> ranks;
    for (const ModelPiece& piece : pieces)
        ranks.try_emplace(piece.mesh->mMaterialIndex, ranks.size());
    std::vector<ModelPiece> ordered(pieces.begin(), pieces.end());
    std::ranges::stable_sort(ordered, {}, [&](const ModelPiece& piece) { return ranks[piece.mesh->mMaterialIndex]; });
    return ordered;
}

geometry::Mesh mergePieces(std::span<const ModelPiece> pieces) {
    geometry::Mesh mesh;
    for (const ModelPiece& piece : pieces)
        mesh.uvSets.resize(std::max<std::size_t>(mesh.uvSets.size(), piece.mesh->GetNumUVChannels()));
    const auto shareMaterial = [](const ModelPiece& a, const ModelPiece& b) {
        return a.mesh->mMaterialIndex == b.mesh->mMaterialIndex;
    };
    for (const auto run : byMaterial(pieces) | std::views::chunk_by(shareMaterial)) {
        const auto first = static_cast<std::uint32_t>(mesh.indices.size());
        for (const ModelPiece& piece : run)
            appendPiece(mesh, piece);
        mesh.subMeshes.push_back({first, static_cast<std::uint32_t>(mesh.indices.size() - first)});
    }
    if (std::ranges::none_of(pieces, [](const ModelPiece& piece) { return piece.mesh->HasVertexColors(0); }))
        mesh.colors.clear();
    if (!std::ranges::all_of(pieces, [](const ModelPiece& piece) { return piece.mesh->HasTangentsAndBitangents(); }))
        mesh.tangents.clear();
    mesh.bounds = geometry::boundsOf(mesh.positions);
    return mesh;
}

geometry::Mesh readModelFile(const FileSystem& files, const Path& file, const std::string& part, FileList* filesRead) {
    const Span span = wholeFile(file);
    Assimp::Importer importer;
    const aiScene* model = &openModel(importer, files, file, {.filesRead = filesRead});
    const aiNode* top = part.empty() ? model->mRootNode : findPart(*model, part, span);
    const std::vector<ModelPiece> pieces =
        piecesOf(*model, top, part.empty() ? glm::vec3(0) : glm::vec3(transformOf(top)[3]));
    if (pieces.empty())
        throw InputError("bad-model"_rule, "the model holds no triangles", span);
    geometry::Mesh mesh = mergePieces(pieces);
    if (std::ranges::any_of(mesh.positions,
                            [](const glm::vec3& each) { return !std::isfinite(each.x + each.y + each.z); }))
        throw InputError("bad-model"_rule, "the model has a position that is not a finite number", span);
    if (mesh.tangents.empty())
        geometry::addMikkTangents(mesh);
    mesh.name = part.empty() ? file.stem().string() : part;
    return mesh;
}

} // namespace shadery::loaders
