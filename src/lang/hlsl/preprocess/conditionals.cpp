// `#if` and its kin, and what they tell of the other stages and platforms.
#include "lang/hlsl/preprocess/reading.h"

#include "lang/hlsl/preprocess/condition.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <ranges>
#include <utility>

namespace shadery::hlsl {

// Removes them from the names consulted, from that index on. Gives whether there were any.
bool Preprocessor::forgetAlternatives(std::size_t from) {
    std::vector<Symbol>& consulted = macros_.consulted;
    const auto removed = std::ranges::remove_if(consulted | std::views::drop(from), [&](Symbol name) {
        return std::ranges::contains(input_.alternatives, name);
    });
    const bool wereAny = !removed.empty();
    consulted.resize(consulted.size() - removed.size());
    return wereAny;
}

// Those for which the condition, which has just been expanded, may not have that value.
Rivals Preprocessor::compareRivals(const Directive& directive, bool value) {
    std::vector<Symbol> names = std::exchange(macros_.disputedInCondition, {});
    sortUnique(names);
    Rivals differing = 0;
    for (const Symbol name : names)
        differing |= macros_.isRivalMacro(name) ? 0 : macros_.rivalsOf(name);
    std::erase_if(names, [&](Symbol name) { return !macros_.isRivalMacro(name); });
    // Rivals that have the same of these macros share one evaluation.
    std::map<std::vector<Symbol>, Rivals> groups;
    for (unsigned rival = 1; rival <= std::numeric_limits<Rivals>::max() && !names.empty(); rival *= 2) {
        std::vector<Symbol> toggled = names;
        std::erase_if(toggled, [&](Symbol name) { return (macros_.rivalsOf(name) & rival) == 0; });
        if (!toggled.empty())
            groups[toggled] |= rival;
    }
    const std::size_t consultedBefore = macros_.consulted.size();
    for (const auto& [toggled, rivals] : groups) {
        const std::vector<Token> tokens = macros_.expandForRivals(located(directive), toggled);
        Diagnostics ignored;
        Reporter quiet(sources_, ignored);
        differing |= evaluateCondition(tokens, directive.name.location, quiet).value_or(!value) != value ? rivals : 0;
    }
    macros_.consulted.resize(consultedBefore);
    macros_.disputedInCondition.clear();
    return differing;
}

// For the branch that the file's latest directive starts, which some rivals may take if this does not.
void Preprocessor::noteDisputedBranch(const OpenFile& file, Location location) {
    const Rivals rivals = conditionals_.back().rivals;
    const bool isOwn = !sources_.inLibrary(location);
    const BranchContents contents = contentsOfBranch(*file.text, file.directivesRead - 1);
    if (contents.hasCode)
        macros_.differences.push_back({{file.text, file.directivesRead - 1}, rivals, isOwn});
    if (isSkipping())
        for (const Symbol name : contents.macros)
            macros_.markDependent(name, rivals, isOwn);
}

// Such as `defined(SOMETHING_OFF) && defined(SHADER_STAGE_VERTEX)`, a condition may not depend on what it names.
void Preprocessor::compareAlternatives(const Directive& directive, bool value) {
    const std::size_t consultedBefore = macros_.consulted.size();
    for (const Symbol other : input_.alternatives | std::views::drop(1)) {
        macros_.swapMeanings(input_.alternatives.front(), other);
        const std::vector<Token> tokens = macros_.expandLine(located(directive), true);
        result_.servesAlternatives &= evaluate(tokens, directive.name.location) == value;
        conditionals_.back().rivals |= compareRivals(directive, value);
        macros_.swapMeanings(input_.alternatives.front(), other);
    }
    macros_.consulted.resize(consultedBefore);
}

// After a conditional directive that runs from `hash` to the token at `last`.
void Preprocessor::recordSkipped(bool wasSkipping, Location hash, Location last) {
    std::vector<Outline::SkippedRange>& skipped = input_.outline->skipped;
    if (wasSkipping && !skipped.empty())
        skipped.back().end = hash;
    if (const Location end{last.offset + last.length, hash.origin}; isSkipping())
        skipped.push_back({end, end});
}

bool Preprocessor::runConditional(const Directive& directive) {
    const Symbol name = directive.name.symbol;
    const Location location = directive.name.location;
    if (name == "if"_word || name == "ifdef"_word || name == "ifndef"_word) {
        const bool isReached = !isSkipping();
        conditionals_.push_back({.location = location, .outerRivals = rivalsHere()});
        const bool isTaken = isReached && test(directive);
        conditionals_.back().isActive = isTaken;
        conditionals_.back().isOpen = isReached && !isTaken;
        return true;
    }
    if (name != "elif"_word && name != "else"_word && name != "endif"_word)
        return false;
    // It belongs to another file's #if.
    if (recording_ && conditionals_.size() <= files_.back().outerConditionals)
        recording_->isSpoilt = true;
    if (conditionals_.empty()) {
        loseCode(location, "preprocessor"_rule, fmt::format("this #{} has no #if", spelling(name)));
        // The other branch of the lost #if would declare the same names again.
        if (name != "endif"_word)
            conditionals_.push_back({location});
        return true;
    }
    Conditional& conditional = conditionals_.back();
    if (name == "endif"_word) {
        conditionals_.pop_back();
        return true;
    }
    if (conditional.hasElse)
        loseCode(location, "preprocessor"_rule, fmt::format("this #{} follows an #else", spelling(name)));
    conditional.hasElse = name == "else"_word;
    conditional.isActive = conditional.isOpen && (conditional.hasElse || test(directive));
    conditional.isOpen &= !conditional.isActive;
    return true;
}

bool Preprocessor::test(const Directive& directive) {
    macros_.disputedInCondition.clear();
    if (directive.name.symbol == "ifdef"_word || directive.name.symbol == "ifndef"_word) {
        if (!namesMacro(directive))
            return false;
        conditionals_.back().rivals |= macros_.rivalsOf(directive.arguments.front().symbol);
        return macros_.isDefined(located(directive).front()) == (directive.name.symbol == "ifdef"_word);
    }
    const std::size_t consultedBefore = macros_.consulted.size();
    const std::vector<Token> tokens = macros_.expandLine(located(directive), true);
    const bool namesAlternatives = forgetAlternatives(consultedBefore);
    if (macros_.consulted.size() > consultedBefore + 1 && !sources_.inLibrary(directive.name.location)) {
        std::vector<Symbol> names(std::from_range, std::span(macros_.consulted).subspan(consultedBefore));
        sortUnique(names);
        result_.testedTogether.push_back(std::move(names));
    }
    const bool value = evaluate(tokens, directive.name.location);
    conditionals_.back().rivals |= compareRivals(directive, value);
    if (namesAlternatives)
        compareAlternatives(directive, value);
    return value;
}

// A condition that cannot be read is false.
bool Preprocessor::evaluate(std::span<const Token> tokens, Location location) {
    Diagnostics ignored;
    Reporter quiet(sources_, ignored);
    const auto value = evaluateCondition(tokens, location, lacksCode_ ? quiet : reporter_);
    if (!value && !std::ranges::any_of(tokens, &Token::isError))
        loseCode(value.error().location, "preprocessor"_rule, value.error().message);
    return value.value_or(false);
}

} // namespace shadery::hlsl
