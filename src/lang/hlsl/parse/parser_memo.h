// The global declarations that earlier runs have parsed. It serves one run at a time, since it hands each the same
// nodes.
#pragma once

#include "base/flat_map.h"
#include "base/recent_list.h"
#include "lang/hlsl/parse/syntax.h"

namespace shadery::hlsl {

/// All that parsing depends on beside the tokens is which names are types.
struct TypeQuestion {
    Symbol name = Symbol::None;
    bool isType = false;

    auto operator<=>(const TypeQuestion&) const = default;
};

/// What one construct declares, such as `float a, b;`. It is known again by its tokens.
struct ParsedConstruct {
    /// A function's end with the opening brace of its body.
    std::span<const Token> tokens;
    std::span<const TypeQuestion> questions;
    std::span<syntax::Declaration> declarations;
    std::span<const Symbol> newTypeNames;
    ParsedConstruct* next = nullptr;
};

/// Constructs that follow each other within one of the preprocessor's stretches. Where that stretch is repeated, they
/// are known without a look at their tokens.
struct Passage {
    struct Item {
        syntax::Declaration* declaration = nullptr;
        /// From the passage's start. Both are 0 without a body.
        std::uint32_t body = 0;
        std::uint32_t bodyEnd = 0;
    };

    std::span<const Item> items;
    std::span<const TypeQuestion> questions;
    std::span<const Symbol> newTypeNames;
    std::uint32_t length = 0;
};

struct ParserMemo {
    Arena arena;
    /// By the place of the first token.
    FlatMap<std::uint64_t, RecentList<ParsedConstruct>, WideHash> constructs;
    /// By the stretch, and the index of the first token in it.
    FlatMap<std::uint64_t, const Passage*, WideHash> passages;
    std::uint32_t lastNumber = 0;
};

} // namespace shadery::hlsl
