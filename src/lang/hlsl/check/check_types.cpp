// Type names, array sizes and struct definitions.
#include "lang/hlsl/check/checker.h"

#include "base/limits.h"
#include "base/text.h"
#include "lang/hlsl/parse/builtin_types.h"
#include "lang/ir/evaluate.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::hlsl {

using ir::Type;
using ir::TypeKind;

const Type* Checker::resolveType(const syntax::TypeName& name) {
    const std::string_view text = name.name.text();
    const NamedType named = findType(name.name.symbol);
    const Type* declared = named.type;
    if (declared != nullptr)
        recordReference(name.name.location, named.name.location, named.name.text());
    const BuiltinType* builtin = declared != nullptr ? nullptr : findBuiltinType(name.name.symbol);
    if (declared != nullptr && declared->isError())
        return declared;
    if (name.isTagged && (builtin != nullptr || (declared != nullptr && !declared->structName.ends_with(text))))
        return fail(name.name.location, "bad-type"_rule, fmt::format("'{}' is not the name of a struct", text),
                    "leave out 'struct'")
            ->type;
    if (declared != nullptr) {
        if (name.argument != nullptr)
            return fail(name.name.location, "bad-type"_rule, fmt::format("'{}' takes nothing in '<>'", text))->type;
        return declared;
    }
    if (builtin == nullptr) {
        if (const Type* caseless = findCaselessType(text); caseless != nullptr && !name.argument && !name.isTagged)
            return caseless;
        if (isShaderModel6Name(name.name.text()))
            return failShaderModel6(name.name)->type;
        if (mayBeLost(name.name.symbol))
            return invalid(name.name.location)->type;
        std::vector<std::string> names = builtinTypeNames();
        for (const Symbol symbol : globals_.names())
            if (globals_.find(symbol)->named.type != nullptr)
                names.emplace_back(spelling(symbol));
        std::ranges::sort(names);
        const std::string message = fmt::format("'{}' is not a type", name.name.text());
        if (name.name.text().starts_with("fixed")) {
            reporter_.error(name.name.location, "unknown-type"_rule, message).help =
                "'fixed' exists only in CGPROGRAM blocks; use 'half'";
            if (const std::string half = fmt::format("half{}", name.name.text().substr(5));
                std::ranges::contains(names, half))
                reporter_.fix(name.name.location, half, true);
            return invalid(name.name.location)->type;
        }
        return failUnknown(name.name, "unknown-type"_rule, message, names)->type;
    }
    if (builtin->object != nullptr)
        return resolveObjectType(name, *builtin->object, builtin->type);
    if (builtin->type->scalar == ir::Scalar::Double) {
        spoilTrace();
        if (!std::exchange(hasWarnedOfDouble_, true))
            reporter_.warning(name.name.location, "approximated"_rule,
                              "Shadery computes and stores 'double' as 'float'");
    }
    return name.argument == nullptr ? builtin->type : resolveShapedType(name);
}

// vector<half, 3> and matrix<float, 3, 4>
const Type* Checker::resolveShapedType(const syntax::TypeName& name) {
    const Type* scalar = resolveType(*name.argument);
    const bool isMatrix = name.name.symbol == "matrix"_word;
    if (scalar->kind != TypeKind::Scalar || !(isMatrix || name.name.symbol == "vector"_word) ||
        name.sizes.size() != (isMatrix ? 2 : 1))
        return fail(name.name.location, "bad-type"_rule, "write vector<scalar, size> or matrix<scalar, rows, columns>")
            ->type;
    const auto rows = static_cast<int>(isMatrix ? resolveSize(*name.sizes.front(), 4) : 1);
    const auto columns = static_cast<int>(resolveSize(*name.sizes.back(), 4));
    return ir::numericType(isMatrix ? TypeKind::Matrix : TypeKind::Vector, scalar->scalar, rows, columns);
}

