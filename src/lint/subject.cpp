#include "lint/subject.h"

#include "base/text.h"
#include "compiler/sources.h"

#include <algorithm>

namespace shadery::lint {
namespace {

constexpr int kBackgroundQueueEnd = 1500;

/// Parts of the names that render targets and look-up tables go by, in lower case.
constexpr std::string_view kWordsForNoMipmaps[] = {"depth", "camera", "blit", "screen", "grab",   "shadow", "buffer",
                                                   "lut",   "ramp",   "scene", "history", "source", "render", "reflection"};

std::string tagOf(const shaderlab::SubShader* subShader, const std::string& name) {
    return subShader == nullptr || !subShader->tags.contains(name) ? "" : toLower(subShader->tags.at(name));
}

} // namespace

std::vector<const Event*> Subject::eventsOf(EventKind kind) const {
    std::vector<const Event*> events;
    for (const PassFacts& pass : passes)
        if (!pass.isBorrowed)
            events.append_range(pass.eventsOf(kind));
    return events;
}

std::vector<const PassFacts*> Subject::passesFor(std::initializer_list<std::string_view> lightModes) const {
    std::vector<const PassFacts*> found;
    for (const PassFacts& pass : passes)
        for (const std::string_view mode : lightModes)
            if (!pass.isSpare && equalsIgnoringCase(pass.pass->lightMode, mode))
                found.push_back(&pass);
    return found;
}

std::vector<const PassFacts*> Subject::colorPasses() const {
    return passesFor({"SRPDefaultUnlit", "UniversalForward", "UniversalForwardOnly", "LightweightForward"});
}

const shaderlab::SubShader* Subject::subShader() const {
    for (const shaderlab::SubShader& each : file.subShaders)
        for (const shaderlab::PassDefinition& definition : each.passes)
            for (const PassFacts& pass : passes)
                if (!pass.isBorrowed && !pass.isSpare && pass.offset == definition.offset)
                    return &each;
    return nullptr;
}

Site Subject::siteOf(const PassFacts& pass) const {
    if (!pass.isBorrowed)
        return {file.source.get(), static_cast<std::uint32_t>(pass.offset)};
    if (const shaderlab::SubShader* drawn = subShader())
        for (const shaderlab::PassDefinition& use : drawn->passes)
            if (use.kind == shaderlab::PassKind::Use && toLower(use.name).ends_with("/" + toLower(pass.pass->name)))
                return {file.source.get(), static_cast<std::uint32_t>(use.offset)};
    return {};
}

float Subject::defaultOf(const shaderlab::StateValue& value) const {
    const shaderlab::Property* property = shader.findProperty(value.property);
    return value.property.empty() ? value.constant : property != nullptr ? property->defaultValue[0] : 0;
}

bool Subject::isOpaque(const compiler::Pass& pass) const {
    const shaderlab::TargetState& target = pass.state.targets.front();
    const auto test = static_cast<shaderlab::Compare>(defaultOf(pass.state.depthTest));
    return shader.queue <= kLastOpaqueQueue && defaultOf(pass.state.depthWrite) != 0 && defaultOf(target.colorMask) != 0 &&
           defaultOf(target.destinationColor) == 0 && defaultOf(target.sourceColor) == 1 &&
           (test == shaderlab::Compare::LessEqual || test == shaderlab::Compare::Less);
}

bool Subject::isForUrp() const {
    return tagOf(subShader(), "renderpipeline").starts_with("universal") ||
           std::ranges::any_of(passes, [](const PassFacts& pass) { return pass.usesUrp && !pass.isBorrowed; });
}

bool Subject::isEffect() const {
    const auto coversAll = [&](const PassFacts& pass) {
        const shaderlab::RenderState& state = pass.pass->state;
        const bool ignoresDepth = state.depthTest.property.empty() &&
                                  (state.depthTest.constant == 0 || state.depthTest.constant == static_cast<float>(shaderlab::Compare::Always));
        return ignoresDepth || pass.textures.contains("_BlitTexture");
    };
    const bool isHidden = shader.name.starts_with("Hidden/") && passesFor({"UniversalForward", "ShadowCaster"}).empty();
    return isHidden || std::ranges::all_of(passes, coversAll);
}

bool Subject::drawsMeshes() const {
    const std::string preview = tagOf(subShader(), "previewtype");
    const auto isInterface = [](const PassFacts& pass) { return pass.pass->state.depthTest.property == "unity_GUIZTestMode"; };
    const shaderlab::Property* mainTexture = shader.findProperty("_MainTex");
    return !isEffect() && shader.queue > kBackgroundQueueEnd && preview != "skybox" && std::ranges::none_of(passes, isInterface) &&
           tagOf(subShader(), "canusespriteatlas") != "true" && shader.findProperty("_StencilWriteMask") == nullptr &&
           (mainTexture == nullptr || !mainTexture->hasAttribute("PerRendererData")) &&
           std::ranges::any_of(colorPasses(), [](const PassFacts* pass) { return pass->position.has(kProjected); });
}

bool Subject::mayHaveMipmaps(const Event& sample) const {
    const shaderlab::Property* property = shader.findProperty(sample.name);
    if (isEffect() && (property == nullptr || sample.name == "_MainTex"))
        return false;
    if (property == nullptr) {
        const std::string name = toLower(sample.name);
        return (sample.traits & kProjected) == 0 && !sample.name.contains("RT") &&
               std::ranges::none_of(kWordsForNoMipmaps, [&](std::string_view word) { return name.contains(word); });
    }
    const std::vector<TextureFacts> textures = project.texturesOf(shader.path, sample.name);
    return !property->hasAttribute("PerRendererData") && (textures.empty() || std::ranges::any_of(textures, &TextureFacts::hasMipmaps));
}

std::string nameOf(const PassFacts& pass) {
    return pass.pass->name.empty() ? pass.pass->lightMode : pass.pass->name;
}

Site declarationOf(const PassFacts& pass, const shaderlab::KeywordSet& set) {
    const auto& declarations = pass.pass->source->pragmas.declarations;
    for (const std::string& keyword : set.entries)
        if (const auto found = declarations.find(keyword); found != declarations.end() && !found->second.inLibrary)
            return {found->second.file, static_cast<std::uint32_t>(found->second.offset)};
    return {};
}

} // namespace shadery::lint
