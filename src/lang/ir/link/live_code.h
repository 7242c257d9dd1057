// What is left of a stage after optimising: its uses of textures, samplers and derivatives, and its faults.
#pragma once

#include "lang/ir/intrinsics.h"
#include "lang/ir/linked_program.h"

namespace shadery::ir {

struct LiveFault {
    enum class Kind : std::uint8_t {
        /// A computation with `variable`'s scalar `number`, which no path has written.
        UnsetValue,
        /// `number` is the index, and `type` what it is outside of.
        IndexOutOfRange,
        /// A write to a vector's component that is chosen at run time.
        ComponentWrite,
        /// `[unroll]`, on a loop whose end cannot be foreseen or is too far.
        UnrollWithoutEnd,
        UnrollTooLong,
        /// The same, where the derivative at `cause` forces the unrolling.
        GradientInOpenLoop,
        /// `operation` has one of operation_faults.h.
        Impossible,
        /// A sample's texel offset that no unrolling makes a constant.
        OpenOffset,
    };

    Kind kind = Kind::UnsetValue;
    Location location;
    Location cause;
    const Variable* variable = nullptr;
    const Type* type = nullptr;
    double number = 0;
    const Expression* operation = nullptr;
};

/// `[unroll]` without a count gives up on a loop of this many rounds.
inline constexpr int kTooManyRounds = 1024;

struct LiveCode {
    /// In the order of execution; one in a function is listed for each call.
    std::vector<LiveUse> uses;
    std::vector<LiveFault> faults;
    /// The functions with `out` parameters that are called, each once.
    std::vector<const Function*> calledWithOutputs;
    /// For each scalar of the entry point's outputs, whether some path writes it. Empty if no path ends.
    std::vector<bool> writtenOutputs;
    std::vector<bool> writtenPatchOutputs;
};

/// Throws InputError if that takes too long.
LiveCode findLiveCode(const LinkedStage& stage);

} // namespace shadery::ir
