#include "apps/cli/common/program.h"

#include "apps/cli/common/help.h"
#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "diagnostics/needs_native.h"
#include "diagnostics/option_names.h"
#include "platform/files.h"
#include "platform/process.h"
#include "workspace/all_cores.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace shadery::cli {
namespace {

std::string spellAsFlag(std::string_view name, std::string_view value) {
    return fmt::format("--{}{}{}", name, value.empty() ? "" : " ", value);
}

/// Without their options. Each takes over the program's way of printing help.
void declareCommands(CLI::App& app) {
    app.formatter_fn([](const CLI::App* self, const std::string&, CLI::AppFormatMode) { return helpOf(*self); });
    app.option_defaults()->group(titleOf(OptionGroup::Own));
    app.set_help_flag("-h,--help", "Print this help.");
    app.set_version_flag("--version", fmt::format("shadery {}", versionNumber()), "Print Shadery's version.");
    app.require_subcommand(1);
    for (const CommandEntry& command : allCommands())
        app.add_subcommand(command.name);
}

/// No option that may stand before the command takes a value, so the first such word is the command.
const CommandEntry* commandAmong(std::span<char*> arguments) {
    const std::span<const CommandEntry> commands = allCommands();
    for (const char* argument : arguments)
        if (const auto found = std::ranges::find(commands, argument, &CommandEntry::name); found != commands.end())
            return &*found;
    return nullptr;
}

/// The software device is left with the libraries that it came with, so that its pictures repeat.
bool mayUseGpu(const CommandEntry& command, std::span<char*> arguments) {
    const std::vector<std::string_view> words(arguments.begin(), arguments.end());
    constexpr std::array<std::string_view, 2> kCpu = {"--device", "cpu"};
    const auto namesDevice = [](std::string_view word) { return word.starts_with("--device"); };
    if (command.program == Program::Diff && std::ranges::none_of(words, namesDevice))
        return false;
    return std::string_view(command.name) != "test" && !std::ranges::contains(words, "--device=cpu") &&
           std::ranges::search(words, kCpu).empty();
}

[[noreturn]] void handOver(Program self, const CommandEntry& command, std::span<char*> arguments) {
    if (self != Program::Main)
        throw RunError("this program is only a part of Shadery; run `shadery` instead");
    // In the order of Program.
    constexpr std::array kNames = {"shadery", "shadery-draw", "shadery-view", "shadery-diff"};
    const Path program = installRoot() / "libexec" / kNames[static_cast<std::size_t>(command.program)];
    if (!diskFiles().exists(program) && !diskFiles().exists(program.string() + ".exe"))
        throw RunError(fmt::format("`shadery {}` needs {}, which is missing", command.name, program.string()),
                       "in a clone of Shadery, run `./dev build`; otherwise install Shadery again");
    platform::replaceProcess(program, arguments.data(), mayUseGpu(command, arguments));
}

int reportFailure(std::string_view message, std::string_view help = {}) {
    printSafely(stderr, "shadery: error: {}\n", message);
    if (!help.empty())
        printSafely(stderr, "help: {}\n", help);
    return kExitCannotRun;
}

} // namespace

const char* versionNumber() {
    return SHADERY_VERSION;
}

int runProgram(Program self, const std::map<std::string, Command>& commands, int argumentCount, char** arguments) {
    setOptionSpeller(spellAsFlag);
    workspace::useCores(platform::coreCount());
    CLI::App app("Shadery checks and draws Unity URP shaders and scenes without Unity.", "shadery");
    std::optional<CommandLine> line;
    try {
        declareCommands(app);
        if (argumentCount == 1) {
            printSafely(stderr, "{}", helpOf(app));
            return kExitCannotRun;
        }
        const CommandEntry* command = commandAmong(std::span(arguments, argumentCount).subspan(1));
        if (command == nullptr) {
            // This throws the help, the version, or what is wrong.
            app.parse(argumentCount, arguments);
            return kExitCannotRun;
        }
        if (!kIsNativeProgram && !commands.contains(command->name))
            throw needsNativeProgram("`shadery " + command->name + "`");
        if (command->program != self)
            handOver(self, *command, std::span(arguments, argumentCount));
        line.emplace(*app.get_subcommand(command->name), argumentCount, arguments);
        const int status = commands.at(command->name)(*line);
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write the results");
        return status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? kExitFine : kExitCannotRun;
    } catch (const InputError& error) {
        return reportRefusal(line ? line->format() : Format::Text, error);
    } catch (const RunError& error) {
        return reportFailure(error.what(), error.help());
    } catch (const std::bad_alloc&) {
        return reportFailure("out of memory");
    } catch (const std::exception& error) {
        return reportFailure(error.what());
    }
}

} // namespace shadery::cli
