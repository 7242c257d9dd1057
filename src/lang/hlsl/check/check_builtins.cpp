// Calls of intrinsics and of textures', buffers' and streams' methods, matched against the tables in ir/intrinsics.
#include "lang/hlsl/check/checker.h"

#include "base/text.h"
#include "lang/hlsl/check/conversions.h"
#include "lang/hlsl/parse/builtin_types.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace shadery::hlsl {
namespace {

using TypeList = std::vector<const ir::Type*>;
using ArgumentSpan = std::span<const ir::Expression* const>;

bool isLegacy(const ir::Method& row) {
    return row.receiver >= ir::Receiver::Legacy1D && row.receiver <= ir::Receiver::LegacyCube;
}

ir::Scalar scalarIn(ir::Domain domain, ir::Scalar scalar) {
    switch (domain) {
    case ir::Domain::Floats:
        return ir::isFloating(scalar)             ? scalar
               : scalar == ir::Scalar::LiteralInt ? ir::Scalar::LiteralFloat
                                                  : ir::Scalar::Float;
    case ir::Domain::Numbers: return scalar == ir::Scalar::Bool ? ir::Scalar::Int : scalar;
    case ir::Domain::Integers: return ir::isInteger(scalar) ? scalar : ir::Scalar::Uint;
    case ir::Domain::Unsigned: return ir::Scalar::Uint;
    case ir::Domain::Bools: return ir::Scalar::Bool;
    case ir::Domain::Words:
    case ir::Domain::Any: break;
    }
    return scalar;
}

/// An intrinsic is stricter than a function of one's own: it never takes a vector for a matrix, or the reverse.
bool takesShape(char role, const ir::Type& given) {
    switch (role) {
    case 'a': return given.kind == ir::TypeKind::Scalar;
    case '1': return given.isSingle();
    case '3':
    case '4': return given.kind == ir::TypeKind::Scalar || (given.kind == ir::TypeKind::Vector && given.columns > 1);
    case 'S':
    case 'V': return given.kind != ir::TypeKind::Matrix;
    case 'M': return given.kind != ir::TypeKind::Vector;
    default: return true;
    }
}

bool takesArguments(const ir::Intrinsic& row, ArgumentSpan arguments) {
    if (arguments.size() != row.parameters.size())
        return false;
    bool hasVector = false;
    bool hasMatrix = false;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const ir::Type& given = *arguments[index]->type;
        if (!given.isNumeric() || !takesShape(row.parameters[index], given))
            return false;
        if (row.domain == ir::Domain::Words && (given.scalar == ir::Scalar::Bool || given.scalar == ir::Scalar::Double))
            return false;
        hasVector |= row.parameters[index] == 'T' && given.kind == ir::TypeKind::Vector;
        hasMatrix |= row.parameters[index] == 'T' && given.kind == ir::TypeKind::Matrix;
    }
    return !hasVector || !hasMatrix;
}

/// What T stands for in this call. Null if the arguments have no common type.
const ir::Type* genericType(const ir::Intrinsic& row, ArgumentSpan arguments) {
    const ir::Type* type = ir::scalarType(ir::Scalar::Bool);
    for (std::size_t index = 0; index < arguments.size() && type != nullptr; ++index) {
        const char role = row.parameters[index];
        const ir::Type* given = arguments[index]->type;
        if (role == 'a')
            return ir::isInteger(given->scalar) ? given : nullptr;
        if (role != 'T' && role != 't' && role != 'M')
            given = ir::vectorType(given->scalar, role == 'V' ? given->columns : isDigit(role) ? role - '0' : 1);
        if (role != 't')
            type = index == 0 ? given : commonType(type, given);
    }
    if (type == nullptr)
        return nullptr;
    if (row.op == ir::Op::Determinant) {
        const int side = std::min(type->rows, type->columns);
        type = ir::numericType(type->kind, type->scalar, side, side);
    }
    return ir::withScalar(type, scalarIn(row.domain, type->scalar));
}

