#include "lint/shader_finds.h"

#include "base/memo.h"
#include "base/text.h"
#include "project/folders.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::lint {
namespace {

/// With spaces in place of comments.
std::string withoutComments(std::string text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.front() == '"' || rest.front() == '\'') {
            for (++at; at < text.size() && text[at] != rest.front() && text[at] != '\n'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        } else if (rest.starts_with("//") || rest.starts_with("/*")) {
            const std::size_t close = rest[1] == '/' ? rest.find('\n') : rest.find("*/", 2);
            const std::size_t length = close == std::string_view::npos ? rest.size() : close + (rest[1] == '/' ? 0 : 2);
            std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(at), length, ' ');
            at += length - 1;
        }
    }
    return text;
}

/// With spaces in place of the lines that only the editor compiles.
std::string withoutEditorCode(std::string_view text) {
    struct Branch {
        bool isEditors = false;
        bool elseIsEditors = false;
    };
    std::vector<Branch> open;
    std::size_t editorDepth = 0;
    std::string kept;
    for (std::string& line : split(text, '\n')) {
        const std::string_view code = trim(line);
        const bool continues = code.starts_with("#else") || code.starts_with("#elif");
        Branch ended;
        if ((continues || code.starts_with("#endif")) && !open.empty()) {
            ended = open.back();
            open.pop_back();
            editorDepth -= ended.isEditors ? 1 : 0;
        }
        if (continues || code.starts_with("#if")) {
            const bool isNegated = code.contains("!UNITY_EDITOR");
            const bool needsEditor = code.contains("UNITY_EDITOR") && !isNegated && !code.contains("||");
            editorDepth += open.emplace_back(needsEditor || ended.elseIsEditors, isNegated).isEditors ? 1 : 0;
        }
        kept += (editorDepth > 0 ? std::string(line.size(), ' ') : line) + '\n';
    }
    return kept;
}

/// What stands between the quotes that the text starts with, if `closing` follows them.
std::optional<std::string> literalBefore(std::string_view text, char closing) {
    const std::size_t end = text.starts_with('"') ? text.find_first_of("\"\n", 1) : std::string_view::npos;
    if (end == std::string_view::npos || !trim(text.substr(end + 1, 80)).starts_with(closing))
        return std::nullopt;
    return std::string(text.substr(1, end - 1));
}

std::map<std::string, std::string> stringConstantsIn(std::string_view code) {
    constexpr std::size_t kLongestDeclaration = 400;
    std::map<std::string, std::string> constants;
    for (const std::string_view start : {"const string ", "readonly string "}) {
        for (std::size_t at = code.find(start); at != std::string_view::npos; at = code.find(start, at + 1)) {
            const std::string_view rest = code.substr(at + start.size(), kLongestDeclaration);
            if (const std::size_t equals = rest.find('='); equals != std::string_view::npos)
                if (const std::optional<std::string> value = literalBefore(trim(rest.substr(equals + 1)), ';'))
                    constants.emplace(trim(rest.substr(0, equals)), *value);
        }
    }
    return constants;
}

/// By its folder's name, or by the nearest assembly definition.
bool isForEditorOrTests(const FileSystem& files, Path folder, const Path& root) {
    for (; isWithin(folder, root) && folder != root; folder = folder.parent_path()) {
        if (folder.filename() == "Editor" || folder.filename() == "Tests")
            return true;
        for (const std::string& name : files.namesIn(folder)) {
            if (!name.ends_with(".asmdef"))
                continue;
            std::string text = readSourceFile(files, folder / name)->text;
            std::erase_if(text, [](char each) { return static_cast<unsigned char>(each) <= ' '; });
            return text.contains(R"("includePlatforms":["Editor"])") || text.contains("UNITY_INCLUDE_TESTS");
        }
    }
    return false;
}

} // namespace

std::vector<ShaderFind> shaderFindsIn(const SourceFile& script) {
    constexpr std::string_view kCalls[] = {"Shader.Find(", "CreateEngineMaterial("};
    constexpr std::size_t kLongestArgument = 400;
    if (std::ranges::none_of(kCalls, [&](std::string_view call) { return script.text.contains(call); }))
        return {};
    const std::string code = withoutEditorCode(withoutComments(script.text));
    const std::map<std::string, std::string> constants = stringConstantsIn(code);
    std::vector<ShaderFind> finds;
    for (const std::string_view call : kCalls) {
        for (std::size_t at = code.find(call); at != std::string::npos; at = code.find(call, at + 1)) {
            const std::string_view argument = trim(std::string_view(code).substr(at + call.size(), kLongestArgument));
            const auto constant = constants.find(std::string(trim(argument.substr(0, argument.find(')')))));
            if (const auto name = constant != constants.end() ? constant->second : literalBefore(argument, ')'))
                finds.push_back({*name, script.spanAt(at, call.size() - 1)});
        }
    }
    return finds;
}

Diagnostics shadersLeftOutOfBuild(const project::Project& project, const ProjectFacts& facts,
                                  std::span<const Path> folders) {
    const FileSystem& files = project.files();
    const Path& root = project.home().projectRoot;
    // A package alone is never built.
    if (root.empty() || folders.empty())
        return {};
    const Memo<Path, bool> leftOutFolders;
    const auto isLeftOut = [&](const Path& folder) {
        return leftOutFolders.get(folder, [&] { return isForEditorOrTests(files, folder, root); });
    };
    std::vector<ShaderFind> finds;
    for (const Path& script : project.ownFiles({".cs"})) {
        if (std::ranges::none_of(folders, [&](const Path& folder) { return isWithin(script, folder); }))
            continue;
        try {
            if (const std::vector<ShaderFind> own = shaderFindsIn(*readSourceFile(files, script));
                !own.empty() && !isLeftOut(script.parent_path()))
                finds.append_range(own);
        } catch (const InputError&) {
            continue; // Scripts are not what is checked.
        }
    }
    Diagnostics warnings;
    for (const ShaderFind& find : finds) {
        // Models and absent packages may bring in one of Unity's shaders, so only the project's own can be judged.
        const Path shader = project.findShader(find.name);
        if (shader.empty() || !isWithin(shader, root / "Assets") || facts.buildContents().shaders.contains(shader))
            continue;
        const Diagnostics& unread = facts.buildContents().unread;
        Diagnostic& warning = warnings.emplace_back(
            Severity::Warning, "shader-not-in-build"_rule,
            fmt::format("nothing puts \"{}\" in a build, so a player will not find it", find.name), find.span);
        warning.help =
            "add it to Always Included Shaders in the graphics settings, or give the script a reference to it";
        if (!unread.empty())
            warning.notes.push_back({wholeFile(unread.front().span.file().path()),
                                     "this file might put the shader in a build, but Shadery cannot read it"});
    }
    return warnings;
}

} // namespace shadery::lint
