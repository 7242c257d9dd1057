// The global declarations that earlier runs have parsed, by their tokens. It serves one run at a time, since it hands
// each the same nodes.
#pragma once

#include "base/recent_list.h"
#include "lang/hlsl/parse/syntax.h"

#include <unordered_map>

namespace shadery::hlsl {

/// All that parsing depends on beside the tokens is which names are types.
struct TypeQuestion {
    Symbol name = Symbol::None;
    bool isType = false;

    auto operator<=>(const TypeQuestion&) const = default;
};

/// What one stretch of tokens declares, such as `float a, b;`.
struct ParsedDeclarations {
    /// A function's end with the opening brace of its body.
    std::span<const Token> tokens;
    std::span<const TypeQuestion> questions;
    std::span<syntax::Declaration> declarations;
    std::span<const Symbol> newTypeNames;
    std::size_t lastRun = 0;
    ParsedDeclarations* next = nullptr;
};

struct ParserMemo {
    Arena arena;
    /// By the place of the first token.
    std::unordered_map<std::uint64_t, RecentList<ParsedDeclarations>> declarations;
    std::uint32_t lastNumber = 0;
    std::size_t run = 0;
};

} // namespace shadery::hlsl
