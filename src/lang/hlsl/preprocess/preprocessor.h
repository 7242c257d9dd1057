// Text to tokens: includes, conditions and macros, as Unity's own preprocessor treats them.
#pragma once

#include "lang/hlsl/outline.h"
#include "lang/hlsl/preprocess/lexer.h"
#include "lang/hlsl/preprocess/rivals.h"
#include "lang/shaderlab/pragmas.h"

#include <functional>

namespace shadery::hlsl {

inline constexpr std::string_view kDirectiveNames =
    "define undef if ifdef ifndef elif else endif include include_with_pragmas pragma error warning";

struct IncludedText {
    /// Null if there is no such file. Outlives everything compiled from it.
    const LexedText* text = nullptr;
    bool library = false;
    /// Without a text, help for the error. With one, a warning about how the path is written.
    std::string remark;
    /// Why a missing file is one that Shadery does not support, and no mistake of the user's.
    std::string unsupported;
    /// Whether the file exists, but outside all that the shader may include.
    bool isOutside = false;
};

using IncludeFinder = std::function<IncludedText(std::string_view path, const Origin& includer)>;

class PreprocessorMemo;

struct PreprocessorInput {
    /// Each as after `#define`: "NAME 1".
    std::vector<std::string> definitions;
    /// Read one after another.
    std::vector<IncludedText> texts;
    IncludeFinder findInclude;
    /// Macro names whose use is to be recorded.
    std::vector<Symbol> watched;
    /// Names of which just one is defined: the first. With another in its place, the result may be the same.
    std::vector<Symbol> alternatives;
    /// How other platforms' definitions differ.
    std::vector<RivalMacro> rivalMacros;
    /// May be null.
    Outline* outline = nullptr;
    /// If this text is read, the program ends where it does, and the outline keeps only the macros that hold there.
    const LexedText* lastText = nullptr;
    /// May be null. It must be that of the run's SourceMap, and does not go with an outline or a scan for pragmas.
    PreprocessorMemo* memo = nullptr;
};

struct Preprocessed {
    /// Tokens that are those of a stretch of the memo's, by its number.
    struct Piece {
        std::uint32_t stretch = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// Ends with an End token.
    std::vector<Token> tokens;
    /// In order.
    std::vector<Piece> pieces;
    /// Whether an error has left out code, as of a missing include, that may have declared anything.
    bool lacksCode = false;
    /// The watched names that were looked up at all. No other can have changed the result.
    std::vector<Symbol> consulted;
    /// For each `#if` of the user's that was evaluated and tests several watched names, those names.
    std::vector<std::vector<Symbol>> testedTogether;
    /// Whether each of the input's alternatives is sure to give this result too.
    bool servesAlternatives = true;
    /// Where a rival may get other code. One that none of them names is sure to get the same.
    std::vector<RivalDifference> differences;
    /// From each of these token indices on, `#pragma pack_matrix` makes matrices row-major, or not.
    std::vector<std::pair<std::size_t, bool>> matrixPacking;
    /// From each of these token indices on, `#pragma warning` silences the warning of truncation, or not.
    std::vector<std::pair<std::size_t, bool>> truncationSilenced;
    /// The texts that were read and are the user's own.
    std::vector<const LexedText*> ownTexts;
    /// The user's pragmas behind a plain `#include`, where Unity does not look for its own.
    std::vector<shaderlab::Pragma> unheededPragmas;
};

/// Errors go to the reporter. After a limit, or what Shadery does not support, the result has no code.
Preprocessed preprocess(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter);

struct ScannedPragmas {
    std::vector<shaderlab::Pragma> pragmas;
    /// Those that may have others.
    Rivals rivals = 0;
};

/// The pragmas that Unity heeds: those in the texts and in `#include_with_pragmas` files, not behind a plain
/// `#include`.
ScannedPragmas scanPragmas(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter);

} // namespace shadery::hlsl
