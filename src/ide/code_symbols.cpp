#include "ide/code_symbols.h"

#include "base/text.h"
#include "ide/file_text.h"
#include "ide/mending.h"

#include <algorithm>
#include <utility>

namespace shadery::ide {

using hlsl::operator""_word;
using hlsl::Token;

namespace {

class SymbolScanner {
public:
    explicit SymbolScanner(const hlsl::LexedText& block) : file_(*block.file) {
        std::vector<std::size_t> open;
        // Each branch of a conditional may open the same brace, and one `}` ends them all.
        std::vector<std::vector<std::size_t>> openBeforeBranch;
        for (const Token* token = block.tokens.data(); token->kind != hlsl::TokenKind::End; ++token) {
            if (token->startsLine && token->symbol == "#"_word) {
                const std::span<const Token> line = restOfLine(*token);
                readDirective(line, open, openBeforeBranch);
                token = &line.back();
                continue;
            }
            closers_.push_back(code_.size());
            if (token->symbol == "("_word || token->symbol == "["_word || token->symbol == "{"_word) {
                open.push_back(code_.size());
            } else if ((token->symbol == ")"_word || token->symbol == "]"_word || token->symbol == "}"_word) &&
                       !open.empty()) {
                closers_[open.back()] = code_.size();
                open.pop_back();
            }
            code_.push_back(*token);
        }
    }

    std::vector<Symbol> run() {
        for (std::size_t at = 0; at < code_.size();)
            at = readDeclaration(at) + 1;
        return std::move(symbols_);
    }

private:
    void readDirective(std::span<const Token> line, std::vector<std::size_t>& open,
                       std::vector<std::vector<std::size_t>>& openBeforeBranch) {
        const hlsl::Symbol word = line.size() > 1 ? line[1].symbol : hlsl::Symbol::None;
        if (word == "define"_word && line.size() > 2 && line[2].kind == hlsl::TokenKind::Name)
            add(SymbolKind::Macro, line[2], line.front(), line.back());
        else if (word == "if"_word || word == "ifdef"_word || word == "ifndef"_word)
            openBeforeBranch.push_back(open);
        else if ((word == "else"_word || word == "elif"_word) && !openBeforeBranch.empty())
            open = openBeforeBranch.back();
        else if (word == "endif"_word && !openBeforeBranch.empty())
            openBeforeBranch.pop_back();
    }

    const Token& token(std::size_t at) const { return code_[std::min(at, code_.size() - 1)]; }
    bool is(std::size_t at, hlsl::Symbol symbol) const { return at < code_.size() && code_[at].symbol == symbol; }
    bool isName(std::size_t at) const { return at < code_.size() && code_[at].kind == hlsl::TokenKind::Name; }

    void add(SymbolKind kind, const Token& name, const Token& first, const Token& last, std::string detail = {}) {
        const std::size_t begin = first.location.offset;
        const std::size_t end =
            std::max(last.location.offset + last.location.length, name.location.offset + name.location.length);
        symbols_.push_back({kind, std::string(name.text()), std::move(detail), file_.spanAt(begin, end - begin),
                            file_.spanAt(name.location.offset, name.location.length)});
    }

    std::string textOf(std::size_t begin, std::size_t end) const {
        constexpr std::size_t kMostTokens = 64;
        std::string text = hlsl::printTokens(std::span(code_).subspan(begin, std::min(end - begin, kMostTokens)));
        std::ranges::replace(text, '\n', ' ');
        return text;
    }

