#include "session/diff/mentions.h"

#include "base/text.h"
#include "lang/graph/generate.h"
#include "project/binary_file.h"

#include <algorithm>

namespace shadery::session::diff {
namespace {

constexpr std::size_t kGuidDigits = 32;
constexpr std::string_view kHexDigits = "0123456789abcdefABCDEF";

/// Clips, controllers and timelines are not played, so their links change no picture.
bool isSerialisedAsset(const Path& file) {
    constexpr std::string_view kExtensions[] = {
        ".mat",           ".prefab",  ".unity",       ".asset",         ".terrainlayer", ".lighting", ".mesh",
        ".rendertexture", ".cubemap", ".spriteatlas", ".spriteatlasv2", ".fontsettings", ".flare"};
    return std::ranges::contains(kExtensions, extensionOf(file));
}

void addLinkedGuids(std::string_view text, std::vector<std::string>& guids) {
    constexpr std::string_view kKey = "guid:";
    for (std::size_t at = text.find(kKey); at != text.npos; at = text.find(kKey, at + 1))
        if (const std::size_t first = text.find_first_not_of(" \r\n\"'", at + kKey.size()); first != text.npos)
            guids.push_back(toLower(text.substr(first, kGuidDigits)));
}

/// A graph writes its links in several ways, most of them as JSON within JSON.
void addHexRuns(std::string_view text, std::vector<std::string>& guids) {
    for (std::size_t first = text.find_first_of(kHexDigits); first != text.npos;) {
        const std::size_t end = std::min(text.find_first_not_of(kHexDigits, first), text.size());
        if (end - first == kGuidDigits)
            guids.push_back(toLower(text.substr(first, kGuidDigits)));
        first = text.find_first_of(kHexDigits, end);
    }
}

/// Between any two marks on a line, since a stray quote in a comment would upset their pairing.
void addQuoted(std::string_view text, std::vector<std::string>& quoted) {
    constexpr std::string_view kMarks = "\"<>\n";
    for (std::size_t open = text.find_first_of(kMarks); open != text.npos;) {
        const std::size_t close = text.find_first_of(kMarks, open + 1);
        if (close != text.npos && text[open] != '\n' && text[close] != '\n' && close > open + 1)
            quoted.emplace_back(text.substr(open + 1, close - open - 1));
        open = close;
    }
}

/// The lists in the graphics settings say which shaders a build holds, and nothing of how things are drawn.
std::string withoutListedLinks(std::string_view text) {
    std::vector<std::string> lines = split(text, '\n');
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("  - {fileID"); });
    return join(lines, "\n");
}

std::vector<std::string> guidsInAsset(const FileSystem& files, const Path& file) {
    std::string text = contentsOf(files, file);
    if (std::string_view(text).substr(0, 16).contains('\0')) {
        try {
            if (const project::UnityFile asset(files, file); asset.binary() != nullptr)
                return asset.binary()->guids;
        } catch (const InputError&) {
            return {}; // No loader can follow its links either.
        }
    }
    if (file.filename() == "GraphicsSettings.asset")
        text = withoutListedLinks(text);
    std::vector<std::string> guids;
    addLinkedGuids(text, guids);
    return guids;
}

Mentions eachMentionOnce(Mentions mentions) {
    for (std::vector<std::string>* list : {&mentions.guids, &mentions.quoted}) {
        std::ranges::sort(*list);
        list->erase(std::ranges::unique(*list).begin(), list->end());
    }
    return mentions;
}

} // namespace

bool isCodeFile(const Path& file) {
    constexpr std::string_view kExtensions[] = {".shader", ".compute", ".hlsl", ".hlslinc", ".cginc", ".glslinc"};
    return std::ranges::contains(kExtensions, extensionOf(file));
}

bool hasLinksInMeta(const Path& asset) {
    return !isSerialisedAsset(asset) && extensionOf(asset) != ".cs";
}

std::string contentsOf(const FileSystem& files, const Path& file) {
    constexpr std::size_t kMostBytes = std::size_t{2} << 30;
    return files.read(file, kMostBytes).value_or("");
}

Mentions mentionsInCode(const FileSystem& files, const Path& file) {
    Mentions mentions;
    addQuoted(contentsOf(files, file), mentions.quoted);
    return eachMentionOnce(std::move(mentions));
}

Mentions mentionsIn(const FileSystem& files, const Path& file) {
    if (isCodeFile(file))
        return mentionsInCode(files, file);
    Mentions mentions;
    if (graph::isGraphFile(file)) {
        const std::string text = contentsOf(files, file);
        addHexRuns(text, mentions.guids);
        addQuoted(text, mentions.quoted);
        // A Custom Function's body may hold an include, whose quotes are escaped.
        std::erase_if(mentions.quoted, [](const std::string& each) { return !each.contains('.'); });
        for (std::string& each : mentions.quoted)
            each.erase(each.find_last_not_of('\\') + 1);
    } else if (isSerialisedAsset(file) || extensionOf(file) == ".meta") {
        mentions.guids = guidsInAsset(files, file);
    }
    return eachMentionOnce(std::move(mentions));
}

} // namespace shadery::session::diff
