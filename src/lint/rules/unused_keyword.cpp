#include "lint/rules/rules.h"

#include "lint/flow/keyword_use.h"

namespace shadery::lint {
namespace {

struct KeywordVerdict {
    const shaderlab::KeywordSet* set = nullptr;
    bool isUnused = true;
};

void checkUnusedKeyword(const Subject& subject, Findings& findings) {
    std::map<Site, KeywordVerdict> verdicts;
    for (const PassFacts& pass : subject.passes) {
        if (pass.isBorrowed || pass.pass->keywordSets.empty())
            continue;
        KeywordUse use(pass, subject.hasAllKeywords);
        for (const shaderlab::KeywordSet& set : pass.pass->keywordSets) {
            // Other shaders may need a pragma in an include file.
            const Site site = declarationOf(pass, set);
            if (site.file == nullptr || site.file->path != subject.shader.path)
                continue;
            KeywordVerdict& verdict = verdicts.try_emplace(site, &set).first->second;
            verdict.isUnused = verdict.isUnused && use.changesNothing(set);
        }
    }
    for (const auto& [site, verdict] : verdicts) {
        std::vector<std::string> names = verdict.set->entries;
        std::erase(names, "");
        if (verdict.isUnused)
            findings.add(site.span(),
                         fmt::format("{} {} nothing in this pass's code", quotedList(names),
                                     names.size() == 1 ? "changes" : "change"),
                         "remove the pragma, or use the feature");
    }
}

} // namespace

const Rule kUnusedKeyword{
    .id = "unused-keyword"_rule,
    .reason = R"(
Each keyword set multiplies the number of variants in a pass, and with it the build's time and size. The rule
reports a set if no code mentions its keywords, or if its variants compile to the same code, both alone and with the
other sets enabled. Often the feature was meant to work. For example, `GetMainLight()` ignores the shadow keywords
unless you pass it a shadow coordinate.

A pragma that several passes share is reported only if none of them uses it. Of URP's own keywords, the rule looks
only at those for shadows, additional lights and fog.)",
    .bad = R"hlsl(
#pragma multi_compile_fog
half4 Fragment(Varyings input) : SV_Target { return half4(input.uv, 0, 1); })hlsl",
    .good = R"hlsl(
#pragma multi_compile_fog
half4 Fragment(Varyings input) : SV_Target {
    half fog = InitializeInputDataFog(float4(input.positionWS, 1), 0);
    return half4(MixFog(half3(input.uv, 0), fog), 1);
})hlsl",
    .check = checkUnusedKeyword,
};

} // namespace shadery::lint
