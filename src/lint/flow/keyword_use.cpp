#include "lint/flow/keyword_use.h"

#include "compiler/analysis.h"
#include "compiler/sources.h"
#include "lang/ir/fingerprint.h"
#include "urp/keywords.h"

#include <algorithm>
#include <utility>

namespace shadery::lint {
namespace {

using hlsl::operator""_word;
using shaderlab::Keywords;
using shaderlab::KeywordSet;

/// Of a pass in which all may be compiled to judge a keyword.
constexpr std::size_t kMostVariantsToTry = 16;

Keywords withEntry(Keywords variant, const KeywordSet& set, const std::string& entry) {
    for (const std::string& each : set.entries)
        variant.erase(each);
    if (!entry.empty())
        variant.insert(entry);
    return variant;
}

} // namespace

bool isPipelineKeyword(std::string_view keyword) {
    return urp::keyword::isForLighting(keyword) || urp::keyword::isOtherEngineKeyword(keyword);
}

KeywordUse::KeywordUse(const PassFacts& facts, bool mayCompile)
    : facts_(facts), mayCompile_(mayCompile), fingerprints_(facts.fingerprints) {
    for (const hlsl::LexedText* text : facts.ownTexts)
        findMentions(*text);
}

// Among the tokens, so that groups which the preprocessor skips on this platform count too.
void KeywordUse::findMentions(const hlsl::LexedText& text) {
    const auto& declared = facts_.pass->source->pragmas.declarations;
    std::vector<hlsl::Symbol> symbols;
    for (const auto& [keyword, pragma] : declared)
        symbols.push_back(hlsl::intern(keyword));
    const auto isKeyword = [&](const hlsl::Token& token) { return std::ranges::contains(symbols, token.symbol); };
    for (auto start = text.tokens.begin(); start->kind != hlsl::TokenKind::End;) {
        const std::span line(start, std::find_if(start + 1, text.tokens.end(), std::mem_fn(&hlsl::Token::startsLine)));
        start += std::ssize(line);
        const hlsl::Symbol directive =
            line.size() > 2 && line[0].symbol == "#"_word ? line[1].symbol : hlsl::Symbol::None;
        if (directive == "pragma"_word)
            continue;
        const bool isTest = directive == "if"_word || directive == "ifdef"_word || directive == "ifndef"_word ||
                            directive == "elif"_word;
        const bool isPlain =
            isTest && std::ranges::all_of(line.subspan(2), [&](const hlsl::Token& token) {
                return token.kind != hlsl::TokenKind::Name || token.symbol == "defined"_word || isKeyword(token);
            });
        const bool isInShader = text.file->path == facts_.pass->source->file->path;
        for (const hlsl::Token& token : line) {
            if (token.kind != hlsl::TokenKind::Name || !(isKeyword(token) || (isTest && isInShader)))
                continue;
            Mention& mention = mentions_[std::string(token.text())];
            mention.isEntangled |= !isPlain;
            if (isTest && isInShader && !mention.firstTest)
                mention.firstTest = {text.file.get(), token.location.offset, token.location.length};
        }
    }
}

Site KeywordUse::firstTestOf(const std::string& keyword) const {
    const auto found = mentions_.find(keyword);
    return found == mentions_.end() ? Site{} : found->second.firstTest;
}

std::uint64_t KeywordUse::fingerprint(const Keywords& variant) {
    const auto [entry, isNew] = fingerprints_.try_emplace(variant);
    if (isNew) {
        // A variant that does not compile is like no other.
        const compiler::Analysis analysis = compiler::analyse(*facts_.surroundings, *facts_.pass, variant);
        entry->second = analysis.program ? ir::fingerprintOf(*analysis.program) : fingerprints_.size();
    }
    return entry->second;
}

bool KeywordUse::isSeenToMatter(const KeywordSet& set) const {
    std::map<Keywords, std::uint64_t> byTheRest;
    return std::ranges::any_of(fingerprints_, [&](const auto& each) {
        return byTheRest.emplace(withEntry(each.first, set, ""), each.second).first->second != each.second;
    });
}

/// Empty if there are too many.
std::vector<Keywords> KeywordUse::everyVariantWithout(const KeywordSet& set) const {
    std::vector<Keywords> variants = {facts_.firstVariant};
    for (const KeywordSet& other : facts_.pass->keywordSets) {
        if (&other == &set || other.kind == shaderlab::KeywordKind::DynamicBranch)
            continue;
        if (variants.size() * other.entries.size() * set.entries.size() > kMostVariantsToTry)
            return {};
        for (const Keywords& variant : std::exchange(variants, {}))
            for (const std::string& entry : other.entries)
                variants.push_back(withEntry(variant, other, entry));
    }
    return variants;
}

// A keyword may matter only under others, as soft shadows do. So these have the lighting keywords on: alone, then with
// the first entry of each of the shader's own sets, then with the last.
std::vector<Keywords> KeywordUse::richVariantsWithout(const KeywordSet& set) const {
    std::vector<Keywords> variants(3, facts_.firstVariant);
    for (const KeywordSet& other : facts_.pass->keywordSets) {
        std::vector<std::string> entries = other.entries;
        // These would hide others: the screen-space shadow and per-vertex lights have no shadow filter.
        std::erase_if(entries, [](const std::string& entry) {
            return entry.empty() || entry.ends_with("_OFF") || entry == urp::keyword::kMainLightShadowsScreen ||
                   entry == urp::keyword::kAdditionalLightsVertex || urp::keyword::isOtherEngineKeyword(entry);
        });
        if (&other == &set || entries.empty() || other.kind == shaderlab::KeywordKind::DynamicBranch)
            continue;
        const bool isLighting = urp::keyword::isForLighting(entries.front());
        const std::string& first = entries.front();
        if (isLighting)
            variants[0] = withEntry(variants[0], other, first);
        variants[1] = withEntry(variants[1], other, first);
        variants[2] = withEntry(variants[2], other, isLighting ? first : entries.back());
    }
    return variants;
}

bool KeywordUse::changesNothing(const KeywordSet& set) {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(set.entries,
                                   [&](const std::string& entry) { return !entry.empty() && holds(entry); });
    };
    const bool isNamed = any([&](const std::string& entry) { return isMentioned(entry); });
    const bool isConsulted = any([&](const std::string& entry) { return facts_.consulted.contains(entry); });
    const bool isLighting = any(urp::keyword::isForLighting);
    if (set.entries.size() < 2 || (!isLighting && any(isPipelineKeyword)))
        return false;
    // URP asks for this keyword wherever lights are looped over, though only its own shading tests it.
    if (std::ranges::contains(set.entries, urp::keyword::kAdditionalLights) &&
        std::ranges::contains(facts_.events, "GetAdditionalLight", &Event::name))
        return false;
    // Unity's own pass files may test more keywords than their stand-ins do.
    const bool isStandIn = facts_.surroundings->project.usesBundledLibrary();
    if (isStandIn && (!facts_.fragmentFunction || !facts_.vertexFunction))
        return false;
    if (!isNamed && !isConsulted)
        return mayCompile_ || (!isLighting && facts_.fragmentFunction);
    const bool isEntangled = any([&](const std::string& entry) {
        return mentions_.contains(entry) && (mentions_[entry].isEntangled || !facts_.consulted.contains(entry));
    });
    if (!mayCompile_ || isEntangled || set.kind == shaderlab::KeywordKind::DynamicBranch || (!isNamed && !isLighting) ||
        isSeenToMatter(set))
        return false;
    const std::vector<Keywords> backgrounds = isNamed ? everyVariantWithout(set) : richVariantsWithout(set);
    return !backgrounds.empty() && std::ranges::all_of(backgrounds, [&](const Keywords& rest) {
        return std::ranges::all_of(set.entries, [&](const std::string& entry) {
            return fingerprint(withEntry(rest, set, entry)) == fingerprint(withEntry(rest, set, set.entries.front()));
        });
    });
}

} // namespace shadery::lint
