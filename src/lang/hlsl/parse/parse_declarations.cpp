#include "lang/hlsl/parse/builtin_types.h"
#include "lang/hlsl/parse/parser.h"
#include "lang/hlsl/preprocess/precedence.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace shadery::hlsl {
namespace {

using syntax::Declaration;
using syntax::DeclarationKind;

constexpr std::pair<Symbol, std::uint32_t> kModifierWords[] = {
    {"static"_word, ir::kStatic},
    {"const"_word, ir::kConst},
    {"uniform"_word, ir::kUniform},
    {"in"_word, ir::kIn},
    {"out"_word, ir::kOut},
    {"inout"_word, ir::kIn | ir::kOut},
    {"groupshared"_word, ir::kGroupShared},
    {"row_major"_word, ir::kRowMajor},
    {"column_major"_word, ir::kColumnMajor},
    {"nointerpolation"_word, ir::kNoInterpolation},
    {"noperspective"_word, ir::kNoPerspective},
    {"centroid"_word, ir::kCentroid},
    {"sample"_word, ir::kPerSample},
    {"precise"_word, ir::kPrecise},
    {"point"_word, ir::kPoint},
    {"line"_word, ir::kLine},
    {"triangle"_word, ir::kTriangle},
    {"lineadj"_word, ir::kLineAdjacency},
    {"triangleadj"_word, ir::kTriangleAdjacency},
    {"extern"_word, syntax::kExtern},
    {"volatile"_word, syntax::kVolatile},
    {"shared"_word, syntax::kShared},
    {"unorm"_word, syntax::kNormalised},
    {"snorm"_word, syntax::kNormalised},
    // These change nothing here.
    {"inline"_word, 0},
    {"export"_word, 0},
    {"linear"_word, 0},

    {"globallycoherent"_word, 0},
};

using PragmaChanges = std::vector<std::pair<std::size_t, bool>>;

PragmaChanges::const_iterator firstChangeAfter(const PragmaChanges& changes, std::size_t token) {
    return std::ranges::partition_point(changes, [&](const auto& change) { return change.first <= token; });
}

} // namespace

void Parser::parseMembers(DeclarationList& list, bool inBraces) {
    const Nested nested(*this);
    if (inBraces)
        expect("{"_word);
    while (!atEnd() && !(inBraces && at("}"_word))) {
        const std::size_t start = constructStart_ = next_;
        try {
            if (const Declaration* macro = skipUnknownMacro())
                list.push_back(macro);
            else
                parseGlobal(list);
        } catch (const Abandon&) {
            list.push_back(recoverFrom(start));
        }
    }
    if (inBraces)
        expect("}"_word);
}

void Parser::parseGlobal(DeclarationList& list) {
    if (accept(";"_word))
        return;
    if ((at("template"_word) && peek(1).symbol == "<"_word) || (at("interface"_word) && isName(1)))
        reporter_.fatal(peek().location, "unsupported"_rule, "Shadery does not support templates or interfaces");
    // An effect's way to keep one copy of a buffer.
    if (peek(1).symbol == "cbuffer"_word && peek().text() == "single" && !isTypeAt(0))
        advance();
    if (accept("cbuffer"_word) || accept("tbuffer"_word))
        list.push_back(parseConstantBuffer());
    else if (accept("namespace"_word))
        parseNamespace(list);
    else
        parseOrRecall(list);
}

void Parser::parseNamespace(DeclarationList& list) {
    const std::string outer = namespace_;
    namespace_.append(expectName("the namespace's name").text()).append("::");
    parseMembers(list, true);
    namespace_ = outer;
}

Token Parser::qualified(Token name) const {
    if (!namespace_.empty())
        name.symbol = intern(namespace_ + std::string(name.text()));
    return name;
}

// cbuffer Name [: register(b0)] { members }
const Declaration* Parser::parseConstantBuffer() {
    Declaration buffer{.kind = DeclarationKind::ConstantBuffer, .name = expectName("the buffer's name")};
    parseAnnotations(buffer);
    DeclarationList members;
    parseMembers(members, true);
    buffer.children = arena_->copy(members);
    return arena_->make(buffer);
}