const ir::Type* intrinsicType(char letter, const ir::Type* generic) {
    switch (letter) {
    case 'v': return ir::voidType();
    case 'b': return ir::scalarType(ir::Scalar::Bool);
    case 'S': return ir::scalarType(generic->scalar);
    case 'B': return ir::withScalar(generic, ir::Scalar::Bool);
    case 'I': return ir::withScalar(generic, ir::Scalar::Int);
    case 'U': return ir::withScalar(generic, ir::Scalar::Uint);
    case 'F': return ir::withScalar(generic, ir::Scalar::Float);
    case 'D': return ir::withScalar(generic, ir::Scalar::Double);
    case 'X':
        return generic->isSingle()
                   ? generic
                   : ir::numericType(ir::TypeKind::Matrix, generic->scalar, generic->columns, generic->rows);
    default: return isDigit(letter) ? ir::vectorType(generic->scalar, letter - '0') : generic;
    }
}

/// The types of `mul`'s operands and result. The inner dimension of the larger operand is truncated.
TypeList productTypes(const ir::Type* left, const ir::Type* right, ir::Scalar scalar) {
    const bool isLeftMatrix = left->kind == ir::TypeKind::Matrix;
    const bool isRightMatrix = right->kind == ir::TypeKind::Matrix;
    const int inner = std::min(left->columns, isRightMatrix ? right->rows : right->columns);
    const auto matrix = [&](int rows, int columns) {
        return ir::numericType(ir::TypeKind::Matrix, scalar, rows, columns);
    };
    return {isLeftMatrix ? matrix(left->rows, inner) : ir::vectorType(scalar, inner),
            isRightMatrix ? matrix(inner, right->columns) : ir::vectorType(scalar, inner),
            isLeftMatrix && isRightMatrix ? matrix(left->rows, right->columns)
                                          : ir::vectorType(scalar, isRightMatrix ? right->columns : left->rows)};
}

const ir::Type* methodType(char letter, const ir::Type& object, ir::Module& module) {
    const auto floats = [](int count) { return ir::vectorType(ir::Scalar::Float, count); };
    const auto ints = [](int count) { return ir::vectorType(ir::Scalar::Int, count); };
    switch (letter) {
    case 's': return module.objectType(ir::objectClass("SamplerState"));
    case 'c': return module.objectType(ir::objectClass("SamplerComparisonState"));
    case 'P': return floats(object.object->coordinates());
    case 'p':
    case 'G': return floats(object.object->axes());
    case 'Q':
    case 'W':
    case 'Z': return floats(4);
    case 'F': return floats(2);
    case 'N': return ir::vectorType(ir::Scalar::Uint, object.object->sizes());
    case 'X':
    case 'O': return ints(object.object->axes());
    case 'K': return ints(object.object->coordinates());
    case 'L': return ints(object.object->coordinates() + 1);
    case 'i': return ints(1);
    case 'u':
    case 'o': return ir::scalarType(ir::Scalar::Uint);
    case 'E': return object.element;
    case 'C': return ir::vectorType(object.element->scalar, 4);
    case 'v': return ir::voidType();
    default: return isDigit(letter) ? ir::vectorType(ir::Scalar::Uint, letter - '0') : floats(1);
    }
}

/// What the row's letters leave unsaid.
bool suits(const ir::Method& row, const ir::Type& object, std::size_t argumentCount) {
    const ir::ObjectClass& kind = *object.object;
    const std::string_view given = row.parameters.substr(0, argumentCount);
    if (argumentCount > row.parameters.size() || argumentCount + row.optional < row.parameters.size())
        return false;
    const bool countsTexels = row.access == ir::Access::Load || row.access == ir::Access::Length ||
                              given.contains('O') || given.contains('X');
    if (kind.dimension == ir::Dimension::Cube && countsTexels)
        return false;
    if (row.access == ir::Access::Gather && kind.dimension != ir::Dimension::Two &&
        kind.dimension != ir::Dimension::Cube)
        return false;
    if (given.contains('c') && kind.dimension == ir::Dimension::Three)
        return false;
    if (row.access == ir::Access::Dimensions && object.kind == ir::TypeKind::Texture) {
        const int extras = given.contains('u') ? 2 : kind.has(ir::ObjectClass::Multisampled) ? 1 : 0;
        return argumentCount == static_cast<std::size_t>(kind.sizes()) + extras;
    }
    const bool isStructured = kind.has(ir::ObjectClass::NeedsElement);
    switch (row.access) {
    case ir::Access::Dimensions: return argumentCount == (isStructured ? 2 : 1);
    case ir::Access::StoreWords:
    case ir::Access::Atomic: return kind.has(ir::ObjectClass::Writable);
    case ir::Access::Increment:
    case ir::Access::Decrement: return kind.has(ir::ObjectClass::Writable) && isStructured;
    case ir::Access::Append: return kind.name == "AppendStructuredBuffer";
    case ir::Access::Consume: return kind.name == "ConsumeStructuredBuffer";
    default: return true;
    }
}

