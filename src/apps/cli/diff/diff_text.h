// A comparison for a terminal, and for tools.
#pragma once

#include "apps/cli/common/report.h"
#include "session/diff/result.h"

namespace shadery::cli {

/// The groups, without their findings. Only with `verbose` is every item named.
void printDiff(const session::diff::Result& result, bool verbose);

/// `folder` holds the pictures. docs/using/diff.md lists the fields.
Json diffToJson(const session::diff::Result& result, const Path& folder);

} // namespace shadery::cli
