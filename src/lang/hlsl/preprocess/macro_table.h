// What each name means to the preprocessor. All access passes through here, so the table can tell what a stretch of
// text has depended on and what it has changed.
#pragma once

#include "lang/hlsl/preprocess/rivals.h"

namespace shadery::hlsl {

struct Macro {
    std::span<const Symbol> parameters;
    std::span<const Token> body;
    /// Of its name where it is defined.
    Location location;
    bool takesArguments = false;
};

struct MacroSlot {
    const Macro* macro = nullptr;
    bool watched = false;
    Rivals rivals = 0;
    bool isRivalMacro = false;
    bool isOwnDifference = false;
    /// Whether it has rivals, and code has not used it since.
    bool awaitsUse = false;
    bool isExpanding = false;

    bool operator==(const MacroSlot&) const = default;
};

/// All that some work has had to do with the table.
struct MacroTrace {
    /// The names that it found blank, which are most, and what it found of the others.
    std::vector<Symbol> blanks;
    std::vector<std::pair<Symbol, MacroSlot>> found;
    std::vector<std::pair<Symbol, MacroSlot>> changed;
};

class MacroTable {
public:
    /// The reference lasts until the next call.
    MacroSlot& operator[](Symbol name) {
        const auto index = static_cast<std::size_t>(name);
        if (index >= slots_.size())
            grow();
        if (isTracing_ && !isTraced_[index])
            addToTrace(name);
        return slots_[index];
    }

    void startTrace() { isTracing_ = true; }
    MacroTrace endTrace();

    /// Whether the traced work would find the same now. If so, this makes its changes.
    bool repeat(const MacroTrace& trace);

private:
    void grow();
    void addToTrace(Symbol name);

    /// Indexed by Symbol.
    std::vector<MacroSlot> slots_ = std::vector<MacroSlot>(symbolCount());
    std::vector<std::uint8_t> isTraced_ = std::vector<std::uint8_t>(slots_.size());
    bool isTracing_ = false;
    /// Each as it was first found.
    std::vector<std::pair<Symbol, MacroSlot>> traced_;
};

} // namespace shadery::hlsl
