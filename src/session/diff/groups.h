#pragma once

#include "session/diff/result.h"

namespace shadery::session::diff {

/// Makes the groups, and puts them and the items in a reviewer's order.
void groupItems(Result& result);

} // namespace shadery::session::diff
