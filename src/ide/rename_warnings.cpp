#include "ide/rename_warnings.h"

#include "base/text.h"
#include "ide/rename_risks.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide {
namespace {

std::string listOfSome(std::vector<std::string> names) {
    constexpr std::size_t kMostNamed = 8;
    const std::size_t count = names.size();
    names.resize(std::min(count, kMostNamed));
    return join(names, ", ") + (count > kMostNamed ? fmt::format(" and {} more", count - kMostNamed) : "");
}

/// Whether Unity, an asset or a script can know it by its name.
bool isKnownOutside(Files& files, const Usage& usage) {
    return usage.isUniform || std::ranges::any_of(usage.words, [&](const Reference& word) {
               const FileText& text = *files.textOf(word.span.file());
               const hlsl::Token& token = *text.nameAt(word.span.begin);
               return text.blockAt(word.span.begin) == nullptr || text.declaresKeyword(token) ||
                      (text.namesEntryPoint(token) && text.beside(token, -1).text() == "kernel");
           });
}

void warnOfHolders(Files& files, FileId file, std::span<const RenamePart> parts, Renaming& renaming,
                   std::vector<std::string>& sentences) {
    const std::string& name = parts.front().from;
    const Usage& usage = parts.front().usage;
    const std::vector<std::string> names(std::from_range, parts | std::views::transform(&RenamePart::from));
    const Holders holders = findHolders(files, file, usage.roots, names);
    std::vector<std::string> groups;
    for (const auto& [spans, noun] :
         {std::pair(&holders.materials, "material"), std::pair(&holders.clips, "animation clip"),
          std::pair(&holders.scripts, "script")}) {
        std::vector<std::string> fileNames;
        for (const Span& span : *spans)
            fileNames.push_back(span.file().path().filename().string());
        if (!fileNames.empty())
            groups.push_back(fmt::format("{} ({})", counted(fileNames.size(), noun), listOfSome(fileNames)));
        renaming.holders.append_range(*spans);
    }
    if (!groups.empty())
        sentences.push_back(fmt::format("The old name '{}' is held by {}. Their values will not reach '{}'.", name,
                                        join(groups, ", "), parts.front().to));
    const bool isProperty = std::ranges::any_of(usage.roots, [&](FileId root) {
        return files.textOf(root) != nullptr && files.textOf(root)->findProperty(name) != nullptr;
    });
    if (name == "_MainTex" || name == "_Color")
        sentences.push_back(
            fmt::format("Unity itself sets '{}' for sprites, UI, blits and Material's own members.", name));
    else if (usage.isUniform && !isProperty && holders.scripts.empty())
        sentences.push_back(fmt::format("'{}' is no property, so whatever sets it knows it by the old name.", name));
}

} // namespace

void addWarnings(Programs& programs, FileId file, std::span<const RenamePart> parts, Renaming& renaming) {
    Files& files = programs.files();
    const std::string& name = parts.front().from;
    const Usage& usage = parts.front().usage;
    std::vector<std::string> sentences;
    if (isKnownOutside(files, usage))
        warnOfHolders(files, file, parts, renaming, sentences);
    // One that a graph's output depends on is refused. This is for nodes that are not connected yet.
    if (usage.role == Role::FunctionOrType && (name.ends_with("_float") || name.ends_with("_half")))
        sentences.emplace_back("A Custom Function node that names it must be changed in Unity.");
    if (const auto borrowers = findBorrowers(programs, usage, name); !borrowers.empty())
        sentences.push_back(fmt::format(
            "Through UsePass or Fallback it is shared with {}, where it keeps the old name.", listOfSome(borrowers)));
    std::vector<std::string> doubtful(std::from_range, usage.doubtful | std::views::transform(whereIs));
    if (const Span use = usage.role == Role::Field ? findLibraryUse(files, usage, name) : Span())
        doubtful.push_back(whereIs(use));
    if (!doubtful.empty())
        sentences.push_back(
            fmt::format("'{}' may mean the same in {}, and was left as it is there.", name, listOfSome(doubtful)));
    renaming.warning = join(sentences, " ");
}

} // namespace shadery::ide
