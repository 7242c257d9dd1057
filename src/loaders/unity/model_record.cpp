// Unlike a Record, it copies vertices in bulk, and keeps shared what was shared. The bindings stop compiling when a
// struct gains a member.
#include "loaders/unity/model_record.h"

#include "geometry/deformers.h"

#include <cstring>

namespace shadery::loaders::unity {
namespace {

/// Goes through a model in the same order for writing and for reading.
class ModelRecord {
public:
    ModelRecord() = default;
    explicit ModelRecord(std::string_view bytes) : unread_(bytes), isReading_(true) {}

    template <typename... Values>
    void all(Values&... values) {
        (transfer(values), ...);
    }

    std::string written() && { return std::move(written_); }

private:
    template <typename Value>
    void transfer(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            transferBytes(&value, sizeof value);
        } else {
            std::size_t count = value.size();
            transfer(count);
            value.resize(count);
            if constexpr (std::is_trivially_copyable_v<typename Value::value_type>)
                transferBytes(value.data(), std::span(value).size_bytes());
            else
                for (auto& element : value)
                    transfer(element);
        }
    }

    /// Each is numbered from 1 as it is first met.
    template <typename Value>
    void transfer(std::shared_ptr<const Value>& pointer) {
        std::size_t number = pointer ? numbers_.try_emplace(pointer.get(), met_.size() + 1).first->second : 0;
        transfer(number);
        if (number > met_.size()) {
            const auto value = pointer ? std::make_shared<Value>(*pointer) : std::make_shared<Value>();
            met_.push_back(isReading_ ? value : nullptr);
            transfer(*value);
        }
        if (isReading_ && number > 0)
            pointer = std::static_pointer_cast<const Value>(met_[number - 1]);
    }

    void transfer(Path& path) {
        Path::string_type text = path.native();
        transfer(text);
        path = std::move(text);
    }

    void transfer(geometry::BlendFrame& frame) {
        auto& [weight, offsets] = frame;
        all(weight, offsets);
    }

    void transfer(geometry::Deformers& deformers) {
        auto& [bindPoses, weights, shapes, boneNames, shapeNormalsFollowFaces, hasUngroupedFrames] = deformers;
        all(bindPoses, weights, shapes, boneNames, shapeNormalsFollowFaces, hasUngroupedFrames);
    }

    void transfer(geometry::Mesh& mesh) {
        auto& [name, positions, normals, tangents, colors, uvSets, indices, subMeshes, bounds, deformers] = mesh;
        all(name, positions, normals, tangents, colors, uvSets, indices, subMeshes, bounds, deformers);
    }

    void transfer(ModelNode& node) {
        auto& [name, parent, position, rotation, scale, mesh, materials, bones, rootBone, weights, lodLevel] = node;
        all(name, parent, position, rotation, scale, mesh, materials, bones, rootBone, weights, lodLevel);
    }

    void transfer(ModelMaterial& material) {
        auto& [name, color, texture, embedded, replacement] = material;
        all(name, color, texture, embedded.path, embedded.contents);
    }

    void transferBytes(void* bytes, std::size_t count) {
        if (!isReading_) {
            written_.append(static_cast<const char*>(bytes), count);
        } else if (count > 0) {
            std::memcpy(bytes, unread_.data(), count);
            unread_.remove_prefix(count);
        }
    }

    std::string written_;
    std::string_view unread_;
    bool isReading_ = false;
    std::unordered_map<const void*, std::size_t> numbers_;
    std::vector<std::shared_ptr<const void>> met_;
};

} // namespace

std::string packModel(const Model& model) {
    std::vector<ModelNode> nodes = model.nodes;
    std::vector<ModelMaterial> materials = model.materials;
    ModelRecord record;
    record.all(nodes, materials);
    return std::move(record).written();
}

void unpackModel(std::string_view bytes, Model& model) {
    ModelRecord(bytes).all(model.nodes, model.materials);
}

} // namespace shadery::loaders::unity
