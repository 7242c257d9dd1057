#include "lint/rules/rules.h"

#include "base/text.h"
#include <cmath>

namespace shadery::lint {
namespace {

bool hasPassFor(const compiler::Shader* shader, std::string_view lightMode) {
    return shader != nullptr && std::ranges::any_of(shader->passes, [&](const compiler::Pass& pass) {
               return toLower(pass.lightMode).starts_with(toLower(lightMode));
           });
}

compiler::ShaderPointer fallbackOf(const Subject& subject) {
    try {
        return subject.file.fallback.empty() ? nullptr
                                             : subject.compiler.find(subject.file.fallback, subject.shader.path);
    } catch (const InputError&) {
        return nullptr; // Checking that shader says what is wrong with it.
    }
}

void checkPassesExist(const Subject& subject, const PassFacts& color, Findings& findings) {
    const auto isUnresolved = [](const Diagnostic& note) {
        return note.rule == "unknown-shader"_rule && note.severity == Severity::Warning;
    };
    if (std::ranges::any_of(subject.shader.notes, isUnresolved))
        return;
    std::vector<std::string> missing;
    for (const char* lightMode : {"DepthOnly", "DepthNormals"})
        if (!hasPassFor(&subject.shader, lightMode) && !hasPassFor(fallbackOf(subject).get(), lightMode))
            missing.emplace_back(lightMode);
    if (!missing.empty())
        findings.add(subject.siteOf(color).span(),
                     fmt::format("this opaque shader has no {} pass, so it is missing from a depth prepass{}",
                                 join(missing, " or "),
                                 missing.front() == "DepthOnly" ? "" : " with normals, as for ambient occlusion"),
                     fmt::format("add a pass with \"LightMode\" = \"{}\" and the same vertex positions",
                                 join(missing, "\", one with \"")));
}

/// Of the inputs of the first one's position, those that the second's lacks.
std::vector<std::string> inputsOnlyOf(const PassFacts& pass, const PassFacts& other) {
    std::vector<std::string> names = pass.inputNames.namesOf(pass.position.inputs);
    for (const std::string& name : other.inputNames.namesOf(other.position.inputs))
        std::erase(names, name);
    return names;
}

bool placeAlike(const PassFacts& a, const PassFacts& b) {
    const std::uint64_t inputs = a.position.inputs | b.position.inputs;
    if (!a.isComplete || !b.isComplete || a.positionSamples.empty() || b.positionSamples.empty() ||
        (inputs & InputNames::kOverflow) != 0)
        return true;
    const auto areNear = [](float x, float y) { return !(std::abs(x - y) > 1e-4F * (1 + std::abs(x))); };
    return inputsOnlyOf(a, b).empty() && inputsOnlyOf(b, a).empty() &&
           std::ranges::equal(a.positionSamples, b.positionSamples, areNear);
}

void checkPosition(const Subject& subject, const PassFacts& color, const PassFacts& depth, Findings& findings) {
    if (std::ranges::any_of(subject.colorPasses(), [&](const PassFacts* each) { return placeAlike(*each, depth); }))
        return;
    const std::vector<std::string> ignored = inputsOnlyOf(color, depth);
    const std::vector<std::string> extra = inputsOnlyOf(depth, color);
    findings.add(subject.siteOf(depth).span(),
                 fmt::format("the pass '{}' computes different vertex positions from '{}'{}", nameOf(depth),
                             nameOf(color),
                             !ignored.empty() ? ": it ignores " + quotedList(ignored)
                             : !extra.empty() ? ": only it uses " + quotedList(extra)
                                              : ""),
                 "compute the position with one function, and the same keywords, in both passes");
}

void checkMissingDepthPass(const Subject& subject, Findings& findings) {
    std::vector<const PassFacts*> colors = subject.colorPasses();
    std::erase_if(colors, [&](const PassFacts* pass) {
        const shaderlab::StateValue& cull = pass->pass->state.cull;
        const bool isOutline = cull.property.empty() && cull.constant == static_cast<float>(shaderlab::Cull::Front);
        return pass->isBorrowed || isOutline || !subject.isOpaque(*pass->pass);
    });
    if (colors.empty() || !subject.isForUrp() || !subject.drawsMeshes())
        return;
    // Beside a UniversalForward pass, one without a tag is mostly an outline.
    std::ranges::stable_partition(
        colors, [](const PassFacts* pass) { return pass->pass->lightMode != urp::kDefaultLightMode; });
    checkPassesExist(subject, *colors.front(), findings);
    for (const PassFacts* depth :
         subject.passesFor(urp::lightModesFor({urp::PassUse::Depth, urp::PassUse::DepthNormals})))
        checkPosition(subject, *colors.front(), *depth, findings);
}

} // namespace

const Rule kMissingDepthPass{
    .id = "missing-depth-pass"_rule,
    .reason = R"(
URP draws its depth prepass with each shader's `DepthOnly` pass, or with `DepthNormals` if a Renderer Feature such
as ambient occlusion or decals needs normals. An object without that pass is missing from the depth texture, and
with Depth Priming it is not drawn at all. If the pass does not move the vertices as the colour pass does, the depth
texture gets the wrong shape. Share one vertex function between the passes.

A pass from the `Fallback` shader counts. The rule does not report outlines, screen effects, or shaders that blend
or do not write depth.)",
    .bad = R"hlsl(
Tags { "Queue" = "Geometry" }
half4 Fragment(Varyings input) : SV_Target { return 1; })hlsl",
    .good = R"hlsl(
Tags { "Queue" = "Geometry" }
UsePass "Universal Render Pipeline/Lit/DepthOnly"
UsePass "Universal Render Pipeline/Lit/DepthNormals"
half4 Fragment(Varyings input) : SV_Target { return 1; })hlsl",
    .check = checkMissingDepthPass,
};

} // namespace shadery::lint
