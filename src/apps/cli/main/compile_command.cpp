#include "apps/cli/common/common_options.h"
#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/main/commands.h"
#include "base/text.h"
#include "compiler/analysis.h"
#include "compiler/sources.h"
#include "lang/ir/print.h"
#include "lang/spirv/tools.h"
#include "platform/files.h"
#include "platform/output.h"
#include "source/source_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cli {
namespace {

enum class Emit { Spirv, Asm, Ir, Preprocessed, ShaderLab };

struct CompileOptions : CommonOptions {
    Emit emit = Emit::Spirv;
    Path output;
    std::string pass;
    std::vector<std::string> keywords;
};

CompileOptions parseCompileOptions(CommandLine& line) {
    CompileOptions options;
    addCommonOptions(line, options);
    line.describe("INPUT", "This is the shader, Shader Graph, compute shader or material to compile.");
    line.describe("--format", "Choose how the results are printed. `json` adds the bindings, the offsets of the "
                              "uniforms and the vertex inputs.");
    addPlatformOption(line, options);
    line.addChoice("--emit", options.emit,
                   {{"spirv", Emit::Spirv},
                    {"asm", Emit::Asm},
                    {"ir", Emit::Ir},
                    {"preprocessed", Emit::Preprocessed},
                    {"shaderlab", Emit::ShaderLab}},
                   "Choose what to write. `spirv` is a .spv file for each shader stage, in SPIR-V 1.6 for Vulkan 1.3, "
                   "with the entry point `main` and descriptor set 0. `asm` is the same, disassembled. `ir` is a .ir "
                   "file for each shader stage, with the program as Shadery understood it. `preprocessed` is each "
                   "shader stage's HLSL after the preprocessor. `shaderlab` is the ShaderLab text.")
        .showDefault();
    line.add("-o,--output DIR", options.output,
             "Write the files into this folder. Without this option, text goes to standard output, and .spv files go "
             "into the current folder.");
    addPassOption(line, options.pass);
    addKeywordOption(line, options.keywords);
    line.parse();
    return options;
}

struct OutputFile {
    std::string name;
    std::string bytes;
};

Json memberToJson(const ir::Member& member) {
    constexpr const char* kKinds[] = {"float", "int", "uint", "bool"};
    Json json = {{"name", member.name}, {"offset", member.offset}, {"size", member.size}, {"used", member.used}};
    if (member.fields.empty())
        json.update(
            {{"type", kKinds[static_cast<int>(member.kind)]}, {"rows", member.rows}, {"columns", member.columns}});
    if (member.matrixStride != 0)
        json.update({{"row_major", member.rowMajor}, {"matrix_stride", member.matrixStride}});
    if (member.arrayLength != 0)
        json.update({{"array_length", member.arrayLength}, {"array_stride", member.arrayStride}});
    for (const ir::Member& field : member.fields)
        json["fields"].push_back(memberToJson(field));
    return json;
}

Json reflectionToJson(const spirv::Program& program) {
    constexpr const char* kKinds[] = {"uniform_buffer", "storage_buffer",       "texture",
                                      "sampler",        "texture_with_sampler", "storage_texture"};
    Json json = {{"resources", Json::array()}, {"vertex_inputs", Json::array()}};
    for (const ir::Resource& resource : program.resources) {
        Json entry = {
            {"name", resource.name}, {"kind", kKinds[static_cast<int>(resource.kind)]}, {"binding", resource.binding}};
        if (!resource.members.empty())
            entry["size"] = resource.size;
        for (const ir::Member& member : resource.members)
            entry["members"].push_back(memberToJson(member));
        json["resources"].push_back(entry);
    }
    for (const ir::VertexInput& input : program.vertexInputs)
        json["vertex_inputs"].push_back(
            {{"semantic", input.semantic}, {"index", input.index}, {"location", input.location}});
    return json;
}

/// Adds the pass's files, named after `stem`, and describes it.
Json compilePass(const CompileOptions& options, compiler::Compiler& compiler, const compiler::Pass& pass,
                 const shaderlab::Keywords& keywords, const std::string& stem, std::vector<OutputFile>& files) {
    const shaderlab::Keywords variant = shaderlab::selectVariant(pass.keywordSets, keywords, {});
    Json json = {{"name", pass.name}, {"keywords", variant}};
    const auto add = [&](Stage stage, const char* extension, std::string bytes) {
        files.push_back({fmt::format("{}.{}.{}", stem, stageName(stage), extension), std::move(bytes)});
        json["stages"][stageName(stage)] = files.back().name;
    };
    if (options.emit == Emit::Preprocessed) {
        for (auto& [stage, text] : compiler::preprocessVariant(compiler.surroundingsOf(pass), pass, variant))
            add(stage, "hlsl", std::move(text));
        return json;
    }
    const compiler::ProgramPointer program = compiler.compile(pass, variant);
    if (options.emit == Emit::Ir) {
        const compiler::Analysis analysis = compiler::analyse(compiler.surroundingsOf(pass), pass, variant);
        for (const compiler::AnalysedStage& stage : analysis.stages)
            if (stage.function != nullptr)
                add(stage.stage, "ir", ir::print(stage.stage, *stage.function));
        json.update(reflectionToJson(*program));
        return json;
    }
    for (const auto& [stage, words] : program->stages) {
        const std::vector<std::uint32_t> marked = spirv::withRemark(words, platform::kOutputMark);
        if (options.emit == Emit::Asm)
            add(stage, "spvasm", spirv::disassemble(words));
        else
            add(stage, "spv", {reinterpret_cast<const char*>(marked.data()), std::span(marked).size_bytes()});
    }
    json.update(reflectionToJson(*program));
    return json;
}

Json compilePasses(const CompileOptions& options, compiler::Compiler& compiler, const compiler::Shader& shader,
                   const shaderlab::Keywords& keywords, std::vector<OutputFile>& files) {
    Json passes = Json::array();
    for (const compiler::Pass* pass : chosenPasses(shader, options.pass)) {
        const std::string stem = fmt::format("{}.{}", shader.path.stem().string(), pass - shader.passes.data());
        passes.push_back(compilePass(options, compiler, *pass, keywords, stem, files));
    }
    return passes;
}

std::string shaderLabOf(const compiler::Shader& shader) {
    return (graph::isGraphFile(shader.path) ? shader.passes.front().source->file
                                            : readSourceFile(diskFiles(), shader.path))
        ->text;
}

} // namespace

