#include "lang/hlsl/preprocess/spelling_faults.h"

#include "base/characters.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::hlsl {

void reportStraySpaces(Reporter& reporter, std::uint32_t origin, std::span<const std::uint32_t> offsets,
                       Severity severity) {
    Location location{offsets.front(), origin};
    const SourceFile& file = *reporter.sources().originOf(location).file;
    const std::string_view text = file.text;
    std::string mended;
    std::size_t end = offsets.front();
    std::size_t moreLines = 0;
    for (const std::uint32_t offset : offsets) {
        const std::string_view between = text.substr(end, offset - end);
        moreLines += between.contains('\n') ? 1 : 0;
        mended.append(between).push_back(' ');
        end = offset + straySpaceAt(text.substr(offset))->bytes.size();
    }
    const auto [bytes, name] = *straySpaceAt(text.substr(offsets.front()));
    location.length = bytes.size();
    Fix* fix = nullptr;
    if (severity == Severity::Error) {
        reporter.error(location, "syntax"_rule, fmt::format("{} is not allowed in code", name)).help =
            moreLines == 0 ? "put a plain space in its place"
                           : fmt::format("put plain spaces here, and on {} below", counted(moreLines, "more line"));
        fix = reporter.fix(location, mended, true);
    } else {
        fix = reporter.warnAndFix(location, "preprocessor"_rule,
                                  fmt::format("this directive holds {}, which Unity may not take for a space", name),
                                  mended);
    }
    if (fix != nullptr)
        fix->span = file.spanAt(offsets.front(), end - offsets.front());
}

void reportIncludeSpelling(Reporter& reporter, Location location, const std::string& written, const Path& found,
                           const std::string& message) {

    std::string slashed = written;
    std::ranges::replace(slashed, '\\', '/');
    std::vector<std::string> parts = split(slashed, '/');
    Path rest = found;
    for (std::string& part : std::views::reverse(parts)) {
        if (!equalsIgnoringCase(part, rest.filename().string()))
            break;
        part = rest.filename().string();
        rest = rest.parent_path();
    }
    const std::string mended = join(parts, "/");
    const bool isOneToken = location.length == written.size() + 2;
    if (isOneToken && mended != written)
        reporter.warnAndFix(location, "include-case"_rule, message, '"' + mended + '"');
    else
        reporter.warning(location, "include-case"_rule, message);
}

char plainFormOf(std::string_view character) {
    constexpr std::pair<std::string_view, char> kForms[] = {
        {"；", ';'},
        {"，", ','},
        {"（", '('},
        {"）", ')'},
        {"：", ':'},
        {"？", '?'},
        {"！", '!'},
        {"＝", '='},
        {"＋", '+'},
        {"－", '-'},
        {"＊", '*'},
        {"／", '/'},
        {"［", '['},
        {"］", ']'},
        {"＜", '<'},
        {"＞", '>'},
        {"．", '.'},
        // Word processors and web pages put these for a minus sign.
        {"−", '-'},
        {"–", '-'},
    };
    const auto* found = std::ranges::find(kForms, character, &std::pair<std::string_view, char>::first);
    return found == std::end(kForms) ? '\0' : found->second;
}

} // namespace shadery::hlsl
