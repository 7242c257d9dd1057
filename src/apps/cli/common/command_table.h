// Every command of every program, so that `shadery --help` lists those that it does not link.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace shadery::cli {

/// `shadery` links only the toolchain, so that it starts at once, and hands the other commands over. The viewer is
/// apart since its window libraries would slow the start of every `render`, and so is `diff` with git's.
enum class Program { Main, Draw, View, Diff };

struct CommandEntry {
    std::string name;
    Program program;
    std::string summary;
    /// What follows the name, the most usual first.
    std::vector<std::string> examples;
};

/// In the order of the help.
std::span<const CommandEntry> allCommands();

} // namespace shadery::cli