// [typedef] modifiers type (function | variable, variable... ;)
void Parser::parseDeclaration(DeclarationList& list, std::span<const syntax::Attribute> attributes) {
    const bool isTypedef = accept("typedef"_word);
    Declaration common{.kind = isTypedef ? DeclarationKind::Typedef : DeclarationKind::Variable,
                       .modifiers = parseModifiers(),
                       .packing = matrixPacking(),
                       .type = parseType(),
                       .attributes = attributes};
    common.modifiers |= parseModifiers();
    if (common.type->definition != nullptr) {
        list.push_back(common.type->definition);
        // A type on the next line is a new declaration after a lost semicolon, not a variable of this struct.
        if (!isName(0) || (peek().startsLine && isName(1))) {
            if (common.type->name.symbol == Symbol::None)
                report(common.type->name.location, "a struct without a name must declare a variable");
            return expectSemicolon();
        }
    }
    do {
        Declaration declaration = common;
        const Token name = expectQualifiedName("a name");
        declaration.name = qualified(name);
        if (at("("_word) && !isTypedef)
            return list.push_back(parseFunction(declaration));
        if (isTypedef) {
            declareTypeName(name.symbol);
            declareTypeName(declaration.name.symbol);
        }
        parseVariableTail(declaration);
        list.push_back(arena_->make(declaration));
    } while (accept(","_word));
    expectSemicolon();
}

// (parameters) [: SEMANTIC] (; | { body })
const Declaration* Parser::parseFunction(Declaration function) {
    function.kind = DeclarationKind::Function;
    expect("("_word);
    if (peek(1).symbol == ")"_word)
        accept("void"_word);
    DeclarationList parameters;
    while (!accept(")"_word)) {
        if (!parameters.empty() && !accept(","_word))
            failExpecting("',' or ')'");
        Declaration parameter{.modifiers = parseModifiers(), .packing = matrixPacking(), .type = parseType()};
        parameter.modifiers |= parseModifiers();
        parameter.name = isName(0) ? advance() : Token{.location = peek().location};
        parseVariableTail(parameter);
        parameters.push_back(arena_->make(parameter));
    }
    function.children = arena_->copy(parameters);
    parseAnnotations(function);
    if (at("{"_word))
        skipBody(function);
    else if (!accept(";"_word))
        failExpecting("'{' or ';'");
    return arena_->make(function);
}

void Parser::skipBody(Declaration& function) {
    ++trace_.bodies;
    function.body = static_cast<std::uint32_t>(next_);
    if (!skipBraces())
        throw Abandon();
    function.bodyEnd = static_cast<std::uint32_t>(next_);
}

// [size]... [: SEMANTIC] [= value]
void Parser::parseVariableTail(Declaration& variable) {
    ExpressionList sizes;
    while (accept("["_word)) {
        sizes.push_back(at("]"_word) ? nullptr : parseExpression());
        expect("]"_word);
    }
    variable.arraySizes = arena_->copy(sizes);
    parseAnnotations(variable);
    const bool hasValue = accept("="_word);
    // Unity takes a sampler's state from its name, never from an effect-style block.
    const std::string_view type = variable.type->name.text();
    variable.hasSamplerState = hasValue && accept("sampler_state"_word);
    if (variable.hasSamplerState && !at("{"_word))
        failExpecting("'{'");
    if (variable.hasSamplerState ||
        (!hasValue && at("{"_word) && (type.starts_with("sampler") || type.ends_with("State"))))
        skipBraces();
    else if (hasValue)
        variable.initializer = parseInitializer();
}

// [name] or [name(arguments)], any number of times
std::span<const syntax::Attribute> Parser::parseAttributes() {
    std::vector<syntax::Attribute> attributes;
    while (accept("["_word)) {
        const Token name = expectName("an attribute");
        ExpressionList arguments;
        if (at("("_word))
            parseArguments(arguments);
        attributes.push_back({name, arena_->copy(arguments)});
        expect("]"_word);
    }
    return arena_->copy(attributes);
}

