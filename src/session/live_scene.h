// An input that is loaded again and again, each time with no more work than its changed files ask for.
#pragma once

#include "loaders/asset_cache.h"
#include "loaders/scene_file.h"
#include "pipeline/builder.h"
#include "pipeline/captures.h"
#include "platform/files.h"
#include "session/file_watcher.h"
#include "workspace/workspace.h"

namespace shadery::session {

/// What remembers compiled shaders and the sky's light.
struct Tools {
    explicit Tools(workspace::SnapshotPointer files) : snapshot(std::move(files)), builder(compiler) {}
    Tools(workspace::SnapshotPointer files, const Tools& earlier)
        : snapshot(std::move(files)), builder(compiler, earlier.builder) {}

    workspace::SnapshotPointer snapshot;
    compiler::Compiler& compiler = snapshot->compiler();
    pipeline::Builder builder;
    pipeline::Captures captures;
};

/// A scene, with the tools that its shaders belong to.
struct Loaded {
    std::shared_ptr<Tools> tools;
    std::shared_ptr<const loaders::SceneFile> file;
};

class LiveScene {
public:
    /// The next load starts from nothing, but for the images and meshes that are still in use.
    void open(loaders::Input input, const compiler::Options& options);

    /// These files have these texts, until the next call or `open`. The paths are absolute.
    void setUnsaved(const std::map<Path, std::string>& texts);

    /// Throws as loaders::loadInput does.
    Loaded load();

    /// Whether a file has changed that a load or a frame has read, or has missed.
    bool hasChanged();

    /// Those for which `hasChanged` was true, until the next load.
    const std::vector<Path>& changedFiles() const { return changed_; }

    const FileWatcher& watcher() const { return watcher_; }
    loaders::AssetCache& assets() { return assets_; }

private:
    using File = std::shared_ptr<const loaders::SceneFile>;

    File withNewShaders(std::span<const Path> changed, std::span<const Path> code);

    loaders::Input input_;
    std::optional<workspace::Workspace> workspace_;
    std::map<Path, std::string> unsaved_;
    std::shared_ptr<Tools> tools_;
    loaders::AssetCache assets_;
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

} // namespace shadery::session
