// Values as a reader is shown them, and sentences about two of them.
#pragma once

#include "project/project.h"
#include "project/unity_file.h"

#include <map>

namespace shadery::workspace::changes {

using Sentences = std::vector<std::string>;

/// Words or numbers. With neither, or with more than four numbers, it is only said to have changed.
struct Value {
    std::string text;
    std::vector<double> numbers;
    /// If there is one, it is compared in place of the text.
    std::string identity;
    bool isCode = false;
};

Value numberValue(double number);
/// `choices` are the names of 0, 1 and so on, with commas between. A number without a name stays a number.
Value choiceValue(double number, std::string_view choices);
inline constexpr std::string_view kOffOn = "off,on";
/// By its file's name. A file that has moved is the same.
Value assetValue(const project::Project& project, const project::Reference& asset);
/// Comments and spacing do not count.
Value codeValue(std::string_view code);

/// Numbers that differ only by a float's rounding are the same.
bool isSame(const Value& a, const Value& b);
std::string spell(const Value& value);
/// Such as "0.5 to 0.8", with as many digits as tell them apart.
std::string spellChange(const Value& before, const Value& after);

struct Setting {
    std::string label;
    Value value;
    /// What a file means that lacks it. Without one, nothing is said if either file does.
    std::optional<Value> fallback;
};

/// By a key that is the same in both versions.
using SettingMap = std::map<std::string, Setting>;

/// Adds `start`, the label and the change, for each setting that differs.
void compareSettings(const SettingMap& before, const SettingMap& after, std::string_view start, Sentences& sentences);

/// A user's name in backticks, on one line and of bounded length.
std::string quote(std::string_view name);
/// As Unity's inspector shows a field: "Shadow Distance" for `m_ShadowDistance`.
std::string labelOf(std::string_view field);
/// "A", "A and B", and at length "A, B, C, D and 7 more". Equal names are counted, as in "Multiply (3)".
std::string listOf(const std::vector<std::string>& names);
/// "Keyword A on" or "Keywords A and B on". Nothing for no names.
void addList(std::string_view noun, const std::vector<std::string>& names, std::string_view end, Sentences& sentences);
/// Adds "Keyword `A` " and `come` for those that only `after` has, and `gone` for those that it lacks.
void compareNames(std::string_view noun, const std::set<std::string>& before, const std::set<std::string>& after,
                  std::string_view come, std::string_view gone, Sentences& sentences);

/// Says each sentence once, and counts those beyond the `most`: "And 7 more changes", then `where`.
void shorten(Sentences& sentences, std::size_t most, std::string_view where = {});

} // namespace shadery::workspace::changes
