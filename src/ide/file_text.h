// A file as it is written, whatever the variant.
#pragma once

#include "lang/hlsl/preprocess/lexer.h"
#include "lang/shaderlab/shader_file.h"

namespace shadery::ide {

struct WrittenBlock : shaderlab::CodeBlock {
    /// HLSLINCLUDE or CGINCLUDE.
    bool isInclude = false;

    bool holds(std::size_t offset) const { return begin <= offset && offset <= end; }
};

struct WrittenInclude {
    std::string path;
    /// With its quotes.
    Span span;
};

/// `#define name(parameters) body`
struct WrittenMacro {
    const hlsl::Token* name = nullptr;
    std::span<const hlsl::Token> parameters;
    std::span<const hlsl::Token> body;

    /// Null if the token is no parameter, nor a use of one.
    const hlsl::Token* parameterFor(const hlsl::Token& token) const;
};

/// Every token that its functions take must be one of its own.
class FileText {
public:
    explicit FileText(SourcePointer file);

    SourcePointer source;
    std::optional<shaderlab::ShaderFile> shaderLab;
    /// Of the whole file: ShaderLab has HLSL's words, strings and comments.
    hlsl::LexedText lexed;
    /// Also those that broken ShaderLab hides from its parser. A file of plain HLSL is one block.
    std::vector<WrittenBlock> blocks;
    std::vector<WrittenInclude> includes;

    Span spanOf(const hlsl::Token& token) const { return source->spanAt(token.location.offset, token.text().size()); }
    /// These give null if there is none. A cursor at a name's end is still on it.
    const WrittenBlock* blockAt(std::size_t offset) const;
    const WrittenInclude* includeAt(std::size_t offset) const;
    const hlsl::Token* nameAt(std::size_t offset) const;
    const shaderlab::Property* findProperty(std::string_view name) const;

    /// The tokens that start within those offsets.
    std::span<const hlsl::Token> tokensIn(std::size_t begin, std::size_t end) const;
    /// An End token past either end of the file.
    const hlsl::Token& beside(const hlsl::Token& token, std::ptrdiff_t steps) const;
    /// What follows the `#` of the directive that holds the token. Empty if none does.
    std::span<const hlsl::Token> directiveAround(const hlsl::Token& token) const;
    std::optional<WrittenMacro> macroAround(const hlsl::Token& token) const;
    /// The word before the bracket that the token stands in, if that opens on the same line.
    std::string_view calleeAround(const hlsl::Token& token) const;

    /// The names so spelt, and the strings that name a function, as `patchconstantfunc` has.
    std::vector<const hlsl::Token*> mentionsOf(std::string_view name) const;
    /// Whether a name outside HLSL is a property's or a keyword's: declared, in a state, or given to an attribute.
    bool isShaderLabName(const hlsl::Token& token) const;
    /// Whether it stands after `#pragma vertex` or its kin.
    bool namesEntryPoint(const hlsl::Token& token) const;
    /// Whether it stands after `#pragma multi_compile` or its kin.
    bool declaresKeyword(const hlsl::Token& token) const;

private:
    void findBlocks();
    void findIncludes();
};

/// A name, or a string without its quotes.
std::string_view wordOf(const hlsl::Token& token);
std::size_t wordOffsetOf(const hlsl::Token& token);

std::string_view textIn(const Span& span);

/// From that token to the end of its line.
std::span<const hlsl::Token> restOfLine(const hlsl::Token& token);

} // namespace shadery::ide
