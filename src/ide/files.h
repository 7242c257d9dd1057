// A snapshot's files as text, and who includes whom in any variant.
#pragma once

#include "compiler/compiler.h"
#include "ide/file_text.h"

namespace shadery::ide {

struct Place {
    FileId file;
    std::size_t offset = 0;

    auto operator<=>(const Place&) const = default;
};

/// A shader, compute shader or graph: what Unity compiles, and nothing includes.
bool isRootFile(FileId file);

class Files {
public:
    explicit Files(compiler::Compiler& compiler) : compiler_(compiler) {}

    /// Null if it cannot be read, and for a graph.
    const FileText* textOf(FileId file);
    /// Null if its settings are at fault.
    const project::Project* projectOf(FileId file);
    /// Unity's or the bundled library's, or in the cache of packages: nothing that the user edits.
    bool isLibrary(FileId file) const;

    /// Empty if it is not found.
    FileId resolve(FileId root, FileId includer, const WrittenInclude& include);

    /// The user's files that those blocks of `root` include, however indirectly, each with the first `#include` of it.
    std::map<FileId, Place> includedBy(FileId root, std::span<const shaderlab::CodeBlock> blocks);

    /// The file, and all of the project that may include it, the nearest first. Going by names, it can find too many.
    std::vector<FileId> sourcesAbove(FileId file);
    /// The roots among those.
    std::vector<FileId> shadersAbove(FileId file);
    std::vector<FileId> graphsAbove(FileId file);
    /// The user's shaders and includes, and those of the file's own package.
    const std::vector<FileId>& sourcesAround(FileId file);

    /// From its `.meta` file. Empty without one.
    std::string guidOf(FileId file) const;
    /// Empty if it cannot be read.
    std::string bytesOf(const Path& file) const;

private:
    struct Index {
        std::vector<FileId> sources;
        std::vector<Path> graphs;
        /// By the name of the included file, in lower case.
        std::multimap<std::string, FileId> includers;
        /// By GUID. Made when first needed, as graphs are large.
        std::optional<std::multimap<std::string, FileId>> linkers;
    };

    Index& indexAround(FileId file);

    compiler::Compiler& compiler_;
    std::map<FileId, std::optional<FileText>> texts_;
    std::map<FileId, const project::Project*> projects_;
    std::map<std::tuple<FileId, FileId, std::string>, FileId> resolved_;
    std::map<std::vector<Path>, Index> indices_;
};

} // namespace shadery::ide
