#include "compiler/material_shader.h"

#include "diagnostics/option_names.h"
#include "lang/shaderlab/shader_file.h"

#include <fmt/format.h>

namespace shadery::compiler {

ShaderPointer loadShaderOf(Compiler& compiler, const project::MaterialAsset& material, const Path& near) {
    const project::Reference& shader = material.shader;
    const Path file = project::findShaderFile(compiler.projectOf(near), shader);
    if (!shader)
        throw InputError("missing-asset"_rule, fmt::format("material '{}' has no shader", material.name),
                         wholeFile(material.file));
    if (file.empty() && shader.isBuiltIn()) {
        const std::string_view name = project::builtInShaderName(shader);
        throw InputError("unsupported"_rule,
                         fmt::format("Shadery does not have the code of Unity's built-in shader {}{}",
                                     name.empty() ? fmt::format("number {}", shader.fileId) : fmt::format("'{}'", name),
                                     name.starts_with("Skybox/") ? ", but can draw it as a scene's skybox" : ""),
                         shader.span);
    }
    if (project::isStockShader(shader) && !compiler.files().exists(file))
        throw InputError("unsupported"_rule,
                         fmt::format("Shadery's own shader library does not have URP's {}", file.filename().string()),
                         shader.span,
                         "give the folder that holds Unity's own packages with " + spellOption("packages"));
    if (file.empty())
        throw InputError(
            "missing-asset"_rule,
            fmt::format("the shader of material '{}' is missing: no asset has the GUID {}", material.name, shader.guid),
            shader.span, project::helpForUnknownGuid(compiler.files(), material.file));
    project::requireContents(compiler.files(), file);
    // By name, a stock shader is compiled as a part of the material's project, with that project's Unity version.
    if (project::isStockShader(shader) && extensionOf(file) == ".shader")
        if (ShaderPointer stock =
                compiler.find(shaderlab::peekShaderName(*readSourceFile(compiler.files(), file)), near))
            return stock;
    if (project::isStockShader(shader) && extensionOf(file) == ".shadergraph")
        return compiler.loadStock(file, near);
    return compiler.load(file);
}

} // namespace shadery::compiler
