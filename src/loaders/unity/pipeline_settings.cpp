#include "loaders/unity/pipeline_settings.h"

#include <fmt/format.h>

namespace shadery::loaders::unity {

const project::UrpAsset& urpAssetOf(const Assets& assets) {
    static const project::UrpAsset kGenerous{.settings = urp::Settings()};
    return assets.quality().urp ? *assets.quality().urp : kGenerous;
}

urp::Settings pipelineSettingsOf(const Assets& assets, int rendererIndex) {
    const project::RendererAsset& renderer = urpAssetOf(assets).renderer(rendererIndex);
    urp::Settings settings = urp::withValues(urpAssetOf(assets).settings, renderer.values);
    settings.gammaSpace = assets.settings().gammaSpace;
    settings.preservesAlpha = assets.settings().preservesAlpha;
    settings.lodBias = assets.quality().lodBias;
    if (renderer.fields && (*renderer.fields)["postProcessData"])
        settings.postProcessing = static_cast<bool>((*renderer.fields)["postProcessData"].reference());
    settings.depthCopy = renderer.depthCopy;
    settings.depthPriming = assets.platform().isPhone ? renderer.forcesPriming : renderer.primesDepth;
    settings.opaqueLayers = renderer.opaqueLayers;
    settings.transparentLayers = renderer.transparentLayers;
    settings.path = renderer.mode;
    // URP 12 turns them off when it has nothing for them.
    settings.keepsLightKeywords = assets.quality().urp && assets.project().unityVersion()[0] >= 2022;
    return settings;
}

void warnOfOtherRendering(Assets& assets, int rendererIndex) {
    const project::UrpAsset& urp = urpAssetOf(assets);
    const project::RendererAsset& renderer = urp.renderer(rendererIndex);
    const auto warn = [&](const Path& file, std::string message) {
        assets.note(Severity::Warning, "approximated"_rule, std::move(message), wholeFile(file));
    };
    if (!assets.quality().urp)
        warn({}, "no URP asset is set for this file's project, so URP's Forward renderer draws it with every texture "
                 "and shadow on");
    if (!renderer.isUniversal)
        warn(renderer.file,
             "this renderer is not the Universal Renderer, so Shadery draws with the Universal Renderer instead");
    if (!renderer.hasStencil)
        warn(renderer.file, "the renderer's depth format has no stencil, but stencil tests work here");
    if (urp.usesProbeVolumes)
        warn(urp.file, "Adaptive Probe Volumes are not drawn, so all objects get the scene's ambient light");
}

} // namespace shadery::loaders::unity
