#pragma once

#include "lang/shaderlab/render_state.h"
#include "lang/shaderlab/scanner.h"

#include <functional>

namespace shadery::shaderlab {

/// Kept as an action, because a SubShader's commands apply to passes written before them too.
using StateChange = std::function<void(RenderState&)>;

/// Reads the render state command that is next. Empty if something else is.
StateChange parseStateCommand(Scanner& scanner);

/// Those of the fixed-function pipeline too.
std::vector<std::string> stateCommandNames();

} // namespace shadery::shaderlab
