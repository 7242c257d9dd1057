// Many materials, by the cost of the variant that each is drawn with.
#pragma once

#include "cost/used_cost.h"

#include <span>

namespace shadery::cost {

struct RankedMaterial {
    Path file;
    UsedVariant variant;
    Cost cost;
};

struct UncountedMaterial {
    Path file;
    /// At least one.
    Diagnostics causes;
};

struct Ranking {
    /// The dearest first: by the fragment stage's arithmetic, then by its samples, then as given.
    std::vector<RankedMaterial> materials;
    /// As given.
    std::vector<UncountedMaterial> uncounted;
    /// One for each project that holds any of them.
    std::vector<PipelineKeywords> pipelines;
    /// How many distinct ones were measured.
    std::size_t variants = 0;
};

/// Every file is in one of the two lists. Each distinct variant is measured once, on all cores. Throws RunError for a
/// choice of pipeline that is not there, and InputError for a fault in a `shadery.yaml`.
Ranking rankMaterials(compiler::Compiler& compiler, std::span<const Path> files, const PipelineChoice& pipeline,
                      const VariantChoice& variant);

} // namespace shadery::cost
