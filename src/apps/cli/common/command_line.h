// What a command declares its options to. It keeps CLI11, which is slow to compile, out of the commands' files.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace shadery::cli {

enum class Format { Text, Json, Sarif, Github, Markdown };

/// Where the help lists an option: with the command's own, or with those that several commands share.
enum class OptionGroup { Own, Drawing, Common };

/// One that has just been declared, for saying more about it.
class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option required(bool isRequired = true) const;
    /// For a list.
    Option onlyOne() const;
    /// In the help.
    Option showDefault() const;
    Option between(int least, int most) const;
    Option between(double least, double most) const;
    Option positive() const;
    Option existingFile() const;
    Option existingFolder() const;

private:
    CLI::Option* option_;
};

template <typename Value>
struct Choice {
    const char* name;
    Value value;
};

/// The variables that are handed to it hold the defaults, and must last until `parse` returns.
class CommandLine {
public:
    CommandLine(CLI::App& command, int argumentCount, char** arguments)
        : command_(command), argumentCount_(argumentCount), arguments_(arguments) {}

    /// `names` is such as "-o,--output FILE", or for an argument without a flag "INPUT". `help` is whole sentences.
    /// command_line.cpp lists the types.
    template <typename Value>
    Option add(const std::string& names, Value& value, const std::string& help = "");

    /// Takes one value each time that it is given.
    void addRepeated(const std::string& names, std::vector<std::string>& values, const std::string& help);

    void addFlag(const std::string& names, bool& isGiven, const std::string& help);

    /// The help lists the choices after the name, unless that is followed by a word for them.
    template <typename Value>
    Option addChoice(const std::string& name, Value& value, const std::vector<Choice<Value>>& choices,
                     const std::string& help) {
        std::vector<std::string> words;
        for (const Choice<Value>& choice : choices)
            words.emplace_back(choice.name);
        const auto usual = std::ranges::find(choices, value, &Choice<Value>::value);
        return addWords(name, words, usual == choices.end() ? "" : usual->name, help,
                        [&value, choices](std::size_t index) { value = choices[index].value; });
    }

    /// `--format`, which takes text, json and `more`.
    void addFormat(Format& format, const std::vector<Format>& more = {});

    /// Gives a shared option or argument the help that it has in this command.
    void describe(const std::string& name, const std::string& help);

    /// For the options that are added from here on.
    void startGroup(OptionGroup group);

    /// For checking a group of options, and for what follows from them.
    void afterParsing(std::function<void()> step) { steps_.push_back(std::move(step)); }

    /// The words after `--`, if that is there. `parse` then sees neither.
    std::optional<std::vector<std::string>> takeAfterDashes();

    /// Throws for wrong usage, and for --help.
    void parse();

    /// The program's name, as it was typed.
    std::string program() const { return arguments_[0]; }

    /// After `parse`: the words that give the same options again, without the arguments that have no flag and those
    /// with the long names in `leftOut`.
    std::vector<std::string> givenOptions(const std::vector<std::string>& leftOut) const;

    /// For reporting an error that has ended the command.
    Format format() const { return format_; }

private:
    Option addWords(const std::string& name, const std::vector<std::string>& words, const std::string& usual,
                    const std::string& help, const std::function<void(std::size_t index)>& choose);

    CLI::App& command_;
    int argumentCount_;
    char** arguments_;
    Format format_ = Format::Text;
    std::vector<std::function<void()>> steps_;
};

} // namespace shadery::cli
