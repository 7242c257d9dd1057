#pragma once

#include "session/diff/result.h"

#include <string>

namespace shadery::session::diff {

/// `report.html`: one file, which holds each picture that has an address.
std::string reportPage(const Result& result);

} // namespace shadery::session::diff
