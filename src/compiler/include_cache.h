// The files that programs include.
#pragma once

#include "compiler/dependencies.h"
#include "lang/hlsl/preprocess/preprocessor.h"
#include "project/project.h"

namespace shadery::compiler {

/// An `#include` as some compilation met it.
struct IncludeRequest {
    /// Empty for what Shadery itself includes.
    std::string includer;
    std::string path;
    bool fromLibrary = false;
    /// A digest of where it led, and of the text there.
    std::string answer;
};

/// Finds each include once for a shader, and reads and lexes each file once. Safe to share between threads.
class IncludeCache {
public:
    explicit IncludeCache(Dependencies& dependencies) : dependencies_(dependencies) {}

    /// `shader` is the file whose program is being compiled.
    hlsl::IncludedText find(const project::Project& project, FileId shader, std::string_view path,
                            const Origin& includer);

    /// All that have been made for that file so far.
    std::vector<IncludeRequest> requestsOf(const project::Project& project, FileId shader);
    /// Whether a request from an earlier run has the same answer now. Lexes nothing.
    bool stillHolds(const project::Project& project, FileId shader, const IncludeRequest& request);

    /// Takes over the texts and the answers that the changes leave as they are. Before any other call.
    void inherit(const IncludeCache& earlier, const std::set<FileId>& changed, const std::set<FileId>& outdated);

private:
    struct File {
        SourcePointer source;
        std::string digest;
        std::once_flag isLexed;
        hlsl::LexedText text;
    };

    struct Answer {
        /// Null if there is none.
        std::shared_ptr<File> file;
        bool inLibrary = false;
        std::string remark;
        bool isOutside = false;
        std::string unsupported;
        std::string digest;
        /// False while it is only inherited from an earlier version of the shader.
        bool isUsed = true;
    };

    /// By includer, path and whether the includer is in a library. Their hash leads, as paths share long beginnings.
    using Answers = std::map<std::tuple<std::uint64_t, std::string, std::string, bool>, Answer, std::less<>>;

    const Answer& answerTo(const project::Project& project, FileId shader, std::string_view includer,
                           std::string_view path, bool fromLibrary);
    std::shared_ptr<File> readFile(const project::Project& project, FileId id);

    Dependencies& dependencies_;
    mutable std::mutex mutex_;
    /// The bundled library's are kept once for each release, known here by its digest.
    std::map<std::pair<FileId, std::string>, std::shared_ptr<File>> files_;
    /// A stock shader is compiled once for each project, known here by its root.
    std::map<std::pair<FileId, FileId>, Answers> answers_;
};

} // namespace shadery::compiler
