#include "cost/pipeline_keywords.h"

#include "project/quality_level.h"
#include "stripping/settings.h"
#include "urp/keywords.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cost {
namespace {

using namespace urp::keyword;
using urp::RenderingMode;

bool hasClusters(RenderingMode path) {
    return path == RenderingMode::ForwardPlus || path == RenderingMode::DeferredPlus;
}

/// OpenGL has no Deferred path, and URP has clusters only from Unity 2022.2.
RenderingMode pathInUse(RenderingMode asked, const urp::PlatformFacts& platform, const project::Version& unity) {
    const bool isClustered = hasClusters(asked) && unity >= project::Version{2022, 2, 0};
    if (urp::isDeferred(asked) && !platform.isOpenGl)
        return isClustered ? RenderingMode::DeferredPlus : RenderingMode::Deferred;
    return isClustered ? RenderingMode::ForwardPlus : RenderingMode::Forward;
}

shaderlab::Keywords lightingKeywordsOf(const urp::Settings& settings, const urp::PlatformFacts& platform,
                                       const project::Version& unity) {
    const bool isClustered = hasClusters(settings.path);
    const urp::AdditionalLights lights =
        urp::isDeferred(settings.path) ? urp::AdditionalLights::PerPixel : settings.additionalLights;
    const bool mainShadows = settings.mainLight && settings.mainShadows;
    const bool additionalShadows =
        settings.additionalShadows && (lights == urp::AdditionalLights::PerPixel || isClustered);
    const std::pair<const char*, bool> switches[] = {
        {settings.shadowCascades > 1 ? kMainLightShadowsCascade : kMainLightShadows, mainShadows},
        {kAdditionalLightShadows, additionalShadows},
        {kSoftShadows, settings.softShadows && (mainShadows || additionalShadows)},
        {kAdditionalLights, !isClustered && lights == urp::AdditionalLights::PerPixel},
        {kAdditionalLightsVertex, !isClustered && lights == urp::AdditionalLights::PerVertex},
        {kForwardPlus, isClustered},
        {kClusterLightLoop, isClustered && unity >= project::Version{6000, 1, 0}},
        {kLightLayers, settings.renderingLayers},
        {"_REFLECTION_PROBE_BLENDING", settings.probeBlending},
        {"_REFLECTION_PROBE_BOX_PROJECTION", settings.probeBoxProjection},
        {"_REFLECTION_PROBE_ATLAS", isClustered && settings.probeBlending &&
                                        (settings.probeAtlas || settings.path == RenderingMode::DeferredPlus)},
        {"EVALUATE_SH_VERTEX", settings.harmonics == urp::HarmonicsMode::PerVertex ||
                                   (settings.harmonics == urp::HarmonicsMode::Auto && platform.isPhone)},
        {"EVALUATE_SH_MIXED", settings.harmonics == urp::HarmonicsMode::Mixed},
    };
    shaderlab::Keywords keywords;
    for (const auto& [keyword, isOn] : switches)
        if (isOn)
            keywords.insert(keyword);
    return keywords;
}

void addToBothQueues(PipelineKeywords& pipeline, const std::string& keyword) {
    pipeline.opaque.insert(keyword);
    pipeline.transparent.insert(keyword);
}

/// Gives whether there were any.
bool eraseMainShadows(shaderlab::Keywords& keywords) {
    return keywords.erase(kMainLightShadows) + keywords.erase(kMainLightShadowsCascade) > 0;
}

void addDecalKeywords(PipelineKeywords& pipeline, const project::Yaml& settings, const urp::PlatformFacts& platform) {
    enum { kAutomatic, kDBuffer };
    const int technique = settings["technique"].integer();
    pipeline.hasDBuffer = technique == kAutomatic ? !platform.isPhone && !platform.isWeb() : technique == kDBuffer;
    const int targets =
        technique == kAutomatic ? 3 : std::clamp(settings["dBufferSettings"]["surfaceData"].integer(2), 0, 2) + 1;
    if (pipeline.hasDBuffer && !platform.isOpenGl)
        addToBothQueues(pipeline, fmt::format("_DBUFFER_MRT{}", targets));
    if (settings["decalLayers"].flag() && !platform.isOpenGl)
        addToBothQueues(pipeline, "_DECAL_LAYERS");
}

void addFeatureKeywords(PipelineKeywords& pipeline, const project::RendererFeature& feature,
                        const urp::PlatformFacts& platform) {
    using enum stripping::RendererFeature::Kind;
    const std::optional<stripping::RendererFeature::Kind> kind = stripping::featureKindOf(feature.script);
    const project::Yaml& settings = (*feature.fields)["m_Settings"];
    if (kind == Decals)
        addDecalKeywords(pipeline, settings, platform);
    if (kind == AmbientOcclusion && !settings["AfterOpaque"].flag() && settings["Intensity"].real(1) > 0 &&
        settings["Radius"].real(1) > 0)
        addToBothQueues(pipeline, "_SCREEN_SPACE_OCCLUSION");
    if (kind == ScreenSpaceShadows && eraseMainShadows(pipeline.opaque))
        pipeline.opaque.insert(kMainLightShadowsScreen);
}

} // namespace

PipelineKeywords readPipelineKeywords(compiler::Compiler& compiler, const Path& near, const PipelineChoice& choice) {
    const project::Project& project = compiler.projectOf(near);
    const urp::PlatformFacts& platform = compiler.platform();
    project::ProjectSettings settings = project::readProjectSettings(project);
    const std::size_t level = project::findQualityLevel(settings, choice.quality, platform);
    if (choice.pipeline == "stage")
        settings.levels[level].urp.reset();
    else if (!choice.pipeline.empty())
        project::useNamedUrpAsset(compiler.projectOf(choice.pipeline), choice.pipeline, level, settings);

    project::UrpAsset asset = settings.levels[level].urp.value_or(project::UrpAsset{.settings = urp::Settings()});
    const project::RendererAsset& renderer = asset.renderer();
    asset.settings.path = pathInUse(renderer.mode, platform, project.unityVersion());
    PipelineKeywords pipeline{.asset = asset.file,
                              .path = asset.settings.path,
                              .isUniversal = renderer.isUniversal,
                              .gammaSpace = settings.gammaSpace,
                              .opaque = lightingKeywordsOf(asset.settings, platform, project.unityVersion()),
                              .warnings = std::move(settings.warnings)};
    pipeline.transparent = pipeline.opaque;
    for (const project::RendererFeature& feature : renderer.features)
        addFeatureKeywords(pipeline, feature, platform);
    return pipeline;
}

} // namespace shadery::cost
