#include "compiler/material_shader.h"

#include "shaderlab/shader_file.h"

#include <fmt/format.h>

namespace shadery::compiler {

ShaderPointer loadShaderOf(Compiler& compiler, const project::MaterialAsset& material, const Path& near) {
    const project::Reference& shader = material.shader;
    const Path file = project::findShaderFile(compiler.projectOf(near), shader);
    if (!shader)
        throw InputError(project::kMissingAssetRule, fmt::format("material '{}' has no shader", material.name),
                         {.file = displayPath(material.file)});
    if (file.empty() && shader.isBuiltIn()) {
        const std::string_view name = project::builtInShaderName(shader);
        throw InputError(
            kUnsupportedRule,
            fmt::format("material '{}' uses Unity's built-in shader {}, which Shadery lacks", material.name,
                        name.empty() ? fmt::format("number {}", shader.fileId) : fmt::format("'{}'", name)),
            shader.position);
    }
    if (file.empty())
        throw InputError(
            project::kMissingAssetRule,
            fmt::format("the shader of material '{}' is missing: no asset has the GUID {}", material.name, shader.guid),
            shader.position, project::helpForUnknownGuid(material.file));
    project::requireContents(file);
    // By name, a stock shader is compiled as a part of the material's project, with that project's Unity version.
    if (shader.isBuiltIn() || !project::stockShaderPath(shader.guid).empty())
        if (ShaderPointer stock = compiler.find(shaderlab::peekShaderName(*readSourceFile(file)), near))
            return stock;
    return compiler.load(file);
}

} // namespace shadery::compiler
