// The IR that earlier runs have made of global declarations and of functions' bodies. Checking the same tokens gives
// the same IR if each global name that they use means what it did, so an entry lists those names and their meanings.
//
// It serves one run at a time: a run puts its own body into a shared function, and marks shared variables as written.
#pragma once

#include "base/recent_list.h"
#include "lang/hlsl/parse/parser_memo.h"

#include <array>

namespace shadery::hlsl {

/// One global name as checking found it. A function's name has one for each overload, and then one with none.
struct Lookup {
    enum class Kind : std::uint8_t { Variable, Type, Function };

    Symbol name = Symbol::None;
    Kind kind = Kind::Variable;
    std::uint32_t typeModifiers = 0;
    /// The variable, the type or the CheckedDeclaration. No address is used twice, as the module frees nothing.
    const void* meaning = nullptr;
};

/// What counts toward the limits on a program's size.
struct CheckingWork {
    std::size_t expressions = 0;
    std::size_t numbersCopied = 0;

    void operator+=(const CheckingWork& more) {
        expressions += more.expressions;
        numbersCopied += more.numbersCopied;
    }
};

struct CheckedDeclaration;

struct CheckedBody {
    std::span<const Token> tokens;
    std::span<const TypeQuestion> questions;
    bool silencesTruncation = false;
    std::span<const Lookup> lookups;

    const ir::Statement* body = nullptr;
    std::span<const std::pair<const CheckedDeclaration*, Location>> calls;
    /// Globals and parameters.
    std::span<ir::Variable* const> written;
    CheckingWork work;
    CheckedBody* next = nullptr;
};

/// A variable, a struct or a function's signature.
struct CheckedDeclaration {
    std::span<const Lookup> lookups;
    bool isBufferMember = false;

    ir::Variable* variable = nullptr;
    const ir::Type* type = nullptr;
    ir::Function* function = nullptr;
    CheckingWork work;
    RecentList<CheckedBody> bodies;
    /// For a function, its place among the present run's overloads.
    std::size_t overload = 0;
    CheckedDeclaration* next = nullptr;
};

/// Its entries and their IR live in the arena of the one module that all its runs share.
struct CheckerMemo {
    /// By the number that the parser's memo gave.
    std::vector<RecentList<CheckedDeclaration>> declarations;
    /// By symbol and kind, the latest trace that lists it. That spares a search of the trace at each use of a name.
    std::vector<std::array<std::uint32_t, 3>> listedIn;
    std::uint32_t lastTrace = 0;
};

} // namespace shadery::hlsl
