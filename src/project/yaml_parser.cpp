#include "project/yaml_parser.h"

#include "base/limits.h"
#include "base/text.h"

#include <fmt/format.h>

#include <charconv>

namespace shadery::project {
namespace {

void appendUtf8(std::string& text, std::uint32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::uint32_t kLeads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLeads[following] | code >> (6 * following));
    for (int index = following; index-- > 0;)
        text += static_cast<char>(0x80 | (code >> (6 * index) & 0x3F));
}

class YamlParser {
public:
    YamlParser(const UnityFile& file, const Document& document) : file_(file), text_(document.body) {}

    Yaml parse() {
        skipBlanks();
        Yaml root = atEnd() ? newValue(0) : map(0);
        if (!atEnd())
            fail("this line's indentation does not match any line above it");
        return root;
    }

private:
    Yaml here() const {
        const char* place = text_.data() + std::min(at_, text_.size());
        return {.file = &file_, .offset = static_cast<std::uint32_t>(place - file_.source().text.data())};
    }

    bool atEnd() const { return at_ >= text_.size(); }
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
    static bool isBlank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
    std::size_t column() const { return at_ - lineStart_; }
    bool atDash() const { return peek() == '-' && isBlank(peek(1)); }
    std::string_view restOfLine() const { return text_.substr(at_, text_.find('\n', at_) - at_); }

    [[noreturn]] void fail(std::string message, RuleId rule = "yaml-syntax"_rule) const {
        here().fail(rule, std::move(message));
    }

    /// Gives the number of line breaks passed.
    int skipBlanks() {
        int breaks = 0;
        for (; !atEnd() && isBlank(peek()); ++at_) {
            if (peek() == '\n') {
                ++breaks;
                lineStart_ = at_ + 1;
            }
        }
        return breaks;
    }

    Yaml newValue(std::size_t depth) {
        if (depth > limits::kNesting)
            fail(fmt::format("the nesting is over the limit of {}", limits::kNesting), "limit"_rule);
        if (++values_ > limits::kExpandedTokens)
            fail(fmt::format("this object is over the limit of {} values", limits::kExpandedTokens), "limit"_rule);
        return here();
    }

    /// Of the key that starts here, or npos.
    std::size_t keyLength() const {
        if (peek() == '{' || peek() == '[')
            return std::string_view::npos;
        const std::string_view line = restOfLine();
        const bool isQuoted = peek() == '"' || peek() == '\'';
        std::size_t colon = line.find(':', isQuoted ? line.find(peek(), 1) : 0);
        while (colon != std::string_view::npos && !isBlank(peek(colon + 1)))
            colon = line.find(':', colon + 1);
        return colon;
    }

    // These four start at a value, and stop at whatever follows it.
    Yaml map(std::size_t depth) {
        Yaml result = newValue(depth);
        const std::size_t indent = column();
        do {
            const std::size_t length = keyLength();
            if (length == std::string_view::npos)
                fail("expected `key: value`");
            const std::string_view key = text_.substr(at_, length);
            at_ += length + 1;
            result.children.push_back(valueAfter(indent, true, depth + 1));
            result.children.back().key = key;
        } while (!atEnd() && column() == indent && !atDash());
        return result;
    }

    Yaml list(std::size_t depth) {
        Yaml result = newValue(depth);
        for (const std::size_t indent = column(); !atEnd() && column() == indent && atDash();) {
            ++at_;
            result.children.push_back(valueAfter(indent, false, depth + 1));
        }
        return result;
    }

    /// After a key or a dash at column `indent`.
    Yaml valueAfter(std::size_t indent, bool afterKey, std::size_t depth) {
        Yaml result = newValue(depth);
        const bool onNewLine = skipBlanks() > 0;
        // A list may stand at its key's own column.
        if (atEnd() || (onNewLine && column() < indent + (afterKey && atDash() ? 0 : 1)))
            return result;
        if ((onNewLine || !afterKey) && atDash())
            return list(depth);
        if ((onNewLine || !afterKey) && keyLength() != std::string_view::npos)
            return map(depth);
        if (peek() == '&')
            fail("Unity's YAML has no anchors or aliases");
        if (std::string_view("{[\"'").contains(peek())) {
            result = flowValue(depth);
            if (skipBlanks() == 0 && !atEnd())
                fail("expected the line to end here");
            return result;
        }
        do {
            const std::string_view line = restOfLine();
            result.text.append(result.text.empty() ? "" : " ").append(trim(line));
            at_ += line.size();
            skipBlanks();
        } while (!atEnd() && column() > indent);
        return result;
    }

    Yaml flowValue(std::size_t depth) {
        Yaml result = newValue(depth);
        const char opener = peek();
        if (opener != '{' && opener != '[') {
            result.text = opener == '"' || opener == '\'' ? quoted() : std::string(takeUntil(",]}\n"));
            return result;
        }
        const char closer = opener == '{' ? '}' : ']';
        for (++at_, skipBlanks(); peek() != closer; skipBlanks()) {
            const std::string_view key = opener == '{' ? takeUntil(":,}\n") : "";
            if (opener == '{')
                expect(':');
            skipBlanks();
            result.children.push_back(flowValue(depth + 1));
            result.children.back().key = key;
            skipBlanks();
            if (peek() != closer)
                expect(',', closer);
        }
        ++at_;
        return result;
    }

    void expect(char wanted, char alternative = '\0') {
        if (peek() != wanted)
            fail(alternative == '\0' ? fmt::format("expected '{}'", wanted)
                                     : fmt::format("expected '{}' or '{}'", wanted, alternative));
        ++at_;
    }

    std::string_view takeUntil(std::string_view stops) {
        const std::string_view taken = text_.substr(at_, text_.find_first_of(stops, at_) - at_);
        at_ += taken.size();
        return trim(taken);
    }

    std::string quoted() {
        const char quote = text_[at_++];
        std::string result;
        while (peek() != quote || (quote == '\'' && peek(1) == quote)) {
            if (atEnd())
                fail("a quoted string is never closed");
            if (peek() == '\n' || peek() == '\r') {
                const int breaks = skipBlanks();
                result += breaks > 1 ? std::string(breaks - 1, '\n') : " ";
            } else if (quote == '"' && peek() == '\\') {
                appendEscape(result);
            } else {
                result += peek();
                at_ += peek() == quote ? 2 : 1;
            }
        }
        ++at_;
        return result;
    }

    void appendEscape(std::string& result) {
        const char letter = peek(1);
        if (letter == '\n' || letter == '\r') {
            ++at_;
            skipBlanks();
        } else if (letter == 'x' || letter == 'u' || letter == 'U') {
            std::uint32_t code = escapedCode();
            if (code >> 10 == 0x36 && peek() == '\\' && peek(1) == 'u')
                code = 0x10000 + ((code & 0x3FF) << 10) + (escapedCode() & 0x3FF);
            appendUtf8(result, code);
        } else {
            result += letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter;
            at_ += 2;
        }
    }

    std::uint32_t escapedCode() {
        const std::string_view digits = text_.substr(at_ + 2, peek(1) == 'x' ? 2 : peek(1) == 'u' ? 4 : 8);
        std::uint32_t code = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr !=
            std::to_address(digits.end()))
            fail("expected hexadecimal digits in the escape");
        at_ += 2 + digits.size();
        return code;
    }

    const UnityFile& file_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t lineStart_ = 0;
    std::size_t values_ = 0;
};

} // namespace

Yaml parseYaml(const UnityFile& file, const Document& document) {
    return YamlParser(file, document).parse();
}

} // namespace shadery::project
