// Every command of every program, so that `shadery --help` lists those that it does not link.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shadery::cli {

/// `shadery` links only the toolchain, so that it starts at once, and hands the other commands over. The viewer is
/// apart since its window libraries would slow the start of every `render`, and so is `diff` with git's.
enum class Program { Main, Draw, View, Diff };

struct CommandExample {
    /// What follows the command's name.
    std::string_view arguments;
    std::string_view caption;
};

struct CommandEntry {
    std::string name;
    Program program;
    /// One line, for the list of commands.
    std::string_view summary;
    std::string_view details;
    /// The most usual first.
    std::vector<CommandExample> examples;
    /// What 0, 1 and 2 mean. Empty for one that the command never gives.
    std::array<std::string_view, 3> exitStatuses;
    bool examplesNameFiles = true;
};

/// In the order of the help.
std::span<const CommandEntry> allCommands();

} // namespace shadery::cli
