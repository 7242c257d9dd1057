// The `main` of every program.
#pragma once

#include "apps/cli/common/command_line.h"
#include "apps/cli/common/command_table.h"

#include <map>

namespace shadery::cli {

/// Declares its options, parses the line, does its work, and gives the exit status.
using Command = int (*)(CommandLine& line);

/// Such as "1.2.3".
const char* versionNumber();

/// Runs the command that the arguments name, or hands it to its program. Reports what it throws, and gives the exit
/// status. `commands` are those that the table gives to `self`.
int runProgram(Program self, const std::map<std::string, Command>& commands, int argumentCount, char** arguments);

} // namespace shadery::cli
