#include "cost/ranking.h"

#include "workspace/all_cores.h"

#include <algorithm>
#include <expected>
#include <functional>
#include <map>
#include <ranges>

namespace shadery::cost {
namespace {

template <typename Value>
using OrCauses = std::expected<Value, Diagnostics>;

template <typename Make>
auto attempt(const Make& make) -> OrCauses<decltype(make())> {
    try {
        return make();
    } catch (const InputError& error) {
        return std::unexpected(error.diagnostics());
    }
}

/// For each file, the index of its project's pipeline.
std::vector<std::size_t> readPipelines(compiler::Compiler& compiler, std::span<const Path> files,
                                       const PipelineChoice& choice, std::vector<PipelineKeywords>& pipelines) {
    std::map<const project::Project*, std::size_t> known;
    std::vector<std::size_t> indices;
    for (const Path& file : files) {
        const auto [entry, isNew] = known.try_emplace(&compiler.projectOf(file), pipelines.size());
        if (isNew)
            pipelines.push_back(readPipelineKeywords(compiler, file, choice));
        indices.push_back(entry->second);
    }
    return indices;
}

using Measured = std::map<PassVariant, OrCauses<Cost>>;

Measured measureEachOnce(compiler::Compiler& compiler, std::span<const OrCauses<UsedVariant>> used) {
    Measured costs;
    std::vector<Measured::iterator> entries;
    for (const OrCauses<UsedVariant>& each : used)
        for (const PassVariant& variant : each ? std::span(each->passes) : std::span<const PassVariant>())
            if (const auto [entry, isNew] = costs.try_emplace(variant); isNew)
                entries.push_back(entry);
    workspace::onAllCores(entries.size(), [&](std::size_t index) {
        entries[index]->second = attempt([&] { return measure(compiler, entries[index]->first); });
    });
    return costs;
}

OrCauses<Cost> sumOverPasses(const UsedVariant& used, const Measured& costs) {
    Cost sum;
    for (const PassVariant& variant : used.passes) {
        const OrCauses<Cost>& cost = costs.at(variant);
        if (!cost)
            return cost;
        sum += *cost;
    }
    return sum;
}

} // namespace

Ranking rankMaterials(compiler::Compiler& compiler, std::span<const Path> files, const PipelineChoice& pipeline,
                      const VariantChoice& variant) {
    Ranking ranking;
    const std::vector<std::size_t> pipelineOf = readPipelines(compiler, files, pipeline, ranking.pipelines);
    std::vector<OrCauses<UsedVariant>> used(files.size());
    workspace::onAllCores(files.size(), [&](std::size_t index) {
        used[index] = attempt(
            [&] { return findUsedVariant(compiler, files[index], ranking.pipelines[pipelineOf[index]], variant); });
    });
    const Measured costs = measureEachOnce(compiler, used);
    ranking.variants = std::ranges::count_if(costs, [](const auto& entry) { return entry.second.has_value(); });

    for (const auto& [file, each] : std::views::zip(files, used)) {
        const OrCauses<Cost> cost =
            each.and_then([&](const UsedVariant& found) { return sumOverPasses(found, costs); });
        if (cost)
            ranking.materials.push_back({file, std::move(*each), *cost});
        else
            ranking.uncounted.push_back({file, cost.error()});
    }
    std::ranges::stable_sort(ranking.materials, std::greater(), [](const RankedMaterial& material) {
        return std::pair(material.cost.fragment.alu, material.cost.fragment.textureSamples);
    });
    return ranking;
}

} // namespace shadery::cost
