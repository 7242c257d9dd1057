// What follows a declaration's name: semantics, registers, offsets and an effect's annotations.
#include "lang/hlsl/parse/parser.h"

#include "base/text.h"

namespace shadery::hlsl {

// (: SEMANTIC | : register(t0) | : packoffset(c1.y))... [< annotations >]
void Parser::parseAnnotations(syntax::Declaration& declaration) {
    std::vector<syntax::Register> registers;
    while (accept(":"_word)) {
        if (accept("packoffset"_word))
            declaration.packOffset = parsePackOffset();
        else if (!accept("register"_word))
            declaration.semantic = expectName("a semantic");
        else if (const std::optional<syntax::Register> reserved = parseRegister())
            registers.push_back(*reserved);
    }
    declaration.registers = arena_->copy(registers);
    // `< string Name = "x"; >` means nothing to Unity.
    if (at("<"_word) && ((isName(1) && isName(2)) || peek(1).symbol == ">"_word))
        while (!accept(">"_word))
            if (advance().kind == TokenKind::End)
                failExpecting("'>'");
}

// ([profile,] slot[[offset]] [, space]). Empty with a space, which only Shader Model 5.1 and later have.
std::optional<syntax::Register> Parser::parseRegister() {
    expect("("_word);
    syntax::Register result;
    bool hasSpace = false;
    do {
        const Token name = expectName("a register such as t0");
        if (name.text().starts_with("space")) {
            hasSpace = true;
            break;
        }
        result = {.profile = result.slot, .slot = name};
        if (accept("["_word)) {
            result.offset = parseExpression();
            expect("]"_word);
        }
    } while (accept(","_word));
    expect(")"_word);
    return hasSpace ? std::nullopt : std::optional(result);
}

// (c1) or (c1.y), in bytes
std::uint32_t Parser::parsePackOffset() {
    expect("("_word);
    const std::string_view slot = peek().text();
    const std::optional<double> row =
        isName(0) && (slot.front() == 'c' || slot.front() == 'C') ? parseNumber(slot.substr(1)) : std::nullopt;
    if (!row || !(*row >= 0 && *row < 4096))
        failExpecting("a register from c0 to c4095");
    advance();
    std::size_t component = 0;
    if (accept("."_word)) {
        component = peek().text().size() == 1 ? std::string_view("xyzwrgba").find(peek().text()) : slot.npos;
        if (component == slot.npos)
            failExpecting("x, y, z or w");
        advance();
    }
    expect(")"_word);
    return static_cast<std::uint32_t>(*row) * 16 + component % 4 * 4;
}

} // namespace shadery::hlsl
