// The commands that need no device. Each gives the exit status.
#pragma once

#include "cli/common/command_line.h"

namespace shadery::cli {

int runCheck(const CommandLine& line);
int runCompile(const CommandLine& line);
int runVariants(const CommandLine& line);

} // namespace shadery::cli
