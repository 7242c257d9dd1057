// From file to file, and from token to token.
#include "lang/hlsl/preprocess/reading.h"

#include "base/limits.h"
#include "lang/hlsl/preprocess/spelling_faults.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::hlsl {

void sortUnique(std::vector<Symbol>& symbols) {
    std::ranges::sort(symbols);
    symbols.erase(std::ranges::unique(symbols).begin(), symbols.end());
}

Preprocessor::Preprocessor(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter, bool onlyPragmas)
    : input_(input), sources_(sources), reporter_(reporter), memo_(input.memo),
      macros_(*this, sources, reporter, input.outline, input.memo), onlyPragmas_(onlyPragmas) {
    if (memo_ != nullptr)
        memo_->startRun();
    texts_.reserve(input.definitions.size() + input.texts.size());
    for (const std::string& definition : input.definitions)
        texts_.push_back({memo_ != nullptr ? &memo_->textDefining(definition)
                                           : &definitions_.emplace_back(lex("#define " + definition))});
    texts_.append_range(input.texts);
    if (input.outline != nullptr)
        input.outline->predefined = input.definitions;
    for (const std::vector<Symbol>* names : {&input.watched, &input.alternatives})
        for (const Symbol name : *names)
            macros_.watch(name);
}

Preprocessed Preprocessor::run() {
    try {
        readTokens();
    } catch (const InputError& error) {
        reporter_.adopt(error);
        stopUsingMemo();
        result_.tokens = {Token()};
        result_.pieces.clear();
        lacksCode_ = true;
    }
    if (input_.lastText != nullptr && input_.outline != nullptr)
        std::erase_if(input_.outline->declarations, [&](const Outline::Declaration& macro) {
            return !macro.definition.empty() && !macros_.isDefined(macro.definition.front());
        });
    result_.lacksCode = lacksCode_ || macros_.hasFailed();
    takeFromExpander();
    sortUnique(result_.consulted);
    return std::move(result_);
}

void Preprocessor::takeFromExpander() {
    result_.servesAlternatives &= !forgetAlternatives(0);
    result_.consulted.append_range(macros_.consulted);
    result_.differences.append_range(macros_.differences);
    macros_.consulted.clear();
    macros_.differences.clear();
}

ScannedPragmas Preprocessor::scan() {
    read();
    ScannedPragmas scanned{std::move(pragmas_)};
    for (const RivalDifference& difference : macros_.differences)
        scanned.rivals |= difference.rivals;
    return scanned;
}

Token Preprocessor::read() {
    for (;;) {
        if (files_.empty()) {
            if (nextText_ == texts_.size())
                return end_;
            if (nextText_ == input_.definitions.size())
                for (const RivalMacro& macro : input_.rivalMacros)
                    macros_.markRivalMacro(macro);
            open(texts_[nextText_++], {});
        }
        OpenFile& file = files_.back();
        if (onlyPragmas_ || isSkipping())
            skipToDirective(file);
        if (memo_ != nullptr && repeatOrRecord(file))
            continue;
        Token token = file.text->tokens[file.next];
        token.location.origin = file.origin;
        if (token.kind == TokenKind::End) {
            if (file.text == input_.lastText)
                return token;
            reportStraySpaces(file, token.location.offset, Severity::Error);
            close(token);
        } else if (token.startsLine && token.symbol == "#"_word) {
            runDirective(file);
        } else {
            ++file.next;
            return token;
        }
    }
}

void Preprocessor::readTokens() {
    result_.tokens.reserve(std::size_t{1} << 16);
    for (;;) {
        const Token token = macros_.next();
        if (token.symbol == "#"_word)
            reportStrayHash(token);
        result_.tokens.push_back(token);
        if (token.kind == TokenKind::End)
            break;
        copyPlainTokens();
        limitTokens(token.location);
    }
}

// For an error after which code is missing. Once some is, later conditions may go wrong only for that reason.
void Preprocessor::loseCode(Location location, RuleId rule, std::string message, std::string help) {
    if (!lacksCode_ || rule == "unknown-include"_rule || rule == "outside-project"_rule)
        reporter_.error(location, rule, std::move(message)).help = std::move(help);
    lacksCode_ = true;
}

// Those before `end`, in one message: pasted code has them on every line.
void Preprocessor::reportStraySpaces(OpenFile& file, std::uint32_t end, Severity severity) {
    const std::vector<std::uint32_t>& offsets = file.text->straySpaces;
    const std::size_t first = file.straySpacesPassed;
    while (file.straySpacesPassed < offsets.size() && offsets[file.straySpacesPassed] < end)
        ++file.straySpacesPassed;
    if (first < file.straySpacesPassed && !isSkipping() && !onlyPragmas_ && file.text->file != nullptr)
        hlsl::reportStraySpaces(reporter_, file.origin, std::span(offsets).first(file.straySpacesPassed).subspan(first),
                                severity);
}

