#pragma once

#include "session/diff/result.h"

#include <string>

namespace shadery::session::diff {

/// A pull request's comment holds 65,536 characters. The rest is room for what a workflow adds.
inline constexpr std::size_t kSummaryBytes = 60'000;

/// `summary.md`, within kSummaryBytes. It counts what it has no room for.
std::string summaryMarkdown(const Result& result);

} // namespace shadery::session::diff
