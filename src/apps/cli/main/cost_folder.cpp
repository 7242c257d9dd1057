// Ranks a folder's materials by the cost of the variant that each is drawn with.
#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/main/commands.h"
#include "apps/cli/main/cost_options.h"
#include "base/text.h"
#include "cost/ranking.h"
#include "lint/linter.h"
#include "project/folders.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace shadery::cli {
namespace {

std::vector<std::string> variantKeywordsOf(const cost::UsedVariant& used) {
    shaderlab::Keywords all;
    for (const cost::PassVariant& variant : used.passes)
        all.insert_range(variant.keywords);
    all.erase(shaderlab::kGammaKeyword);
    return {all.begin(), all.end()};
}

/// Those that the material itself turns on.
std::vector<std::string> ownKeywordsOf(const cost::UsedVariant& used) {
    std::vector<std::string> keywords = variantKeywordsOf(used);
    std::erase_if(keywords, [&](const std::string& keyword) { return !used.materialKeywords.contains(keyword); });
    return keywords;
}

Json countsToJson(const cost::Counts& counts) {
    return {{"alu", counts.alu},
            {"transcendental", counts.transcendental},
            {"texture_samples", counts.textureSamples},
            {"branches", counts.branches},
            {"loops", counts.loops}};
}

Json rankedToJson(const cost::RankedMaterial& material) {
    const cost::UsedVariant& used = material.variant;
    Json json = {{"path", displayPath(material.file)},  {"shader", used.shader->name},
                 {"bundled", used.isBundled},           {"passes", Json::array()},
                 {"keywords", variantKeywordsOf(used)}, {"material_keywords", ownKeywordsOf(used)}};
    for (const cost::PassVariant& variant : used.passes)
        json["passes"].push_back({{"name", variant.pass->name}, {"light_mode", variant.pass->lightMode}});
    json.update(countsToJson(material.cost.fragment));
    json.update({{"early_depth_lost", material.cost.losesEarlyDepth}, {"vertex", countsToJson(material.cost.vertex)}});
    return json;
}

const Diagnostic& chiefCauseOf(const cost::UncountedMaterial& material) {
    const auto error = std::ranges::find(material.causes, Severity::Error, &Diagnostic::severity);
    return error != material.causes.end() ? *error : material.causes.front();
}

/// Each URP asset once. Loose folders have none, and share the stage's settings.
std::map<Path, const cost::PipelineKeywords*> distinctPipelinesOf(const cost::Ranking& ranking) {
    std::map<Path, const cost::PipelineKeywords*> pipelines;
    for (const cost::PipelineKeywords& pipeline : ranking.pipelines)
        pipelines.try_emplace(pipeline.asset, &pipeline);
    return pipelines;
}

Json materialRankingToJson(const cost::Ranking& ranking) {
    Json json = {{"pipelines", Json::array()}, {"materials", Json::array()}, {"not_counted", Json::array()}};
    for (const auto& [asset, pipeline] : distinctPipelinesOf(ranking))
        json["pipelines"].push_back(
            {{"asset", asset.empty() ? Json() : Json(displayPath(asset))}, {"keywords", pipeline->opaque}});
    for (const cost::RankedMaterial& material : ranking.materials)
        json["materials"].push_back(rankedToJson(material));
    for (const cost::UncountedMaterial& material : ranking.uncounted)
        json["not_counted"].push_back(
            {{"path", displayPath(material.file)}, {"reason", chiefCauseOf(material).message}});
    json["variants"] = ranking.variants;
    return json;
}

void printRankedMaterials(const cost::Ranking& ranking) {
    if (!ranking.materials.empty())
        printSafely("arithmetic transcend. samples vertex  material\n");
    for (const auto& [file, used, cost] : ranking.materials) {
        const std::vector<std::string> own = ownKeywordsOf(used);
        printSafely("{:>10} {:>10} {:>7} {:>6}  {} ({}{}{})\n", cost.fragment.alu, cost.fragment.transcendental,
                    cost.fragment.textureSamples, cost.vertex.alu, displayPath(file), used.shader->name,
                    used.isBundled ? "*" : "", own.empty() ? "" : " with " + join(own, " "));
    }
    if (!ranking.uncounted.empty())
        printSafely("not counted:\n");
    for (const cost::UncountedMaterial& material : ranking.uncounted)
        printSafely("  {}: {}\n", displayPath(material.file), chiefCauseOf(material).message);
}

void printRankingSummary(const cost::Ranking& ranking, std::size_t excluded, const char* platform) {
    printSafely("\n{} in {} for {}{}\n", counted(ranking.materials.size(), "material"),
                counted(ranking.variants, "variant"), platform,
                excluded == 0 ? "" : fmt::format("; shadery.yaml excludes {} more", excluded));
    for (const auto& [asset, pipeline] : distinctPipelinesOf(ranking))
        printSafely("{} turns on {}\n", asset.empty() ? "Without a URP asset, the stage" : displayPath(asset),
                    pipeline->opaque.empty()
                        ? "no keyword"
                        : join(std::vector(pipeline->opaque.begin(), pipeline->opaque.end()), " "));
    if (std::ranges::any_of(ranking.materials, [](const auto& material) { return material.variant.isBundled; }))
        printSafely("* This is Shadery's stand-in for Unity's shader, so its counts differ. To count Unity's own, use "
                    "--packages.\n");
    printSafely("The first three columns count the fragment stage. {}\n", kCostCaveat);
}

/// A shader that is absent, or is not for URP's camera, is no fault in the code that is ranked.
Diagnostics diagnoseRanking(const cost::Ranking& ranking, const CostOptions& options) {
    DiagnosticSet all;
    for (const cost::PipelineKeywords& pipeline : ranking.pipelines)
        all.addAll(pipeline.warnings);
    for (const cost::UncountedMaterial& material : ranking.uncounted) {
        const Diagnostic& cause = chiefCauseOf(material);
        if (cause.rule != "unsupported"_rule && cause.rule != "missing-asset"_rule && cause.rule != "not-drawn"_rule)
            all.add(cause);
    }
    for (const std::string& change : options.variant.keywords)
        if (std::ranges::none_of(ranking.materials, [&](const cost::RankedMaterial& material) {
                return material.variant.shader->declaresKeyword(cost::keywordIn(change));
            }))
            all.add(unknownKeyword(cost::keywordIn(change)));
    if (!ranking.uncounted.empty())
        all.add({.severity = Severity::Warning,
                 .rule = "unsupported"_rule,
                 .message = fmt::format("{} could not be counted", counted(ranking.uncounted.size(), "material"))});
    return all.list();
}

} // namespace

