// Spellings as small numbers, shared by the whole process, so that comparing and looking up a token is cheap.
#pragma once

#include <cstdint>
#include <string_view>

namespace shadery::hlsl {

enum class Symbol : std::uint32_t { None };

Symbol intern(std::string_view text);
std::string_view spelling(Symbol symbol);
/// All symbols so far have lower numbers.
std::size_t symbolCount();

/// The spellings that the compiler knows in advance. Each has its index as its number.
inline constexpr std::string_view kKnownSpellings[] = {
    // clang-format off
    "", "(", ")", "[", "]", "{", "}", ",", ";", ":", "::", ".", "...", "?", "#", "##",
    "+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "~", "!", "&&", "||", "++", "--",
    "<", ">", "<=", ">=", "==", "!=", "=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=", "0", "1",
    // Reserved everywhere, from "if" to "column_major".
    "if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "return", "discard",
    "struct", "typedef", "cbuffer", "tbuffer", "namespace", "true", "false",
    "static", "const", "uniform", "extern", "volatile", "inline", "in", "out", "inout", "groupshared",
    "nointerpolation", "row_major", "column_major",
    // Reserved only in places.
    "precise", "shared", "export", "linear", "centroid", "noperspective", "sample", "unorm", "snorm",
    "globallycoherent", "point", "line", "triangle", "lineadj", "triangleadj", "unsigned", "class", "this",
    "register", "packoffset", "sampler_state", "void", "int", "uint", "vector", "matrix", "Length",
    "template", "interface",
    // The preprocessor's.
    "define", "undef", "ifdef", "ifndef", "elif", "endif", "include", "include_with_pragmas", "pragma", "error",
    "warning", "once", "pack_matrix", "defined", "define_for_platform_compiler", "__VA_ARGS__", "__LINE__", "__FILE__",
    // clang-format on
};

/// `"if"_word` is that spelling's Symbol. One that is not in the list does not compile.
consteval Symbol operator""_word(const char* text, std::size_t length) {
    std::uint32_t index = 0;
    while (kKnownSpellings[index] != std::string_view(text, length))
        ++index;
    return Symbol{index};
}

constexpr bool isReserved(Symbol symbol) {
    return symbol >= "if"_word && symbol <= "column_major"_word;
}

} // namespace shadery::hlsl
