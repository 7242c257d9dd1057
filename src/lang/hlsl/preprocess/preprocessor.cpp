#include "lang/hlsl/preprocess/preprocessor.h"

#include "base/characters.h"
#include "base/limits.h"
#include "base/text.h"
#include "lang/hlsl/preprocess/condition.h"
#include "lang/hlsl/preprocess/macros.h"
#include "lang/hlsl/preprocess/spelling_faults.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::hlsl {
namespace {

void sortUnique(std::vector<Symbol>& symbols) {
    std::ranges::sort(symbols);
    symbols.erase(std::ranges::unique(symbols).begin(), symbols.end());
}

class Preprocessor : public TokenSource {
public:
    Preprocessor(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter, bool onlyPragmas)
        : input_(input), sources_(sources), reporter_(reporter), macros_(*this, sources, reporter, input.outline),
          onlyPragmas_(onlyPragmas) {
        std::string definitions;
        for (const std::string& definition : input.definitions)
            definitions += "#define " + definition + "\n";
        definitions_ = lex(definitions);
        if (input.outline != nullptr)
            input.outline->predefined = input.definitions;
        for (const std::vector<Symbol>* names : {&input.watched, &input.alternatives})
            for (const Symbol name : *names)
                macros_.watch(name);
        open({.text = &definitions_}, {});
    }

    Preprocessed run() {
        try {
            readTokens();
        } catch (const InputError& error) {
            reporter_.adopt(error);
            result_.tokens = {Token()};
            result_.lacksCode = true;
        }
        if (input_.lastText != nullptr && input_.outline != nullptr)
            std::erase_if(input_.outline->declarations, [&](const Outline::Declaration& macro) {
                return !macro.definition.empty() && !macros_.isDefined(macro.definition.front());
            });
        result_.lacksCode |= macros_.hasFailed();
        result_.servesAlternatives &= !forgetAlternatives(0);
        result_.differences = std::move(macros_.differences);
        result_.consulted = std::move(macros_.consulted);
        sortUnique(result_.consulted);
        return std::move(result_);
    }

    ScannedPragmas scan() {
        read();
        ScannedPragmas scanned{std::move(pragmas_)};
        for (const RivalDifference& difference : macros_.differences)
            scanned.rivals |= difference.rivals;
        return scanned;
    }

