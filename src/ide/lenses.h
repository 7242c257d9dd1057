// A line above each pass and kernel: its static cost in the chosen variant, and its count of variants.
#pragma once

#include "ide/context.h"
#include "lang/spirv/cost.h"

namespace shadery::ide {

struct Lens {
    /// The word `Pass`, or a kernel's pragma.
    Span span;
    std::string title;
};

/// `spirv::measureCost`, in a program that has the optimiser.
using CostMeter = std::function<spirv::StageCost(const spirv::Program&, const spirv::StageCode&)>;

/// Without a meter, the code is counted before optimising, and the title says so.
std::vector<Lens> lensesOf(Reader& reader, const Path& file, const CostMeter& meter = {});

} // namespace shadery::ide
