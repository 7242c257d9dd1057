#include "lint/rules/rules.h"
#include "urp/keywords.h"

#include "lint/flow/keyword_use.h"

namespace shadery::lint {
namespace {

constexpr const char* kAddShadowKeywords =
    "add #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN";
constexpr const char* kAddLightKeywords = "add #pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS";
constexpr const char* kAddFogKeywords = "add #pragma multi_compile_fog";

class KeywordNeeds {
public:
    KeywordNeeds(const Subject& subject, const PassFacts& pass, Findings& findings)
        : subject_(subject), pass_(pass), findings_(findings), levels_(subject.project.urpLevels()) {}

    void checkMainShadows() {
        const Event* call = callOf({"MainLightShadow", "MainLightRealtimeShadow"});
        // Without a coordinate, the author has not asked for shadows.
        if (call == nullptr || callOf({"TransformWorldToShadowCoord"}) == nullptr)
            return;
        const bool hasSingle = pass_.declares(urp::keyword::kMainLightShadows);
        const bool hasCascades = pass_.declares(urp::keyword::kMainLightShadowsCascade);
        const bool usesCascades =
            mayUse([](const auto& urp) { return urp.settings.mainShadows && urp.settings.shadowCascades > 1; });
        if (!hasSingle && !hasCascades) {
            if (!pass_.declares(urp::keyword::kMainLightShadowsScreen) &&
                !pass_.textures.contains("_MainLightShadowmapTexture"))
                findings_.add(*call, "the main light's shadow is always 1, as the pass lacks its keywords",
                              kAddShadowKeywords);
        } else if (!hasCascades && usesCascades) {
            findings_.add(*call, "there is no shadow with cascades, as the pass lacks _MAIN_LIGHT_SHADOWS_CASCADE",
                          kAddShadowKeywords);
        } else if (!hasSingle && isUsed([](const auto& urp) {
                       return urp.settings.mainShadows && urp.settings.shadowCascades == 1;
                   })) {
            findings_.add(*call, "there is no shadow with one cascade, as the pass lacks _MAIN_LIGHT_SHADOWS",
                          kAddShadowKeywords);
        }
        for (const Event* event : pass_.eventsOf(EventKind::VertexCascade))
            if (usesCascades)
                findings_.add(*event,
                              "a shadow coordinate from the vertex stage is wrong where a triangle spans two cascades",
                              "pass the world position on, and call TransformWorldToShadowCoord in the fragment stage");
    }

    void checkAdditionalLights() {
        const Event* shading = callOf({"UniversalFragmentPBR", "UniversalFragmentBlinnPhong"});
        const Event* loop = callOf({"GetAdditionalLight"});
        if (loop == nullptr && shading == nullptr)
            return;
        const bool hasClusters = pass_.declares("_FORWARD_PLUS") || pass_.declares("_CLUSTER_LIGHT_LOOP");
        const bool hasKeyword =
            pass_.declares(urp::keyword::kAdditionalLights) || pass_.declares(urp::keyword::kAdditionalLightsVertex);
        const bool usesClusters =
            isUsed([](const auto& urp) { return urp.renderer().mode == urp::RenderingMode::ForwardPlus; });
        const Event& call = shading != nullptr ? *shading : *loop;
        if (usesClusters && !hasClusters) {
            const bool isRenamed =
                subject_.compiler.projectOf(subject_.shader.path).unityVersion() >= project::Version{6000, 1, 0};
            const char* keyword = isRenamed ? "_CLUSTER_LIGHT_LOOP" : "_FORWARD_PLUS";
            findings_.add(
                call.site.span(),
                fmt::format("the project renders with Forward+, where this finds no additional lights without {}",
                            keyword),
                fmt::format("add #pragma multi_compile _ {}, and loop with LIGHT_LOOP_BEGIN", keyword));
        } else if (!hasKeyword && !hasClusters && loop == nullptr) {
            if (mayUse([](const auto& urp) { return urp.settings.additionalLights != urp::AdditionalLights::Off; }))
                findings_.add(
                    call,
                    fmt::format("{} leaves out point and spot lights, as the pass lacks _ADDITIONAL_LIGHTS", call.name),
                    kAddLightKeywords);
        } else if (!hasKeyword && !hasClusters && levels_.empty()) {
            findings_.add(
                call,
                "the pass lacks _ADDITIONAL_LIGHTS and _FORWARD_PLUS, so this ignores the pipeline's light settings, "
                "and finds no lights under Forward+",
                kAddLightKeywords);
        }
    }

    void checkAdditionalShadows() {
        const Event* call = callOf({"AdditionalLightShadow", "AdditionalLightRealtimeShadow"});
        const Event* shading = callOf({"UniversalFragmentPBR", "UniversalFragmentBlinnPhong"});
        // URP's own shading always asks for them, so that says nothing of the author's wish.
        if (call != nullptr && shading == nullptr && !pass_.declares(urp::keyword::kAdditionalLightShadows) &&
            !pass_.textures.contains("_AdditionalLightsShadowmapTexture") &&
            mayUse([](const auto& urp) { return urp.settings.additionalShadows; }))
            findings_.add(*call,
                          "an additional light's shadow is always 1, as the pass lacks _ADDITIONAL_LIGHT_SHADOWS",
                          "add #pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS");
    }