    Token read() override {
        for (;;) {
            if (files_.empty()) {
                if (nextText_ == input_.texts.size())
                    return end_;
                // The definitions have been read by now.
                if (nextText_ == 0)
                    for (const RivalMacro& macro : input_.rivalMacros)
                        macros_.markRivalMacro(macro);
                open(input_.texts[nextText_++], {});
            }
            OpenFile& file = files_.back();
            if (onlyPragmas_ || isSkipping())
                skipToDirective(file);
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

private:
    struct OpenFile {
        const LexedText* text = nullptr;
        std::uint32_t origin = 0;
        std::uint32_t next = 0;
        /// How many of the text's directives lie behind.
        std::uint32_t directivesRead = 0;
        std::size_t outerConditionals = 0;
        bool heedsPragmas = true;
        std::size_t straySpacesPassed = 0;
    };

    struct Conditional {
        Location location;
        bool isActive = false;
        /// Whether a later branch can still be taken.
        bool isOpen = false;
        bool hasElse = false;
        /// Those for which one of its conditions so far may have another value, and the same for the outer ones.
        Rivals rivals = 0;
        Rivals outerRivals = 0;
    };

    /// A line that starts with `#`.
    struct Directive {
        Token name;
        std::span<const Token> arguments;
    };

    /// Those that may not be reading this line.
    Rivals rivalsHere() const {
        return conditionals_.empty() ? 0 : conditionals_.back().rivals | conditionals_.back().outerRivals;
    }

    bool isSkipping() const { return !conditionals_.empty() && !conditionals_.back().isActive; }

    void readTokens() {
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

    /// For an error after which code is missing. Once some is, later conditions may go wrong only for that reason.
    void loseCode(Location location, RuleId rule, std::string message, std::string help = {}) {
        if (!result_.lacksCode || rule == "unknown-include"_rule || rule == "outside-project"_rule)
            reporter_.error(location, rule, std::move(message)).help = std::move(help);
        result_.lacksCode = true;
    }

    /// Those before `end`, in one message: pasted code has them on every line.
    void reportStraySpaces(OpenFile& file, std::uint32_t end, Severity severity) {
        const std::vector<std::uint32_t>& offsets = file.text->straySpaces;
        const std::size_t first = file.straySpacesPassed;
        while (file.straySpacesPassed < offsets.size() && offsets[file.straySpacesPassed] < end)
            ++file.straySpacesPassed;
        if (first < file.straySpacesPassed && !isSkipping() && !onlyPragmas_ && file.text->file != nullptr)
            hlsl::reportStraySpaces(reporter_, file.origin,
                                    std::span(offsets).first(file.straySpacesPassed).subspan(first), severity);
    }

    /// Most tokens need nothing done.
    void copyPlainTokens() {
        if (!macros_.isIdle() || files_.empty())
            return;
        OpenFile& file = files_.back();
        const auto first = file.text->tokens.begin() + file.next;
        const auto end = std::find_if_not(first, file.text->tokens.end(),
                                          [&](const Token& token) { return macros_.isPlain(token); });
        for (auto copy = result_.tokens.insert(result_.tokens.end(), first, end); copy != result_.tokens.end(); ++copy)
            copy->location.origin = file.origin;
        file.next += static_cast<std::uint32_t>(end - first);
    }

    /// Removes them from the names consulted, from that index on. Gives whether there were any.
    bool forgetAlternatives(std::size_t from) {
        std::vector<Symbol>& consulted = macros_.consulted;
        const auto removed = std::ranges::remove_if(consulted | std::views::drop(from), [&](Symbol name) {
            return std::ranges::contains(input_.alternatives, name);
        });
        const bool wereAny = !removed.empty();
        consulted.resize(consulted.size() - removed.size());
        return wereAny;
    }

    /// Those for which the condition, which has just been expanded, may not have that value.
    Rivals compareRivals(const Directive& directive, bool value) {
        std::vector<Symbol> names = std::exchange(macros_.disputedInCondition, {});
        sortUnique(names);
        Rivals differing = 0;
        for (const Symbol name : names)
            differing |= macros_.isRivalMacro(name) ? 0 : macros_.rivalsOf(name);
        std::erase_if(names, [&](Symbol name) { return !macros_.isRivalMacro(name); });
        // Rivals that have the same of these macros share one evaluation.
        std::map<std::vector<Symbol>, Rivals> groups;
        for (unsigned rival = 1; rival <= std::numeric_limits<Rivals>::max() && !names.empty(); rival *= 2) {
            std::vector<Symbol> toggled = names;
            std::erase_if(toggled, [&](Symbol name) { return (macros_.rivalsOf(name) & rival) == 0; });
            if (!toggled.empty())
                groups[toggled] |= rival;
        }
        const std::size_t consultedBefore = macros_.consulted.size();
        for (const auto& [toggled, rivals] : groups) {
            const auto toggle = [&] {
                std::ranges::for_each(toggled, [&](Symbol name) { macros_.toggleRivalMacro(name); });
            };
            toggle();
            const std::vector<Token> tokens = macros_.expandLine(located(directive), true);
            toggle();
            Diagnostics ignored;
            Reporter quiet(sources_, ignored);
            differing |=
                evaluateCondition(tokens, directive.name.location, quiet).value_or(!value) != value ? rivals : 0;
        }
        macros_.consulted.resize(consultedBefore);
        macros_.disputedInCondition.clear();
        return differing;
    }

    /// For the branch that the file's latest directive starts, which some rivals may take if this does not.
    void noteDisputedBranch(const OpenFile& file, Location location) {
        const Rivals rivals = conditionals_.back().rivals;
        const bool isOwn = !sources_.inLibrary(location);
        const BranchContents contents = contentsOfBranch(*file.text, file.directivesRead - 1);
        if (contents.hasCode)
            macros_.differences.push_back({{file.text, file.directivesRead - 1}, rivals, isOwn});
        if (isSkipping())
            for (const Symbol name : contents.macros)
                macros_.markDependent(name, rivals, isOwn);
    }

    /// Such as `defined(SOMETHING_OFF) && defined(SHADER_STAGE_VERTEX)`, a condition may not depend on what it names.
    void compareAlternatives(const Directive& directive, bool value) {
        const std::size_t consultedBefore = macros_.consulted.size();
        for (const Symbol other : input_.alternatives | std::views::drop(1)) {
            macros_.swapMeanings(input_.alternatives.front(), other);
            const std::vector<Token> tokens = macros_.expandLine(located(directive), true);
            result_.servesAlternatives &= evaluate(tokens, directive.name.location) == value;
            conditionals_.back().rivals |= compareRivals(directive, value);
            macros_.swapMeanings(input_.alternatives.front(), other);
        }
        macros_.consulted.resize(consultedBefore);
    }

    void limitTokens(Location location) {
        if (tokensOpened_ + result_.tokens.size() > limits::kExpandedTokens)
            reporter_.fatal(location, "limit"_rule,
                            fmt::format("the program is over the limit of {} tokens", limits::kExpandedTokens));
    }

    void open(const IncludedText& included, Location from) {
        tokensOpened_ += included.text->directives.size() + 1;
        limitTokens(from);
        if (files_.size() > limits::kIncludeDepth)
            reporter_.fatal(from, "limit"_rule,
                            fmt::format("includes nest deeper than the limit of {}", limits::kIncludeDepth),
                            "a file that includes itself needs an include guard");
        const std::uint32_t origin = sources_.add({included.text->file.get(), from, {}, included.library});
        files_.push_back({.text = included.text, .origin = origin, .outerConditionals = conditionals_.size()});
        if (!included.library && included.text->file != nullptr)
            result_.ownTexts.push_back(included.text);
    }

    void close(const Token& end) {
        // An #if may open in an HLSLINCLUDE block and close in the program.
        const bool goesOn = files_.size() == 1 && nextText_ < input_.texts.size();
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

    static void skipToDirective(OpenFile& file) {
        const bool hasMore = file.directivesRead < file.text->directives.size();
        file.next = hasMore ? file.text->directives[file.directivesRead]
                            : static_cast<std::uint32_t>(file.text->tokens.size() - 1);
    }

    void runDirective(OpenFile& file) {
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
            recordSkipped(wasSkipping, {tokens[first - 1].location.offset, file.origin},
                          tokens[file.next - 1].location);
    }

    /// After a conditional directive that runs from `hash` to the token at `last`.
    void recordSkipped(bool wasSkipping, Location hash, Location last) {
        std::vector<Outline::SkippedRange>& skipped = input_.outline->skipped;
        if (wasSkipping && !skipped.empty())
            skipped.back().end = hash;
        if (const Location end{last.offset + last.length, hash.origin}; isSkipping())
            skipped.push_back({end, end});
    }

    bool runConditional(const Directive& directive) {
        const Symbol name = directive.name.symbol;
        const Location location = directive.name.location;
        if (name == "if"_word || name == "ifdef"_word || name == "ifndef"_word) {
            const bool isReached = !isSkipping();
            conditionals_.push_back({.location = location, .outerRivals = rivalsHere()});
            const bool isTaken = isReached && test(directive);
            conditionals_.back().isActive = isTaken;
            conditionals_.back().isOpen = isReached && !isTaken;
            return true;
        }
        if (name != "elif"_word && name != "else"_word && name != "endif"_word)
            return false;
        if (conditionals_.empty()) {
            loseCode(location, "preprocessor"_rule, fmt::format("this #{} has no #if", spelling(name)));
            // The other branch of the lost #if would declare the same names again.
            if (name != "endif"_word)
                conditionals_.push_back({location});
            return true;
        }
        Conditional& conditional = conditionals_.back();
        if (name == "endif"_word) {
            conditionals_.pop_back();
            return true;
        }
        if (conditional.hasElse)
            loseCode(location, "preprocessor"_rule, fmt::format("this #{} follows an #else", spelling(name)));
        conditional.hasElse = name == "else"_word;
        conditional.isActive = conditional.isOpen && (conditional.hasElse || test(directive));
        conditional.isOpen &= !conditional.isActive;
        return true;
    }

    bool test(const Directive& directive) {
        macros_.disputedInCondition.clear();
        if (directive.name.symbol == "ifdef"_word || directive.name.symbol == "ifndef"_word) {
            if (!namesMacro(directive))
                return false;
            conditionals_.back().rivals |= macros_.rivalsOf(directive.arguments.front().symbol);
            return macros_.isDefined(located(directive).front()) == (directive.name.symbol == "ifdef"_word);
        }
        const std::size_t consultedBefore = macros_.consulted.size();
        const std::vector<Token> tokens = macros_.expandLine(located(directive), true);
        const bool namesAlternatives = forgetAlternatives(consultedBefore);
        if (macros_.consulted.size() > consultedBefore + 1 && !sources_.inLibrary(directive.name.location)) {
            std::vector<Symbol> names(std::from_range, std::span(macros_.consulted).subspan(consultedBefore));
            sortUnique(names);
            result_.testedTogether.push_back(std::move(names));
        }
        const bool value = evaluate(tokens, directive.name.location);
        conditionals_.back().rivals |= compareRivals(directive, value);
        if (namesAlternatives)
            compareAlternatives(directive, value);
        return value;
    }

    /// A condition that cannot be read is false.
    bool evaluate(std::span<const Token> tokens, Location location) {
        Diagnostics ignored;
        Reporter quiet(sources_, ignored);
        const auto value = evaluateCondition(tokens, location, result_.lacksCode ? quiet : reporter_);
        if (!value && !std::ranges::any_of(tokens, &Token::isError))
            loseCode(value.error().location, "preprocessor"_rule, value.error().message);
        return value.value_or(false);
    }

    static std::vector<Token> located(const Directive& directive) {
        std::vector<Token> tokens(std::from_range, directive.arguments);
        for (Token& token : tokens)
            token.location.origin = directive.name.location.origin;
        return tokens;
    }

    bool namesMacro(const Directive& directive) {
        if (!directive.arguments.empty() && directive.arguments.front().kind == TokenKind::Name)
            return true;
        loseCode(directive.name.location, "preprocessor"_rule,
                 fmt::format("#{} needs a macro's name", directive.name.text()));
        return false;
    }

    void runCommand(const Directive& directive) {
        const Location location = directive.name.location;
        switch (directive.name.symbol) {
        case "define"_word:
        case "define_for_platform_compiler"_word:
        case "undef"_word:
            if (!namesMacro(directive))
                return;
            if (directive.name.symbol == "undef"_word)
                macros_.undefine(directive.arguments.front().symbol);
            else
                macros_.define(directive.arguments, location.origin);
            return macros_.markDependent(directive.arguments.front().symbol, rivalsHere(),
                                         !sources_.inLibrary(location));
        case "include"_word:
            if (!onlyPragmas_)
                include(directive);
            return;
        case "include_with_pragmas"_word: return include(directive);
        case "pragma"_word: return runPragma(directive);
        case "line"_word: return;
        default: break;
        }
        // The scan for pragmas sees no keywords and no plain includes, so it reaches lines that a compilation does not.
        if (onlyPragmas_)
            return;
        if (directive.name.symbol == "warning"_word)
            return reporter_.warning(ownLineBehind(location), "warning-directive"_rule,
                                     printTokens(directive.arguments));
        if (directive.name.symbol == "error"_word)
            return loseCode(location, "error-directive"_rule, "#error " + printTokens(directive.arguments));
        reporter_.error(location, "preprocessor"_rule, fmt::format("unknown directive '#{}'", directive.name.text()));
        reporter_.suggest(location, directive.name.text(), split(kDirectiveNames, ' '));
        result_.lacksCode = true;
    }

    /// For a place in a library, the user's `#include` that leads there: URP deprecates things with `#warning`.
    Location ownLineBehind(Location location) const {
        while (sources_.originOf(location).library && sources_.originOf(location).parent.origin != 0)
            location = sources_.originOf(location).parent;
        return location;
    }

    void runPragma(const Directive& directive) {
        if (directive.arguments.empty())
            return;
        const Token& first = directive.arguments.front();
        const SourceFile* file = files_.back().text->file.get();
        const bool inLibrary = sources_.inLibrary(directive.name.location);
        if (first.symbol == "warning"_word && std::ranges::contains(directive.arguments, "3206", &Token::text))
            result_.truncationSilenced.emplace_back(
                result_.tokens.size(), std::ranges::contains(directive.arguments, "disable", &Token::text));
        if (first.symbol == "once"_word)
            readOnce_.push_back(file);
        else if (first.symbol == "pack_matrix"_word)
            result_.matrixPacking.emplace_back(
                result_.tokens.size(), std::ranges::contains(directive.arguments, "row_major"_word, &Token::symbol));
        else if (onlyPragmas_ || (!inLibrary && !files_.back().heedsPragmas))
            (onlyPragmas_ ? pragmas_ : result_.unheededPragmas)
                .push_back({split(printTokens(directive.arguments), ' '), file, first.location.offset, inLibrary});
    }

    void include(const Directive& directive) {
        std::vector<Token> tokens = located(directive);
        if (!tokens.empty() && tokens.front().kind == TokenKind::Name)
            tokens = macros_.expandLine(tokens, false);
        const std::string text = printTokens(tokens);
        const std::size_t end = text.empty() ? text.npos : text.find(text.front() == '<' ? '>' : '"', 1);
        if (end == std::string::npos || !(text.starts_with('"') || text.starts_with('<')))
            return loseCode(directive.name.location, "preprocessor"_rule, "#include needs a file's name in quotes");
        const std::string path = text.substr(1, end - 1);
        const Location location = tokens.front().location;
        const IncludedText found = input_.findInclude(path, sources_.originOf(directive.name.location));
        if (!found.unsupported.empty())
            reporter_.fatal(location, "unsupported"_rule, found.unsupported);
        if (found.isOutside)
            return loseCode(location, "outside-project"_rule,
                            fmt::format("the include \"{}\" is outside the project and its packages", path),
                            found.remark);
        if (found.text == nullptr) {
            const std::string message = fmt::format("cannot find the include \"{}\"", path);
            return loseCode(location, "unknown-include"_rule, message, found.remark);
        }
        if (!found.remark.empty())
            reportIncludeSpelling(reporter_, location, path, found.text->file->path, found.remark);
        if (std::ranges::contains(readOnce_, found.text->file.get()))
            return;
        const bool heedsPragmas = files_.back().heedsPragmas && directive.name.symbol != "include"_word;
        open(found, directive.name.location);
        files_.back().heedsPragmas = heedsPragmas;
    }

    /// `#error` in a macro's body fires when the macro is used.
    void reportStrayHash(const Token& hash) {
        std::vector<Token> message;
        for (Token token = macros_.next(); token.kind != TokenKind::End; token = macros_.next()) {
            if (sources_.originOf(token.location).macro.empty())
                break;
            message.push_back(token);
        }
        if (message.empty() || message.front().symbol != "error"_word)
            reporter_.fatal(hash.location, "preprocessor"_rule,
                            "a directive's '#' must be the first thing on its line");
        reporter_.fatal(hash.location, "error-directive"_rule, "#" + printTokens(message));
    }

    const PreprocessorInput& input_;
    SourceMap& sources_;
    Reporter& reporter_;
    MacroExpander macros_;
    bool onlyPragmas_;
    LexedText definitions_;
    std::size_t nextText_ = 0;
    std::size_t tokensOpened_ = 0;
    std::vector<OpenFile> files_;
    std::vector<Conditional> conditionals_;
    std::vector<const SourceFile*> readOnce_;
    Token end_;
    Preprocessed result_;
    std::vector<shaderlab::Pragma> pragmas_;
};

} // namespace

Preprocessed preprocess(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter) {
    return Preprocessor(input, sources, reporter, false).run();
}

ScannedPragmas scanPragmas(const PreprocessorInput& input, SourceMap& sources, Reporter& reporter) {
    return Preprocessor(input, sources, reporter, true).scan();
}

} // namespace shadery::hlsl
