#include "stripping/advice.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::stripping {
namespace {

enum class Place : std::uint8_t { Assets, Graphics, Global };

struct FieldChange {
    Place place;
    const char* field;
    int value;
    const char* words;
};

// Lights and the main light's shadows are not here: no team would give them up for a shorter build.
constexpr FieldChange kFieldChanges[] = {
    {Place::Global, "m_StripUnusedVariants", 1, "turn on Strip Unused Variants in URP's global settings"},
    {Place::Graphics, "m_FogStripping", 0, "set Fog Modes to Automatic in the Graphics settings"},
    {Place::Graphics, "m_LightmapStripping", 0, "set Lightmap Modes to Automatic in the Graphics settings"},
    {Place::Graphics, "m_InstancingStripping", 0, "set Instancing Variants to Strip Unused in the Graphics settings"},
    {Place::Graphics, "m_BrgStripping", 1, "set BatchRendererGroup Variants to Strip All in the Graphics settings"},
    {Place::Assets, "m_SupportsLightCookies", 0, "turn off Light Cookies in the URP assets"},
    {Place::Assets, "m_EnableLODCrossFade", 0, "turn off LOD Cross Fade in the URP assets"},
    {Place::Assets, "m_MixedLightingSupported", 0, "turn off Mixed Lighting in the URP assets"},
    {Place::Assets, "m_SupportsLightLayers", 0, "turn off Use Rendering Layers in the URP assets"},
    {Place::Assets, "m_ReflectionProbeBlending", 0, "turn off Probe Blending in the URP assets"},
    {Place::Assets, "m_ReflectionProbeBoxProjection", 0, "turn off Box Projection in the URP assets"},
    {Place::Assets, "m_AdditionalLightShadowsSupported", 0, "turn off additional lights' shadows in the URP assets"},
    {Place::Assets, "m_SoftShadowsSupported", 0, "turn off Soft Shadows in the URP assets"},
};

std::vector<Fields*> fieldsAt(BuildSettings& settings, Place place) {
    if (place != Place::Assets)
        return {place == Place::Graphics ? &settings.graphics : &settings.global};
    std::vector<Fields*> fields;
    for (PipelineAsset& asset : settings.assets)
        fields.push_back(&asset.fields);
    return fields;
}

ShaderOutline withShaderFeature(ShaderOutline shader, const std::vector<std::string>& entries) {
    for (PassOutline& pass : shader.passes)
        for (shaderlab::KeywordSet& set : pass.sets)
            if (set.entries == entries)
                set.kind = shaderlab::KeywordKind::ShaderFeature;
    return shader;
}

} // namespace

Adviser::Adviser(const Build& build, shaderlab::Keywords scripted) : build_(build), scripted_(std::move(scripted)) {
    tryFields();
    tryFewerAssets();
}

void Adviser::tryFields() {
    for (const FieldChange& change : kFieldChanges) {
        BuildSettings changed = build_.settings();
        bool differs = false;
        for (Fields* fields : fieldsAt(changed, change.place)) {
            differs |= (*fields)[change.field] != change.value;
            fields->set(change.field, change.value);
        }
        // Entities and the GPU Resident Drawer cannot draw without those variants.
        const auto drawsOnGpu = [](const PipelineAsset& asset) { return asset.fields.isOn("m_GPUResidentDrawerMode"); };
        const bool breaksDrawing = change.field == std::string_view("m_BrgStripping") &&
                                   (changed.hasEntitiesGraphics || std::ranges::any_of(changed.assets, drawsOnGpu));
        if (differs && !breaksDrawing)
            alternatives_.emplace_back(change.words, Build(std::move(changed)));
    }
}

void Adviser::tryFewerAssets() {
    const std::vector<PipelineAsset>& assets = build_.settings().assets;
    for (std::size_t index = 0; index < assets.size(); ++index) {
        const PipelineAsset& asset = assets[index];
        const std::string name = asset.file.filename().string();
        if (assets.size() > 1) {
            BuildSettings changed = build_.settings();
            changed.assets.erase(changed.assets.begin() + index);
            alternatives_.emplace_back(fmt::format("leave out the quality levels that use {}", name),
                                       Build(std::move(changed)));
        }
        for (std::size_t renderer = 0; renderer < asset.renderers.size(); ++renderer) {
            if (renderer == asset.defaultRenderer)
                continue;
            BuildSettings changed = build_.settings();
            changed.assets[index].renderers.erase(changed.assets[index].renderers.begin() + renderer);
            alternatives_.emplace_back(fmt::format("remove renderer {} from the Renderer List of {}", renderer, name),
                                       Build(std::move(changed)));
        }
    }
}

std::vector<Saving> Adviser::adviseSettings(const ShaderOutline& shader) const {
    const double now = build_.count(shader);
    std::vector<Saving> savings;
    for (const auto& [words, build] : alternatives_)
        savings.push_back({words, now - build.count(shader)});
    return savings;
}

std::vector<Saving> Adviser::adviseShader(const ShaderOutline& shader, const std::string& name) const {
    const double now = build_.count(shader);
    std::vector<Saving> savings;
    if (shader.isAlwaysIncluded) {
        ShaderOutline changed = shader;
        changed.isAlwaysIncluded = false;
        savings.push_back(
            {fmt::format("take {} out of Always Included Shaders, and use it in a material that is in the build", name),
             now - build_.count(changed)});
    }
    const auto isScripted = [&](const std::string& keyword) { return scripted_.contains(keyword); };
    std::set<std::vector<std::string>> tried;
    for (const PassOutline& pass : shader.passes) {
        for (const shaderlab::KeywordSet& set : pass.sets) {
            if (set.kind != shaderlab::KeywordKind::MultiCompile || isEngineSet(set) ||
                std::ranges::any_of(set.entries, isScripted) || !tried.insert(set.entries).second)
                continue;
            std::vector<std::string> words = set.entries;
            std::erase(words, "");
            savings.push_back(
                {fmt::format("make {} a shader_feature in {}, if only materials set it", join(words, " "), name),
                 now - build_.count(withShaderFeature(shader, set.entries))});
        }
    }
    return savings;
}

shaderlab::Keywords namesInScripts(const project::Project& project) {
    shaderlab::Keywords names;
    for (const Path& file : project.ownFiles({".cs"})) {
        if (std::ranges::contains(file.lexically_relative(project.home().root()), Path("Editor")))
            continue;
        try {
            for (const std::string& part : split(readSourceFile(project.files(), file)->text, '"'))
                if (!part.empty() && std::ranges::all_of(part, isNameCharacter))
                    names.insert(part);
        } catch (const InputError&) {
            continue; // Unity could not compile it either.
        }
    }
    return names;
}

} // namespace shadery::stripping
