// The text of `--help`. tools/reference reads it by its headings and indentation, to make the manual's page of
// commands.
#pragma once

#include "apps/cli/common/command_line.h"

namespace shadery::cli {

/// Its heading in the help.
const char* titleOf(OptionGroup group);

/// For the program, or for one of its commands once that has declared its options.
std::string helpOf(const CLI::App& app);

} // namespace shadery::cli
