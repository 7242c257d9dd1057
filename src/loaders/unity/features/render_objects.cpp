#include "loaders/unity/features/pass_material.h"
#include "loaders/unity/features/table.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shadery::loaders::unity {
namespace {

using shaderlab::Compare;
using shaderlab::StencilOp;

template <typename Enum>
Enum enumWithin(const Yaml& value, Enum fallback, Enum first, Enum last) {
    return static_cast<Enum>(std::clamp<int>(value.integer(std::to_underlying(fallback)), std::to_underlying(first),
                                             std::to_underlying(last)));
}

void readOverriddenState(const Yaml& settings, scene::PassSetup& setup) {
    const auto test = [](const Yaml& value, Compare fallback) {
        return enumWithin(value, fallback, Compare::Disabled, Compare::Always);
    };
    if (settings["overrideDepthState"].flag())
        setup.depth = scene::PassSetup::Depth{test(settings["depthCompareFunction"], Compare::LessEqual),
                                              settings["enableWrite"].flag(true)};
    const Yaml& stencil = settings["stencilSettings"];
    const auto operation = [&](const char* key) {
        return enumWithin(stencil[key], StencilOp::Keep, StencilOp::Keep, StencilOp::DecrementWrap);
    };
    if (stencil["overrideStencilState"].flag())
        setup.stencil = scene::PassSetup::Stencil{static_cast<std::uint8_t>(stencil["stencilReference"].integer()),
                                                  test(stencil["stencilCompareFunction"], Compare::Always),
                                                  operation("passOperation"), operation("failOperation"),
                                                  operation("zFailOperation")};
}

std::optional<scene::DrawPass::View> readOverriddenView(const Yaml& camera) {
    if (!camera["overrideCamera"].flag())
        return std::nullopt;
    const Yaml& offset = camera["offset"];
    // The inspector's range.
    const float fieldOfView = std::fmin(std::fmax(camera["cameraFieldOfView"].real(60), 4.F), 179.F);
    return scene::DrawPass::View{fieldOfView,
                                 {offset["x"].real(), offset["y"].real(), offset["z"].real(), offset["w"].real()},
                                 camera["restoreCamera"].flag(true)};
}

/// Returns whether there is anything to draw with.
bool readOverriddenShading(Assets& assets, const Yaml& settings, scene::DrawPass& draw) {
    // Before URP 14 there was only the material.
    constexpr int kByMaterial = 1, kByShader = 2, kEveryPass = -1;
    const int mode = settings["overrideMode"].integer(kByMaterial);
    scene::MaterialPointer& other = draw.setup.material;
    if (mode == kByMaterial) {
        other = linkedPassMaterial(assets, settings["overrideMaterial"],
                                   "Render Objects draws the objects with their own materials");
    } else if (const Reference shader = settings["overrideShader"].reference(); mode == kByShader && shader) {
        other = assets.build({.file = settings.file->path(), .name = settings["passTag"].text, .shader = shader});
        draw.overridesOnlyShader = true;
    }
    // Magenta has one pass, which stands for any.
    if (!other || other->role == scene::MaterialRole::Error)
        return true;
    const Yaml& index = settings[mode == kByMaterial ? "overrideMaterialPassIndex" : "overrideShaderPassIndex"];
    draw.setup.shaderPass = index.integer() == kEveryPass ? std::nullopt : std::optional<std::size_t>(index.integer());
    return !draw.setup.shaderPass || hasShaderPass(assets, *other->shader, index);
}

} // namespace

void readRenderObjects(Assets& assets, const Yaml& fields, scene::Feature& feature) {
    using enum urp::Event;
    const Yaml& settings = fields["settings"];
    const Yaml& filter = settings["filterSettings"];
    scene::DrawPass draw{
        .setup = {.event = enumWithin(settings["Event"], AfterOpaques, BeforePrepasses, AfterRendering),
                  .depthTarget = scene::kCameraDepth,
                  .place = settings.span()},
        .queues = filter["RenderQueueType"].flag() ? urp::kTransparentQueues : urp::kOpaqueQueues,
        .layers = static_cast<scene::LayerMask>(filter["LayerMask"]["m_Bits"].wideInteger()),
        .view = readOverriddenView(settings["cameraSettings"])};
    for (const Yaml& lightMode : filter["PassNames"].children)
        draw.lightModes.push_back(lightMode.text);
    readOverriddenState(settings, draw.setup);
    if (readOverriddenShading(assets, settings, draw))
        feature.settings = std::move(draw);
}

} // namespace shadery::loaders::unity
