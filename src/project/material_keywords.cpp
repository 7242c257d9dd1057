#include "project/material_keywords.h"

#include "base/limits.h"
#include "base/text.h"

#include <algorithm>

namespace shadery::project {
namespace {

/// The words of the value after `key` in Unity's YAML: to the next key at the same depth or less.
std::vector<std::string> wordsAfter(std::string_view text, std::string_view key) {
    std::size_t at = text.find(key);
    if (at == std::string_view::npos)
        return {};
    const std::size_t indent = at - (text.rfind('\n', at) + 1);
    std::vector<std::string> words(1);
    for (at += key.size(); at < text.size(); ++at) {
        if (text[at] == '\n' && text.substr(at + 1, indent + 1).find_first_not_of(" -") != std::string_view::npos)
            break;
        if (isNameCharacter(text[at]))
            words.back() += text[at];
        else
            words.emplace_back();
    }
    std::erase(words, "");
    return words;
}

} // namespace

std::vector<shaderlab::Keywords> keywordsOfMaterials(const Project& project, const Path& shaderFile) {
    const Path meta = shaderFile.string() + ".meta";
    const std::vector<std::string> guid = std::filesystem::exists(meta)
                                              ? wordsAfter(readTextFile(meta, limits::kSourceBytes), "guid:")
                                              : std::vector<std::string>();
    std::vector<shaderlab::Keywords> materials;
    if (guid.empty())
        return materials;
    for (const Path& folder : project.assetFolders()) {
        for (const Path& file : findFiles(folder, {".mat"})) {
            const std::string text = readTextFile(file, limits::kSourceBytes);
            if (!std::ranges::contains(wordsAfter(text, "m_Shader:"), guid.front()))
                continue;
            shaderlab::Keywords& keywords = materials.emplace_back();
            for (const char* key : {"m_ShaderKeywords:", "m_ValidKeywords:"})
                keywords.insert_range(wordsAfter(text, key));
        }
    }
    return materials;
}

} // namespace shadery::project
