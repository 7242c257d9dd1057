#include "lang/hlsl/preprocess/macros.h"

#include "base/limits.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::hlsl {
namespace {

/// Room for this many saves most lists from growing.
constexpr std::size_t kUsualTokens = 32;

Token stringToken(std::string_view text, Location location) {
    return {intern(fmt::format("\"{}\"", text)), location, TokenKind::String};
}

/// Joins `right` to the last of `tokens`. If that makes no single token, the pieces stay apart.
void pasteOnto(std::vector<Token>& tokens, const Token& right) {
    Token& left = tokens.back();
    const std::string text = std::string(left.text()).append(right.text());
    constexpr std::size_t kLongestPastedName = 4096;
    const LexedText pasted = text.size() <= kLongestPastedName ? lex(text) : LexedText{};
    if (pasted.tokens.size() != 2)
        return tokens.push_back(right);
    left.symbol = pasted.tokens.front().symbol;
    left.kind = pasted.tokens.front().kind;
    left.painted = false;
}

int bracketChange(const Token& token) {
    return token.symbol == "("_word ? 1 : token.symbol == ")"_word ? -1 : 0;
}

std::vector<std::vector<Token>> splitArguments(std::span<const Token> tokens, std::span<const Symbol> parameters) {
    const bool isVariadic = !parameters.empty() && parameters.back() == "__VA_ARGS__"_word;
    std::vector<std::vector<Token>> arguments(parameters.empty() && tokens.empty() ? 0 : 1);
    int depth = 0;
    for (const Token& token : tokens) {
        depth += bracketChange(token);
        if (depth == 0 && token.symbol == ","_word && !(isVariadic && arguments.size() == parameters.size()))
            arguments.emplace_back();
        else
            arguments.back().push_back(token);
    }
    if (isVariadic && arguments.size() + 1 == parameters.size())
        arguments.emplace_back();
    return arguments;
}

} // namespace

const Macro* MacroExpander::find(const Token& name) {
    MacroSlot& slot = table[name.symbol];
    if (slot.rivals != 0)
        noteDisputed(name, slot);
    if (slot.watched)
        consulted.push_back(name.symbol);
    if (outline_ != nullptr && slot.macro != nullptr)
        outline_->references.push_back({name.location, slot.macro->location, name.text()});
    return slot.macro;
}

void MacroExpander::noteDisputed(const Token& name, MacroSlot& slot) {
    if (inCondition_)
        return disputedInCondition.push_back(name.symbol);
    // A library's flag that the user reads as a number, as in `UNITY_REVERSED_Z ? a : b`, may be missing elsewhere.
    const bool isFlag =
        slot.macro != nullptr && slot.macro->body.size() == 1 && slot.macro->body.front().symbol == "1"_word;
    const bool isOwn =
        slot.isOwnDifference || ((isFlag || slot.isRivalMacro) && !sources_.originOf(name.location).library);
    if (slot.awaitsUse || isOwn != slot.isOwnDifference)
        differences.push_back({{nullptr, std::to_underlying(name.symbol)}, slot.rivals, isOwn});
    slot.isOwnDifference = isOwn;
    slot.awaitsUse = false;
}

void MacroExpander::markRivalMacro(const RivalMacro& macro) {
    MacroSlot& slot = table[macro.name];
    slot.rivals = macro.rivals;
    slot.isRivalMacro = slot.awaitsUse = true;
}

void MacroExpander::markDependent(Symbol name, Rivals rivals, bool isOwn) {
    MacroSlot& slot = table[name];
    // What all platforms do alike settles the macro for them all.
    slot.rivals = rivals == 0 ? 0 : slot.rivals | rivals;
    slot.isOwnDifference = rivals != 0 && (slot.isOwnDifference || isOwn);
    slot.isRivalMacro = false;
    slot.awaitsUse = rivals != 0;
}

std::vector<Token> MacroExpander::expandForRivals(std::span<const Token> condition,
                                                  std::span<const Symbol> rivalMacros) {
    static constexpr Token kOne{"1"_word, {}, TokenKind::Number};
    static constexpr Macro kDefinedAsOne{.body = {&kOne, 1}};
    std::vector<const Macro*> meanings;
    for (const Symbol name : rivalMacros) {
        meanings.push_back(table[name].macro);
        table[name].macro = meanings.back() == nullptr ? &kDefinedAsOne : nullptr;
    }
    std::vector<Token> tokens = expandLine(condition, true);
    for (const auto& [name, meaning] : std::views::zip(rivalMacros, meanings))
        table[name].macro = meaning;
    return tokens;
}

