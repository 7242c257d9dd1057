#include "loaders/models/model_io.h"

#include "loaders/load_log.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <array>
#include <map>

namespace shadery::loaders {
namespace {

class ModelFiles : public Assimp::IOSystem {
public:
    ModelFiles(const FileSystem& files, const Path& model, std::string bytes, FileList* filesRead)
        : files_(files), filesRead_(filesRead) {
        contents_.emplace(model, std::move(bytes));
    }

    bool Exists(const char* file) const override { return files_.isFile(file); }
    char getOsSeparator() const override { return '/'; }

    Assimp::IOStream* Open(const char* file, const char* /*mode*/) override {
        if (!contents_.contains(file)) {
            const FileStatus status = files_.status(file);
            if (status.kind != FileKind::File || status.bytes > kModelBytes)
                return nullptr;
            auto bytes = files_.read(file, status.bytes);
            if (!bytes)
                return nullptr;
            contents_.emplace(file, std::move(*bytes));
            if (filesRead_ != nullptr)
                filesRead_->add(Path(file).lexically_normal());
        }
        const std::string& bytes = contents_.at(file);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }

    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    const FileSystem& files_;
    FileList* filesRead_;
    /// Assimp opens a file several times.
    std::map<Path, std::string> contents_;
};

} // namespace

bool isReadableModel(const Path& file) {
    return std::ranges::contains(std::array{".fbx", ".obj", ".gltf", ".glb"}, extensionOf(file));
}

void readModelThrough(Assimp::Importer& importer, const FileSystem& files, const Path& model, std::string bytes,
                      FileList* filesRead) {
    // The importer owns it.
    importer.SetIOHandler(new ModelFiles(files, model, std::move(bytes), filesRead));
}

} // namespace shadery::loaders
