// What a file declares, read from its text alone, so that inactive code counts too.
#pragma once

#include "ide/context.h"

namespace shadery::ide {

enum class SymbolKind : std::uint8_t {
    Shader,
    Properties,
    Property,
    SubShader,
    Pass,
    /// An HLSLINCLUDE or CGINCLUDE block.
    IncludeBlock,
    Namespace,
    Struct,
    Field,
    Buffer,
    Function,
    Variable,
    Macro,
};

struct Symbol {
    SymbolKind kind = SymbolKind::Variable;
    /// Never empty.
    std::string name;
    /// Such as its type.
    std::string detail;
    /// All of it, and within that its name.
    Span span;
    Span nameSpan;
    std::vector<Symbol> children;
};

std::vector<Symbol> documentSymbols(Reader& reader, const Path& file);

struct FoundSymbol {
    /// Without its children.
    Symbol symbol;
    /// The name of what holds it.
    std::string container;
};

/// Those in the folders' own shaders and includes whose names hold the query's letters in order, in any case. The
/// closest come first, and only the first few hundred are given.
std::vector<FoundSymbol> workspaceSymbols(Reader& reader, std::span<const Path> folders, std::string_view query);

} // namespace shadery::ide
