// Which words may stand before which declarations, and how a matrix is stored.
#include "lang/hlsl/check/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace shadery::hlsl {
namespace {

constexpr std::uint32_t kMajorities = ir::kRowMajor | ir::kColumnMajor;
constexpr std::uint32_t kDirections = ir::kIn | ir::kOut;

constexpr std::uint32_t kPrimitives =
    ir::kPoint | ir::kLine | ir::kTriangle | ir::kLineAdjacency | ir::kTriangleAdjacency;

constexpr std::pair<std::uint32_t, std::string_view> kJudgedWords[] = {
    {ir::kStatic, "static"},
    {ir::kConst, "const"},
    {ir::kUniform, "uniform"},
    {ir::kOut, "out"},
    {ir::kIn, "in"},
    {ir::kGroupShared, "groupshared"},
    {syntax::kExtern, "extern"},
    {syntax::kVolatile, "volatile"},
    {syntax::kShared, "shared"},
};

/// Of the first of these modifiers.
std::string_view wordOf(std::uint32_t modifiers) {
    for (const auto& [modifier, word] : kJudgedWords)
        if ((modifiers & modifier) != 0)
            return word;
    return {};
}

struct SiteRule {
    std::string_view what;
    std::uint32_t refused = 0;
};

/// In the order of Checker::Site.
constexpr SiteRule kSiteRules[] = {
    {"a global", kDirections | syntax::kVolatile},
    {"a global", kDirections | syntax::kVolatile},
    {"a local variable", kDirections | ir::kUniform | ir::kGroupShared | syntax::kExtern | syntax::kShared},
    {"a parameter"},
    {"a field", ir::kConst | ir::kUniform | ir::kGroupShared | syntax::kExtern | syntax::kVolatile},
    {"a function", ir::kUniform | syntax::kExtern},
    {"a typedef"},
};

/// No declaration has a modifier of both sets.
constexpr std::pair<std::uint32_t, std::uint32_t> kExclusions[] = {
    {ir::kUniform | syntax::kExtern, ir::kStatic | ir::kGroupShared},
    {ir::kUniform, ir::kOut},
};

const ir::Type* withoutArrays(const ir::Type* type, std::size_t most = SIZE_MAX) {
    for (; most > 0 && type->kind == ir::TypeKind::Array; --most)
        type = type->element;
    return type;
}

bool holdsStream(const ir::Type* type) {
    type = withoutArrays(type);
    return type->kind == ir::TypeKind::Stream ||
           (type->holdsResources && std::ranges::any_of(type->fields, holdsStream, &ir::Field::type));
}

/// Empty if the words can stand together on that type.
std::string conflictIn(std::uint32_t modifiers, const ir::Type& type) {
    for (const auto& [first, second] : kExclusions)
        if ((modifiers & first) != 0 && (modifiers & second) != 0)
            return fmt::format("nothing can be both '{}' and '{}'", wordOf(modifiers & first),
                               wordOf(modifiers & second));
    if ((modifiers & (ir::kConst | kDirections)) == (ir::kConst | ir::kOut))
        return "nothing can be both 'const' and 'out'";
    if ((modifiers & syntax::kNormalised) != 0 && type.isNumeric() && !ir::isFloating(type.scalar))
        return fmt::format("'{}' cannot be 'unorm' or 'snorm'", type.name());
    return {};
}

} // namespace

std::uint32_t Checker::checkModifiers(const syntax::Declaration& declaration, Site site, const ir::Type* type) {
    const Location location = declaration.name.location;
    const std::uint32_t written = declaration.modifiers;
    checkNewName(declaration.name, site);
    checkPackOffset(declaration, site, type);
    const SiteRule& rule = kSiteRules[std::to_underlying(site)];
    if ((written & rule.refused) != 0)
        fail(location, "bad-modifier"_rule,
             fmt::format("{} cannot be '{}'", rule.what, wordOf(written & rule.refused)));
    else if (std::string conflict = conflictIn(written, *withoutArrays(type)); !conflict.empty())
        fail(location, "bad-modifier"_rule, std::move(conflict));
    if (site == Site::Local && declaration.semantic.symbol != Symbol::None)
        fail(declaration.semantic.location, "bad-modifier"_rule, "a local variable cannot have a semantic");
    if (site != Site::Parameter && (written & kPrimitives) != 0)
        fail(location, "bad-modifier"_rule, "only a parameter can be a primitive such as 'triangle' or 'line'");
    if (site <= Site::BufferMember && holdsStream(type))
        fail(location, "bad-type"_rule, "a stream cannot be a global", "hand it on as an 'inout' parameter");
    if (site != Site::Function && !declaration.attributes.empty())
        fail(declaration.attributes.front().name.location, "bad-attribute"_rule,
             fmt::format("{} cannot have an attribute", rule.what), "a material's attributes belong in Properties");
    constexpr std::uint32_t kOnlyJudged = syntax::kExtern | syntax::kVolatile | syntax::kShared | syntax::kNormalised;
    const bool isLocalPatch = site == Site::Local && type->kind == ir::TypeKind::Array && type->object != nullptr;
    const std::uint32_t inherited =
        isLocalPatch ? ir::kConst : findType(declaration.type->name.symbol).modifiers & ir::kConst;
    return (written & ~kOnlyJudged) | inherited | checkMajority(declaration, site, type);
}

// The declaration's own word counts, else its typedef's, else `#pragma pack_matrix`.
std::uint32_t Checker::checkMajority(const syntax::Declaration& declaration, Site site, const ir::Type* type) {
    const syntax::TypeName& name = *declaration.type;
    const Location location = declaration.name.location;
    const std::uint32_t written = declaration.modifiers & kMajorities;
    const ir::Type* named = withoutArrays(type, declaration.arraySizes.size());
    std::uint32_t majority = written | findType(name.name.symbol).modifiers;
    // A buffer has the majority of its elements.
    if (name.argument != nullptr)
        majority |= name.argumentModifiers | findType(name.argument->name.symbol).modifiers;
    majority &= kMajorities;
    if (written != 0 && (named->isNumeric() || named->isAggregate()) && named->kind != ir::TypeKind::Matrix)
        fail(location, "bad-modifier"_rule,
             fmt::format("'{}' is not a matrix, so it cannot be 'row_major' or 'column_major'", named->name()));
    else if (majority == kMajorities)
        fail(location, "bad-modifier"_rule, "a matrix cannot be both 'row_major' and 'column_major'");
    if (majority != 0)
        return majority;
    if (site != Site::Typedef)
        return declaration.packing & ir::kRowMajor;
    if (withoutArrays(type)->kind != ir::TypeKind::Matrix)
        return 0;
    // Before any pragma, a typedef of a matrix leaves the choice open, but one of an array does not.
    return declaration.packing == 0 && type->kind == ir::TypeKind::Array ? ir::kColumnMajor : declaration.packing;
}

} // namespace shadery::hlsl