int runCompile(CommandLine& line) {
    const CompileOptions options = parseCompileOptions(line);
    compiler::Compiler compiler(nativeHost(), options.compiler);
    noteLibraries(options, compiler, options.inputs);
    Diagnostics warnings;
    auto [shader, keywords] = loadWithKeywords(compiler, options.inputs.front(), options.keywords, warnings);
    // A shader's variant has only the keywords that are named, and not those of a new material.
    if (extensionOf(options.inputs.front()) != ".mat")
        keywords = {options.keywords.begin(), options.keywords.end()};
    std::vector<OutputFile> files;
    Json report = {{"shader", shader->name}};
    if (options.emit == Emit::ShaderLab)
        files.push_back({shader->path.stem().string() + ".generated.shader", shaderLabOf(*shader)});
    else
        report["passes"] = compilePasses(options, compiler, *shader, keywords, files);
    warnings.append_range(compiler.takeWarnings());
    printDiagnostics(stderr, warnings);

    const bool printsText = options.output.empty() && options.emit != Emit::Spirv && options.format != Format::Json;
    const std::string comment = options.emit == Emit::Asm ? "; " : "// ";
    const auto outputOf = [&](const OutputFile& file) {
        return platform::Output{options.output / file.name, platform::Replaces::OwnFiles};
    };
    // All or none.
    if (!printsText)
        std::ranges::for_each(files, platform::requireWritable, outputOf);
    for (const OutputFile& file : files) {
        const auto& [name, bytes] = file;
        if (printsText) {
            if (files.size() > 1)
                printSafely("{}{}\n", comment, name);
            for (const std::string& text :
                 split(bytes.ends_with('\n') ? bytes.substr(0, bytes.size() - 1) : bytes, '\n'))
                printSafely("{}\n", text.ends_with('\r') ? text.substr(0, text.size() - 1) : text);
            continue;
        }
        platform::writeOutput(outputOf(file),
                              options.emit == Emit::Spirv ? bytes : platform::withOutputMark(bytes, comment));
        report["files"].push_back(displayPath(options.output / name));
        if (options.format != Format::Json)
            printSafely("{}\n", displayPath(options.output / name));
    }
    report["diagnostics"] = diagnosticsToJson(warnings);
    if (options.format == Format::Json)
        printJson(report);
    return exitStatusFor(warnings, options.strict);
}

} // namespace shadery::cli
