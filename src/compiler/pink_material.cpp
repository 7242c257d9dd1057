#include "compiler/pink_material.h"

#include "base/text.h"
#include "urp/light_modes.h"
#include "urp/queues.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::compiler {
namespace {

struct ShaderNumbers {
    std::int64_t first;
    std::int64_t last;
};

/// Those of Unity's own shaders that the Built-in Render Pipeline lights. URP draws its unlit ones.
constexpr ShaderNumbers kLitBuiltInShaders[] = {
    {1, 16},        // Legacy Shaders: the plain and Self-Illumin ones
    {20, 54},       // Legacy Shaders: Reflective, Transparent and Lightmapped; Standard; Autodesk Interactive
    {100, 100},     // Legacy Shaders/Decal
    {208, 208},     // Legacy Shaders/Particles/VertexLit Blended
    {210, 210},     // Particles/Standard Surface
    {10505, 10505}, // Nature/Terrain/Diffuse
    {10600, 10601}, // Nature/Tree Creator Bark and Leaves
    {10604, 10607}, // Their optimised and fast forms
    {10620, 10620}, // Nature/Terrain/Specular
    {10623, 10623}, // Nature/Terrain/Standard
    {10701, 10708}, // Mobile: VertexLit, Diffuse, Bumped and Unlit (Supports Lightmap)
    {10722, 10722}, // Mobile/Particles/VertexLit Blended
    {10764, 10768}, // UI/Lit
    {10800, 10800}, // Sprites/Diffuse
    {14000, 14002}, // Nature/SpeedTree
};

Diagnostic pinkWarning(const project::MaterialAsset& material, const std::string& reason, std::string help) {
    return {.severity = Severity::Warning,
            .rule = "not-drawn"_rule,
            .message = "URP draws this material pink, because " + reason,
            .span = material.shader.span,
            .help = std::move(help)};
}

std::optional<Diagnostic> judgeUnityShader(const project::MaterialAsset& material) {
    const std::int64_t number = material.shader.fileId;
    if (std::ranges::none_of(kLitBuiltInShaders,
                             [&](const ShaderNumbers& each) { return each.first <= number && number <= each.last; }))
        return std::nullopt;
    const std::string_view name = project::builtInShaderName(material.shader);
    return pinkWarning(
        material,
        name.empty() ? "its shader is one of Unity's lit shaders for the Built-in Render Pipeline"
                     : fmt::format("its shader '{}' is for the Built-in Render Pipeline", name),
        "give it a URP shader, or select it in Unity and choose Edit > Rendering > Materials > Convert Selected "
        "Built-in Materials to URP");
}

std::optional<Diagnostic> judgeOwnShader(const Shader& shader, const project::MaterialAsset& material) {
    const std::string help = "give it a URP shader, or rewrite this shader for URP";
    if (shader.isForAnotherPipeline)
        return pinkWarning(material, fmt::format("its shader '{}' is a surface shader", shader.name), help);
    // A skybox is drawn whatever its pass's LightMode is.
    if (shader.queue == urp::kBackgroundQueue)
        return std::nullopt;
    for (const Pass& pass : shader.passes) {
        const auto namesPass = [&](const std::string& tag) { return equalsIgnoringCase(tag, pass.lightMode); };
        if (urp::isLightModeFor(pass.lightMode, urp::PassUse::BuiltIn) &&
            std::ranges::none_of(material.disabledPasses, namesPass))
            return pinkWarning(material,
                               fmt::format("its shader '{}' has a pass for the Built-in Render Pipeline (LightMode {})",
                                           shader.name, pass.lightMode),
                               help);
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> warnIfPink(Compiler& compiler, const project::Project& project,
                                     const project::MaterialAsset& material) {
    if (material.shader.isBuiltIn())
        return judgeUnityShader(material);
    const Path file = project::findShaderFile(project, material.shader);
    if (project::isStockShader(material.shader) || extensionOf(file) != ".shader")
        return std::nullopt;
    try {
        return judgeOwnShader(*compiler.loadPartly(file), material);
    } catch (const InputError&) {
        return std::nullopt; // Loading it for the material says what is wrong.
    }
}

} // namespace shadery::compiler