// Most tokens need nothing done.
void Preprocessor::copyPlainTokens() {
    if (!macros_.isIdle() || files_.empty())
        return;
    OpenFile& file = files_.back();
    const auto first = file.text->tokens.begin() + file.next;
    const auto end =
        std::find_if_not(first, file.text->tokens.end(), [&](const Token& token) { return macros_.isPlain(token); });
    for (auto copy = result_.tokens.insert(result_.tokens.end(), first, end); copy != result_.tokens.end(); ++copy)
        copy->location.origin = file.origin;
    file.next += static_cast<std::uint32_t>(end - first);
}

void Preprocessor::limitTokens(Location location) {
    if (tokensOpened_ + result_.tokens.size() > limits::kExpandedTokens)
        reporter_.fatal(location, "limit"_rule,
                        fmt::format("the program is over the limit of {} tokens", limits::kExpandedTokens));
}

void Preprocessor::open(const IncludedText& included, Location from) {
    tokensOpened_ += included.text->directives.size() + 1;
    limitTokens(from);
    if (files_.size() > limits::kIncludeDepth)
        reporter_.fatal(from, "limit"_rule,
                        fmt::format("includes nest deeper than the limit of {}", limits::kIncludeDepth),
                        "a file that includes itself needs an include guard");
    const Origin inclusion{included.text->file.get(), from, {}, included.library};
    const std::uint32_t origin =
        memo_ != nullptr ? memo_->originOfInclusion(*included.text, inclusion) : sources_.add(inclusion);
    files_.push_back({.text = included.text, .origin = origin, .outerConditionals = conditionals_.size()});
    if (!included.library && included.text->file != nullptr)
        result_.ownTexts.push_back(included.text);
}

void Preprocessor::close(const Token& end) {
    // An #if may open in an HLSLINCLUDE block and close in the program.
    const bool goesOn = files_.size() == 1 && nextText_ < texts_.size();
    const std::size_t outer = files_.size() == 1 ? 0 : files_.back().outerConditionals;
    if (!goesOn && conditionals_.size() > outer) {
        reporter_.error(conditionals_.back().location, "preprocessor"_rule, "this conditional has no #endif");
        // What was skipped may hold anything, such as the brace that closes a function.
        if (isSkipping())
            reporter_.throwIfErrors();
        conditionals_.resize(outer);
    }
    end_ = end;
    files_.pop_back();
}

void Preprocessor::skipToDirective(OpenFile& file) {
    const bool hasMore = file.directivesRead < file.text->directives.size();
    file.next =
        hasMore ? file.text->directives[file.directivesRead] : static_cast<std::uint32_t>(file.text->tokens.size() - 1);
}

void Preprocessor::runDirective(OpenFile& file) {
    const std::span<const Token> tokens = file.text->tokens;
    const std::uint32_t first = ++file.next;
    while (!tokens[file.next].startsLine)
        ++file.next;
    ++file.directivesRead;
    tokensOpened_ += file.next - first;
    if (!file.text->straySpaces.empty()) {
        const std::uint32_t last = tokens[file.next - 1].location.offset;
        const std::size_t lineEnd = file.text->file ? file.text->file->text.find('\n', last) : last;
        reportStraySpaces(file, tokens[first - 1].location.offset, Severity::Error);
        reportStraySpaces(file, static_cast<std::uint32_t>(lineEnd), Severity::Warning);
    }
    if (file.next == first)
        return;
    Directive directive{tokens[first], tokens.subspan(first + 1, file.next - first - 1)};
    directive.name.location.origin = file.origin;
    const bool wasSkipping = isSkipping();
    if (!runConditional(directive)) {
        if (!isSkipping())
            runCommand(directive);
        return;
    }
    if (directive.name.symbol != "endif"_word && conditionals_.back().rivals != 0)
        noteDisputedBranch(file, directive.name.location);
    if (isSkipping())
        file.directivesRead = file.text->skips[file.directivesRead - 1];
    if (input_.outline != nullptr)
        recordSkipped(wasSkipping, {tokens[first - 1].location.offset, file.origin}, tokens[file.next - 1].location);
}

// `#error` in a macro's body fires when the macro is used.
void Preprocessor::reportStrayHash(const Token& hash) {
    // What follows must come token by token.
    stopUsingMemo();
    std::vector<Token> message;
    for (Token token = macros_.next(); token.kind != TokenKind::End; token = macros_.next()) {
        if (sources_.originOf(token.location).macro.empty())
            break;
        message.push_back(token);
    }
    if (message.empty() || message.front().symbol != "error"_word)
        reporter_.fatal(hash.location, "preprocessor"_rule, "a directive's '#' must be the first thing on its line");
    reporter_.fatal(hash.location, "error-directive"_rule, "#" + printTokens(message));
}

Preprocessed preprocess(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter) {
    return Preprocessor(input, sources, reporter, false).run();
}

ScannedPragmas scanPragmas(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter) {
    return Preprocessor(input, sources, reporter, true).scan();
}

} // namespace shadery::hlsl
