#include "loaders/scene_file/fields.h"

#include "base/text.h"
#include "geometry/geometry.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace shadery::loaders {
namespace {

std::string describeNode(const Node& node) {
    constexpr std::size_t kLongestQuote = 60;
    switch (node.kind) {
    case Node::Kind::Scalar: return node.text.size() > kLongestQuote ? "this text" : "'" + node.text + "'";
    case Node::Kind::List: return fmt::format("a list of {}", node.items.size());
    case Node::Kind::Map: return "a map";
    default: return "an empty value";
    }
}

std::string describeRange(Range range) {
    if (range.high < Range().high)
        return fmt::format(" from {} to {}", range.low, range.high);
    if (range.low == kPositive.low)
        return " above 0";
    return range.low > Range().low ? fmt::format(" of at least {}", range.low) : "";
}

std::optional<glm::vec4> parseHexColor(std::string_view text) {
    const std::string digits = toLower(text.substr(1));
    if (!std::ranges::contains(std::array{3U, 4U, 6U, 8U}, digits.size()) ||
        digits.find_first_not_of("0123456789abcdef") != std::string::npos)
        return std::nullopt;
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    glm::vec4 color(1);
    for (int channel = 0; channel * width < digits.size(); ++channel)
        color[channel] = static_cast<float>(std::stoi(digits.substr(channel * width, width), nullptr, 16)) /
                         (width == 2 ? 255.0F : 15.0F);
    return color;
}

/// Calls `read`. If that fails with no better help, the help is the value that the key has when it is left out.
template <typename Default, typename Read>
auto readNamingDefault(const Default& usual, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        Diagnostics diagnostics = error.diagnostics();
        if (diagnostics.front().help.empty())
            diagnostics.front().help = fmt::format("the default is {}", usual);
        throw InputError(std::move(diagnostics));
    }
}

/// A default outside the range only marks that the key was not given.
template <typename Number, typename Read>
Number readNumberNamingDefault(Number usual, Range range, Read read) {
    const bool isValue = usual >= range.low && usual <= range.high;
    return static_cast<Number>(isValue ? readNamingDefault(usual, read) : read());
}

} // namespace

void failExpecting(const Node& node, std::string_view what, std::string help) {
    if (node.kind == Node::Kind::Empty && node.span().sourceLine().contains(" #"))
        help = "'#' starts a comment: write a colour in quotes, as \"#ff8000\"";
    node.fail("bad-value"_rule, fmt::format("expected {}, not {}", what, describeNode(node)), std::move(help));
}

std::string nameHelp(std::string_view name, std::span<const std::string> names) {
    const std::string suggestion = suggestName(name, names);
    return !suggestion.empty() || names.empty() ? suggestion : "the choices are: " + join(names, ", ");
}

std::optional<bool> parseFlag(const Node& node) {
    const std::string word = toLower(node.text);
    if (word == "true" || word == "on" || word == "yes")
        return true;
    if (word == "false" || word == "off" || word == "no")
        return false;
    return std::nullopt;
}

bool readFlag(const Node& node) {
    const std::optional<bool> flag = parseFlag(node);
    if (!flag)
        failExpecting(node, "true or false");
    return *flag;
}

double readNumber(const Node& node, Range range) {
    const std::optional<double> number = parseNumber(node.text);
    if (!number || !(*number >= range.low && *number <= range.high))
        failExpecting(node, "a number" + describeRange(range));
    return *number;
}

int readInteger(const Node& node, Range range) {
    const std::optional<double> number = parseNumber(node.text);
    if (!number || *number != std::floor(*number) || *number < range.low || *number > range.high)
        failExpecting(node, "a whole number" + describeRange(range));
    return static_cast<int>(*number);
}

const std::string& readString(const Node& node) {
    if (!node.isScalar())
        failExpecting(node, "a string");
    return node.text;
}

std::span<const Node* const> readList(const Node& node) {
    if (!node.isList() && node.kind != Node::Kind::Empty)
        failExpecting(node, "a list", "start each entry with '- ', or put them all in [ ]");
    return node.items;
}

std::span<const Node* const> readKeys(const Node& node) {
    if (!node.isMap() && node.kind != Node::Kind::Empty)
        failExpecting(node, "a map of keys and values");
    return node.keys;
}

std::vector<const Node*> oneOrMany(const Node& node) {
    if (node.isList() && node.items.empty())
        node.fail("bad-value"_rule, "the list is empty");
    return node.isList() ? node.items : std::vector{&node};
}

