#include "loaders/unity/model.h"

#include "base/digest.h"
#include "base/text.h"
#include "diagnostics/record.h"
#include "geometry/geometry.h"
#include "geometry/tangent_space.h"
#include "image/color.h"
#include "loaders/models/model_io.h"
#include "loaders/unity/model_record.h"
#include "loaders/unity/model_rig.h"
#include "platform/import_cache.h"
#include "workspace/file_journal.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <assimp/version.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace shadery::loaders::unity {
namespace {

using project::Yaml;

/// Assimp spells out the steps of an FBX node's transform as nodes with this in their names.
constexpr std::string_view kStepMark = "_$AssimpFbx$_";

enum class VectorSource : std::uint8_t { Import, Calculate, None };

void setTransform(ModelNode& node, const glm::mat4& transform) {
    glm::mat3 axes(transform);
    node.position = transform[3];
    node.scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    node.scale.x *= glm::determinant(axes) < 0 ? -1.0F : 1.0F;
    if (node.scale.x * node.scale.y * node.scale.z != 0)
        node.rotation =
            glm::quat_cast(glm::mat3(axes[0] / node.scale.x, axes[1] / node.scale.y, axes[2] / node.scale.z));
}

std::string withoutPercentEscapes(std::string text) {
    for (std::size_t at = 0; at + 2 < text.size(); ++at) {
        const char* digits = &text[at + 1];
        if (std::uint8_t byte = 0; text[at] == '%' && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
            text.replace(at, 3, 1, static_cast<char>(byte));
    }
    return text;
}

class ModelImporter {
public:
    ModelImporter(const Path& file, const Yaml& settings) : settings_(settings), model_{.file = file} {}

    Model run(const FileSystem& files, FileList* filesRead) {
        const std::string key = cacheKey(files);
        if (key.empty())
            readNodesAndMaterials(files, filesRead);
        else if (!takeFromCache(key, files, filesRead))
            readIntoCache(key, files, filesRead);
        readMaterialSettings();
        readListedIds();
        importLodGroup(settings_, model_);
        model_.indexIds();
        return std::move(model_);
    }

private:
    /// An entry starts with the size of a record. That holds what the import learnt of other files, such as an OBJ
    /// file's materials or a glTF file's buffers, and the names of those that it read.
    bool takeFromCache(const std::string& key, const FileSystem& files, FileList* filesRead) {
        const std::optional<import_cache::Entry> entry = import_cache::find(key);
        if (!entry)
            return false;
        std::size_t size = 0;
        std::string journal;
        std::vector<std::string> others;
        Record::unpack(entry->bytes, size, journal, others);
        if (!workspace::givesSameAnswers(files, journal))
            return false;
        unpackModel(entry->bytes.substr(sizeof size + size), model_);
        for (const std::string& other : others)
            if (filesRead != nullptr)
                filesRead->add(other);
        return true;
    }

    void readIntoCache(const std::string& key, const FileSystem& files, FileList* filesRead) {
        const workspace::FileJournal journal({std::shared_ptr<void>(), &files});
        FileList others;
        const auto tellOthers = [&] {
            for (const Path& other : others.list())
                if (filesRead != nullptr)
                    filesRead->add(other);
        };
        try {
            // An FBX file draws on no other, and the key stands for the file itself.
            readNodesAndMaterials(extensionOf(model_.file) == ".fbx" ? files : journal, &others);
        } catch (const InputError&) {
            tellOthers();
            throw;
        }
        tellOthers();
        std::vector<std::string> names;
        for (const Path& other : others.list())
            names.push_back(other.string());
        const std::string record = Record::pack(journal.record(), std::move(names));
        // The file may have changed meanwhile.
        if (cacheKey(files) == key)
            import_cache::store(key, Record::pack(record.size()) + record + packModel(model_));
    }

    /// Empty if it is not to be kept.
    std::string cacheKey(const FileSystem& files) const {
        if (!import_cache::isOn() || !isReadableModel(model_.file))
            return {};
        std::string key = fmt::format(
            "model {} {}.{}.{} {}\n{}\n", digestOf(readBytes(files, model_.file, kModelBytes)), aiGetVersionMajor(),
            aiGetVersionMinor(), aiGetVersionPatch(), model_.file.string(), absolutePath(model_.file).string());
        for (std::vector<const Yaml*> waiting = {&settings_}; !waiting.empty();) {
            const Yaml& field = *waiting.back();
            waiting.pop_back();
            key += Record::pack(std::string(field.key), field.text, field.children.size());
            for (const Yaml& child : field.children)
                waiting.push_back(&child);
        }
        return key;
    }

    void readNodesAndMaterials(const FileSystem& files, FileList* filesRead) {
        const Yaml &meshes = settings_["meshes"], &tangentSpace = settings_["tangentSpace"];
        const auto normals = static_cast<VectorSource>(tangentSpace["normalImportMode"].integer());
        Assimp::Importer importer;
        source_ = &openModel(importer, files, model_.file,
                             {.keepsHierarchy = true,
                              .recalculatesNormals = normals == VectorSource::Calculate,
                              .smoothingAngle = tangentSpace["normalSmoothAngle"].real(ModelOptions().smoothingAngle),
                              .filesRead = filesRead});
        const bool isFbx = extensionOf(model_.file) == ".fbx";
        const float scale =
            meshes["globalScale"].real(1) * (isFbx && meshes["useFileScale"].flag(true) ? fileScale() : 1);
        toUnity_ = geometry::composeTransform(glm::vec3(0), glm::mat3(1), glm::vec3(-scale, scale, scale));
        readMaterials();

        model_.nodes.push_back({.name = "//RootNode"});
        // The root turns the file's up axis to Y. Unity hands that turn on to the root's children.
        const aiNode& root = *source_->mRootNode;
        glm::mat4 upright = localTransformOf(root);
        if (isFbx)
            upright = glm::mat3(upright) / glm::length(upright[0]);
        foldsIntoRoot_ =
            root.mNumChildren == 1 && extensionOf(model_.file) != ".obj" && !meshes["preserveHierarchy"].flag();
        if (root.mNumMeshes > 0)
            meshNodes_.push_back({.node = &root, .meshOffset = upright});
        std::vector<Step> waiting;
        pushChildren(root, {.before = upright}, waiting);
        while (!waiting.empty()) {
            const Step step = waiting.back();
            waiting.pop_back();
            pushChildren(*step.node, visit(step), waiting);
        }
        for (const Step& step : meshNodes_)
            addMesh(*step.node, step.meshOffset, model_.nodes[step.parent]);
    }

    struct Step {
        const aiNode* node = nullptr;
        std::size_t parent = 0;
        /// The steps so far that belong to the next node's transform, and those that Unity bakes into its mesh.
        glm::mat4 before{1};
        glm::mat4 meshOffset{1};
        /// The part of that offset which moves the node itself, and so counts for a bone.
        glm::mat4 pivotOffset{1};
    };

    static void pushChildren(const aiNode& node, Step step, std::vector<Step>& waiting) {
        for (unsigned index = node.mNumChildren; index-- > 0;) {
            step.node = node.mChildren[index];
            waiting.push_back(step);
        }
    }

    /// Gives what the node's children start from.
    Step visit(Step step) {
        const std::string_view name = step.node->mName.C_Str();
        if (const std::size_t mark = name.find(kStepMark); mark != std::string_view::npos) {
            const std::string_view kind = name.substr(mark + kStepMark.size());
            const bool movesMesh =
                kind == "ScalingPivotInverse" || (kind.starts_with("Geometric") && !kind.ends_with("Inverse"));
            (movesMesh ? step.meshOffset : step.before) *= localTransformOf(*step.node);
            if (kind == "ScalingPivotInverse")
                step.pivotOffset = localTransformOf(*step.node);
            return step;
        }
        if (!std::exchange(foldsIntoRoot_, false))
            model_.nodes.push_back({.name = unityName(*step.node), .parent = step.parent});
        ModelNode& node = model_.nodes.back();
        setTransform(node, toUnity_ * step.before * localTransformOf(*step.node) * glm::inverse(toUnity_));
        step.parent = model_.nodes.size() - 1;
        joints_.try_emplace(std::string(name), step.parent, toUnity_ * step.pivotOffset);
        meshNodes_.push_back(step);
        return {.parent = step.parent, .before = step.meshOffset};
    }

    static std::string unityName(const aiNode& node) {
        const std::string name = node.mName.C_Str();
        return name == "defaultobject" ? "default" : name;
    }

    float fileScale() const {
        float centimetres = 1;
        if (source_->mMetaData != nullptr)
            source_->mMetaData->Get("UnitScaleFactor", centimetres);
        return centimetres / 100;
    }

    void addMesh(const aiNode& source, const glm::mat4& offset, ModelNode& node) const {
        std::vector<ModelPiece> pieces;
        for (const unsigned index : std::span(source.mMeshes, source.mNumMeshes)) {
            const aiMesh* piece = source_->mMeshes[index];
            if ((piece->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0)
                continue;
            pieces.push_back({piece, toUnity_ * offset});
            if (!std::ranges::contains(node.materials, piece->mMaterialIndex))
                node.materials.push_back(piece->mMaterialIndex);
        }
        if (pieces.empty())
            return;
        geometry::Mesh mesh = mergePieces(pieces);
        mesh.name = unityName(source);
        importRig(settings_, pieces, joints_, extensionOf(model_.file) == ".fbx", mesh, node);
        applyMeshSettings(mesh);
        node.mesh = std::make_shared<const geometry::Mesh>(std::move(mesh));
    }

    void applyMeshSettings(geometry::Mesh& mesh) const {
        constexpr VectorSource kMikkTSpace{3};
        const Yaml& tangentSpace = settings_["tangentSpace"];
        const auto tangents =
            static_cast<VectorSource>(tangentSpace["tangentImportMode"].integer(std::to_underlying(kMikkTSpace)));
        if (settings_["meshes"]["swapUVChannels"].flag() && mesh.uvSets.size() > 1)
            std::swap(mesh.uvSets[0], mesh.uvSets[1]);
        if (tangents == kMikkTSpace || (tangents == VectorSource::Import && mesh.tangents.empty()))
            geometry::addMikkTangents(mesh);
        else if (tangents != VectorSource::Import)
            mesh.tangents = geometry::computeTangents(mesh);
        if (static_cast<VectorSource>(tangentSpace["normalImportMode"].integer()) == VectorSource::None)
            mesh.normals.clear();
        if (tangents == VectorSource::None || mesh.normals.empty())
            mesh.tangents.clear();
    }

    /// Assimp calls an embedded image that has no name "*0". glTF's names are URIs.
    Path texturePath(std::string name) const {
        std::ranges::replace(name, '\\', '/');
        if (name.starts_with('*'))
            return {};
        return extensionOf(model_.file).starts_with(".gl") ? withoutPercentEscapes(name) : name;
    }

    /// Materials that share an image share its bytes.
    codecs::ImageFile embeddedImage(const aiString& name) {
        const auto [texture, index] = source_->GetEmbeddedTextureAndIndex(name.C_Str());
        // A height of 0 marks the bytes of an image file, the only kind that these formats hold.
        if (name.length == 0 || texture == nullptr || texture->mHeight != 0)
            return {};
        codecs::ImageFile& image = embeddedImages_[index];
        if (!image.contents)
            image = {
                model_.file / fmt::format("image{}.{}", index, texture->achFormatHint),
                std::make_shared<const std::string>(reinterpret_cast<const char*>(texture->pcData), texture->mWidth)};
        return image;
    }

    void readMaterials() {
        const bool isSrgb = settings_["meshes"]["useSRGBMaterialColor"].flag(true);
        for (const aiMaterial* source : std::span(source_->mMaterials, source_->mNumMaterials)) {
            aiColor3D color(1);
            aiString image;
            source->Get(AI_MATKEY_COLOR_DIFFUSE, color);
            source->GetTexture(aiTextureType_DIFFUSE, 0, &image);
            const std::string name = source->GetName().C_Str();
            const glm::vec3 rgb(color.r, color.g, color.b);
            model_.materials.emplace_back(name == AI_DEFAULT_MATERIAL_NAME ? "No Name" : name,
                                          isSrgb ? rgb : image::linearToSrgb(rgb), texturePath(image.C_Str()),
                                          embeddedImage(image));
        }
    }

    void readMaterialSettings() {
        const Yaml& options = settings_["materials"];
        model_.importsMaterials = options["materialImportMode"].flag(options["importMaterials"].flag(true));
        model_.searchesMaterials = options && !options["materialLocation"].flag();
        for (ModelMaterial& material : model_.materials) {
            for (const Yaml& entry : settings_["externalObjects"].children)
                if (entry["first"]["type"].text == "UnityEngine:Material" &&
                    entry["first"]["name"].text == material.name)
                    material.replacement = &entry["second"];
        }
    }

    void readListedIds() {
        constexpr int kIdsPerClass = 100'000;
        for (const Yaml& entry : settings_["fileIDToRecycleName"].children) {
            const std::int64_t id =
                Yaml{.text = std::string(entry.key), .file = entry.file, .offset = entry.offset}.wideInteger();
            model_.listedIds.insert({{static_cast<int>(id / kIdsPerClass), entry.text}, id});
        }
        for (const Yaml& entry : settings_["internalIDToNameTable"].children)
            for (const Yaml& id : entry["first"].children)
                model_.listedIds.insert(
                    {{static_cast<int>(parseNumber(id.key).value_or(0)), entry["second"].text}, id.wideInteger()});
    }

    const Yaml& settings_;
    Model model_;
    const aiScene* source_ = nullptr;
    std::map<int, codecs::ImageFile> embeddedImages_;
    RigJoints joints_;
    /// Their meshes wait until all bones are known. `parent` is the model's node that gets the mesh.
    std::vector<Step> meshNodes_;
    glm::mat4 toUnity_{1};
    /// Unity makes an only child the root.
    bool foldsIntoRoot_ = false;
};

} // namespace

bool isModelFile(const Path& file) {
    return std::ranges::contains(std::array{".fbx", ".obj", ".gltf", ".glb", ".blend", ".dae"}, extensionOf(file));
}

Model importModel(const FileSystem& files, const Path& file, const project::Yaml& settings, FileList* filesRead) {
    return ModelImporter(file, settings).run(files, filesRead);
}

} // namespace shadery::loaders::unity
