#include "apps/cli/common/help.h"

#include "apps/cli/common/command_table.h"
#include "base/text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <array>
#include <utility>

namespace shadery::cli {
namespace {

constexpr std::string_view kExamplesOfFiles = "\nExamples (the file and folder names stand for your own):\n";

/// `start` begins the first line, and the other lines are indented as far.
std::string helpParagraph(std::string_view text, const std::string& start = "") {
    constexpr std::size_t kWidth = 100;
    std::string result;
    std::string line = start;
    for (const std::string& word : split(text, ' ')) {
        if (line.size() > start.size() && line.size() + 1 + word.size() > kWidth)
            result += std::exchange(line, std::string(start.size(), ' ')) + "\n";
        line += line.size() > start.size() ? " " + word : word;
    }
    return result + line + "\n";
}

/// Such as "-o, --output FILE" or "[PATH...]".
std::string spellingOf(const CLI::Option& option) {
    const std::string& value = option.get_option_text();
    if (option.nonpositional())
        return join(split(option.get_name(false, true), ','), ", ") + (value.empty() ? "" : " " + value);
    if (!value.empty())
        return value;
    const std::string name = option.get_name() + (option.get_expected_max() > 1 ? "..." : "");
    return option.get_required() ? name : "[" + name + "]";
}

std::string optionsHelp(std::string_view title, const std::vector<const CLI::Option*>& options) {
    std::string text = options.empty() ? "" : fmt::format("\n{}:\n", title);
    for (const CLI::Option* option : options) {
        const std::string usual = option->get_default_str();
        const bool showsDefault = !usual.empty() && option->get_expected_max() > 0;
        text += fmt::format("  {}\n", spellingOf(*option));
        text += helpParagraph(option->get_description() + (showsDefault ? " The default is `" + usual + "`." : ""),
                              "      ");
    }
    return text;
}

std::string exampleLine(const CommandEntry& command, const CommandExample& example) {
    return fmt::format("  shadery {}{}{}\n", command.name, example.arguments.empty() ? "" : " ", example.arguments);
}

std::string programHelp(const CLI::App& app) {
    std::string text = helpParagraph(app.get_description()) + "\nUsage: shadery COMMAND [OPTIONS]\n\nCommands:\n";
    for (const CommandEntry& command : allCommands())
        text += helpParagraph(command.summary, fmt::format("  {:10}", command.name));
    text += optionsHelp(titleOf(OptionGroup::Own), app.get_options());
    text += kExamplesOfFiles;
    for (const CommandEntry& command : allCommands())
        text += exampleLine(command, command.examples.front());
    return text + "\nRun `shadery COMMAND --help` to see a command's options and more examples.\n";
}

std::string commandHelp(const CLI::App& app, const CommandEntry& command) {
    const std::vector<const CLI::Option*> arguments =
        app.get_options([](const CLI::Option* option) { return !option->nonpositional(); });
    std::string text = helpParagraph(command.summary) + "\n" + helpParagraph(command.details);
    text += fmt::format("\nUsage: shadery {} [OPTIONS]", command.name);
    for (const CLI::Option* argument : arguments)
        text += " " + spellingOf(*argument);
    text += "\n" + optionsHelp("Arguments", arguments);
    for (const OptionGroup group : {OptionGroup::Own, OptionGroup::Drawing, OptionGroup::Common})
        text += optionsHelp(titleOf(group), app.get_options([&](const CLI::Option* option) {
            return option->nonpositional() && option != app.get_help_ptr() && option->get_group() == titleOf(group);
        }));
    text += "\nExit status:\n";
    for (std::size_t status = 0; status < command.exitStatuses.size(); ++status)
        if (!command.exitStatuses[status].empty())
            text += helpParagraph(command.exitStatuses[status], fmt::format("  {}  ", status));
    text += command.examplesNameFiles ? kExamplesOfFiles : "\nExamples:\n";
    for (const CommandExample& example : command.examples)
        text += fmt::format("  # {}\n{}", example.caption, exampleLine(command, example));
    return text;
}

} // namespace

const char* titleOf(OptionGroup group) {
    constexpr std::array kTitles = {"Options", "Drawing options", "Common options"};
    return kTitles[static_cast<std::size_t>(group)];
}

std::string helpOf(const CLI::App& app) {
    const std::span<const CommandEntry> commands = allCommands();
    const auto command = std::ranges::find(commands, app.get_name(), &CommandEntry::name);
    return command == commands.end() ? programHelp(app) : commandHelp(app, *command);
}

} // namespace shadery::cli
