// What one stage's code holds after optimisation. These are counts in SPIR-V, not a GPU's cycles.
#pragma once

#include "lang/spirv/program.h"

#include <array>
#include <map>

namespace shadery::spirv {

/// Operations count once for each component, and once however often a loop runs.
struct StageCost {
    int arithmetic = 0;
    /// Divisions, roots, exponentials, logarithms and trigonometry. They are not among `arithmetic`.
    int transcendental = 0;
    /// Of both kinds: those on floats, and those among them on `half`.
    int floatOperations = 0;
    int halfOperations = 0;
    /// Samples, gathers and loads, by texture.
    std::map<std::string, int> samples;
    int branches = 0;
    int loops = 0;
    /// The vectors that the fragment stage reads, or that another stage writes.
    int interpolators = 0;
    int samplers = 0;
    /// Why depth cannot be tested before the fragment stage runs. Empty if it can.
    std::string lateDepthCause;
    /// The 32-bit words of structured, typed and byte-address buffers.
    int bufferReads = 0;
    int bufferWrites = 0;
    int textureWrites = 0;
    int atomics = 0;
    int barriers = 0;
    /// Of a kernel: its `numthreads`, and the group-shared memory that it uses.
    std::array<std::uint32_t, 3> groupSize{};
    std::uint64_t sharedBytes = 0;

    int textureSamples() const;
};

/// `code` is one of the program's stages, compiled with Instruments::forCounting.
StageCost measureCost(const Program& program, const StageCode& code);

/// For where there is no optimiser: each function counts once for each call of it, with all its dead code.
StageCost measureUnoptimised(const Program& program, const StageCode& code);

} // namespace shadery::spirv
