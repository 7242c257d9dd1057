// Macro definitions and their expansion.
#pragma once

#include "lang/hlsl/outline.h"
#include "lang/hlsl/preprocess/preprocessor_memo.h"

namespace shadery::hlsl {

/// Where the expander reads when no expansion is under way.
class TokenSource {
public:
    virtual ~TokenSource() = default;
    virtual Token read() = 0;
};

class MacroExpander {
public:
    MacroExpander(TokenSource& source, SourceMap& sources, Reporter& reporter, Outline* outline, PreprocessorMemo* memo)
        : source_(source), sources_(sources), reporter_(reporter), outline_(outline), memo_(memo) {}

    MacroTable table;
    /// By all expansions so far, which have a limit.
    std::size_t tokensMade = 0;

    /// `line` is what follows `#define`, in the file of `origin`; it must outlive the expander.
    void define(std::span<const Token> line, std::uint32_t origin);
    void undefine(Symbol name);
    bool isDefined(const Token& name);
    /// Whether a definition or a use could not be read, so that code is missing.
    bool hasFailed() const { return hasFailed_; }

    /// From now on, each look-up of `name` is added to `consulted`.
    void watch(Symbol name) { table[name].watched = true; }
    std::vector<Symbol> consulted;

    /// For a macro that is predefined, here or in those rivals.
    void markRivalMacro(const RivalMacro& macro);
    /// For one that is defined or undefined where those rivals may not be, or the reverse. `isOwn` in the user's code.
    void markDependent(Symbol name, Rivals rivals, bool isOwn);
    /// The rivals for which it may mean something else.
    Rivals rivalsOf(Symbol name) { return table[name].rivals; }
    /// Whether it is as markRivalMacro left it, so that it is known what the rivals have.
    bool isRivalMacro(Symbol name) { return table[name].isRivalMacro; }
    /// Expands a condition as it is where those macros have the meaning that their rivals give them.
    std::vector<Token> expandForRivals(std::span<const Token> condition, std::span<const Symbol> rivalMacros);
    /// Each look-up, in a condition, of a name that has rivals.
    std::vector<Symbol> disputedInCondition;
    /// The first use in code of each.
    std::vector<RivalDifference> differences;

    /// Makes the first name mean what the second did, and the reverse.
    void swapMeanings(Symbol first, Symbol second);

    /// Whether the next token comes straight from the source.
    bool isIdle() const { return contexts_.empty(); }

    /// Whether the source is being read for a macro's arguments, so that earlier tokens have yet to come out.
    bool awaitsArguments() const { return openCalls_ > 0; }

    /// Whether next() would hand the token on as it is, and record nothing.
    bool isPlain(const Token& token) {
        if (token.kind != TokenKind::Name)
            return token.kind != TokenKind::End && token.symbol != "#"_word;
        const MacroSlot& slot = table[token.symbol];
        return slot.macro == nullptr && !slot.watched && !slot.awaitsUse && token.symbol != "__LINE__"_word &&
               token.symbol != "__FILE__"_word;
    }

    /// The source's next token after expansion.
    Token next();

    /// Expands a directive's tokens. In a condition, `defined X` becomes 0 or 1.
    std::vector<Token> expandLine(std::span<const Token> tokens, bool isCondition);

private:
    /// Tokens being read: a macro's replacement, a token put back, or a list that nothing may read beyond.
    struct Context {
        std::vector<Token> tokens;
        std::size_t next = 0;
        Symbol macro = Symbol::None;
        bool isBarrier = false;
    };

    using Arguments = std::vector<std::vector<Token>>;

    const Macro* find(const Token& name);
    void noteDisputed(const Token& name, MacroSlot& slot);
    Token nextUnexpanded();
    Token evaluateDefined(const Token& keyword);
    bool tryExpand(Token& name);
    std::optional<Arguments> readArguments(const Token& name, const Macro& macro);
    std::vector<Token> expandAll(std::span<const Token> tokens);
    std::vector<Token> substitute(const Token& name, const Macro& macro, const Arguments& arguments);
    void spend(std::size_t tokenCount, Location location);

    TokenSource& source_;
    SourceMap& sources_;
    Reporter& reporter_;
    Outline* outline_;
    PreprocessorMemo* memo_;
    bool hasFailed_ = false;
    Arena arena_;
    std::vector<Context> contexts_;
    std::size_t depth_ = 0;
    std::size_t openCalls_ = 0;
    bool inCondition_ = false;
};

} // namespace shadery::hlsl
