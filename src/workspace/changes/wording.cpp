#include "workspace/changes/wording.h"

#include "base/text.h"
#include "project/materials.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shadery::workspace::changes {
namespace {

constexpr int kUsualDigits = 3, kFloatDigits = 9;

bool isSameNumber(double a, double b) {
    constexpr double kRounding = 2e-6, kNearZero = 1e-9;
    if (!std::isfinite(a) || !std::isfinite(b))
        return a == b || (std::isnan(a) && std::isnan(b));
    return std::abs(a - b) <= kNearZero + kRounding * std::max(std::abs(a), std::abs(b));
}

std::string spellNumber(double number, int digits) {
    const double size = std::abs(number);
    const int wholeDigits = size >= 1 && size < 1e12 ? static_cast<int>(std::log10(size)) + 1 : 0;
    return fmt::format("{:.{}g}", number == 0 ? 0 : number, digits + wholeDigits);
}

std::string spellWithDigits(const Value& value, int digits) {
    if (!value.text.empty() || value.numbers.empty() || value.numbers.size() > 4)
        return value.text;
    std::vector<std::string> parts;
    for (const double number : value.numbers)
        parts.push_back(spellNumber(number, digits));
    return parts.size() == 1 ? parts.front() : "(" + join(parts, ", ") + ")";
}

std::string withoutSpaces(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    return text;
}

/// Shows the line itself if only one differs.
std::string spellCodeChange(const std::string& before, const std::string& after) {
    std::vector<std::string> gone = split(before, '\n'), come = split(after, '\n');
    for (int end = 0; end < 2; ++end) {
        while (!gone.empty() && !come.empty() && withoutSpaces(gone.back()) == withoutSpaces(come.back())) {
            gone.pop_back();
            come.pop_back();
        }
        std::ranges::reverse(gone);
        std::ranges::reverse(come);
    }
    if (gone.size() > 1 || come.size() > 1 || (gone.empty() && come.empty()))
        return "changed";
    if (gone.empty() || come.empty())
        return gone.empty() ? "gains " + quote(come.front()) : "loses " + quote(gone.front());
    return quote(gone.front()) == quote(come.front()) ? "changed" : quote(gone.front()) + " to " + quote(come.front());
}

bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool isSmallLetter(char c) {
    return c >= 'a' && c <= 'z';
}

/// Each text once, in the order of first appearance, with how often it is there.
std::vector<std::pair<std::string, std::size_t>> tally(const std::vector<std::string>& texts) {
    std::vector<std::pair<std::string, std::size_t>> counts;
    std::map<std::string_view, std::size_t> places;
    for (const std::string& text : texts) {
        const auto [place, isNew] = places.emplace(text, counts.size());
        if (isNew)
            counts.emplace_back(text, 0);
        ++counts[place->second].second;
    }
    return counts;
}

} // namespace

Value numberValue(double number) {
    return {.numbers = {number}};
}

Value choiceValue(double number, std::string_view choices) {
    const std::vector<std::string> names = split(choices, ',');
    const bool isListed = number >= 0 && number < static_cast<double>(names.size()) && number == std::floor(number);
    return {.text = isListed ? names[static_cast<std::size_t>(number)] : "", .numbers = {number}};
}

Value assetValue(const project::Project& project, const project::Reference& asset) {
    if (!asset)
        return {.text = "none"};
    Value value{.identity = fmt::format("{} {}", asset.guid, asset.fileId)};
    if (const std::optional<project::MaterialAsset> stock = project::stockMaterial(asset))
        value.text = quote(stock->name);
    else if (const std::string_view shader = project::builtInShaderName(asset); !shader.empty())
        value.text = quote(shader);
    else if (asset.isBuiltIn())
        value.text = fmt::format("Unity's built-in asset {}", asset.fileId);
    else if (asset.guid.empty())
        value.text = "an object in this file";
    else if (const Path file = project.findAsset(asset.guid); !file.empty())
        value.text = quote(file.filename().string());
    else
        value.text = "a missing asset " + quote(asset.guid.substr(0, 8));
    return value;
}

Value codeValue(std::string_view code) {
    std::string bare;
    for (std::size_t at = 0; at < code.size();) {
        if (code.substr(at).starts_with("//"))
            at = std::min(code.find('\n', at), code.size());
        else if (code.substr(at).starts_with("/*"))
            at = std::min(code.find("*/", at + 2), code.size()) + 2;
        else
            bare += code[at++];
    }
    std::vector<std::string> lines;
    for (const std::string& line : split(bare, '\n'))
        if (!trim(line).empty())
            lines.emplace_back(trim(line));
    return {.text = join(lines, "\n"), .identity = withoutSpaces(bare), .isCode = true};
}

bool isSame(const Value& a, const Value& b) {
    const bool hasOnlyText = a.identity.empty() && a.numbers.empty();
    return a.identity == b.identity && (!hasOnlyText || a.text == b.text) &&
           std::ranges::equal(a.numbers, b.numbers, isSameNumber);
}

