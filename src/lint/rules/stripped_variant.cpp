#include "lint/rules/rules.h"

#include "lint/flow/keyword_use.h"

namespace shadery::lint {
namespace {

bool inspectorCanEnable(const Subject& subject, const std::string& keyword) {
    return subject.isGraph || !subject.file.customEditor.empty() ||
           std::ranges::any_of(subject.shader.properties, [&](const shaderlab::Property& property) {
               return std::ranges::contains(property.keywordsFor(0), keyword, &shaderlab::KeywordSwitch::keyword);
           });
}

/// Whether the build has materials of the shader, but no variant with the keyword.
bool isLeftOut(const Subject& subject, const std::string& keyword) {
    const project::BuildContents& build = subject.project.buildContents();
    const auto found = build.shaders.find(subject.shader.path);
    // A scene that cannot be read may hold any material.
    return build.unread.empty() && found != build.shaders.end() && !found->second.materials.empty() &&
           !found->second.keepsFeature(keyword);
}

void checkFeature(const Subject& subject, const PassFacts& pass, const std::string& keyword, Site site,
                  Findings& findings) {
    if (subject.project.materialsOf(subject.shader.path).empty())
        return;
    const Span* script = subject.project.scriptEnabling(keyword);
    if (script == nullptr && (inspectorCanEnable(subject, keyword) || !KeywordUse(pass, false).isMentioned(keyword)))
        return;
    if (!isLeftOut(subject, keyword))
        return;
    Diagnostic& finding = findings.add(
        site.span(), fmt::format("no material in the build has '{}', so its variants are left out", keyword),
        "if a script turns it on, declare it with multi_compile");
    if (script != nullptr)
        finding.notes.push_back({*script, "this script turns the keyword on"});
}

void checkStrippedVariant(const Subject& subject, Findings& findings) {
    shaderlab::Keywords seen;
    for (const PassFacts& pass : subject.passes)
        for (const shaderlab::KeywordSet& set : pass.pass->keywordSets)
            for (const std::string& keyword : std::span(set.entries).subspan(1))
                if (set.kind == shaderlab::KeywordKind::ShaderFeature && !pass.isBorrowed &&
                    pass.consulted.contains(keyword) && !isPipelineKeyword(keyword) && seen.insert(keyword).second)
                    checkFeature(subject, pass, keyword, declarationOf(pass, set), findings);
}

} // namespace

const Rule kStrippedVariant{
    .id = "stripped-variant"_rule,
    .reason = R"(
A build keeps only the `shader_feature` variants that its materials use. So a keyword that a script enables works in
the Editor, but silently does nothing in the player. Use `multi_compile`, or keep the variant with a material or a
Shader Variant Collection.

The rule looks at shaders that have materials in the build, none of which enables the keyword. It reports the
keyword if a script outside the `Editor` folders enables it, or if the Inspector cannot, because the shader has no
`[Toggle]`, `[KeywordEnum]` or `CustomEditor` for it. A shader in Always Included Shaders keeps all its variants.)",
    .bad = R"hlsl(
// Material: no keywords
// Script: material.EnableKeyword("_FROZEN");
#pragma shader_feature_local _FROZEN
half4 Fragment(Varyings input) : SV_Target {
#ifdef _FROZEN
    return half4(0.5, 0.8, 1, 1);
#else
    return 1;
#endif
})hlsl",
    .good = R"hlsl(
// Material: no keywords
// Script: material.EnableKeyword("_FROZEN");
#pragma multi_compile_local _ _FROZEN
half4 Fragment(Varyings input) : SV_Target {
#ifdef _FROZEN
    return half4(0.5, 0.8, 1, 1);
#else
    return 1;
#endif
})hlsl",
    .check = checkStrippedVariant,
    .appliesToGraphs = true,
};

} // namespace shadery::lint
