// What half precision changes: in the picture, and in the variables behind it.
#pragma once

#include "inspect/pixel_trace.h"

namespace shadery::inspect {

/// One frame, built by a compiler for floats or by one for halves.
struct PrecisionSide {
    const frame::Frame& frame;
    compiler::Compiler& compiler;
};

struct VariableLoss {
    TracedValue asHalf;
    std::vector<double> asFloat;
    /// The largest difference of a component; infinite after an overflow.
    double error = 0;
    Pixel pixel{0};
};

/// The third panel shows differences this many times as large.
inline constexpr float kDifferenceGain = 8;

struct PrecisionComparison {
    /// Float, half and their difference, side by side.
    gpu::Picture panels;
    /// These count 8-bit sRGB levels. A pixel differs if a channel does by more than one.
    std::size_t differingPixels = 0;
    float largestDifference = 0;
    /// The user's `half` variables that are most wrong at the pixels that differ most, the worst first.
    std::vector<VariableLoss> losses;
    Diagnostics notes;
};

PrecisionComparison comparePrecision(const PrecisionSide& floats, const PrecisionSide& halves, gpu::Device& device);

} // namespace shadery::inspect
