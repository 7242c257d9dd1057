// What `cost FILE` and `cost FOLDER` share.
#pragma once

#include "apps/cli/common/common_options.h"
#include "cost/used_cost.h"

namespace shadery::cli {

struct CostOptions : CommonOptions {
    std::string versus;
    cost::VariantChoice variant;
    cost::PipelineChoice pipeline;
};

inline constexpr const char* kCostCaveat =
    "These are counts in optimised SPIR-V, not a GPU's cycles. An operation counts once "
    "for each component, and a loop's body once.";

/// Gives the exit status.
int rankMaterialsInFolder(compiler::Compiler& compiler, const CostOptions& options);

} // namespace shadery::cli
