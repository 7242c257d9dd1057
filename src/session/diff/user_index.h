// Who may use a file: the reverse of every link, include and name below a folder. Nothing is compiled or loaded.
//
// Only the working tree is read. On the old side too, the way from an unchanged file to the first changed one leads
// through unchanged files alone, so it is enough to know what a changed file was called there.
#pragma once

#include "session/diff/mentions.h"

#include <map>
#include <set>
#include <unordered_map>

namespace shadery::session::diff {

class UserIndex {
public:
    /// `changed` are the files that differ between the sides. In place of a `.meta` stands its asset, here and below.
    UserIndex(const FileSystem& before, const FileSystem& after, const Path& root, std::set<Path> changed);

    /// Those that may name the file themselves, on either side.
    const std::vector<Path>& usersOf(const Path& file);

    /// Adds the models that may name one of these images or materials. False if that adds none. Models are large, so
    /// they are searched for all such names at once, and only when there are some.
    bool addModelsUsing(const std::set<Path>& files);

    /// In order.
    const std::vector<Path>& files() const { return files_; }

private:
    struct Include {
        std::size_t user = 0;
        std::string path;
    };

    void walk(const Path& folder, const Path& real);
    void scan();
    void add(std::size_t user, const Mentions& mentions);
    bool mayLeadTo(const Include& include, const Path& file) const;
    void addUsersOn(const FileSystem& side, const Path& file, std::set<Path>& users) const;

    const FileSystem& before_;
    const FileSystem& after_;
    std::set<Path> changed_;
    std::vector<Path> files_;
    std::set<Path> followed_;
    /// By real path, the other paths of a file.
    std::multimap<Path, Path> aliases_;
    /// Users are indices of `files_`. Includes are by their file's name in lower case.
    std::unordered_map<std::string, std::vector<std::size_t>> byGuid_, byShaderName_;
    std::unordered_map<std::string, std::vector<Include>> includes_;
    /// Scene files and settings, with their text in lower case.
    std::vector<std::pair<Path, std::string>> sceneFiles_;
    std::vector<Path> graphs_, models_;
    std::set<Path> soughtInModels_;
    std::map<Path, std::vector<Path>> users_;
};

} // namespace shadery::session::diff
