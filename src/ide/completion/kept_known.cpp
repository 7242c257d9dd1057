#include "ide/completion/kept_known.h"

#include "ide/programs.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide::completion {

/// All that a Known is made from, but for the other files.
struct Premises {
    FileId file;
    Choice choice;
    /// The text up to the last token that is compiled.
    std::string before;
    /// The offsets of the tokens that are.
    std::vector<std::pair<std::uint32_t, hlsl::Symbol>> kept;
    std::vector<Assumption> assumptions;
    bool startsStatementLine = false;
    std::vector<hlsl::Symbol> object;
    /// Those of the whole block: a later pragma declares keywords too, and any other directive may bear on it.
    std::string directives;

    bool operator==(const Premises&) const = default;
};

struct KeptKnown {
    /// `known` points into its includes.
    workspace::SnapshotPointer snapshot;
    Premises premises;
    std::optional<Known> known;
};

namespace {

std::string directivesIn(const CodeSite& site) {
    const hlsl::LexedText block = hlsl::lex(site.file, site.block.begin, site.block.end);
    std::string text;
    for (const std::uint32_t index : block.directives) {
        const std::span<const hlsl::Token> line = restOfLine(block.tokens[index]);
        const std::size_t begin = line.front().location.offset;
        text.append(site.file->text, begin, line.back().location.offset - begin).append(line.back().text()) += '\n';
    }
    return text;
}

Premises premisesOf(const Choice& choice, const CodeSite& site, const CodePlace& place,
                    std::span<const hlsl::Token> object) {
    const auto placed = [](const hlsl::Token& token) { return std::pair(token.location.offset, token.symbol); };
    const std::size_t end = place.kept.empty() ? site.block.begin : place.kept.back().location.offset;
    return {.file = site.file->id,
            .choice = choice,
            .before = site.file->text.substr(0, end),
            .kept = {std::from_range, place.kept | std::views::transform(placed)},
            .assumptions = place.assumptions,
            .startsStatementLine = place.startsLine && place.brackets.empty(),
            .object = {std::from_range, object | std::views::transform(&hlsl::Token::symbol)},
            .directives = directivesIn(site)};
}

bool stillHolds(const KeptKnown& kept, const Premises& premises, const workspace::Snapshot& snapshot) {
    const std::optional<std::set<FileId>> changes = snapshot.changesSince(*kept.snapshot);
    return changes && std::ranges::all_of(*changes, [&](FileId file) { return file == premises.file; }) &&
           kept.premises == premises && !kept.known->readsPastPlace();
}

} // namespace

Known& knownAt(Reader& reader, const CodeSite& site, const CodePlace& place, std::size_t offset,
               std::span<const hlsl::Token> object) {
    std::shared_ptr<KeptKnown>& kept = reader.programs().keptKnown;
    Premises premises = premisesOf(reader.choice(), site, place, object);
    if (!kept || !stillHolds(*kept, premises, reader.snapshot())) {
        kept.reset();
        const auto fresh = std::make_shared<KeptKnown>(reader.sharedSnapshot(), std::move(premises));
        fresh->known.emplace(reader, site, place, offset, object);
        kept = fresh;
    }
    kept->known->takeCommentsFrom(site.file);
    return *kept->known;
}

} // namespace shadery::ide::completion
