// Which passes and keywords a command's options mean.
#include "apps/cli/main/commands.h"
#include "base/text.h"
#include "compiler/material_shader.h"
#include "cost/used_cost.h"
#include "platform/files.h"
#include "project/unity_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cli {

std::vector<const compiler::Pass*> chosenPasses(const compiler::Shader& shader, const std::string& choice) {
    std::vector<const compiler::Pass*> passes;
    std::vector<std::string> names;
    for (const compiler::Pass& pass : shader.passes) {
        const std::string number = std::to_string(names.size());
        names.push_back(pass.name.empty() ? number : pass.name);
        if (pass.source && (choice.empty() || choice == number || equalsIgnoringCase(choice, pass.name)))
            passes.push_back(&pass);
    }
    if (passes.empty() && !choice.empty())
        throw RunError(fmt::format("there is no pass '{}'; the passes are {}", choice, join(names, ", ")));
    return passes;
}

Diagnostic unknownKeyword(const std::string& keyword, std::span<const std::string> declared) {
    return {.severity = Severity::Warning,
            .rule = "unknown-keyword"_rule,
            .message = fmt::format("no pass declares the keyword {}", keyword),
            .help = suggestName(keyword, declared)};
}

ShaderWithKeywords loadWithKeywords(compiler::Compiler& compiler, const Path& file,
                                    const std::vector<std::string>& changes, Diagnostics& warnings) {
    constexpr std::string_view kTaken[] = {".shader",   ".shadergraph", ".shadersubgraph", ".compute",
                                           ".raytrace", ".hlsl",        ".cginc",          ".mat"};
    if (!std::ranges::contains(kTaken, extensionOf(file)))
        throw RunError(fmt::format("{} is not a shader, a Shader Graph or a material", displayPath(file)),
                       "`shadery frame` lists the shaders and draws of a scene");
    ShaderWithKeywords result;
    if (extensionOf(file) == ".mat") {
        const project::MaterialAsset material =
            project::readMaterial(compiler.projectOf(file), project::UnityFile(diskFiles(), file));
        result = {compiler::loadShaderOf(compiler, material, file), material.keywords};
    } else {
        result.shader = compiler.load(file);
        result.keywords = cost::keywordsOfNewMaterial(*result.shader);
    }
    for (const std::string& change : changes) {
        if (const std::string keyword = cost::keywordIn(change); !result.shader->declaresKeyword(keyword))
            addOnce(warnings, unknownKeyword(keyword));
        cost::changeKeyword(*result.shader, change, result.keywords);
    }
    return result;
}

} // namespace shadery::cli
