#include "lint/rules/rules.h"

#include "compiler/variant_count.h"
#include "stripping/outline.h"

namespace shadery::lint {
namespace {

bool isAlwaysIncluded(const Subject& subject) {
    const auto& shaders = subject.project.buildContents().shaders;
    const auto found = shaders.find(subject.shader.path);
    return found != shaders.end() && found->second.isAlwaysIncluded;
}

void checkVariantCount(const Subject& subject, Findings& findings) {
    const PassFacts* worst = nullptr;
    double most = subject.config.mostVariants;
    bool countsFeatures = false;
    for (const PassFacts& pass : subject.passes) {
        if (pass.isBorrowed || stripping::isEditorPass(pass.pass->lightMode))
            continue;
        std::vector<shaderlab::KeywordSet> own = pass.pass->keywordSets;
        std::erase_if(own, stripping::isEngineSet);
        const compiler::VariantCount count = compiler::countVariants(own, {});
        const bool withFeatures = count.declared > std::max(most, count.kept) && isAlwaysIncluded(subject);
        if (const double built = withFeatures ? count.declared : count.kept; built > most) {
            most = built;
            worst = &pass;
            countsFeatures = withFeatures;
        }
    }
    if (worst != nullptr)
        findings.add(worst->pass->span,
                     fmt::format("this pass's own {}keywords make {:.0f} variants, over the limit of {:.0f}",
                                 countsFeatures ? "" : "multi_compile ", most, subject.config.mostVariants),
                     countsFeatures ? "Always Included Shaders keeps every shader_feature variant; use the shader in a "
                                      "material that is in the build instead"
                                    : "use shader_feature or dynamic_branch, or raise max_variants in shadery.yaml");
}

} // namespace

const Rule kVariantCount{
    .id = "variant-count"_rule,
    .reason = R"(
Unity compiles, ships and loads every combination of `multi_compile` keywords, whether or not anything uses it. The
rule reports a pass whose own keyword sets make more combinations than `max_variants` in shadery.yaml allows, which
is 256 by default. URP's keywords multiply that number again. Use `shader_feature` for keywords that only materials
switch, and `dynamic_branch` or a uniform for cheap features. For a shader in Always Included Shaders,
`shader_feature` sets count too. Run `shadery variants` to see the total.)",
    .bad = R"hlsl(
#pragma multi_compile _ _RAIN_LOW _RAIN_MEDIUM _RAIN_HIGH _RAIN_ULTRA
#pragma multi_compile _ _SNOW_LOW _SNOW_MEDIUM _SNOW_HIGH _SNOW_ULTRA
#pragma multi_compile _ _DUST_LOW _DUST_MEDIUM _DUST_HIGH _DUST_ULTRA
#pragma multi_compile _ _MIST_LOW _MIST_MEDIUM _MIST_HIGH _MIST_ULTRA
half4 Fragment(Varyings input) : SV_Target {
    return _RAIN_LOW + _SNOW_LOW + _DUST_LOW + _MIST_LOW;
})hlsl",
    .good = R"hlsl(
#pragma shader_feature _ _RAIN_LOW _RAIN_MEDIUM _RAIN_HIGH _RAIN_ULTRA
#pragma shader_feature _ _SNOW_LOW _SNOW_MEDIUM _SNOW_HIGH _SNOW_ULTRA
#pragma shader_feature _ _DUST_LOW _DUST_MEDIUM _DUST_HIGH _DUST_ULTRA
#pragma shader_feature _ _MIST_LOW _MIST_MEDIUM _MIST_HIGH _MIST_ULTRA
half4 Fragment(Varyings input) : SV_Target {
    return _RAIN_LOW + _SNOW_LOW + _DUST_LOW + _MIST_LOW;
})hlsl",
    .check = checkVariantCount,
    .appliesToGraphs = true,
};

} // namespace shadery::lint
