#pragma once

#include "lang/spirv/program.h"

#include <array>

namespace shadery::spirv {

/// The program with a fragment stage that only writes that colour. It takes the same resources.
Program withFlatFragmentStage(Program program, const std::array<float, 4>& color);

/// Whether its fragment stage bears on which samples pass their tests, or writes to a resource.
bool doesMoreThanColor(const Program& program);

} // namespace shadery::spirv