glm::uvec2 readIntegerPair(const Node& node, Range range) {
    if (!node.isList() || node.items.size() != 2)
        failExpecting(node, "a list of 2 whole numbers");
    return {readInteger(*node.items[0], range), readInteger(*node.items[1], range)};
}

bool looksLikeColor(const Node& node) {
    return node.text.starts_with('#') || (node.isList() && !node.items.empty() && parseNumber(node.items[0]->text));
}

glm::vec4 readColor(const Node& node) {
    if (node.isList() && (node.items.size() == 3 || node.items.size() == 4))
        return node.items.size() == 3 ? glm::vec4(readVector<3>(node), 1) : readVector<4>(node);
    const std::optional<glm::vec4> color = node.text.starts_with('#') ? parseHexColor(node.text) : std::nullopt;
    if (!color)
        failExpecting(node, "a colour", "write \"#rrggbb\", \"#rrggbbaa\", or 3 or 4 numbers");
    return *color;
}

std::size_t readChoice(const Node& node, const std::vector<std::string_view>& names) {
    const auto found =
        std::ranges::find_if(names, [&](std::string_view name) { return equalsIgnoringCase(name, node.text); });
    if (found == names.end()) {
        const std::vector<std::string> choices(names.begin(), names.end());
        failExpecting(node, "one of (" + join(choices, ", ") + ")", suggestName(node.text, choices));
    }
    return found - names.begin();
}

Fields::Fields(const Node& node, std::vector<std::string_view> keys) : node_(node), keys_(std::move(keys)) {
    for (const Node* key : readKeys(node)) {
        if (std::ranges::contains(keys_, key->text))
            continue;
        const std::vector<std::string> known(keys_.begin(), keys_.end());
        key->fail("unknown-key"_rule, fmt::format("unknown key '{}'", key->text),
                  key->text.contains(':') ? "put a space after the ':'" : nameHelp(key->text, known));
    }
}

const Node* Fields::operator[](std::string_view key) const {
    assert(std::ranges::contains(keys_, key));
    return node_.find(key);
}

const Node& Fields::require(std::string_view key) const {
    if (!(*this)[key])
        node_.fail("bad-value"_rule, fmt::format("the key '{}' is missing", key));
    return *(*this)[key];
}

void Fields::forbidTogether(std::string_view first, std::string_view second) const {
    if ((*this)[first] && (*this)[second])
        (*this)[second]->fail("bad-value"_rule, fmt::format("'{}' and '{}' cannot both be given", first, second));
}

void Fields::read(std::string_view key, bool& target) const {
    if (const Node* value = (*this)[key])
        target = readNamingDefault(target, [&] { return readFlag(*value); });
}

void Fields::read(std::string_view key, std::string& target) const {
    if (const Node* value = (*this)[key])
        target = readString(*value);
}

void Fields::read(std::string_view key, float& target, Range range) const {
    if (const Node* value = (*this)[key])
        target = readNumberNamingDefault(target, range, [&] { return readNumber(*value, range); });
}

void Fields::read(std::string_view key, double& target, Range range) const {
    if (const Node* value = (*this)[key])
        target = readNumberNamingDefault(target, range, [&] { return readNumber(*value, range); });
}

void Fields::read(std::string_view key, int& target, Range range) const {
    if (const Node* value = (*this)[key])
        target = readNumberNamingDefault(target, range, [&] { return readInteger(*value, range); });
}

void Fields::read(std::string_view key, glm::vec3& target) const {
    if (const Node* value = (*this)[key])
        target = readVector<3>(*value);
}

void Fields::color(std::string_view key, glm::vec3& target) const {
    if (const Node* value = (*this)[key])
        target = readColor(*value);
}

std::size_t Fields::chosenIndex(std::string_view key, std::size_t usual, Names names) const {
    const Node* value = (*this)[key];
    if (value == nullptr)
        return usual;
    const auto read = [&] { return readChoice(*value, names); };
    return usual < names.size() ? readNamingDefault(names.begin()[usual], read) : read();
}

Pose readPose(const Fields& fields) {
    Pose pose;
    fields.read("position", pose.position);
    fields.forbidTogether("rotation", "look_at");
    if (const Node* rotation = fields["rotation"])
        pose.rotation = geometry::eulerRotation(readVector<3>(*rotation));
    if (const Node* target = fields["look_at"]) {
        const glm::vec3 forward = readVector<3>(*target) - pose.position;
        if (glm::length(forward) == 0)
            target->fail("bad-value"_rule, "'look_at' is the position itself, which gives no direction");
        pose.rotation = geometry::lookRotation(forward);
    }
    return pose;
}

} // namespace shadery::loaders
