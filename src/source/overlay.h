#pragma once

#include "source/file_system.h"

#include <map>
#include <memory>

namespace shadery {

/// Texts that lie over other files, such as an editor's unsaved buffers. It never changes.
class Overlay : public FileSystem {
public:
    /// A null text hides the file.
    using Texts = std::map<Path, std::shared_ptr<const std::string>>;

    /// The paths are absolute. Without files `below`, the texts are all there is.
    Overlay(std::shared_ptr<const FileSystem> below, Texts texts)
        : below_(std::move(below)), texts_(std::move(texts)) {}

    FileStatus status(const Path& path) const override;
    bool isLink(const Path& path) const override;
    std::expected<std::vector<FolderEntry>, std::string> list(const Path& folder) const override;
    std::expected<std::string, std::string> read(const Path& file, std::size_t mostBytes) const override;
    Path realPath(const Path& path) const override;
    Path fileOnDisk(const Path& file) const override;

private:
    std::shared_ptr<const FileSystem> below_;
    Texts texts_;
};

} // namespace shadery
