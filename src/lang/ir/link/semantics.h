// What each semantic means in each stage.
#pragma once

#include "base/stage.h"
#include "lang/ir/signature.h"

namespace shadery::ir {

/// None unless the device makes that input for that stage.
SystemValue systemInput(const Slot& slot, Stage stage);

/// None unless the tessellator takes or gives it.
SystemValue tessellationFactor(const Slot& slot);

/// None unless the rasteriser takes `outputs[at]` from the last stage before it.
SystemValue rasteriserInput(const Slots& outputs, std::size_t at, Stage stage);

/// None unless a fragment stage may write it beside its colours.
SystemValue fragmentOutput(const Slot& slot);

/// As they are spelt by custom, those of a mesh first. Some stand for a family, as TEXCOORD0 does.
std::vector<std::string> semanticNames();

bool sameSemantic(const Slot& a, const Slot& b);

/// The port of the output that feeds `wanted[at]`. If a semantic is used twice on both sides, they pair up in order.
std::optional<std::uint32_t> findWriter(const Slots& wanted, std::size_t at, const Slots& written);

} // namespace shadery::ir
