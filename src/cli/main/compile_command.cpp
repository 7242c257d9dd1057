#include "base/source_file.h"
#include "base/text.h"
#include "cli/common/report.h"
#include "cli/main/commands.h"
#include "compiler/build_variant.h"
#include "compiler/sources.h"
#include "spirv/tools.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cli {
namespace {

struct OutputFile {
    std::string name;
    std::string bytes;
};

Json memberToJson(const spirv::Member& member) {
    constexpr const char* kKinds[] = {"float", "int", "uint", "bool"};
    Json json = {{"name", member.name}, {"offset", member.offset}, {"size", member.size}, {"used", member.used}};
    if (member.fields.empty())
        json.update(
            {{"type", kKinds[static_cast<int>(member.kind)]}, {"rows", member.rows}, {"columns", member.columns}});
    if (member.matrixStride != 0)
        json.update({{"row_major", member.rowMajor}, {"matrix_stride", member.matrixStride}});
    if (member.arrayLength != 0)
        json.update({{"array_length", member.arrayLength}, {"array_stride", member.arrayStride}});
    for (const spirv::Member& field : member.fields)
        json["fields"].push_back(memberToJson(field));
    return json;
}

Json reflectionToJson(const spirv::Program& program) {
    constexpr const char* kKinds[] = {"uniform_buffer", "storage_buffer",       "texture",
                                      "sampler",        "texture_with_sampler", "storage_texture"};
    Json json = {{"resources", Json::array()}, {"vertex_inputs", Json::array()}};
    for (const spirv::Resource& resource : program.resources) {
        Json entry = {
            {"name", resource.name}, {"kind", kKinds[static_cast<int>(resource.kind)]}, {"binding", resource.binding}};
        if (!resource.members.empty())
            entry["size"] = resource.size;
        for (const spirv::Member& member : resource.members)
            entry["members"].push_back(memberToJson(member));
        json["resources"].push_back(entry);
    }
    for (const spirv::VertexInput& input : program.vertexInputs)
        json["vertex_inputs"].push_back(
            {{"semantic", input.semantic}, {"index", input.index}, {"location", input.location}});
    return json;
}

/// Adds the pass's files, named after `stem`, and describes it.
Json compilePass(const CommandLine& line, compiler::Compiler& compiler, const compiler::Pass& pass,
                 const std::string& stem, std::vector<OutputFile>& files) {
    const shaderlab::Keywords variant =
        shaderlab::selectVariant(pass.keywordSets, {line.keywords.begin(), line.keywords.end()}, {});
    Json json = {{"name", pass.name}, {"keywords", variant}};
    const auto add = [&](Stage stage, const char* extension, std::string bytes) {
        files.push_back({fmt::format("{}.{}.{}", stem, stageName(stage), extension), std::move(bytes)});
        json["stages"][stageName(stage)] = files.back().name;
    };
    if (line.emit == "preprocessed") {
        for (auto& [stage, text] : compiler::preprocessVariant(pass, variant))
            add(stage, "hlsl", std::move(text));
        return json;
    }
    const compiler::ProgramPointer program = compiler.compile(pass, variant);
    for (const auto& [stage, words] : program->stages) {
        if (line.emit == "asm")
            add(stage, "spvasm", spirv::disassemble(words));
        else
            add(stage, "spv", {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(words[0])});
    }
    json.update(reflectionToJson(*program));
    return json;
}

Json compilePasses(const CommandLine& line, compiler::Compiler& compiler, const compiler::Shader& shader,
                   std::vector<OutputFile>& files) {
    Json passes = Json::array();
    for (const compiler::Pass* pass : chosenPasses(shader, line.pass)) {
        const std::string stem = fmt::format("{}.{}", shader.path.stem().string(), pass - shader.passes.data());
        passes.push_back(compilePass(line, compiler, *pass, stem, files));
    }
    return passes;
}

std::string shaderLabOf(const compiler::Shader& shader) {
    return (graph::isGraphFile(shader.path) ? shader.passes.front().source->file : readSourceFile(shader.path))->text;
}

} // namespace

int runCompile(const CommandLine& line) {
    compiler::Compiler compiler(line.compiler);
    noteLibraries(line, compiler, line.inputs);
    const compiler::ShaderPointer shader = compiler.load(line.inputs.front());
    std::vector<OutputFile> files;
    Json report = {{"shader", shader->name}};
    if (line.emit == "shaderlab")
        files.push_back({shader->path.stem().string() + ".generated.shader", shaderLabOf(*shader)});
    else
        report["passes"] = compilePasses(line, compiler, *shader, files);
    Diagnostics warnings = compiler.takeWarnings();
    for (const std::string& keyword : line.keywords)
        if (!shader->declaresKeyword(keyword))
            warnings.push_back(
                {Severity::Warning, "unknown-keyword", fmt::format("no pass declares the keyword {}", keyword)});
    printDiagnostics(stderr, warnings);

    const bool printsText = line.output.empty() && line.emit != "spirv" && !line.json;
    for (const auto& [name, bytes] : files) {
        if (printsText) {
            const char* comment = line.emit == "asm" ? ";" : "//";
            fmt::print("{}{}", files.size() > 1 ? fmt::format("{} {}\n", comment, name) : "", bytes);
            continue;
        }
        writeFile(line.output / name, bytes);
        report["files"].push_back(displayPath(line.output / name));
        if (!line.json)
            fmt::print("{}\n", displayPath(line.output / name));
    }
    report["diagnostics"] = diagnosticsToJson(warnings);
    if (line.json)
        printJson(report);
    return exitStatusFor(warnings, line.strict);
}

} // namespace shadery::cli
