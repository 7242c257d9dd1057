#include "apps/cli/common/common_options.h"
#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/main/commands.h"
#include "apps/cli/main/variants_report.h"
#include "base/text.h"
#include "compiler/variant_count.h"
#include "platform/files.h"
#include "project/materials.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace shadery::cli {
namespace {

constexpr const char* kKeywordKindNames[] = {"multi_compile", "shader_feature", "dynamic_branch"};

Json passToJson(const compiler::Pass& pass, const std::vector<shaderlab::Keywords>& materials) {
    Json sets = Json::array();
    for (const shaderlab::KeywordSet& set : pass.keywordSets) {
        std::vector<std::string> entries = set.entries;
        std::ranges::replace(entries, std::string(), std::string("_"));
        sets.push_back(
            {{"kind", kKeywordKindNames[static_cast<int>(set.kind)]}, {"local", set.local}, {"keywords", entries}});
    }
    const compiler::VariantCount count = compiler::countVariants(pass.keywordSets, materials);
    return {{"name", pass.name},
            {"light_mode", pass.lightMode},
            {"count", countToJson(count.declared)},
            {"kept", countToJson(count.kept)},
            {"kept_features", count.keptFeatures},
            {"sets", sets}};
}

void addBuilt(Json& pass, const stripping::Build& build, const stripping::ShaderOutline& shader, std::size_t index) {
    const stripping::PassOutline& outline = shader.passes[index];
    const std::vector<double> counts = build.countStages(shader, outline);
    pass["built"] = countToJson(std::accumulate(counts.begin(), counts.end(), 0.0));
    for (std::size_t stage = 0; stage < counts.size() && counts.size() > 1; ++stage)
        pass["built_by_stage"][stageName(outline.stages[stage])] = countToJson(counts[stage]);
}

std::string builtText(const Json& pass) {
    std::vector<std::string> stages;
    if (pass.contains("built_by_stage") && pass["built"] != 0)
        for (const auto& [stage, count] : pass["built_by_stage"].items())
            stages.push_back(count.dump() + " " + stage);
    return pass["built"].dump() + " built" + (stages.empty() ? "" : " (" + join(stages, ", ") + ")");
}

void printPass(const Json& pass, std::size_t index, std::size_t materialCount, bool showsBuilt) {
    const auto words = [](const Json& list) { return join(list.get<std::vector<std::string>>(), " "); };
    printSafely("pass {} \"{}\": {} variant{}, {} after stripping{}\n", index, pass["name"].get<std::string>(),
                pass["count"].dump(), pass["count"] == 1 ? "" : "s", pass["kept"].dump(),
                showsBuilt ? ", " + builtText(pass) : "");
    for (const Json& set : pass["sets"])
        printSafely("  {:<21}{}\n", set["kind"].get<std::string>() + (set["local"] ? "_local" : ""),
                    words(set["keywords"]));
    for (const Json& features : pass["kept_features"])
        if (materialCount > 0 && !features.empty())
            printSafely("  {:<21}{}\n", "kept for materials", words(features));
}

void printShader(const Json& report, const stripping::Census& census) {
    const stripping::BuildSettings& settings = census.build().settings();
    // Outside a project there is little to add to `kept`.
    const bool showsBuilt = settings.isKnown || settings.platform != compiler::Options().platform;
    printSafely("{}, used by {}\n", report["shader"].get<std::string>(), counted(report["materials"], "material"));
    for (std::size_t index = 0; index < report["passes"].size(); ++index)
        printPass(report["passes"][index], index, report["materials"], showsBuilt);
    if (!showsBuilt)
        return;
    for (const Json& pass : report["other_passes"])
        if (pass["built"] != 0)
            printSafely("also \"{}\": {}\n", pass["name"].get<std::string>(), builtText(pass));
    printSafely("{} variant{} built for {}{}\n", report["built"].dump(), report["built"] == 1 ? " is" : "s are",
                describeBuild(census),
                report["in_build"] ? "" : "; the build does not include this shader, so it is counted as if it did");
    printAdvice(report["advice"]);
}

int countShader(compiler::Compiler& compiler, const CommonOptions& options) {
    Diagnostics warnings;
    const compiler::ShaderPointer shader = loadWithKeywords(compiler, options.inputs.front(), {}, warnings).shader;
    const project::Project& project = compiler.projectOf(options.inputs.front());
    const std::vector<shaderlab::Keywords> materials = project::keywordsOfMaterials(project, shader->path);
    stripping::Census census(project, options.compiler.platform);
    const auto [outline, isInBuild, notes] = census.lookUp(*shader);

    Json passes = Json::array(), others = Json::array();
    for (std::size_t index = 0; index < outline.passes.size(); ++index) {
        const stripping::PassOutline& pass = outline.passes[index];
        Json& entry = index < shader->passes.size()
                          ? passes.emplace_back(passToJson(shader->passes[index], materials))
                          : others.emplace_back(Json{{"name", pass.name}, {"light_mode", pass.lightMode}});
        addBuilt(entry, census.build(), outline, index);
    }
    const stripping::Adviser adviser(census.build(), stripping::namesInScripts(project));
    std::vector<stripping::Saving> savings = adviser.adviseSettings(outline);
    savings.append_range(adviser.adviseShader(outline, shader->name));

    warnings.append_range(compiler.takeWarnings());
    warnings.append_range(census.warnings());
    warnings.append_range(notes);
    printDiagnostics(stderr, warnings);
    const Json report = {{"shader", shader->name},
                         {"materials", materials.size()},
                         {"platform", urp::factsOf(options.compiler.platform).name},
                         {"in_build", isInBuild},
                         {"built", countToJson(census.build().count(outline))},
                         {"passes", passes},
                         {"other_passes", others},
                         {"advice", adviceToJson(savings)},
                         {"diagnostics", diagnosticsToJson(warnings)}};
    if (options.format == Format::Json)
        printJson(report);
    else
        printShader(report, census);
    return exitStatusFor(warnings, options.strict);
}

} // namespace

int runVariants(CommandLine& line) {
    CommonOptions options;
    addCommonOptions(line, options, {.inputs = Inputs::OneFileOrFolder});
    line.describe("INPUT",
                  "This is the shader, Shader Graph or material to count, or a folder whose shaders you want to rank.");
    addPlatformOption(line, options);
    line.parse();
    compiler::Compiler compiler(nativeHost(), options.compiler);
    noteLibraries(options, compiler, options.inputs);
    return compiler.files().isFolder(options.inputs.front()) ? rankFolder(compiler, options)
                                                             : countShader(compiler, options);
}

} // namespace shadery::cli
