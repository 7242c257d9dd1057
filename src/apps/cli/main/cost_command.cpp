#include "apps/cli/common/common_options.h"
#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/main/commands.h"
#include "apps/cli/main/cost_options.h"
#include "base/text.h"
#include "lang/spirv/cost.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cli {
namespace {

CostOptions parseCostOptions(CommandLine& line) {
    CostOptions options;
    addCommonOptions(line, options, {.inputs = Inputs::OneFileOrFolder});
    addPlatformOption(line, options);
    line.describe(
        "INPUT",
        "This is the shader, Shader Graph or material to count, or a folder whose materials you want to rank.");
    line.add("--vs FILE|KEYWORDS", options.versus,
             "Compare with another file, or with another variant of the same one. For example, `A,B,-C` enables the "
             "keywords A and B and disables C. You cannot use this option with a folder.");
    addPassOption(line, options.variant.pass);
    addKeywordOption(line, options.variant.keywords);
    std::string& pipeline = options.pipeline.pipeline;
    line.add("--quality NAME", options.pipeline.quality,
             "For a folder, count with the URP Asset of this quality level.");
    line.add("--pipeline FILE|stage", pipeline,
             "For a folder, count with this URP Asset, or write `stage` to use the stage's own settings.");
    line.parse();
    const bool isFolder = std::filesystem::is_directory(options.inputs.front());
    if (isFolder && !options.versus.empty())
        throw RunError("--vs compares one file with another, but the input is a folder");
    if (!isFolder && !(pipeline.empty() && options.pipeline.quality.empty()))
        throw RunError("--pipeline and --quality are for a folder; a file is counted with the pipeline's keywords off",
                       "turn those on with --keyword");
    if (!pipeline.empty() && pipeline != "stage")
        pipeline = std::filesystem::absolute(pipeline).lexically_normal().string();
    return options;
}

constexpr const char* kPipelineBuffers[] = {ir::kGlobalsBuffer, "Unity",        "urp_",        "MainLightShadows",
                                            "AdditionalLight",  "LightShadows", "LightCookies"};

/// The JSON field and the label of each number.
constexpr std::pair<const char*, const char*> kCostRows[] = {
    {"alu", "arithmetic"},
    {"transcendental", "transcendental"},
    {"texture_samples", "texture samples"},
    {"branches", "branches"},
    {"loops", "loops"},
    {"interpolators", "interpolators"},
    {"samplers", "samplers"},
    {"half_percent", "% in half"},
    {"buffer_reads", "buffer reads"},
    {"buffer_writes", "buffer writes"},
    {"texture_writes", "texture writes"},
    {"atomics", "atomics"},
    {"barriers", "barriers"},
    {"threads", "threads per group"},
    {"shared_bytes", "shared bytes"},
};

Json stageCostToJson(const spirv::StageCost& cost, Stage stage) {
    Json json = {{"alu", cost.arithmetic},
                 {"transcendental", cost.transcendental},
                 {"texture_samples", cost.textureSamples()},
                 {"samples_by_texture", cost.samples},
                 {"branches", cost.branches},
                 {"loops", cost.loops},
                 {"interpolators", cost.interpolators},
                 {"samplers", cost.samplers},
                 {"half_percent", std::lround(100.0 * cost.halfOperations / std::max(cost.floatOperations, 1))}};
    if (stage == Stage::Fragment)
        json.update({{"early_depth_lost", !cost.lateDepthCause.empty()}, {"early_depth_lost_to", cost.lateDepthCause}});
    if (stage == Stage::Compute)
        json.update({{"buffer_reads", cost.bufferReads},
                     {"buffer_writes", cost.bufferWrites},
                     {"texture_writes", cost.textureWrites},
                     {"atomics", cost.atomics},
                     {"barriers", cost.barriers},
                     {"group_size", cost.groupSize},
                     {"threads", cost.groupSize[0] * cost.groupSize[1] * cost.groupSize[2]},
                     {"shared_bytes", cost.sharedBytes}});
    return json;
}

/// A member's padding is the gap after it.
Json bufferLayoutToJson(const ir::Resource& buffer) {
    std::vector<ir::Member> members = buffer.members;
    std::ranges::stable_sort(members, {}, &ir::Member::offset);
    Json json = {{"name", buffer.name}, {"size", buffer.size}, {"padding", 0}, {"members", Json::array()}};
    for (std::size_t at = 0; at < members.size(); ++at) {
        const ir::Member& member = members[at];
        const std::uint32_t next = at + 1 < members.size() ? members[at + 1].offset : buffer.size;
        const std::uint32_t padding = next - std::min(next, member.offset + member.size);
        json["padding"] = json["padding"].get<std::uint32_t>() + padding;
        json["members"].push_back({{"name", member.name},
                                   {"offset", member.offset},
                                   {"size", member.size},
                                   {"padding", padding},
                                   {"used", member.used}});
    }
    return json;
}

Json costOf(const CostOptions& options, compiler::Compiler& compiler, const Path& file,
            const std::vector<std::string>& keywords, Diagnostics& warnings) {
    const auto [shader, enabled] = loadWithKeywords(compiler, file, keywords, warnings);
    Json report = {{"shader", shader->name}, {"keywords", enabled}, {"passes", Json::array()}};
    for (const compiler::Pass* pass : chosenPasses(*shader, options.variant.pass)) {
        const shaderlab::Keywords variant = shaderlab::selectVariant(pass->keywordSets, enabled, {});
        const compiler::ProgramPointer program = compiler.compile(*pass, variant, {.forCounting = true});
        Json json = {{"name", pass->name}, {"light_mode", pass->lightMode}, {"keywords", variant}};
        for (const spirv::StageCode& code : program->stages)
            json["stages"][stageName(code.stage)] = stageCostToJson(spirv::measureCost(*program, code), code.stage);
        json["constant_buffers"] = Json::array();
        for (const ir::Resource& resource : program->resources)
            if (resource.kind == ir::ResourceKind::UniformBuffer)
                json["constant_buffers"].push_back(bufferLayoutToJson(resource));
        report["passes"].push_back(json);
    }
    return report;
}

/// A file, or keywords between commas that are turned on as well, or off after a `-`.
Json costOfRival(const CostOptions& options, compiler::Compiler& compiler, Diagnostics& warnings) {
    if (Path(options.versus).has_extension()) {
        if (!std::filesystem::is_regular_file(options.versus))
            throw RunError("--vs: no such file: " + options.versus);
        return costOf(options, compiler, options.versus, options.variant.keywords, warnings);
    }
    std::vector<std::string> keywords = options.variant.keywords;
    for (const std::string& word : split(options.versus, ','))
        keywords.emplace_back(trim(word));
    return costOf(options, compiler, options.inputs.front(), keywords, warnings);
}

std::string textOf(const Json& json, const char* key) {
    return json[key].is_array() ? join(json[key].get<std::vector<std::string>>(), " ") : json[key].get<std::string>();
}

std::string samplesOf(const Json& stage) {
    std::vector<std::string> parts;
    for (const auto& [texture, count] : stage["samples_by_texture"].items())
        parts.push_back(fmt::format("{} {}", texture, count.get<int>()));
    return parts.empty() ? "none" : join(parts, ", ");
}

std::string earlyDepthOf(const Json& stage) {
    return stage["early_depth_lost"].get<bool>() ? "lost to " + textOf(stage, "early_depth_lost_to") : "kept";
}

std::string comparedNumber(int own, int other) {
    if (own == other || own == 0)
        return own == other ? fmt::format("{}", own) : fmt::format("{} > {}", own, other);
    return fmt::format("{} > {} ({:+.0f}%)", own, other, 100.0 * (other - own) / own);
}

bool isKernel(const Json& pass) {
    return pass["stages"].contains(stageName(Stage::Compute));
}

/// `rival` is null, or the pass to compare with.
void printStages(const Json& pass, const Json& rival) {
    Json stages = pass["stages"];
    const Json others = rival.is_null() ? stages : rival["stages"];
    const int width = rival.is_null() ? 10 : 22;
    printSafely("  {:16}", "");
    for (const auto& [name, stage] : stages.items())
        printSafely("{:>{}}", name, width);
    for (const auto& [key, label] : kCostRows) {
        if (!stages.front().contains(key) || (isKernel(pass) && key == std::string_view("interpolators")))
            continue;
        printSafely("\n  {:16}", label);
        for (const auto& [name, stage] : stages.items())
            printSafely("{:>{}}", comparedNumber(stage[key], others.contains(name) ? others[name][key].get<int>() : 0),
                        width);
    }
    printSafely("\n");
    for (const auto& [name, stage] : stages.items()) {
        const Json& other = others.contains(name) ? others[name] : stage;
        const auto compared = [&](auto describe) {
            return describe(stage) == describe(other) ? describe(stage) : describe(stage) + " > " + describe(other);
        };
        if (compared(samplesOf) != "none")
            printSafely("  {} samples: {}\n", name, compared(samplesOf));
        if (stage.contains("early_depth_lost"))
            printSafely("  early depth test: {}\n", compared(earlyDepthOf));
    }
    for (const auto& [name, stage] : others.items())
        if (!stages.contains(name))
            printSafely("  only the second one has a {} stage, with {} arithmetic operations\n", name,
                        stage["alu"].get<int>());
}

/// The pipeline's own buffers are listed in full only with --verbose.
void printBuffers(const Json& pass, bool verbose, std::vector<Json>& printed) {
    for (const Json& buffer : pass["constant_buffers"]) {
        const std::string name = textOf(buffer, "name");
        printSafely("  {}: {} bytes, {} of padding\n", name, buffer["size"].get<int>(), buffer["padding"].get<int>());
        const auto startsName = [&](const char* start) { return name.starts_with(start); };
        const bool isPipelines = name != "UnityPerMaterial" && std::ranges::any_of(kPipelineBuffers, startsName);
        Json layout = buffer;
        for (Json& member : layout["members"])
            member.erase("used");
        if (!verbose && (isPipelines || std::ranges::contains(printed, layout)))
            continue;
        printed.push_back(layout);
        for (const Json& member : buffer["members"])
            printSafely("    {:5} {:4}  {}{}{}\n", member["offset"].get<int>(), member["size"].get<int>(),
                        textOf(member, "name"), member["used"].get<bool>() ? "" : " (unread)",
                        member["padding"] == 0 ? ""
                                               : fmt::format(", then {} of padding", member["padding"].get<int>()));
    }
}

Json matchingPass(const Json& rival, const Json& pass) {
    for (const char* key : {"name", "light_mode"})
        for (const Json& other : rival["passes"])
            if (other[key] == pass[key] && !textOf(pass, key).empty())
                return other;
    return rival["passes"].size() == 1 ? rival["passes"][0] : Json();
}

void printCost(const Json& report, bool verbose) {
    const auto title = [](const Json& side) {
        return textOf(side, "shader") + (side["keywords"].empty() ? "" : " with " + textOf(side, "keywords"));
    };
    printSafely("{}{}\n", title(report), report.contains("vs") ? " > " + title(report["vs"]) : "");
    std::vector<Json> printed;
    for (const Json& pass : report["passes"]) {
        const Json rival = report.contains("vs") ? matchingPass(report["vs"], pass) : Json();
        const std::string name = textOf(pass, "name").empty() ? "without a name" : textOf(pass, "name");
        printSafely("\n{}{}\n",
                    isKernel(pass) ? "kernel " + name : fmt::format("pass {} ({})", name, textOf(pass, "light_mode")),
                    report.contains("vs") && rival.is_null() ? ", which the other one does not have" : "");
        printStages(pass, rival);
        if (!report.contains("vs"))
            printBuffers(pass, verbose, printed);
    }
    printSafely("\n{}\n", kCostCaveat);
}

} // namespace

int runCost(CommandLine& line) {
    const CostOptions options = parseCostOptions(line);
    compiler::Compiler compiler(nativeHost(), options.compiler);
    noteLibraries(options, compiler, options.inputs);
    if (compiler.files().isFolder(options.inputs.front()))
        return rankMaterialsInFolder(compiler, options);
    Diagnostics warnings;
    Json report = costOf(options, compiler, options.inputs.front(), options.variant.keywords, warnings);
    if (!options.versus.empty())
        report["vs"] = costOfRival(options, compiler, warnings);
    warnings.append_range(compiler.takeWarnings());
    printDiagnostics(stderr, warnings);
    report.update({{"note", kCostCaveat}, {"diagnostics", diagnosticsToJson(warnings)}});
    if (options.format == Format::Json)
        printJson(report);
    else
        printCost(report, options.verbose);
    return exitStatusFor(warnings, options.strict);
}

} // namespace shadery::cli
