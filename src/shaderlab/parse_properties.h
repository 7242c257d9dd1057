#pragma once

#include "shaderlab/property.h"
#include "shaderlab/scanner.h"

namespace shadery::shaderlab {

/// Reads the `{ ... }` after `Properties`.
void parseProperties(Scanner& scanner, std::vector<Property>& properties);

} // namespace shadery::shaderlab
