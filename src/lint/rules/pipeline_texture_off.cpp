#include "lint/rules/rules.h"
#include "urp/queues.h"

#include "base/text.h"

namespace shadery::lint {
namespace {

bool hasPrepass(const project::RendererAsset& renderer) {
    return renderer.depthCopy == urp::DepthCopy::Prepass || renderer.forcesPriming || renderer.isDeferred();
}

bool asksForDepth(const project::RendererAsset& renderer) {
    return std::ranges::any_of(renderer.features, [](const project::RendererFeature& feature) {
        const std::string name = toLower(feature.name);
        return name.contains("occlusion") || name.contains("ssao") || name.contains("decal");
    });
}

bool isInSomeMaterial(const Subject& subject, const PassFacts& pass, const Event& event) {
    // The engine turns soft particles on only where there is a depth texture.
    if (event.keywords.contains("SOFTPARTICLES_ON"))
        return false;
    shaderlab::Keywords features;
    for (const shaderlab::KeywordSet& set : pass.pass->keywordSets)
        for (const std::string& keyword : set.entries)
            if ((set.local || set.kind == shaderlab::KeywordKind::ShaderFeature) && event.keywords.contains(keyword))
                features.insert(keyword);
    return features.empty() ||
           std::ranges::any_of(subject.project.materialsOf(subject.shader.path), [&](const auto& material) {
               return std::ranges::includes(material.keywords, features);
           });
}

void checkCameraTexture(const Subject& subject, const Event& event, Findings& findings) {
    const bool isDepth = event.name == "_CameraDepthTexture";
    std::vector<std::string> off;
    std::vector<std::string> late;
    for (const project::QualityLevel* level : subject.project.urpLevels()) {
        const project::RendererAsset& renderer = level->urp->renderer();
        const std::string name = level->name.empty() ? level->urp->file.stem().string() : level->name;
        if (!renderer.isUniversal || (isDepth && asksForDepth(renderer)))
            continue;
        if (!(isDepth ? level->urp->settings.depthTexture : level->urp->settings.opaqueTexture))
            off.push_back(name);
        else if (isDepth && renderer.depthCopy == urp::DepthCopy::AfterTransparents && !hasPrepass(renderer) &&
                 subject.shader.queue > urp::kLastOpaqueQueue)
            late.push_back(name);
    }
    const auto levels = [](const std::vector<std::string>& names) {
        return fmt::format("the quality level{} {}", names.size() == 1 ? "" : "s", quotedList(names));
    };
    if (!off.empty())
        findings.add(
            event,
            fmt::format("this reads the {} texture, which is off in {}", isDepth ? "depth" : "opaque", levels(off)),
            fmt::format("turn {} Texture on in the level's URP asset", isDepth ? "Depth" : "Opaque"));
    if (!late.empty())
        findings.add(event,
                     "this reads the depth texture, which is copied only after transparent objects in " + levels(late),
                     "set the renderer's Depth Texture Mode to After Opaques");
}

void checkPipelineTextureOff(const Subject& subject, Findings& findings) {
    std::set<std::string> textures;
    for (const PassFacts* pass : subject.colorPasses())
        for (const Event* event : pass->eventsOf(EventKind::CameraTexture))
            if (!subject.isEffect() && pass->position.has(kProjected) && !pass->isBorrowed &&
                isInSomeMaterial(subject, *pass, *event) && textures.insert(event->name).second)
                checkCameraTexture(subject, *event, findings);
}

} // namespace

const Rule kPipelineTextureOff{
    .id = "pipeline-texture-off"_rule,
    .reason = R"(
The depth and opaque textures exist only if the quality level's URP Asset turns them on. So water that looks right
on High can lose its shoreline on Low. Also, if the renderer's Depth Texture Mode is After Transparents, the depth
is copied only after transparent objects have read it.

A camera or a Renderer Feature can ask for these textures too. The rule knows that ambient occlusion and decals do
so. In other cases, silence it. It does not report full-screen effects, or variants that none of the shader's
materials use.)",
    .bad = R"hlsl(
// URP asset: m_RequireDepthTexture: 0
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
half4 Fragment(Varyings input) : SV_Target {
    return SampleSceneDepth(GetNormalizedScreenSpaceUV(input.positionCS));
})hlsl",
    .good = R"hlsl(
// URP asset: m_RequireDepthTexture: 1
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
half4 Fragment(Varyings input) : SV_Target {
    return SampleSceneDepth(GetNormalizedScreenSpaceUV(input.positionCS));
})hlsl",
    .check = checkPipelineTextureOff,
    .appliesToGraphs = true,
};

} // namespace shadery::lint