void MacroExpander::define(std::span<const Token> line, std::uint32_t origin) {
    Macro macro{.body = line.subspan(1), .location = line.front().location};
    macro.location.origin = origin;
    if (outline_ != nullptr)
        outline_->declarations.push_back(
            {.kind = Outline::Kind::Macro,
             .name = line.front().text(),
             .location = macro.location,
             .definition = line.first(sources_.originOf(macro.location).file ? line.size() : 0)});
    macro.takesArguments = line.size() > 1 && line[1].symbol == "("_word && !line[1].followsSpace;
    if (macro.takesArguments) {
        std::vector<Symbol> parameters;
        std::size_t at = 2;
        for (; at < line.size() && line[at].symbol != ")"_word; ++at) {
            if (line[at].symbol == "..."_word)
                parameters.push_back("__VA_ARGS__"_word);
            else if (line[at].kind == TokenKind::Name)
                parameters.push_back(line[at].symbol);
            else if (line[at].symbol != ","_word)
                break;
        }
        if (at == line.size() || line[at].symbol != ")"_word) {
            hasFailed_ = true;
            reporter_.error({line[1].location.offset, origin, 1}, "preprocessor"_rule,
                            "a macro's parameters are names between '(' and ')'");
            return;
        }
        macro.parameters = arena_.copy(parameters);
        macro.body = line.subspan(at + 1);
    }
    table[line.front().symbol].macro = memo_ != nullptr ? memo_->keep(macro) : arena_.make(macro);
}

void MacroExpander::undefine(Symbol name) {
    table[name].macro = nullptr;
}

void MacroExpander::swapMeanings(Symbol first, Symbol second) {
    const Macro* meaning = table[first].macro;
    meaning = std::exchange(table[second].macro, meaning);
    table[first].macro = meaning;
}

bool MacroExpander::isDefined(const Token& name) {
    const bool wasInCondition = std::exchange(inCondition_, true);
    const bool isFound = find(name) != nullptr;
    inCondition_ = wasInCondition;
    return isFound;
}

Token MacroExpander::nextUnexpanded() {
    while (!contexts_.empty()) {
        Context& context = contexts_.back();
        if (context.next < context.tokens.size())
            return context.tokens[context.next++];
        if (context.isBarrier)
            return {};
        if (context.macro != Symbol::None)
            table[context.macro].isExpanding = false;
        contexts_.pop_back();
    }
    return source_.read();
}

Token MacroExpander::next() {
    for (;;) {
        Token token = nextUnexpanded();
        if (token.kind != TokenKind::Name || token.painted)
            return token;
        if (inCondition_ && token.symbol == "defined"_word)
            return evaluateDefined(token);
        if (token.symbol == "__LINE__"_word || token.symbol == "__FILE__"_word) {
            const Location place = sources_.outsideMacros(token.location);
            const Span span = sources_.spanOf(place);
            // Counting the characters before it on its line takes as long as making this many tokens.
            spend(32 + span.sourceLine().size() / 256, place);
            return token.symbol == "__FILE__"_word
                       ? stringToken(span.fileName(), token.location)
                       : Token{intern(std::to_string(span.line())), token.location, TokenKind::Number};
        }
        if (!tryExpand(token))
            return token;
    }
}

Token MacroExpander::evaluateDefined(const Token& keyword) {
    Token name = nextUnexpanded();
    const bool inBrackets = name.symbol == "("_word;
    if (inBrackets)
        name = nextUnexpanded();
    if (name.kind == TokenKind::End || (inBrackets && nextUnexpanded().symbol != ")"_word))
        reporter_.fatal(keyword.location, "preprocessor"_rule, "'defined' takes one name");
    return {isDefined(name) ? "1"_word : "0"_word, keyword.location, TokenKind::Number};
}

bool MacroExpander::tryExpand(Token& name) {
    const Macro* macro = find(name);
    if (macro == nullptr)
        return false;
    if (table[name.symbol].isExpanding) {
        name.painted = true;
        return false;
    }
    ++openCalls_;
    const std::optional<Arguments> arguments = macro->takesArguments ? readArguments(name, *macro) : Arguments{};
    --openCalls_;
    if (!arguments)
        return false;
    if (arguments->size() != macro->parameters.size()) {
        reporter_.error(name.location, "macro-arguments"_rule,
                        fmt::format("the macro '{}' takes {}, not {}", name.text(),
                                    counted(macro->parameters.size(), "argument"), arguments->size()));
        hasFailed_ = true;
        name = {Symbol::None, name.location, TokenKind::Invalid, name.startsLine};
        return false;
    }
    std::vector<Token> replacement = substitute(name, *macro, *arguments);
    if (!replacement.empty())
        replacement.front().startsLine = name.startsLine;
    table[name.symbol].isExpanding = true;
    contexts_.push_back({.tokens = std::move(replacement), .macro = name.symbol});
    return true;
}

