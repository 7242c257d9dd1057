// The commands that need a device. Each gives the exit status.
#pragma once

#include "apps/cli/common/command_line.h"

namespace shadery::cli {

int runRender(CommandLine& line);
int runFrame(CommandLine& line);
int runPixel(CommandLine& line);
int runPreview(CommandLine& line);
int runTest(CommandLine& line);

/// Gives 2 if something that Shadery needs is missing.
int runDoctor(CommandLine& line);

} // namespace shadery::cli
