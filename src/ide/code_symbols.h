#pragma once

#include "ide/symbols.h"

namespace shadery::ide {

/// What a block of HLSL declares outside functions, in no order and not yet nested.
std::vector<Symbol> symbolsInCode(const hlsl::LexedText& block);

} // namespace shadery::ide
