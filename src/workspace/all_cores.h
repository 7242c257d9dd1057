#pragma once

#include <cstddef>
#include <functional>

namespace shadery::workspace {

/// Before any job. Until then it counts all of the machine's.
void useCores(unsigned count);

/// Calls `job` with each index below `count`, starting them in order. Once one throws, no more start, and that is
/// thrown here when the others have ended. A job may call this again: the inner jobs then get the cores that nothing
/// else is using.
void onAllCores(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace shadery::workspace
