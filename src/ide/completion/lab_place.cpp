#include "ide/completion/lab_place.h"

#include "base/text.h"
#include "lang/shaderlab/vocabulary.h"

#include <algorithm>

namespace shadery::ide::completion {
namespace {

const shaderlab::CodeWord* codeWordNamed(std::string_view word) {
    const auto* found = std::ranges::find(shaderlab::kCodeWords, word, &shaderlab::CodeWord::opening);
    return found == std::end(shaderlab::kCodeWords) ? nullptr : found;
}

class LabWalker {
public:
    LabWalker(std::string_view text, std::size_t offset) : text_(text), offset_(offset) {}

    LabPlace walk() {
        while (at_ < offset_)
            step();
        LabPlace result = place_;
        if (result.code.empty())
            return result;
        // An include block serves a program that is written before it too.
        const std::vector<std::size_t> around = braces_;
        const std::size_t before = isInInclude_ ? result.code.back().begin : text_.size();
        for (offset_ = text_.size(); at_ < before;)
            step();
        for (const auto& [brace, block] : includes_)
            if (std::ranges::contains(around, brace) && block.begin < before &&
                block.language == result.code.back().language)
                result.code.insert(result.code.end() - 1, block);
        return result;
    }

private:
    std::size_t endOfComment(std::size_t at) const {
        if (text_.substr(at).starts_with("//"))
            return std::min(text_.find('\n', at), text_.size());
        if (!text_.substr(at).starts_with("/*"))
            return at;
        return std::min(text_.find("*/", at + 2), text_.size() - 2) + 2;
    }

    std::size_t endOfWord(std::size_t at) const {
        while (at < text_.size() && isNameCharacter(text_[at]))
            ++at;
        return at;
    }

    void step() {
        const std::size_t start = at_;
        const char c = text_[start];
        if (const std::size_t end = endOfComment(start); end != start) {
            at_ = end;
            const bool isClosed = text_[start + 1] == '*' && text_.substr(start + 2, end - start - 2).ends_with("*/");
            place_.isInComment = offset_ < end || (offset_ == end && !isClosed);
        } else if (c == '"') {
            readString();
        } else if (c == '{' || c == '}') {
            readBrace();
        } else if (isNameCharacter(c)) {
            at_ = endOfWord(start);
            if (const shaderlab::CodeWord* word = codeWordNamed(text_.substr(start, at_ - start)))
                readCode(*word);
            else
                place_.words.push_back(text_.substr(start, at_ - start));
        } else {
            ++at_;
            if (c == '\n')
                place_.lineStart = place_.words.size();
            else if (static_cast<unsigned char>(c) > ' ')
                place_.words.push_back(text_.substr(start, 1));
        }
    }

    void readString() {
        const std::size_t end = std::min(text_.find_first_of("\"\n", at_ + 1), text_.size());
        place_.words.push_back(text_.substr(at_, end - at_));
        place_.isInString = offset_ <= end;
        at_ = text_.substr(end).starts_with('"') ? end + 1 : end;
    }

    void readBrace() {
        if (text_[at_] == '{') {
            place_.blocks.push_back(braces_.empty()        ? "shader"
                                    : place_.words.empty() ? ""
                                                           : toLower(place_.words.back()));
            braces_.push_back(at_);
        } else if (!braces_.empty()) {
            place_.blocks.pop_back();
            braces_.pop_back();
        }
        place_.words.clear();
        place_.lineStart = 0;
        ++at_;
    }

    // A block that is not closed yet ends where the next one opens.
    void readCode(const shaderlab::CodeWord& word) {
        shaderlab::CodeBlock block{word.language, at_, at_};
        while (block.end < text_.size()) {
            const std::size_t end = std::max(endOfComment(block.end), endOfWord(block.end));
            const std::string_view each = text_.substr(block.end, end - block.end);
            if (each == word.closing || codeWordNamed(each) != nullptr)
                break;
            block.end = std::max(end, block.end + 1);
        }
        at_ = block.end;
        if (word.isInclude && !braces_.empty())
            includes_.emplace_back(braces_.back(), block);
        if (offset_ >= block.begin && offset_ <= block.end) {
            place_.code = {block};
            isInInclude_ = word.isInclude;
        }
    }

    std::string_view text_;
    std::size_t offset_;
    std::size_t at_ = 0;
    LabPlace place_;
    bool isInInclude_ = false;
    /// The offsets of those that are open.
    std::vector<std::size_t> braces_;
    /// Each with the brace that holds it.
    std::vector<std::pair<std::size_t, shaderlab::CodeBlock>> includes_;
};

} // namespace

LabPlace labPlaceAt(std::string_view text, std::size_t offset) {
    return LabWalker(text, offset).walk();
}

} // namespace shadery::ide::completion
