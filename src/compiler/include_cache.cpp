#include "compiler/include_cache.h"

#include "base/digest.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::compiler {
namespace {

/// How the names start of the files that come with the editor but serve only the built-in pipeline or SpeedTree.
constexpr const char* kAbsentEditorIncludes[] = {
    "SpeedTree",
    "UnityStandard",
    "UnityDeferred",
    "UnityGBuffer",
    "UnityPBSLighting",
    "UnityGlobalIllumination",
    "UnityImageBased",
    "UnityMetaPass",
    "UnityShadowLibrary",
    "UnityBuiltin",
    "TerrainSplatmap",
    "TerrainEngine",
    "TerrainTool",
    "TerrainPreview",
    "UnityCustomRenderTexture",
    "UnityIndirect",
    "UnityUIE",
    "UnityRayTracing",
    "UnityColorGamut",
    "UnityLegacyTextureStack",
    "TextCore",
};

/// The bundled library holds the names of all releases. Those that this one lacks get another spelling, so the library
/// can go on using them, while a shader does not find them and may declare them itself.
void hideLackedNames(hlsl::LexedText& text, const project::UrpRelease& release) {
    for (hlsl::Token& token : text.tokens)
        if (token.kind == hlsl::TokenKind::Name && release.lacksName(token.text()))
            token.symbol = hlsl::intern(fmt::format("Shadery_{}", token.text()));
}

} // namespace

void IncludeCache::inherit(const IncludeCache& earlier, const std::set<FileId>& changed,
                           const std::set<FileId>& outdated) {
    const std::scoped_lock lock(earlier.mutex_);
    std::set<const File*> unsure;
    for (const auto& [key, file] : earlier.files_) {
        const FileId id = key.first;
        if (!changed.contains(id))
            files_[key] = file;
        if (std::ranges::any_of(changed, [&](FileId each) { return mayHide(each, id); }))
            unsure.insert(file.get());
    }
    answers_ = earlier.answers_;
    for (auto& [key, answers] : answers_) {
        if (outdated.contains(key.second))
            for (auto& [question, answer] : answers)
                answer.isUsed = false;
        std::erase_if(answers, [&](const auto& each) {
            const Answer& answer = each.second;
            return !answer.file || changed.contains(answer.file->source->id) ||
                   (!answer.isUsed && unsure.contains(answer.file.get()));
        });
    }
}

std::shared_ptr<IncludeCache::File> IncludeCache::readFile(const project::Project& project, FileId id) {
    const std::pair key(id, project.imitatedPathOf(id.path()).empty() ? "" : project.release().digest());
    const std::scoped_lock lock(mutex_);
    if (const auto known = files_.find(key); known != files_.end())
        return known->second;
    const SourcePointer source = readSourceFile(project.files(), id.path());
    return files_[key] = std::make_shared<File>(source, digestOf(source->text) + key.second);
}

const IncludeCache::Answer& IncludeCache::answerTo(const project::Project& project, FileId shader,
                                                   std::string_view includer, std::string_view path, bool fromLibrary) {
    const std::uint64_t hash = hashOf(includer) ^ hashOf(path);
    std::unique_lock lock(mutex_);
    Answers& answers = answers_[{project.id(), shader}];
    if (const auto known = answers.find(std::tuple(hash, includer, path, fromLibrary)); known != answers.end()) {
        Answer& answer = known->second;
        if (!answer.isUsed) {
            answer.isUsed = true;
            dependencies_.add(shader, answer.file->source->id);
        }
        return answer;
    }
    lock.unlock();

    std::vector<Path> folders;
    if (!includer.empty())
        folders = {Path(includer).parent_path(), shader.path().parent_path()};
    const project::ResolvedInclude found = project.resolveInclude(path, folders);
    Answer answer{nullptr, found.inLibrary || fromLibrary, found.remark, found.isOutside, found.unsupported};
    if (found.file.empty()) {
        dependencies_.addUnresolved(shader);
        // The likeliest places, for whoever watches the files.
        for (const Path& folder : folders)
            dependencies_.add(shader, FileId(folder / path));
    } else {
        dependencies_.add(shader, FileId(found.file));
        answer.file = readFile(project, FileId(found.file));
    }
    answer.digest = digestOf(fmt::format("{}\n{}\n{}\n{}", found.file.string(), answer.inLibrary,
                                         answer.remark + answer.unsupported, answer.file ? answer.file->digest : ""));
    lock.lock();
    return answers.try_emplace({hash, std::string(includer), std::string(path), fromLibrary}, std::move(answer))
        .first->second;
}

std::vector<IncludeRequest> IncludeCache::requestsOf(const project::Project& project, FileId shader) {
    const std::scoped_lock lock(mutex_);
    std::vector<IncludeRequest> requests;
    for (const auto& [question, answer] : answers_[{project.id(), shader}]) {
        const auto& [hash, includer, path, fromLibrary] = question;
        if (answer.isUsed)
            requests.push_back({includer, path, fromLibrary, answer.digest});
    }
    return requests;
}

bool IncludeCache::stillHolds(const project::Project& project, FileId shader, const IncludeRequest& request) {
    try {
        return answerTo(project, shader, request.includer, request.path, request.fromLibrary).digest == request.answer;
    } catch (const InputError&) {
        return false; // Compiling reports it, if the file is still included.
    }
}

hlsl::IncludedText IncludeCache::find(const project::Project& project, FileId shader, std::string_view path,
                                      const Origin& includer) {
    const Answer& answer =
        answerTo(project, shader, includer.file != nullptr ? includer.file->path.string() : "", path, includer.library);
    hlsl::IncludedText included{.library = answer.inLibrary,
                                .remark = answer.remark,
                                .unsupported = answer.unsupported,
                                .isOutside = answer.isOutside};
    if (File* file = answer.file.get()) {
        std::call_once(file->isLexed, [&] {
            file->text = hlsl::lex(file->source, 0, file->source->text.size());
            if (!project.imitatedPathOf(file->source->path).empty())
                hideLackedNames(file->text, project.release());
        });
        included.text = &file->text;
    }
    if (included.text == nullptr && path.contains("com.unity.render-pipelines.high-definition"))
        included.unsupported = "this is an HDRP shader; Shadery supports URP";
    if (included.text == nullptr && path.ends_with(".cginc") &&
        std::ranges::any_of(kAbsentEditorIncludes, [&](const char* start) { return path.starts_with(start); }))
        included.unsupported = fmt::format("Shadery's library lacks the editor's include \"{}\"", path);
    return included;
}

} // namespace shadery::compiler