bool isMethodNamed(const ir::Method& row, const Token& name) {
    return row.name == name.text() && row.access != ir::Access::Length;
}

} // namespace

std::vector<MethodForm> methodFormsOf(const ir::Type& object, ir::Module& module) {
    std::vector<MethodForm> forms;
    if (!object.isResource() || object.element == nullptr)
        return forms;
    for (const ir::Method& row : ir::methods()) {
        std::vector<std::size_t> counts;
        for (std::size_t count = 0; count <= row.parameters.size(); ++count)
            if (row.receiver == ir::receiverOf(object) && suits(row, object, count))
                counts.push_back(count);
        if (counts.empty())
            continue;
        MethodForm form{&row, methodType(row.result, object, module), {}, counts.front()};
        for (const char letter : row.parameters.substr(0, counts.back()))
            form.parameters.push_back(methodType(letter, object, module));
        forms.push_back(std::move(form));
    }
    return forms;
}

std::optional<Checker::Expressions> Checker::bindArguments(const Expressions& arguments, const TypeList& types,
                                                           std::string_view roles) {
    const auto isOutput = [&](std::size_t index) { return std::string_view("tao").contains(roles[index]); };
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const ir::Type* given = arguments[index]->type;
        if (!(isOutput(index) ? conversionCost(types[index], given) : conversionCost(given, types[index])))
            return std::nullopt;
    }
    Expressions bound;
    for (std::size_t index = 0; index < arguments.size(); ++index)
        bound.push_back(isOutput(index) ? checkOutputArgument(arguments[index])
                                        : convert(arguments[index], types[index]));
    return bound;
}

Checker::Expression Checker::callIntrinsic(const ir::Intrinsic& row, Location location, const Expressions& arguments) {
    if (row.kind == ir::IntrinsicKind::Unsupported)
        return fail(location, "unsupported"_rule, fmt::format("Shadery does not support '{}'", row.name));
    const ir::Type* generic = takesArguments(row, arguments) ? genericType(row, arguments) : nullptr;
    if (generic == nullptr)
        return nullptr;
    if (row.result == '*' &&
        (arguments[0]->type->kind == ir::TypeKind::Scalar || arguments[1]->type->kind == ir::TypeKind::Scalar))
        return checkBinary("*"_word, arguments[0], arguments[1], location);
    TypeList types;
    if (row.result == '*')
        types = productTypes(arguments[0]->type, arguments[1]->type, generic->scalar);
    else
        for (const char letter : std::string(row.parameters) + row.result)
            types.push_back(intrinsicType(letter, generic));
    const std::optional<Expressions> bound = bindArguments(arguments, types, row.parameters);
    if (!bound)
        return nullptr;
    return make({.kind = ir::ExpressionKind::Intrinsic, .type = types.back(), .location = location, .intrinsic = &row},
                *bound);
}

Checker::Expression Checker::callMethod(const ir::Method& row, Location location, const Expressions& arguments) {
    const ir::Type* object = arguments.front()->type;
    if (isLegacy(row) && object->isResource() && object->object->name == "sampler") {
        constexpr std::string_view kLegacyClasses[] = {"sampler1D", "sampler2D", "sampler3D", "samplerCUBE"};
        const auto index = static_cast<int>(row.receiver) - static_cast<int>(ir::Receiver::Legacy1D);
        object = module_.objectType(ir::objectClass(kLegacyClasses[index]), ir::vectorType(ir::Scalar::Float, 4));
    }
    if (!object->isResource() || object->element == nullptr || ir::receiverOf(*object) != row.receiver ||
        !suits(row, *object, arguments.size() - 1))
        return nullptr;
    TypeList types = {object};
    for (const char letter : row.parameters.substr(0, arguments.size() - 1))
        types.push_back(methodType(letter, *object, module_));
    const std::optional<Expressions> bound = bindArguments(arguments, types, "." + std::string(row.parameters));
    if (!bound)
        return nullptr;
    if (row.access == ir::Access::Gather && row.compares() && row.channel != 0)
        reporter_.warning(
            location, "approximated"_rule,
            fmt::format("Shadery draws '{}' as 'GatherCmpRed': Vulkan compares only that channel", row.name));
    return make({.kind = ir::ExpressionKind::Method,
                 .type = methodType(row.result, *object, module_),
                 .location = location,
                 .method = &row},
                *bound);
}