const Type* Checker::resolveObjectType(const syntax::TypeName& name, const ir::ObjectClass& object, const Type* texel) {
    if (object.kind == TypeKind::Sampler)
        return module_.objectType(object);
    if (object.has(ir::ObjectClass::ByteAddressed))
        return module_.objectType(object, ir::scalarType(ir::Scalar::Uint));
    const bool holdsAnyData = object.has(ir::ObjectClass::NeedsElement);
    const bool isPatch = object.kind == TypeKind::Array;
    const bool needsArgument = holdsAnyData || (object.has(ir::ObjectClass::Writable) && texel == nullptr);
    if ((needsArgument && name.argument == nullptr) || (isPatch && name.sizes.size() != 1))
        return fail(name.name.location, "bad-type"_rule,
                    fmt::format("write {}<{}>", object.name, isPatch ? "Type, count" : "Type"))
            ->type;
    const Type* element = name.argument != nullptr ? resolveType(*name.argument)
                          : texel != nullptr       ? texel
                                                   : ir::vectorType(ir::Scalar::Float, 4);
    if (element->isError())
        return element;
    const bool isTexel =
        element->kind != TypeKind::Array && element->leafCount <= (element->scalar == ir::Scalar::Double ? 2 : 4);
    if (element->holdsResources || element->leafCount == 0 || !(holdsAnyData || isTexel))
        return fail(name.argument->name.location, "bad-type"_rule,
                    fmt::format("a {} cannot hold '{}'", object.name, element->name()))
            ->type;
    if (!isPatch)
        return module_.objectType(object, element);
    const std::uint32_t points = resolveSize(*name.sizes.front(), limits::kArrayElements);
    return limited(module_.objectType(object, element, points), name.name.location);
}

std::uint32_t Checker::resolveSize(const syntax::Expression& size, std::size_t most) {
    const Expression expression = check(size);
    const std::optional<double> value = ir::evaluateScalar(*expression);
    if (value && *value >= 1 && *value <= static_cast<double>(most))
        return static_cast<std::uint32_t>(*value);
    if (value && *value > 1)
        fail(size.token.location, "limit"_rule, fmt::format("the size {} is over the limit of {}", *value, most));
    else if (!expression->type->isError())
        fail(size.token.location, "bad-size"_rule, "a size must be a positive constant",
             value ? "" : "a global is a constant only if it is 'static const'");
    return 1;
}

const Type* Checker::limited(const Type* type, Location location) {
    constexpr std::uint64_t kMostScalars = limits::kArrayElements * 16;
    if (type->leafCount > kMostScalars)
        reporter_.fatal(location, "limit"_rule,
                        fmt::format("this type holds more than the limit of {} numbers", kMostScalars));
    if (type->depth > limits::kNesting)
        reporter_.fatal(location, "limit"_rule,
                        fmt::format("this type nests deeper than the limit of {}", limits::kNesting));
    return type;
}

const Type* Checker::arrayOf(const Type* element, std::uint32_t length, Location location) {
    return element->isError() ? element : limited(module_.arrayType(element, length), location);
}

const Type* Checker::resolveDeclaredType(const syntax::Declaration& declaration, std::uint64_t initializerLeaves) {
    const Location location = declaration.name.location;
    const Type* type = resolveType(*declaration.type);
    if (type->kind == TypeKind::Void)
        return fail(location, "bad-type"_rule, fmt::format("'{}' cannot be void", declaration.name.text()))->type;
    for (const syntax::Expression* size : declaration.arraySizes | std::views::reverse) {
        const std::uint64_t implied = initializerLeaves / std::max<std::uint64_t>(type->leafCount, 1);
        if (size == nullptr && (implied == 0 || implied > limits::kArrayElements))
            return fail(location, "bad-size"_rule,
                        fmt::format("this array needs a size, or 1 to {} values", limits::kArrayElements))
                ->type;
        type = arrayOf(type, size == nullptr ? implied : resolveSize(*size, limits::kArrayElements), location);
    }
    return type;
}