int rankMaterialsInFolder(compiler::Compiler& compiler, const CostOptions& options) {
    const Path& folder = options.inputs.front();
    project::FolderListing listing = project::listFolder(compiler.files(), folder, {".mat"});
    if (listing.files.empty() && listing.unreadable.empty())
        throw RunError("there are no materials in " + folder.string(), "name a shader or graph to count it by itself");
    lint::Linter linter(compiler);
    const std::size_t excluded =
        std::erase_if(listing.files, [&](const Path& file) { return linter.configFor(file).excludes(file); });

    const cost::Ranking ranking = cost::rankMaterials(compiler, listing.files, options.pipeline, options.variant);
    Diagnostics diagnostics = std::move(listing.unreadable);
    diagnostics.append_range(diagnoseRanking(ranking, options));
    printDiagnostics(stderr, diagnostics);
    if (options.format == Format::Json) {
        Json report = {{"platform", compiler.platform().name}};
        report.update(materialRankingToJson(ranking));
        report.update({{"excluded", excluded}, {"note", kCostCaveat}, {"diagnostics", diagnosticsToJson(diagnostics)}});
        printJson(report);
    } else {
        printRankedMaterials(ranking);
        printRankingSummary(ranking, excluded, compiler.platform().name);
    }
    return exitStatusFor(diagnostics, options.strict);
}

} // namespace shadery::cli
