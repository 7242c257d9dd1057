// An input that is loaded again and again, each time with no more work than its changed files ask for.
#pragma once

#include "frame/builder.h"
#include "import/asset_cache.h"
#include "import/scene_file.h"
#include "viewer/model/file_watcher.h"

namespace shadery::viewer {

/// What remembers compiled shaders and the sky's light.
struct Tools {
    explicit Tools(const compiler::Options& options) : compiler(options) {}

    compiler::Compiler compiler;
    frame::Builder builder{compiler};
};

/// A scene, with the tools that its shaders belong to.
struct Loaded {
    std::shared_ptr<Tools> tools;
    std::shared_ptr<const shadery::import::SceneFile> file;
};

class LiveScene {
public:
    /// The next load starts from nothing, but for the images and meshes that are still in use.
    void open(shadery::import::Input input, const compiler::Options& options);

    /// Throws as import::loadInput does.
    Loaded load();

    /// Whether a file has changed that a load or a frame has read, or has missed.
    bool hasChanged();

    /// Those for which `hasChanged` was true, until the next load.
    const std::vector<Path>& changedFiles() const { return changed_; }

    const FileWatcher& watcher() const { return watcher_; }
    shadery::import::AssetCache& assets() { return assets_; }

private:
    using File = std::shared_ptr<const shadery::import::SceneFile>;

    File withNewShaders(std::span<const Path> changed);
    File loadWhole();

    shadery::import::Input input_;
    compiler::Options options_;
    std::shared_ptr<Tools> tools_;
    shadery::import::AssetCache assets_;
    FileWatcher watcher_;
    std::vector<Path> changed_;
    /// The last that loaded. It keeps its images alive for the next.
    File file_;
    bool isFileCurrent_ = false;
    bool areFilesWatched_ = false;
    FileWatcher::FileTime lastLook_ = FileWatcher::FileTime::clock::now();
    std::set<Path> watched_;
};

/// An InputError's diagnostics, or one that says what else went wrong.
Diagnostics diagnosticsOf(const std::exception& error);

} // namespace shadery::viewer
