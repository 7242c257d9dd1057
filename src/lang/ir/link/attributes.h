#pragma once

#include "lang/ir/linked_program.h"

namespace shadery::ir {

/// Reads the attributes that an entry point of that stage needs. One that is absent or wrong is fatal.
StageSettings readStageSettings(Stage stage, const Function& entry, Reporter& reporter);

inline constexpr std::string_view kFunctionAttributes =
    "numthreads maxvertexcount domain partitioning outputtopology outputcontrolpoints patchconstantfunc maxtessfactor "
    "instance earlydepthstencil";
inline constexpr std::string_view kStatementAttributes = "unroll loop branch flatten fastopt forcecase call";

/// The strings that an attribute takes, if they are few.
std::span<const std::string_view> attributeChoices(std::string_view attribute);

} // namespace shadery::ir
