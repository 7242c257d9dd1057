// What the program asks of packaging/npm/lib/host.js, beside the C library's calls.
#pragma once

#include <string>

namespace shadery::platform {

/// `build`, `cacheFolder`, `program`, or `system` as Node names it.
std::string askHost(const char* fact);

} // namespace shadery::platform