Checker::Expression Checker::callBuiltin(const Token& name, const Expressions& arguments) {
    const std::string_view text = name.text();
    // No stage can run the intrinsic, so a call can only mean the author's own.
    if (text == "noise" && !findOverloads(name.symbol).empty())
        return nullptr;
    for (const ir::Intrinsic& row : ir::intrinsics())
        if (const Expression call = row.name == text ? callIntrinsic(row, name.location, arguments) : nullptr)
            return call;
    for (const ir::Method& row : ir::methods())
        if (row.name == text && isLegacy(row) && !arguments.empty())
            if (const Expression call = callMethod(row, name.location, arguments))
                return call;
    return nullptr;
}

Checker::Expression Checker::lengthOfResource(Expression object, Location location) {
    for (const ir::Method& row : ir::methods())
        if (const Expression call = row.access == ir::Access::Length ? callMethod(row, location, {object}) : nullptr)
            return call;
    return nullptr;
}

Checker::Expression Checker::callBuiltinMethod(const Token& name, const Expressions& arguments) {
    const ir::Type& object = *arguments.front()->type;
    std::vector<std::string> names;
    std::vector<std::string> forms;
    for (const ir::Method& row : ir::methods())
        if (const Expression call = isMethodNamed(row, name) ? callMethod(row, name.location, arguments) : nullptr)
            return call;
    for (const ir::Method& row : ir::methods()) {
        if (row.receiver != ir::receiverOf(object) || isLegacy(row) || row.access == ir::Access::Length)
            continue;
        if (row.name != name.text())
            names.emplace_back(row.name);
        for (std::size_t count = 0; count <= row.parameters.size() && row.name == name.text(); ++count) {
            if (!suits(row, object, count))
                continue;
            std::vector<std::string> types;
            for (const char letter : row.parameters.substr(0, count))
                types.push_back(methodType(letter, object, module_)->name());
            forms.push_back("(" + join(types, ", ") + ")");
        }
    }
    if (forms.empty())
        return fail(name.location, "unknown-member"_rule,
                    fmt::format("'{}' has no method '{}'", object.name(), name.text()),
                    suggestName(name.text(), names));
    return fail(name.location, "bad-arguments"_rule,
                fmt::format("'{}.{}' cannot take {}", object.name(), name.text(),
                            describeArguments(std::span(arguments).subspan(1))),
                "it takes " + join(forms, " or "));
}

Checker::Expression Checker::failShaderModel6(const Token& name) {
    return fail(name.location, "unsupported"_rule,
                fmt::format("'{}' needs Shader Model 6; Shadery compiles 5", name.text()));
}

Checker::Expression Checker::failBuiltin(const Token& name, const Expressions& arguments) {
    std::vector<std::string> names = functionNames();
    if (std::ranges::contains(names, name.text()))
        return fail(name.location, "unknown-function"_rule,
                    fmt::format("'{}' is declared only further down", name.text()),
                    "move it above its first use, or declare a prototype");
    if (isShaderModel6Name(name.text()))
        return failShaderModel6(name);
    std::string help;
    bool isBuiltin = false;
    for (const ir::Intrinsic& row : ir::intrinsics()) {
        if (names.emplace_back(row.name) == name.text() && !std::exchange(isBuiltin, true) &&
            row.parameters.size() != arguments.size())
            help = "it takes " + counted(row.parameters.size(), "argument");
    }
    for (const ir::Method& row : ir::methods())
        isBuiltin |= isLegacy(row) && names.emplace_back(row.name) == name.text();
    if (isBuiltin)
        return fail(name.location, "bad-arguments"_rule,
                    fmt::format("'{}' cannot take {}", name.text(), describeArguments(arguments)), help);
    if (mayBeLost(name.symbol))
        return invalid(name.location);
    return failUnknown(name, "unknown-function"_rule, fmt::format("there is no function '{}'", name.text()), names);
}

} // namespace shadery::hlsl