    /// These give the index of their last token. The members of what has braces are read as the next declarations.
    std::size_t readDeclaration(std::size_t at) {
        if (!isName(at))
            return is(at, "["_word) ? closers_[at] : at;
        const std::string_view word = code_[at].text();
        if (is(at + 1, "("_word))
            return readMacroUse(at);
        if (word == toUpper(word) && token(at + 1).startsLine) {
            if (word.ends_with("BUFFER_END"))
                endBuffer(at);
            return at;
        }
        std::size_t end = at;
        while (end < code_.size() && !is(end, ";"_word) && !is(end, "{"_word) && !is(end, "}"_word)) {
            if (is(end, "("_word) && isName(end - 1) && !is(end - 2, ":"_word))
                return readFunction(at, end);
            if (is(end, "="_word))
                break;
            end = closers_[end] + 1;
        }
        const bool isStruct = word == "struct" || word == "class";
        const bool isBuffer = word == "cbuffer" || word == "tbuffer";
        if (!is(end, "{"_word) || !(isStruct || isBuffer || word == "namespace"))
            return readVariables(at);
        if (isName(at + 1))
            add(isStruct   ? SymbolKind::Struct
                : isBuffer ? SymbolKind::Buffer
                           : SymbolKind::Namespace,
                code_[at + 1], code_[at], code_[closers_[end]]);
        return end;
    }

    std::size_t readFunction(std::size_t first, std::size_t bracket) {
        const std::size_t closer = closers_[bracket];
        const std::size_t next = closer + (is(closer + 1, ":"_word) ? 3 : 1);
        const std::size_t last = is(next, "{"_word) ? closers_[next] : closer;
        add(SymbolKind::Function, code_[bracket - 1], code_[first], code_[last],
            textOf(first, bracket - 1) + " " + textOf(bracket, closer + 1));
        return last;
    }

    std::size_t readVariables(std::size_t first) {
        const SymbolKind kind = is(first, "typedef"_word) ? SymbolKind::Struct : SymbolKind::Variable;
        std::string type;
        bool expectsName = true;
        int angles = 0;
        std::size_t at = first;
        for (; at < code_.size() && !is(at, ";"_word) && !is(at, "}"_word); at = closers_[at] + 1) {
            if (type.empty())
                angles += static_cast<int>(is(at, "<"_word)) - static_cast<int>(is(at, ">"_word));
            expectsName |= is(at, ","_word);
            const std::string_view after = token(at + 1).text();
            if (at == first || angles > 0 || !expectsName || !isName(at) || after.size() != 1 ||
                !std::string_view(",;=:[").contains(after))
                continue;
            const bool isFirst = type.empty();
            if (isFirst)
                type = textOf(first, at);
            add(kind, code_[at], code_[isFirst ? first : at], code_[at], type);
            expectsName = false;
        }
        return at;
    }

    /// Unity's libraries declare buffers, textures and instanced properties with macros.
    std::size_t readMacroUse(std::size_t at) {
        const std::string_view macro = code_[at].text();
        const std::size_t closer = closers_[at + 1];
        const bool namesLast = macro.contains("INSTANCED_PROP") || macro.starts_with("RW_");
        const std::size_t name = namesLast ? closer - 1 : at + 2;
        if (macro.ends_with("_END")) {
            endBuffer(closer);
        } else if (macro.ends_with("_START") && isName(at + 2)) {
            openBuffer_ = symbols_.size();
            add(SymbolKind::Buffer, code_[at + 2], code_[at], code_[closer]);
        } else if (closer > at + 2 && isName(name) &&
                   (namesLast || macro.starts_with("TEXTURE") || macro.starts_with("SAMPLER") ||
                    macro.starts_with("UNITY_DECLARE_"))) {
            add(SymbolKind::Variable, code_[name], code_[at], code_[closer], std::string(macro));
        }
        return closer;
    }

    void endBuffer(std::size_t last) {
        if (const std::optional<std::size_t> buffer = std::exchange(openBuffer_, std::nullopt))
            symbols_[*buffer].span.end = code_[last].location.offset + code_[last].location.length;
    }

    const SourceFile& file_;
    /// Without directives. For each token, the bracket that closes it, or else itself.
    std::vector<Token> code_;
    std::vector<std::size_t> closers_;
    std::optional<std::size_t> openBuffer_;
    std::vector<Symbol> symbols_;
};

} // namespace

std::vector<Symbol> symbolsInCode(const hlsl::LexedText& block) {
    const std::optional<hlsl::LexedText> closed = closeBrackets(block);
    return SymbolScanner(closed ? *closed : block).run();
}

} // namespace shadery::ide
