// Each of our parsers as a function of bytes, for the fuzzers and for the tests that mutate files. Bad input throws
// InputError; anything else that goes wrong is a fault of ours.
#pragma once

#include "base/text.h"
#include "compiler/analysis.h"
#include "compiler/compiler.h"
#include "lang/graph/generate.h"
#include "lang/ir/validate.h"
#include "lang/shaderlab/shader_file.h"
#include "lang/spirv/generate.h"
#include "lang/spirv/tools.h"
#include "lint/shader_finds.h"
#include "loaders/scene_file.h"
#include "loaders/text/pro_mesh.h"
#include "loaders/text/unicode.h"
#include "lsp_session.h"
#include "platform/files.h"
#include "platform/linux/elf_file.h"
#include "project/materials.h"
#include "support/temporary_folder.h"

#include <fstream>
#include <stdexcept>

namespace shadery::fuzz {

/// Needs the checkout as its working folder.
class Readers {
public:
    Readers() {
        std::filesystem::copy("tests/unity/project", folder_.path(), std::filesystem::copy_options::recursive);
    }

    void shaderlab(const std::string& text) {
        const Path file = folder_.path() / "Input.shader";
        shaderlab::parseShaderFile(std::make_shared<SourceFile>(file, text));
        // Loading reads the includes for their pragmas, which takes a hundred times as long.
        if (!text.contains("#include") && !text.contains("CGPROGRAM"))
            compiler_.loadText(text, file);
        compiler_.takeWarnings();
    }

    void hlsl(const std::string& text) {
        const compiler::ShaderPointer shader = compiler_.loadText(
            text.contains("#pragma kernel")
                ? text
                : "Shader \"Input\" { SubShader { Pass { HLSLPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n" +
                      text + "\nENDHLSL } } }",
            folder_.path() / (text.contains("#pragma kernel") ? "Input.compute" : "Input.shader"));
        compiler_.takeWarnings();
        for (const compiler::Pass& pass : shader->passes)
            if (pass.source)
                analyseAndValidate(pass);
    }

    void graph(const std::string& text) {
        const bool isSubGraph = text.contains("SubGraphOutputNode");
        Path file = write(isSubGraph ? "Input.shadersubgraph" : "Input.shadergraph", text);
        // Every sub graph is the file itself.
        const graph::GeneratedShader shader =
            graph::generateShader(diskFiles(), file, {.findAsset = [&](const std::string&) { return file; }});
        shaderlab::parseShaderFile(std::make_shared<SourceFile>(file, shader.listing.text()));
    }

    void unity(const std::string& text) {
        const project::UnityFile file(diskFiles(), write("Input.unity", text));
        for (const project::Document& document : file.documents())
            file.parse(document);
        if (file.findClass("Material") != nullptr)
            project::readMaterial(compiler_.projectOf(file.path()), file);
        else if (text.contains("components:"))
            loaders::loadUnityScene(folder_.path() / "Assets/Main.unity", compiler_,
                                    {.volume = write("Input.asset", text).string()});
        else
            loaders::loadUnityScene(file.path(), compiler_);
    }

    /// As the data of the example's terrain, which leads on to textures, trees and details.
    void binary(const std::string& bytes) {
        const project::UnityFile file(diskFiles(), write("Examples/Terrain/Slope.asset", bytes));
        for (const project::Document& document : file.documents()) {
            file.peekLink(document, "m_GameObject");
            visitValues(file.parse(document));
        }
        loaders::loadUnityScene(file.path().parent_path() / "Terrain.unity", compiler_);
    }

    void scene(const std::string& text) {
        // A generated texture takes as long as a thousand other inputs.
        if (!text.contains("builtin:"))
            loaders::evaluate(loaders::loadSceneFile(write("Input.scene.yaml", text), compiler_), 1.5, {64, 48});
    }

    void text(const std::string& bytes) {
        const std::optional<std::u32string> text = loaders::decodeUtf8(bytes);
        if (!text)
            throw InputError("bad-value"_rule, "the text is not valid UTF-8");
        loaders::parseRichText(*text, {}, loaders::Markup::Legacy);
        loaders::ProText laid{.faces = {{.lineHeight = 1, .ascent = 1, .tabWidth = 2}},
                              .sheets = {{}},
                              .ellipsis = loaders::ProCharacter{.styled = {'.'}},
                              .underscore = loaders::ProCharacter(),
                              .autoSize = glm::vec2(8, 40),
                              .overflow = static_cast<loaders::TextOverflow>(bytes.size() % 3)};
        for (const loaders::StyledCharacter& each :
             loaders::parseRichText(*text, {}, loaders::Markup::TextMeshPro).characters)
            laid.characters.push_back({.styled = each, .glyph = {.size = {1, 1}, .advance = 1}});
        if (laid.characters.size() > text->size())
            throw std::logic_error("tags have made the text longer");
        loaders::buildProText(laid, {.size = {100, 50}}, 1);
    }

    static void elf(const std::string& bytes) {
        const platform::ElfFile file(bytes);
        file.needed();
        file.searchPath();
        if (!file.covers(file))
            throw std::logic_error("a library does not cover itself");
    }

    static void lsp(const std::string& lines) { runLspSession(lines); }

    static void script(const std::string& text) {
        lint::shaderFindsIn(*std::make_shared<SourceFile>("Input.cs", text));
    }

private:
    static void visitValues(const project::Yaml& value) {
        if (!value.packed.empty())
            value.bytes();
        value.forEach(visitValues);
    }

    Path write(const char* name, const std::string& text) const {
        Path file = folder_.path() / "Assets" / name;
        std::ofstream(file, std::ios::binary) << text;
        return file;
    }

    void analyseAndValidate(const compiler::Pass& pass) {
        const compiler::Analysis analysis =
            compiler::analyse(compiler_.surroundingsOf(pass), pass, shaderlab::selectVariant(pass.keywordSets, {}, {}),
                              compiler::Detail::WithOutline);
        if (!analysis.program)
            throw InputError(analysis.diagnostics);
        for (const compiler::AnalysedStage& stage : analysis.stages)
            if (const std::string problem = ir::validate(*stage.function); !problem.empty())
                throw std::logic_error("invalid IR: " + problem);
        for (const auto& stage : spirv::generateProgram(*analysis.program, {}).stages)
            if (const std::string problem = spirv::validate(stage.words); !problem.empty())
                throw std::logic_error("invalid SPIR-V: " + problem);
    }

    test::TemporaryFolder folder_;
    compiler::Compiler compiler_{nativeHost()};
};

} // namespace shadery::fuzz
