#include "apps/cli/common/command_line.h"

#include "apps/cli/common/help.h"
#include "base/text.h"
#include "base/windows_paths.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <optional>

namespace shadery::cli {
namespace {

/// Of "-o,--output FILE", the part before the space.
std::string flagsIn(const std::string& names) {
    return names.substr(0, names.find(' '));
}

/// The part after it.
std::string valueNameIn(const std::string& names) {
    return names.contains(' ') ? names.substr(names.find(' ') + 1) : "";
}

template <typename Number>
CLI::Option* keepBetween(CLI::Option* option, Number least, Number most) {
    option->description(fmt::format("{} It can be from {} to {}.", option->get_description(), least, most));
    return option->check(CLI::Range(least, most));
}

} // namespace

Option Option::required(bool isRequired) const {
    return Option(option_->required(isRequired));
}

Option Option::onlyOne() const {
    return Option(option_->expected(1)->allow_extra_args(false));
}

Option Option::showDefault() const {
    return Option(option_->capture_default_str());
}

Option Option::between(int least, int most) const {
    return Option(keepBetween(option_, least, most));
}

Option Option::between(double least, double most) const {
    return Option(keepBetween(option_, least, most));
}

Option Option::positive() const {
    return Option(option_->check(CLI::PositiveNumber));
}

Option Option::existingFile() const {
    return Option(option_->check(CLI::ExistingFile));
}

Option Option::existingFolder() const {
    return Option(option_->check(CLI::ExistingDirectory));
}

template <typename Value>
Option CommandLine::add(const std::string& names, Value& value, const std::string& help) {
    CLI::Option* option = command_.add_option(flagsIn(names), value, help)->option_text(valueNameIn(names));
    if constexpr (std::is_same_v<Value, Path> || std::is_same_v<Value, std::vector<Path>>)
        option->transform([](const std::string& text) { return pathFromText(text).string(); });
    return Option(option);
}

template Option CommandLine::add(const std::string&, std::string&, const std::string&);
template Option CommandLine::add(const std::string&, Path&, const std::string&);
template Option CommandLine::add(const std::string&, std::vector<Path>&, const std::string&);
template Option CommandLine::add(const std::string&, int&, const std::string&);
template Option CommandLine::add(const std::string&, unsigned&, const std::string&);
template Option CommandLine::add(const std::string&, double&, const std::string&);
template Option CommandLine::add(const std::string&, std::optional<double>&, const std::string&);

void CommandLine::addRepeated(const std::string& names, std::vector<std::string>& values, const std::string& help) {
    command_.add_option(flagsIn(names), values, help)->option_text(valueNameIn(names))->allow_extra_args(false);
}

void CommandLine::addFlag(const std::string& names, bool& isGiven, const std::string& help) {
    command_.add_flag(names, isGiven, help);
}

Option CommandLine::addWords(const std::string& name, const std::vector<std::string>& words, const std::string& usual,
                             const std::string& help, const std::function<void(std::size_t)>& choose) {
    const auto take = [=](const std::string& word) { choose(std::ranges::find(words, word) - words.begin()); };
    CLI::Option* option = command_.add_option_function<std::string>(flagsIn(name), take, help);
    option->option_text(name.contains(' ') ? valueNameIn(name) : join(words, "|"));
    return Option(option->check(CLI::IsMember(words))->default_function([usual] { return usual; }));
}

void CommandLine::addFormat(Format& format, const std::vector<Format>& more) {
    std::vector<Choice<Format>> choices = {{"text", Format::Text},
                                           {"json", Format::Json},
                                           {"sarif", Format::Sarif},
                                           {"github", Format::Github},
                                           {"markdown", Format::Markdown}};
    std::erase_if(choices, [&](const Choice<Format>& choice) {
        return choice.value > Format::Json && !std::ranges::contains(more, choice.value);
    });
    addChoice("--format", format_, choices, "Choose how the results are printed.").showDefault();
    afterParsing([this, &format] { format = format_; });
}

void CommandLine::describe(const std::string& name, const std::string& help) {
    command_.get_option(name)->description(help);
}

void CommandLine::startGroup(OptionGroup group) {
    command_.option_defaults()->group(titleOf(group));
}

std::optional<std::vector<std::string>> CommandLine::takeAfterDashes() {
    char** const end = arguments_ + argumentCount_;
    char** const dashes = std::find(arguments_, end, std::string_view("--"));
    if (dashes == end)
        return std::nullopt;
    argumentCount_ = static_cast<int>(dashes - arguments_);
    return std::vector<std::string>(dashes + 1, end);
}

std::vector<std::string> CommandLine::givenOptions(const std::vector<std::string>& leftOut) const {
    std::vector<std::string> words;
    for (const CLI::Option* option : command_.get_options()) {
        const std::string name = option->get_name();
        if (!option->nonpositional() || std::ranges::contains(leftOut, name))
            continue;
        for (const std::string& value : option->results()) {
            words.push_back(name);
            if (option->get_expected_max() > 0)
                words.push_back(value);
        }
    }
    return words;
}

void CommandLine::parse() {
    command_.get_parent()->parse(argumentCount_, arguments_);
    for (const std::function<void()>& step : steps_)
        step();
}

} // namespace shadery::cli