// A word such as `sample` or `line` is a modifier only when another word follows it.
std::optional<std::uint32_t> Parser::modifierAt(std::size_t ahead) const {
    const Symbol symbol = peek(ahead).symbol;
    if (symbol < "static"_word || symbol > "triangleadj"_word)
        return std::nullopt;
    const auto* found = std::ranges::find(kModifierWords, symbol, &std::pair<Symbol, std::uint32_t>::first);
    if (!isReserved(symbol) && (peek(ahead + 1).kind != TokenKind::Name || namesType(symbol)))
        return std::nullopt;
    return found->second;
}

std::uint32_t Parser::parseModifiers() {
    std::uint32_t modifiers = 0;
    for (; const std::optional<std::uint32_t> modifier = modifierAt(0); advance()) {
        if ((modifiers & *modifier) != 0)
            reporter_.error(peek().location, "bad-modifier"_rule, fmt::format("'{}' is given twice", peek().text()));
        modifiers |= *modifier;
    }
    return modifiers;
}

std::uint32_t Parser::matrixPacking() const {
    const auto after = firstChangeAfter(input_.matrixPacking, next_);
    if (after == input_.matrixPacking.begin())
        return 0;
    return std::prev(after)->second ? ir::kRowMajor : ir::kColumnMajor;
}

bool Parser::silencesTruncation(const Declaration& function) const {
    const PragmaChanges& changes = input_.truncationSilenced;
    const auto after = firstChangeAfter(changes, function.body);
    return std::any_of(after == changes.begin() ? after : std::prev(after),
                       firstChangeAfter(changes, function.bodyEnd - 1),
                       [](const auto& change) { return change.second; });
}

bool Parser::isTypeAt(std::size_t ahead) const {
    while (isName(ahead) && peek(ahead + 1).symbol == "::"_word)
        ahead += 2;
    const Symbol name = peek(ahead).symbol;
    return isName(ahead) && (name == "unsigned"_word || findBuiltinType(name) != nullptr || namesType(name));
}

const syntax::TypeName* Parser::parseType() {
    const Nested nested(*this);
    const bool isTagged = at("struct"_word) || (at("class"_word) && isName(1));
    if (isTagged) {
        if (peek(1).symbol == "{"_word || peek(2).symbol == "{"_word || peek(2).symbol == ":"_word) {
            const Declaration* definition = parseStruct();
            return arena_->make(syntax::TypeName{.name = definition->name, .definition = definition});
        }
        advance();
    }
    syntax::TypeName type{.name = expectQualifiedName("a type"), .isTagged = isTagged};
    if (type.name.symbol == "unsigned"_word) {
        const bool namesInt = peek().text().starts_with("int") && findBuiltinType(peek().symbol) != nullptr;
        type.name.symbol = namesInt ? intern("u" + std::string(advance().text())) : "uint"_word;
    }
    if (accept("<"_word)) {
        type.argumentModifiers = parseModifiers();
        type.argument = parseType();
        ExpressionList sizes;
        while (accept(","_word))
            sizes.push_back(parseBinary(binaryPrecedence("+"_word)));
        type.sizes = arena_->copy(sizes);
        expect(">"_word);
    }
    return arena_->make(type);
}

// struct [Name] [: Base] { members }
const Declaration* Parser::parseStruct() {
    Declaration definition{.kind = DeclarationKind::Struct, .name = {.location = advance().location}};
    if (isName(0)) {
        definition.name = qualified(peek());
        declareTypeName(advance().symbol);
        declareTypeName(definition.name.symbol);
    }
    if (accept(":"_word))
        definition.type = parseType();
    // Members are named within their struct, not within the namespace.
    const std::string outer = std::exchange(namespace_, "");
    DeclarationList members;
    parseMembers(members, true);
    namespace_ = outer;
    definition.children = arena_->copy(members);
    return arena_->make(definition);
}

} // namespace shadery::hlsl
