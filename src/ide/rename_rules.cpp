#include "ide/rename_rules.h"

#include "base/text.h"
#include "ide/rename_risks.h"
#include "lang/hlsl/parse/builtin_types.h"
#include "lang/ir/intrinsics.h"
#include "urp/keywords.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide {
namespace {

/// What goes before and after a property's name in those that Unity ties to it.
constexpr std::pair<std::string_view, std::string_view> kCompanions[] = {
    {"", "_ST"},     {"", "_TexelSize"}, {"", "_HDR"},      {"", "_MipInfo"},
    {"sampler", ""}, {"Metadata", ""},   {"Metadata_", ""},
};

/// How the names start of the uniforms that Unity fills, and that shaders declare for themselves.
constexpr std::string_view kEngineUniforms[] = {
    "unity_",          "_CameraDepthTexture", "_CameraOpaqueTexture", "_CameraNormalsTexture",
    "_LightDirection", "_LightPosition",      "_BlitTexture",         "_BlitScaleBias",
};

bool isBuiltinFunction(std::string_view name) {
    return std::ranges::contains(ir::intrinsics(), name, &ir::Intrinsic::name);
}

bool isEngineKeyword(std::string_view name) {
    return urp::keyword::isForLighting(name) || urp::keyword::isOtherEngineKeyword(name);
}

/// The keywords of its `[Toggle]` or `[KeywordEnum]`, if it had that name.
std::vector<std::string> keywordsIfNamed(shaderlab::Property property, const std::string& name) {
    property.name = name;
    return {std::from_range, property.keywordsFor(0) | std::views::transform(&shaderlab::KeywordSwitch::keyword)};
}

/// Refuses a name that is made from a property's.
void requireIndependent(const FileText& shader, const std::string& name) {
    for (const shaderlab::Property& property : shader.shaderLab->properties) {
        const bool isCompanion = property.isTexture() && std::ranges::any_of(kCompanions, [&](const auto& affixes) {
                                     return name == fmt::format("{}{}{}", affixes.first, property.name, affixes.second);
                                 });
        if (isCompanion || (std::ranges::contains(keywordsIfNamed(property, property.name), name) &&
                            !std::ranges::contains(keywordsIfNamed(property, "?"), name)))
            refuseRename("Unity makes the name '{}' from that of the property '{}'; rename that", name, property.name);
    }
}

} // namespace

std::string whereIs(const Span& span) {
    return fmt::format("{}:{}", span.file().path().filename().string(), span.line());
}

void requireUsableName(const std::string& name) {
    if (name.empty() || !isNameStart(name.front()) || !std::ranges::all_of(name, isNameCharacter))
        refuseRename("'{}' is not a name: use letters, digits and '_', and do not start with a digit", name);
    const hlsl::Symbol symbol = hlsl::intern(name);
    if (hlsl::isReserved(symbol) || hlsl::isReservedName(symbol) || hlsl::findBuiltinType(symbol) != nullptr)
        refuseRename("'{}' is a word of HLSL", name);
}

void requireOwn(Files& files, const Usage& usage, const std::string& name) {
    for (const bool wantsDeclaration : {true, false}) {
        for (const auto& [span, isDeclaration] : usage.words) {
            if (isDeclaration != wantsDeclaration)
                continue;
            if (files.isLibrary(span.file()))
                refuseRename("'{}' is {} by the library, in {}", name, isDeclaration ? "declared" : "used",
                             whereIs(span));
            if (graph::isGraphFile(span.file().path()))
                refuseRename("the graph {} uses '{}', and only Unity can edit it", span.fileName(), name);
        }
    }
    if (const Span use = usage.role != Role::Field ? findLibraryUse(files, usage, name) : Span())
        refuseRename("'{}' is used by the library, in {}", name, whereIs(use));
}

void requireRenamable(Files& files, const Usage& usage, const std::string& name) {
    if (std::ranges::none_of(usage.words, &Reference::isDeclaration))
        refuseRename("'{}' is not a variable, function, type, macro, property or keyword that your code declares",
                     name);
    requireOwn(files, usage, name);
    const auto startsName = [&](std::string_view start) { return name.starts_with(start); };
    if (usage.role == Role::Global &&
        (isEngineKeyword(name) || (usage.isUniform && std::ranges::any_of(kEngineUniforms, startsName))))
        refuseRename("Unity sets '{}' by that name", name);
    for (const FileId root : usage.roots)
        if (const FileText* text = files.textOf(root); text != nullptr && text->shaderLab)
            requireIndependent(*text, name);
}

void requireFree(Files& files, std::span<const RenamePart> parts) {
    const std::string& newName = parts.front().to;
    const Role role = parts.front().usage.role;
    const bool isOuter = role == Role::Global || role == Role::FunctionOrType;
    if (isOuter && (isBuiltinFunction(newName) || isEngineKeyword(newName)))
        refuseRename("'{}' already has a meaning in {}", newName, isBuiltinFunction(newName) ? "HLSL" : "Unity");
    for (const auto& [from, to, usage] : parts) {
        if (usage.clash)
            refuseRename("'{}' is already declared {}", to,
                         *usage.clash ? "in " + whereIs(*usage.clash) : "as a macro or keyword");
        for (const FileId root : usage.roots)
            if (const FileText* text = files.textOf(root); text != nullptr && text->findProperty(to) != nullptr)
                refuseRename("{} already has a property '{}'", root.displayName(), to);
    }
}

std::map<std::string, std::string> companionsOf(Files& files, const std::set<FileId>& roots, const std::string& name,
                                                const std::string& newName) {
    std::map<std::string, std::string> names;
    for (const auto& [before, after] : kCompanions)
        names[fmt::format("{}{}{}", before, name, after)] = fmt::format("{}{}{}", before, newName, after);
    for (const FileId root : roots) {
        const FileText* text = files.textOf(root);
        if (const shaderlab::Property* property = text != nullptr ? text->findProperty(name) : nullptr)
            for (const auto& [from, to] :
                 std::views::zip(keywordsIfNamed(*property, name), keywordsIfNamed(*property, newName)))
                names[from] = to;
    }
    return names;
}

} // namespace shadery::ide