std::optional<MacroExpander::Arguments> MacroExpander::readArguments(const Token& name, const Macro& macro) {
    if (const Token opening = nextUnexpanded(); opening.symbol != "("_word) {
        if (opening.kind != TokenKind::End)
            contexts_.push_back({.tokens = {opening}});
        return std::nullopt;
    }
    std::vector<Token> tokens;
    tokens.reserve(kUsualTokens);
    for (int depth = 0;;) {
        const Token token = nextUnexpanded();
        if (token.kind == TokenKind::End)
            reporter_.fatal(name.location, "preprocessor"_rule,
                            fmt::format("the '(' after '{}' is never closed", name.text()));
        depth += bracketChange(token);
        if (depth < 0)
            break;
        tokens.push_back(token);
    }
    Arguments arguments = splitArguments(tokens, macro.parameters);
    // Unlike in C, one argument may expand to several. URP's lightmap macros depend on that.
    if (arguments.size() < macro.parameters.size())
        arguments = splitArguments(expandAll(tokens), macro.parameters);
    return arguments;
}

std::vector<Token> MacroExpander::expandAll(std::span<const Token> tokens) {
    std::vector<Token> result;
    if (tokens.empty())
        return result;
    if (++depth_ > limits::kNesting)
        reporter_.fatal(tokens.front().location, "limit"_rule,
                        fmt::format("macro arguments nest deeper than the limit of {}", limits::kNesting));
    spend(tokens.size(), tokens.front().location);
    if (!inCondition_ && std::ranges::all_of(tokens, [&](const Token& token) { return isPlain(token); })) {
        result.assign_range(tokens);
    } else {
        result.reserve(kUsualTokens);
        contexts_.push_back({.tokens = {tokens.begin(), tokens.end()}, .isBarrier = true});
        for (Token token = next(); token.kind != TokenKind::End; token = next())
            result.push_back(token);
        contexts_.pop_back();
    }
    --depth_;
    return result;
}

std::vector<Token> MacroExpander::expandLine(std::span<const Token> tokens, bool isCondition) {
    inCondition_ = isCondition;
    std::vector<Token> result = expandAll(tokens);
    inCondition_ = false;
    return result;
}

// Unlike in C, an argument beside `##` is expanded first too. URP's instancing macros depend on that.
std::vector<Token> MacroExpander::substitute(const Token& name, const Macro& macro, const Arguments& arguments) {
    const Origin& definition = sources_.originOf(macro.location);
    const Origin expansion{definition.file, name.location, name.text(), definition.library};
    const std::uint32_t origin =
        memo_ != nullptr ? memo_->originOfExpansion(expansion, macro, name.symbol) : sources_.add(expansion);
    const auto parameterAt = [&](std::size_t at) {
        const Symbol symbol = at < macro.body.size() ? macro.body[at].symbol : Symbol::None;
        return static_cast<std::size_t>(std::ranges::find(macro.parameters, symbol) - macro.parameters.begin());
    };
    std::vector<std::optional<std::vector<Token>>> expanded(arguments.size());
    std::vector<Token> result;
    result.reserve(macro.body.size());
    bool pastes = false;
    bool leftIsEmpty = true;
    spend(1, name.location);
    for (std::size_t at = 0; at < macro.body.size(); ++at) {
        Token token = macro.body[at];
        token.location.origin = origin;
        if (token.symbol == "##"_word) {
            pastes = !leftIsEmpty;
            continue;
        }
        std::span<const Token> piece(&token, 1);
        if (const std::size_t parameter = parameterAt(at); parameter < arguments.size()) {
            if (!expanded[parameter])
                expanded[parameter] = expandAll(arguments[parameter]);
            piece = *expanded[parameter];
        } else if (token.symbol == "#"_word && parameterAt(at + 1) < arguments.size()) {
            const std::vector<Token>& quoted = arguments[parameterAt(++at)];
            for (const Token& each : quoted)
                spend(each.text().size(), name.location);
            token = stringToken(printTokens(quoted), token.location);
        }
        spend(piece.size(), name.location);
        leftIsEmpty = piece.empty() && !pastes;
        if (std::exchange(pastes, false) && !piece.empty()) {
            pasteOnto(result, piece.front());
            if (outline_ != nullptr)
                outline_->pastes.push_back({result.back().location, piece.front().location, result.back().text()});
            piece = piece.subspan(1);
        }
        result.append_range(piece);
    }
    return result;
}

void MacroExpander::spend(std::size_t tokenCount, Location location) {
    tokensMade += tokenCount;
    if (tokensMade > limits::kExpandedTokens)
        reporter_.fatal(location, "limit"_rule,
                        fmt::format("macros expand to more than the limit of {} tokens", limits::kExpandedTokens));
}

} // namespace shadery::hlsl