    void checkFog() {
        const Event* call = callOf({"MixFog", "MixFogColor"});
        if (call != nullptr && !pass_.declares(urp::keyword::kFogLinear) && !pass_.declares(urp::keyword::kFogExp) &&
            !pass_.declares(urp::keyword::kFogExp2))
            findings_.add(*call, "this never applies fog, as the pass lacks its keywords", kAddFogKeywords);
    }

    // An unlit shader may well be meant to take no decals.
    void checkDecals() {
        const Event* lighting = callOf({"GetMainLight", "UniversalFragmentPBR", "UniversalFragmentBlinnPhong"});
        if (lighting != nullptr && subject_.isOpaque(*pass_.pass) && !pass_.declares("_DBUFFER_MRT1") &&
            !pass_.declares("_DBUFFER_MRT2") && !pass_.declares("_DBUFFER_MRT3") &&
            isUsed([](const auto& urp) { return urp.renderer().hasDBufferDecals; }))
            findings_.add(lighting->site.span(),
                          "the project's decals do not show on this pass, as it lacks the _DBUFFER keywords",
                          "add #pragma multi_compile_fragment _ _DBUFFER_MRT1 _DBUFFER_MRT2 _DBUFFER_MRT3, and call "
                          "ApplyDecalToBaseColor or ApplyDecalToSurfaceData");
    }

    // An include file may serve shaders with and without a feature, so only the shader's own text counts.
    void checkTests() {
        const KeywordUse use(pass_, false);
        for (const auto& [keyword, family, help] :
             {std::tuple{urp::keyword::kMainLightShadows, urp::keyword::kMainLightShadowsCascade, kAddShadowKeywords},
              {urp::keyword::kAdditionalLights, "_FORWARD_PLUS", kAddLightKeywords}})
            if (!subject_.shader.declaresKeyword(keyword) && !subject_.shader.declaresKeyword(family) &&
                callOf({"GetAdditionalLight", "MainLightRealtimeShadow"}) == nullptr)
                findings_.add(use.firstTestOf(keyword).span(),
                              fmt::format("{} is never defined, as no pass declares it", keyword), help);
    }

private:
    const Event* callOf(std::initializer_list<std::string_view> functions) const {
        const auto found = std::ranges::find_if(pass_.events, [&](const Event& event) {
            return event.kind == EventKind::LibraryCall && std::ranges::contains(functions, event.name);
        });
        return found == pass_.events.end() ? nullptr : &*found;
    }

    bool isUsed(bool (*holds)(const project::UrpAsset&)) const {
        return std::ranges::any_of(levels_, [&](const project::QualityLevel* level) { return holds(*level->urp); });
    }

    bool mayUse(bool (*holds)(const project::UrpAsset&)) const { return levels_.empty() || isUsed(holds); }

    const Subject& subject_;
    const PassFacts& pass_;
    Findings& findings_;
    std::vector<const project::QualityLevel*> levels_;
};

void checkMissingKeyword(const Subject& subject, Findings& findings) {
    for (const PassFacts* pass : subject.colorPasses()) {
        if (pass->isBorrowed || !pass->usesUrp)
            continue;
        KeywordNeeds needs(subject, *pass, findings);
        needs.checkMainShadows();
        needs.checkFog();
        needs.checkTests();
        // An effect has no object, and so no list of lights.
        if (!subject.isEffect()) {
            needs.checkAdditionalLights();
            needs.checkAdditionalShadows();
            needs.checkDecals();
        }
    }
}

} // namespace

const Rule kMissingKeyword{
    .id = "missing-keyword"_rule,
    .reason = R"(
URP turns its features on with keywords, and a pass sees only the keywords that it declares. Without the `#pragma`,
the code still compiles, but it gets no shadows, no additional lights or no fog. With shadow cascades, a shadow
coordinate from the vertex function is also wrong, because the cascade must be chosen for each pixel.

In a project, the rule asks for the keywords of cascades, additional light shadows and Forward+ only if a quality
level uses them. It asks for the decal keywords in a lit opaque pass if a renderer has DBuffer decals.)",
    .bad = R"hlsl(
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
half4 Fragment(Varyings input) : SV_Target {
    Light light = GetMainLight(TransformWorldToShadowCoord(input.positionWS));
    return half4(light.color * light.shadowAttenuation, 1);
})hlsl",
    .good = R"hlsl(
#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
half4 Fragment(Varyings input) : SV_Target {
    Light light = GetMainLight(TransformWorldToShadowCoord(input.positionWS));
    return half4(light.color * light.shadowAttenuation, 1);
})hlsl",
    .check = checkMissingKeyword,
};

} // namespace shadery::lint
