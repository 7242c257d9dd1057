// All that a job learns of the files. The front end asks its Host for everything, so while the files give the same
// answers, the job has the same result. No answer rests on a file's date.
#pragma once

#include "source/file_system.h"

#include <memory>

namespace shadery::workspace {

/// Passes questions on to other files, and notes the answers. Listings and links are asked for only once.
class FileJournal : public FileSystem {
public:
    explicit FileJournal(std::shared_ptr<const FileSystem> below);
    ~FileJournal() override;

    FileStatus status(const Path& path) const override;
    bool isLink(const Path& path) const override;
    std::expected<std::vector<FolderEntry>, std::string> list(const Path& folder) const override;
    std::expected<std::string, std::string> read(const Path& file, std::size_t mostBytes) const override;
    Path realPath(const Path& path) const override;

    /// The questions so far with their answers, for the cache. If a file changed between two questions, it holds both
    /// answers, and no files fit it.
    std::string record() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Asks all the questions of a journal's record again, on all cores.
bool givesSameAnswers(const FileSystem& files, std::string_view record);

} // namespace shadery::workspace
