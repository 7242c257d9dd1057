// A pass's program text, and the files that it includes.
#pragma once

#include "graph/generate.h"
#include "hlsl/preprocess/preprocessor.h"
#include "project/project.h"

#include <unordered_map>

namespace shadery::compiler {

/// Reads and lexes each file once. Safe to share between threads.
class IncludeCache {
public:
    /// `shaderFile` is the file whose program is being compiled.
    hlsl::IncludedText find(const project::Project& project, const Path& shaderFile, std::string_view path,
                            const Origin& includer);

    /// For a file that is read elsewhere, so that one list has all.
    void recordRead(const Path& file);
    std::vector<Path> filesRead();

private:
    const hlsl::LexedText* lexFile(const Path& file);

    std::mutex mutex_;
    std::set<Path> read_;
    std::unordered_map<std::string, std::unique_ptr<hlsl::LexedText>> texts_;
    std::map<std::pair<const project::Project*, std::string>, hlsl::IncludedText> resolved_;
};

struct ProgramSource {
    const project::Project* project = nullptr;
    IncludeCache* includes = nullptr;
    SourcePointer file;
    /// Null unless the file's text was generated from a graph.
    std::shared_ptr<const graph::GeneratedShader> graph;
    /// The include blocks, then the program.
    std::vector<std::shared_ptr<const hlsl::LexedText>> blocks;
    bool isCg = false;
    bool inLibrary = false;
    bool halfPrecision = false;
    std::string lightMode;
    shaderlab::ProgramPragmas pragmas;

    /// With the macros that hold for every variant and stage.
    hlsl::PreprocessorInput preprocessorInput() const;

    /// Fills `pragmas`. Throws InputError.
    void readPragmas();
};

} // namespace shadery::compiler
