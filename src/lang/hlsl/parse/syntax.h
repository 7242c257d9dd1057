// The program as written: names are not looked up and nothing has a type yet.
#pragma once

#include "lang/hlsl/preprocess/lexer.h"
#include "lang/ir/module.h"

namespace shadery::hlsl::syntax {

struct Declaration;
struct Expression;

using Expressions = std::span<const Expression* const>;
using Declarations = std::span<const Declaration* const>;

/// Modifiers that only the checker needs, in bits that ir::Modifier leaves free.
inline constexpr std::uint32_t kExtern = 1U << 28;
inline constexpr std::uint32_t kVolatile = 1U << 29;
inline constexpr std::uint32_t kShared = 1U << 30;
/// `unorm` or `snorm`.
inline constexpr std::uint32_t kNormalised = 1U << 31;

/// `float4`, `Texture2D<float>`, `matrix<half, 3, 3>`, or a struct defined in place.
struct TypeName {
    Token name;
    const TypeName* argument = nullptr;
    Expressions sizes;
    const Declaration* definition = nullptr;
    /// Those before `argument`.
    std::uint32_t argumentModifiers = 0;
    /// Whether `struct` stands before the name.
    bool isTagged = false;
};

enum class ExpressionKind : std::uint8_t {
    /// A number, a string, `true` or `false`.
    Literal,
    Name,
    /// `token` is the member's name.
    Member,
    Index,
    /// `token` is the function's name.
    Call,
    /// `token` is the method's name, and the first operand the object.
    MethodCall,
    Construct,
    /// `sizes` are in the operands after the value, as in `(float[2])value`.
    Cast,
    Prefix,
    Postfix,
    Binary,
    Assign,
    Conditional,
    Sequence,
    /// `{a, b}`.
    List,
    /// What could not be read, and has been reported. After `value.` the value is its operand.
    Error,
};

struct Expression {
    ExpressionKind kind = ExpressionKind::Literal;
    Token token;
    Expressions operands;
    const TypeName* type = nullptr;
    /// The longest path to a leaf, which bounds the recursion of whatever walks the tree.
    std::uint32_t height = 0;
};

struct Attribute {
    Token name;
    Expressions arguments;
};

/// `register(t3)`, `register(ps, t3)` or `register(t[3])`.
struct Register {
    Token profile;
    Token slot;
    const Expression* offset = nullptr;
};

struct Statement {
    ir::StatementKind kind = ir::StatementKind::Block;
    Location location;
    const Expression* expression = nullptr;
    std::span<const Statement* const> children;
    const Expression* step = nullptr;
    /// A `for`'s first clause.
    const Statement* start = nullptr;
    Declarations declarations;
    std::span<const Attribute> attributes;
    /// A block's closing brace.
    Location end;
};

enum class DeclarationKind : std::uint8_t {
    Variable,
    Function,
    Struct,
    Typedef,
    ConstantBuffer,
    /// A declaration or a statement that could not be read.
    Error,
};

struct Declaration {
    DeclarationKind kind = DeclarationKind::Variable;
    /// With its namespaces or struct: "Outer::name".
    Token name;
    std::uint32_t modifiers = 0;
    /// kRowMajor or kColumnMajor, once there has been a `#pragma pack_matrix`.
    std::uint32_t packing = 0;
    /// The index of a function's `{` among the tokens; 0 for a prototype. Bodies are parsed when needed.
    std::uint32_t body = 0;
    /// The index past its `}`.
    std::uint32_t bodyEnd = 0;
    /// Unless it is 0, a memo keeps this node for later runs, and no other has this number.
    std::uint32_t number = 0;
    /// For a struct, its base.
    const TypeName* type = nullptr;
    /// Outermost first; null for `[]`.
    Expressions arraySizes;
    Token semantic;
    std::optional<std::uint32_t> packOffset;
    std::span<const Register> registers;
    const Expression* initializer = nullptr;
    /// Whether its value is a `sampler_state { ... }`.
    bool hasSamplerState = false;
    /// Parameters, or a struct's or buffer's members.
    Declarations children;
    std::span<const Attribute> attributes;
    /// For an error, those that it may have been meant to declare.
    std::span<const Symbol> names;
};

} // namespace shadery::hlsl::syntax
