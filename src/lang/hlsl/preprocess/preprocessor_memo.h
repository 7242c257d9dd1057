// What the preprocessor keeps from one run to the next. Variants and shaders read mostly the same text with mostly the
// same macros, so it remembers stretches of text by the macros that they looked at, and repeats their effect.
#pragma once

#include "base/arena.h"
#include "base/flat_map.h"
#include "lang/hlsl/preprocess/macro_table.h"
#include "lang/hlsl/preprocess/preprocessor.h"

#include <list>
#include <unordered_map>

namespace shadery::hlsl {

/// An `#if` that has not ended.
struct Conditional {
    Location location;
    bool isActive = false;
    /// Whether a later branch can still be taken.
    bool isOpen = false;
    bool hasElse = false;
    /// Those for which one of its conditions so far may have another value, and the same for the outer ones.
    Rivals rivals = 0;
    Rivals outerRivals = 0;

    bool operator==(const Conditional&) const = default;
};

/// A part of one file, without includes, in which nothing was reported.
struct Stretch {
    /// All that it depends on beside the macros.
    struct Setting {
        /// The file's own.
        std::vector<Conditional> conditionals;
        Rivals rivals = 0;
        bool heedsPragmas = true;
        std::vector<Symbol> alternatives;
    };

    /// No other stretch has had it. 0 for one that is not kept.
    std::uint32_t number = 0;
    Setting setting;
    MacroTrace macros;

    Preprocessed output;
    std::vector<std::uint32_t> origins;
    /// The state of its file at its end.
    std::vector<Conditional> conditionals;
    std::uint32_t end = 0;
    std::uint32_t directivesRead = 0;
    /// What it counts toward the limits.
    std::size_t tokensOpened = 0;
    std::size_t tokensMade = 0;
};

/// It gives the same text the same origins in each run, so that tokens compare equal from run to run. It may point to
/// texts that are gone, but reaches such entries only through a text's serial, which no other text has.
class PreprocessorMemo {
public:
    explicit PreprocessorMemo(SourceMap& sources) : sources_(sources) {}

    void startRun();

    /// The text that defines a predefined macro.
    const LexedText& textDefining(const std::string& definition);
    std::uint32_t originOfInclusion(const LexedText& text, const Origin& inclusion);
    std::uint32_t originOfExpansion(const Origin& expansion, const Macro& macro, Symbol name);
    /// The same definition has the same address in each run.
    const Macro* keep(const Macro& macro);

    /// Those that start at that token of that inclusion, the latest used first. The list moves with the next call.
    std::list<Stretch>& stretchesAt(std::uint32_t origin, std::uint32_t token);
    const Stretch& add(std::list<Stretch>& alike, Stretch stretch);

    /// About the memory that it holds.
    std::size_t bytes() const;

private:
    struct Inclusions {
        /// For a text's first inclusion in a run, its second, and so on.
        std::vector<std::uint32_t> origins;
        std::size_t run = 0;
        std::size_t countInRun = 0;
    };

    struct Expansion {
        Location use;
        std::uint32_t definition = 0;
        Symbol name = Symbol::None;

        bool operator==(const Expansion&) const = default;
    };

    struct ExpansionHash {
        std::uint64_t operator()(const Expansion& expansion) const { return placeKey(expansion.use); }
    };

    SourceMap& sources_;
    std::size_t run_ = 0;
    Arena arena_;
    std::unordered_map<std::string, LexedText> definitions_;
    FlatMap<std::uint64_t, Inclusions, WideHash> inclusions_;
    FlatMap<Expansion, std::uint32_t, ExpansionHash> expansions_;
    FlatMap<std::uint64_t, const Macro*, WideHash> macros_;
    FlatMap<std::uint64_t, std::list<Stretch>, WideHash> stretches_;
    std::uint32_t lastStretch_ = 0;
    std::size_t stretchBytes_ = 0;
};

} // namespace shadery::hlsl
