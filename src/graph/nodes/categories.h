// The node table, a file for each category.
#pragma once

#include "graph/node_kind.h"

namespace shadery::graph {

std::vector<NodeKind> graphNodes();

} // namespace shadery::graph