void Checker::checkTypedef(const syntax::Declaration& declaration) {
    const Type* type = resolveDeclaredType(declaration);
    const std::uint32_t modifiers = checkModifiers(declaration, Site::Typedef, type);
    declareType(declaration.name, type, modifiers & (ir::kConst | ir::kRowMajor | ir::kColumnMajor));
}

const Type* Checker::resolveBase(const syntax::TypeName& name) {
    const Type* base = resolveType(name);
    if (base->kind == TypeKind::Struct || base->isError())
        return base;
    return fail(name.name.location, "bad-type"_rule, fmt::format("a struct cannot derive from '{}'", base->name()))
        ->type;
}

void Checker::checkStruct(const syntax::Declaration& declaration) {
    const CheckedDeclaration* known = recall(declaration);
    const Type* type = known != nullptr ? known->type : checkFields(declaration);
    if (known == nullptr)
        remember(declaration, {.type = type});
    declareType(declaration.name, type);
    for (const syntax::Declaration* member : declaration.children)
        if (member->kind == syntax::DeclarationKind::Function && !type->isError())
            declareFunction(memberInScope(*member, declaration),
                            (member->modifiers & ir::kStatic) != 0 ? nullptr : type);
}

const syntax::Declaration& Checker::memberInScope(const syntax::Declaration& member, const syntax::Declaration& owner) {
    syntax::Declaration* renamed = module_.arena.make(member);
    renamed->name.symbol = intern(fmt::format("{}::{}", owner.name.text(), member.name.text()));
    renamed->number = 0;
    return *renamed;
}

const Type* Checker::checkFields(const syntax::Declaration& declaration) {
    std::vector<ir::Field> fields;
    bool isWhole =
        !std::ranges::contains(declaration.children, syntax::DeclarationKind::Error, &syntax::Declaration::kind);
    if (declaration.type != nullptr) {
        const Type* base = resolveBase(*declaration.type);
        fields.append_range(base->fields);
        isWhole = isWhole && !base->isError();
    }
    // A field may hide one of these.
    const std::ptrdiff_t inherited = std::ssize(fields);
    const std::string scope = std::string(declaration.name.text()) + "::";
    // Only the struct's own types and constants are looked for there. Without any, a trace holds in the outer scope.
    const auto isField = [](const syntax::Declaration* member) {
        return member->kind == syntax::DeclarationKind::Variable && (member->modifiers & ir::kStatic) == 0;
    };
    const std::string_view outerScope = context_.scope;
    if (!std::ranges::all_of(declaration.children, isField) || outerScope.contains(':') ||
        context_.function != nullptr) {
        spoilTrace();
        context_.scope = scope;
    }
    for (const syntax::Declaration* member : declaration.children) {
        if (member->kind == syntax::DeclarationKind::Function)
            continue;
        if (!isField(member)) {
            const bool isVariable = member->kind == syntax::DeclarationKind::Variable;
            checkGlobal(isVariable ? memberInScope(*member, declaration) : *member, nullptr);
            continue;
        }
        const auto earlier =
            std::ranges::find(fields.begin() + inherited, fields.end(), member->name.text(), &ir::Field::name);
        if (earlier != fields.end())
            reportRedefinition(member->name, earlier->location);
        if (member->initializer != nullptr)
            fail(member->name.location, "bad-initializer"_rule, "a struct's field cannot have an initial value");
        const Type* type = resolveDeclaredType(*member);
        fields.push_back({member->name.text(), type, member->semantic.text(),
                          checkModifiers(*member, Site::Field, type), member->name.location});
        recordDeclaration(member->name, {.kind = Outline::Kind::Field, .type = type});
        limitCount(fields.size(), "fields", member->name.location);
    }
    context_.scope = outerScope;
    const Location location = declaration.name.location;
    // With fields unknown, nothing can be said of its members, its size or its initialisers.
    if (!isWhole)
        return invalid(location)->type;
    return limited(module_.structType(declaration.name.text(), location, fields), location);
}

} // namespace shadery::hlsl