std::string spell(const Value& value) {
    const std::string text = spellWithDigits(value, kUsualDigits);
    return text.empty() ? "a constant" : text;
}

std::string spellChange(const Value& before, const Value& after) {
    if (before.isCode && after.isCode)
        return spellCodeChange(before.text, after.text);
    for (int digits = kUsualDigits; digits <= kFloatDigits; ++digits) {
        const std::string from = spellWithDigits(before, digits), to = spellWithDigits(after, digits);
        if (from.empty() || to.empty())
            break;
        if (from != to)
            return fmt::format("{} to {}", from, to);
    }
    // Such as another mesh of one model, or a file of that name in another folder.
    return before.text.empty() || before.text != after.text ? "changed" : "to another " + after.text;
}

void compareSettings(const SettingMap& before, const SettingMap& after, std::string_view start, Sentences& sentences) {
    const auto compare = [&](const std::string& label, const Value& from, const Value& to) {
        if (!isSame(from, to))
            sentences.push_back(fmt::format("{}{} {}", start, label, spellChange(from, to)));
    };
    for (const auto& [key, setting] : after) {
        if (const auto old = before.find(key); old != before.end())
            compare(setting.label, old->second.value, setting.value);
        else if (setting.fallback)
            compare(setting.label, *setting.fallback, setting.value);
    }
    for (const auto& [key, setting] : before)
        if (setting.fallback && !after.contains(key))
            compare(setting.label, setting.value, *setting.fallback);
}

std::string quote(std::string_view name) {
    constexpr std::size_t kLongestName = 80;
    name = trim(name);
    std::size_t length = std::min(name.size(), kLongestName);
    while (length > 0 && length < name.size() && isContinuationByte(name[length]))
        --length;
    std::string text(name.substr(0, length));
    std::ranges::replace(text, '`', '\'');
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return fmt::format("`{}{}`", name.empty() ? "(no name)" : text, length < name.size() ? "..." : "");
}

std::string labelOf(std::string_view field) {
    constexpr std::size_t kLongestLabel = 80;
    field = field.substr(field.starts_with("m_") ? 2 : 0, kLongestLabel);
    std::string label;
    for (std::size_t at = 0; at < field.size(); ++at) {
        const char c = field[at], last = at > 0 ? field[at - 1] : ' ',
                   next = at + 1 < field.size() ? field[at + 1] : ' ';
        if (!isNameCharacter(c) || c == '_')
            continue;
        const bool follows = isNameCharacter(last) && last != '_';
        const bool startsWord =
            !follows || (isCapital(c) && (isSmallLetter(last) || (isSmallLetter(next) && next != 's')));
        if (startsWord && !label.empty())
            label += ' ';
        label += startsWord ? toUpper(field.substr(at, 1)).front() : c;
    }
    return label;
}

std::string listOf(const std::vector<std::string>& names) {
    constexpr std::size_t kMostNames = 4;
    const auto counts = tally(names);
    std::vector<std::string> parts;
    std::size_t rest = names.size();
    for (const auto& [name, count] : counts) {
        if (parts.size() == kMostNames && counts.size() > kMostNames + 1)
            break;
        parts.push_back(count == 1 ? name : fmt::format("{} ({})", name, count));
        rest -= count;
    }
    if (rest > 0)
        parts.push_back(fmt::format("{} more", rest));
    if (parts.size() < 2)
        return join(parts, "");
    return join(std::span(parts).first(parts.size() - 1), ", ") + " and " + parts.back();
}

void addList(std::string_view noun, const std::vector<std::string>& names, std::string_view end, Sentences& sentences) {
    if (names.empty())
        return;
    std::string subject(noun);
    if (names.size() > 1 && subject.ends_with('y'))
        subject.replace(subject.size() - 1, 1, "ies");
    else if (names.size() > 1)
        subject += subject.ends_with('s') ? "es" : "s";
    sentences.push_back(fmt::format("{} {} {}", subject, listOf(names), end));
}

void compareNames(std::string_view noun, const std::set<std::string>& before, const std::set<std::string>& after,
                  std::string_view come, std::string_view gone, Sentences& sentences) {
    const auto onlyIn = [](const std::set<std::string>& names, const std::set<std::string>& others) {
        std::vector<std::string> only;
        for (const std::string& name : names)
            if (!others.contains(name))
                only.push_back(quote(name));
        return only;
    };
    addList(noun, onlyIn(after, before), come, sentences);
    addList(noun, onlyIn(before, after), gone, sentences);
}

void shorten(Sentences& sentences, std::size_t most, std::string_view where) {
    const auto counts = tally(sentences);
    std::size_t rest = sentences.size();
    sentences.clear();
    for (const auto& [sentence, count] : counts) {
        if (sentences.size() == most && counts.size() > most + 1)
            break;
        sentences.push_back(count == 1 ? sentence : fmt::format("{} ({} times)", sentence, count));
        rest -= count;
    }
    if (rest > 0)
        sentences.push_back(fmt::format("And {} more changes{}{}", rest, where.empty() ? "" : " ", where));
}

} // namespace shadery::workspace::changes
