#include "stripping/urp_filters.h"

#include "base/text.h"
#include "urp/keywords.h"
#include "urp/light_modes.h"
#include "urp/pipeline_tag.h"

#include <algorithm>

namespace shadery::stripping {
namespace {

using namespace urp::keyword;
using project::Version;

enum class Strips : std::uint8_t {
    Nothing,
    /// The variants with a keyword that is not needed.
    Unneeded,
    /// Those, and while one is needed, also the variants without any.
    AlsoOff,
};
using enum Strips;

/// Keywords that URP decides on together.
struct Family {
    Names keywords;
    Strips byAsset;
    Strips byRenderer;
    Version since{};
    Version until = {9999, 0, 0};
    /// Whether the asset's own checkbox decides, which it does even while URP is told to keep unused variants.
    bool followsAsset = false;
};

constexpr Version kFirstPrefilter = {2022, 2, 0}, kAlways = {}, kNever = {9999, 0, 0};

const Family kFamilies[] = {
    {{kMainLightShadows, kMainLightShadowsCascade, kMainLightShadowsScreen}, AlsoOff, AlsoOff},
    {{kAdditionalLightsVertex, kAdditionalLights}, AlsoOff, AlsoOff},
    {{kAdditionalLightShadows}, AlsoOff, AlsoOff},
    {{kSoftShadows}, Unneeded, Unneeded},
    {{"_SHADOWS_SOFT_LOW", "_SHADOWS_SOFT_MEDIUM", "_SHADOWS_SOFT_HIGH"}, Unneeded, Unneeded, kFirstPrefilter},
    {{"_CLUSTERED_RENDERING"}, Nothing, AlsoOff, kAlways, kFirstPrefilter},
    {{"_FORWARD_PLUS"}, AlsoOff, AlsoOff, kFirstPrefilter, {6000, 1, 0}},
    {{"_CLUSTER_LIGHT_LOOP"}, AlsoOff, AlsoOff, {6000, 1, 0}},
    {{"_LIGHT_COOKIES"}, Unneeded, Unneeded, kFirstPrefilter, kNever, true},
    {{"_LIGHT_LAYERS"}, AlsoOff, AlsoOff, kAlways, kNever, true},
    {{"_MIXED_LIGHTING_SUBTRACTIVE"}, Nothing, Unneeded},
    {{"LIGHTMAP_SHADOW_MIXING", "SHADOWS_SHADOWMASK"}, Unneeded, Unneeded, kAlways, kNever, true},
    {{"USE_LEGACY_LIGHTMAPS"}, AlsoOff, Nothing, {6000, 0, 0}, kNever, true},
    {{"LIGHTMAP_BICUBIC_SAMPLING"}, AlsoOff, AlsoOff, {6000, 1, 0}, kNever, true},
    {{"EVALUATE_SH_MIXED", "EVALUATE_SH_VERTEX"}, AlsoOff, AlsoOff, kFirstPrefilter, kNever, true},
    {{"PROBE_VOLUMES_L1", "PROBE_VOLUMES_L2"}, AlsoOff, Unneeded, {2023, 1, 0}, kNever, true},
    {{"_REFLECTION_PROBE_BLENDING"}, AlsoOff, AlsoOff, kAlways, kNever, true},
    {{"_REFLECTION_PROBE_BOX_PROJECTION"}, AlsoOff, AlsoOff, kAlways, kNever, true},
    {{"_REFLECTION_PROBE_ATLAS"}, Nothing, AlsoOff, {6000, 1, 0}},
    {{"REFLECTION_PROBE_ROTATION"}, AlsoOff, AlsoOff, {6000, 3, 0}, kNever, true},
    {{"_SCREEN_SPACE_OCCLUSION"}, AlsoOff, AlsoOff},
    {{"_SCREEN_SPACE_IRRADIANCE"}, Unneeded, Unneeded, {6000, 3, 0}},
    {{"_DBUFFER_MRT1", "_DBUFFER_MRT2", "_DBUFFER_MRT3"}, Unneeded, AlsoOff},
    {{"_DECAL_NORMAL_BLEND_LOW", "_DECAL_NORMAL_BLEND_MEDIUM", "_DECAL_NORMAL_BLEND_HIGH"}, Nothing, AlsoOff},
    {{"_DECAL_LAYERS"}, AlsoOff, AlsoOff, kFirstPrefilter, kNever, true},
    {{"_WRITE_RENDERING_LAYERS"}, Unneeded, Nothing, kFirstPrefilter},
    {{"_GBUFFER_NORMALS_OCT"}, Unneeded, AlsoOff},
    {{"_RENDER_PASS_ENABLED"}, Unneeded, AlsoOff},
    {{"LOD_FADE_CROSSFADE"}, Unneeded, Unneeded, kFirstPrefilter, kNever, true},
    {{"_USE_FAST_SRGB_LINEAR_CONVERSION"}, AlsoOff, AlsoOff, kAlways, kNever, true},
    {{"_ENABLE_ALPHA_OUTPUT"}, AlsoOff, Nothing, {6000, 0, 0}, kNever, true},
    {{"SCREEN_COORD_OVERRIDE"}, Unneeded, Unneeded, kFirstPrefilter},
    {{"_FOVEATED_RENDERING_NON_UNIFORM_RASTER"}, Unneeded, Unneeded, kFirstPrefilter, kNever, true},
    {{"DEBUG_DISPLAY"}, Unneeded, Unneeded},
    {{"EDITOR_VISUALIZATION"}, Nothing, Unneeded},
};

/// The passes that URP strips by name, unless a renderer draws them.
constexpr std::string_view kOptionalPasses[] = {"GBuffer",
                                                "Universal2D",
                                                "XRMotionVectors",
                                                "DBufferMesh",
                                                "DBufferProjector",
                                                "DecalMeshForwardEmissive",
                                                "DecalProjectorForwardEmissive",
                                                "DecalScreenSpaceMesh",
                                                "DecalScreenSpaceProjector",
                                                "DecalGBufferMesh",
                                                "DecalGBufferProjector"};

const Names kShadowKeywords = {kMainLightShadows, kMainLightShadowsCascade, kMainLightShadowsScreen,
                               kAdditionalLightShadows};

bool hasAny(const shaderlab::Keywords& keywords, const Names& names) {
    return std::ranges::any_of(names, [&](const std::string& name) { return keywords.contains(name); });
}

bool concerns(const Family& family, const BuildSettings& settings, const Program& program) {
    return settings.unity >= family.since && settings.unity < family.until && hasAny(program.declared, family.keywords);
}

void banUnneeded(const Names& keywords, const shaderlab::Keywords& needed, Filter& filter) {
    for (const std::string& keyword : keywords)
        if (!keyword.empty() && !needed.contains(keyword))
            filter.push_back({{keyword}});
}

/// Of each set that holds one of the keywords, nothing else is kept.
void selectOnly(const shaderlab::Keywords& keywords, bool keepsOff, const Program& program, Filter& filter) {
    for (Names set : program.sets) {
        if (!hasAny(keywords, set))
            continue;
        banUnneeded(set, keywords, filter);
        std::erase(set, "");
        if (!keepsOff)
            filter.push_back({.off = set});
    }
}

bool isCaster(const PassOutline& pass) {
    return urp::isLightModeFor(pass.lightMode, urp::PassUse::Shadow);
}

bool drawsPass(const Needs& needs, const PassOutline& pass) {
    if (isCaster(pass))
        return hasAny(needs.keywords, {kMainLightShadows, kAdditionalLightShadows});
    return !std::ranges::contains(kOptionalPasses, pass.name) || needs.passes.contains(pass.name);
}

/// Keywords that mean nothing without another, or in this pass.
void banCombinations(const Needs& needs, const Program& program, Filter& filter) {
    for (const char* soft : {kSoftShadows, "_SHADOWS_SOFT_LOW", "_SHADOWS_SOFT_MEDIUM", "_SHADOWS_SOFT_HIGH"})
        if (program.declared.contains(soft))
            filter.push_back({{soft}, kShadowKeywords});
    if (needs.tiesShadowsToLights)
        filter.push_back({{kAdditionalLightShadows}, {kAdditionalLights, "_CLUSTERED_RENDERING", "_DEFERRED_STENCIL"}});
    if (isCaster(program.pass) && program.declared.contains(kCastingPunctualShadow)) {
        if (!needs.keywords.contains(kAdditionalLightShadows))
            filter.push_back({{kCastingPunctualShadow}});
        if (!hasAny(needs.keywords, {kMainLightShadows, kMainLightShadowsScreen}))
            filter.push_back({.off = {kCastingPunctualShadow}});
    }
    if (needs.fadesLodByStencil && !isCaster(program.pass) &&
        !equalsIgnoringCase(program.pass.lightMode, "MotionVectors"))
        filter.push_back({{"LOD_FADE_CROSSFADE"}, {kInstancing, "DOTS_INSTANCING_ON", "PROCEDURAL_INSTANCING_ON"}});
}

/// URP knows the passes that write rendering layers by name, and leaves the keyword alone in any other.
void banRenderingLayers(const BuildSettings& settings, const Needs& needs, const Program& program, Filter& filter) {
    const std::string keyword = "_WRITE_RENDERING_LAYERS";
    const std::string& name = program.pass.name;
    const bool isKnown = name == "DepthNormals" || name == "ForwardLit" || name == "GBuffer" ||
                         (name == "Unlit" && settings.unity >= Version{6000, 3, 0});
    if (!program.declared.contains(keyword) || settings.unity < kFirstPrefilter)
        return;
    if (settings.isOpenGl() || (isKnown && !needs.layerPasses.contains(name)))
        filter.push_back({{keyword}});
    else if (isKnown && settings.global.isOn("m_StripUnusedVariants"))
        filter.push_back({.off = {keyword}});
}

} // namespace

std::vector<Names> keywordFamilies(const Version& unity) {
    std::vector<Names> families;
    for (const Family& family : kFamilies)
        if (unity >= family.since && unity < family.until)
            families.push_back(family.keywords);
    families.push_back({kCastingPunctualShadow});
    return families;
}

Filter assetFilter(const BuildSettings& settings, const std::vector<Needs>& renderers, const Program& program) {
    Filter filter;
    if (settings.unity < kFirstPrefilter || program.pass.pipeline != urp::kPipelineTag)
        return filter;
    for (const Family& family : kFamilies) {
        const std::string& first = family.keywords.front();
        if (family.byAsset == Nothing || !concerns(family, settings, program) ||
            renderers.front().notPrefiltered.contains(first) || (keepsEverything(settings) && !family.followsAsset))
            continue;
        shaderlab::Keywords needed;
        bool keepsOff = false;
        for (const Needs& needs : renderers) {
            for (const std::string& keyword : family.keywords)
                if (needs.keywords.contains(keyword))
                    needed.insert(keyword);
            keepsOff |= needs.optional.contains(first) || !hasAny(needs.keywords, family.keywords);
        }
        if (family.byAsset == AlsoOff && !needed.empty())
            selectOnly(needed, keepsOff, program, filter);
        else
            banUnneeded(family.keywords, needed, filter);
    }
    return filter;
}

Filter rendererFilter(const BuildSettings& settings, const Needs& needs, const Program& program) {
    const std::string& pipeline = program.pass.pipeline;
    if (settings.unity >= kFirstPrefilter && !pipeline.empty() && !equalsIgnoringCase(pipeline, urp::kPipelineTag))
        return {Ban()};
    if (keepsEverything(settings))
        return {};
    if (!drawsPass(needs, program.pass))
        return {Ban()};
    Filter filter;
    for (const Family& family : kFamilies) {
        const std::string& first = family.keywords.front();
        if (family.byRenderer == Nothing || !concerns(family, settings, program) || needs.notStripped.contains(first))
            continue;
        banUnneeded(family.keywords, needs.keywords, filter);
        // URP strips the variant without keywords only from a pass that declares the whole family.
        const auto isDeclared = [&](const std::string& keyword) { return program.declared.contains(keyword); };
        if (family.byRenderer == AlsoOff && settings.global.isOn("m_StripUnusedVariants") &&
            !needs.optional.contains(first) && hasAny(needs.keywords, family.keywords) &&
            std::ranges::all_of(family.keywords, isDeclared))
            filter.push_back({.off = family.keywords});
    }
    banCombinations(needs, program, filter);
    banRenderingLayers(settings, needs, program, filter);
    return filter;
}

} // namespace shadery::stripping
