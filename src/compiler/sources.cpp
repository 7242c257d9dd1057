#include "compiler/sources.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::compiler {
namespace {

/// What Unity defines for Vulkan in linear colour space, at the highest graphics tier.
constexpr const char* kPlatformMacros[] = {
    "SHADER_API_VULKAN",
    "UNITY_COMPILER_HLSL",
    "UNITY_COMPILER_HLSLCC",
    "UNITY_PBS_USE_BRDF1",
    "UNITY_SPECCUBE_BOX_PROJECTION",
    "UNITY_SPECCUBE_BLENDING",
    "UNITY_ENABLE_REFLECTION_BUFFERS",
    "UNITY_LIGHTMAP_FULL_HDR",
    "UNITY_ENABLE_DETAIL_NORMALMAP",
    "UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS",
};

/// How the names start of the files that come with the editor but serve only the built-in pipeline or SpeedTree.
constexpr const char* kAbsentEditorIncludes[] = {
    "SpeedTree",
    "UnityStandard",
    "UnityDeferred",
    "UnityGBuffer",
    "UnityPBSLighting",
    "UnityGlobalIllumination",
    "UnityImageBased",
    "UnityMetaPass",
    "UnityShadowLibrary",
    "UnityBuiltin",
    "TerrainSplatmap",
    "TerrainEngine",
    "TerrainTool",
    "TerrainPreview",
    "UnityCustomRenderTexture",
    "UnityIndirect",
    "UnityUIE",
    "UnityRayTracing",
    "UnityColorGamut",
    "UnityLegacyTextureStack",
    "TextCore",
};

} // namespace

void IncludeCache::recordRead(const Path& file) {
    const std::scoped_lock lock(mutex_);
    read_.insert(std::filesystem::absolute(file).lexically_normal());
}

std::vector<Path> IncludeCache::filesRead() {
    const std::scoped_lock lock(mutex_);
    return {read_.begin(), read_.end()};
}

const hlsl::LexedText* IncludeCache::lexFile(const Path& file) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = texts_.find(file.string()); known != texts_.end())
            return known->second.get();
    }
    recordRead(file);
    const SourcePointer source = readSourceFile(file);
    auto text = std::make_unique<hlsl::LexedText>(hlsl::lex(source, 0, source->text.size()));
    const std::scoped_lock lock(mutex_);
    return texts_.try_emplace(file.string(), std::move(text)).first->second.get();
}

hlsl::IncludedText IncludeCache::find(const project::Project& project, const Path& shaderFile, std::string_view path,
                                      const Origin& includer) {
    const Path& includingFile = includer.file == nullptr ? shaderFile : includer.file->path;
    const std::pair key(
        &project, fmt::format("{}\n{}\n{}{}", shaderFile.string(), includingFile.string(), path, includer.library));
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = resolved_.find(key); known != resolved_.end())
            return known->second;
    }
    std::vector<Path> folders;
    if (includer.file != nullptr)
        folders = {includingFile.parent_path(), shaderFile.parent_path()};
    const project::ResolvedInclude found = project.resolveInclude(path, folders);
    hlsl::IncludedText included{.text = found.file.empty() ? nullptr : lexFile(found.file),
                                .library = found.inLibrary || includer.library,
                                .remark = found.remark};
    if (included.text == nullptr && path.contains("com.unity.render-pipelines.high-definition"))
        included.unsupported = "this is an HDRP shader; Shadery supports URP";
    if (included.text == nullptr && path.ends_with(".cginc") &&
        std::ranges::any_of(kAbsentEditorIncludes, [&](const char* start) { return path.starts_with(start); }))
        included.unsupported = fmt::format("Shadery's library lacks the editor's include \"{}\"", path);
    const std::scoped_lock lock(mutex_);
    return resolved_[key] = included;
}

hlsl::PreprocessorInput ProgramSource::preprocessorInput() const {
    hlsl::PreprocessorInput input;
    input.findInclude = [this](std::string_view path, const Origin& includer) {
        return includes->find(*project, file->path, path, includer);
    };
    for (const char* name : kPlatformMacros)
        input.definitions.push_back(fmt::format("{} 1", name));
    input.definitions.emplace_back(halfPrecision ? "SHADER_API_MOBILE 1" : "SHADER_API_DESKTOP 1");
    input.definitions.push_back(fmt::format("UNITY_VERSION {}", project::unityVersionNumber(project->unityVersion())));
    for (const char* mode : {"FORWARDBASE", "FORWARDADD", "DEFERRED", "SHADOWCASTER", "META"})
        if (equalsIgnoringCase(lightMode, mode))
            input.definitions.push_back(fmt::format("UNITY_PASS_{} 1", mode));
    if (isCg) {
        for (const char* name : {"HLSLSupport.cginc", "UnityShaderVariables.cginc"})
            if (input.texts.emplace_back(input.findInclude(name, {})).text == nullptr)
                throw RunError(fmt::format("{} is missing from Shadery's shader library", name));
    }
    for (const auto& block : blocks)
        input.texts.push_back({block.get(), inLibrary});
    return input;
}

void ProgramSource::readPragmas() {
    Diagnostics diagnostics;
    SourceMap sources;
    Reporter reporter(sources, diagnostics);
    pragmas = shaderlab::interpretPragmas(hlsl::scanPragmas(preprocessorInput(), sources, reporter), diagnostics);
    if (hasErrors(diagnostics))
        throw InputError(diagnostics);
}

} // namespace shadery::compiler
