// The directives that are no conditionals.
#include "lang/hlsl/preprocess/reading.h"

#include "base/text.h"
#include "lang/hlsl/preprocess/spelling_faults.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::hlsl {

std::vector<Token> Preprocessor::located(const Directive& directive) {
    std::vector<Token> tokens(std::from_range, directive.arguments);
    for (Token& token : tokens)
        token.location.origin = directive.name.location.origin;
    return tokens;
}

bool Preprocessor::namesMacro(const Directive& directive) {
    if (!directive.arguments.empty() && directive.arguments.front().kind == TokenKind::Name)
        return true;
    loseCode(directive.name.location, "preprocessor"_rule,
             fmt::format("#{} needs a macro's name", directive.name.text()));
    return false;
}

void Preprocessor::runCommand(const Directive& directive) {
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
        return macros_.markDependent(directive.arguments.front().symbol, rivalsHere(), !sources_.inLibrary(location));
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
        return reporter_.warning(ownLineBehind(location), "warning-directive"_rule, printTokens(directive.arguments));
    if (directive.name.symbol == "error"_word)
        return loseCode(location, "error-directive"_rule, "#error " + printTokens(directive.arguments));
    reporter_.error(location, "preprocessor"_rule, fmt::format("unknown directive '#{}'", directive.name.text()));
    reporter_.suggest(location, directive.name.text(), split(kDirectiveNames, ' '));
    lacksCode_ = true;
}

// For a place in a library, the user's `#include` that leads there: URP deprecates things with `#warning`.
Location Preprocessor::ownLineBehind(Location location) const {
    while (sources_.originOf(location).library && sources_.originOf(location).parent.origin != 0)
        location = sources_.originOf(location).parent;
    return location;
}

void Preprocessor::runPragma(const Directive& directive) {
    if (directive.arguments.empty())
        return;
    const Token& first = directive.arguments.front();
    const SourceFile* file = files_.back().text->file.get();
    const bool inLibrary = sources_.inLibrary(directive.name.location);
    if (first.symbol == "warning"_word && std::ranges::contains(directive.arguments, "3206", &Token::text))
        result_.truncationSilenced.emplace_back(result_.tokens.size(),
                                                std::ranges::contains(directive.arguments, "disable", &Token::text));
    if (first.symbol == "once"_word)
        readOnce_.push_back(file);
    else if (first.symbol == "pack_matrix"_word)
        result_.matrixPacking.emplace_back(
            result_.tokens.size(), std::ranges::contains(directive.arguments, "row_major"_word, &Token::symbol));
    else if (onlyPragmas_ || (!inLibrary && !files_.back().heedsPragmas))
        (onlyPragmas_ ? pragmas_ : result_.unheededPragmas)
            .push_back({split(printTokens(directive.arguments), ' '), file, first.location.offset, inLibrary});
}

void Preprocessor::include(const Directive& directive) {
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
                        fmt::format("the include \"{}\" is outside the project and its packages", path), found.remark);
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

} // namespace shadery::hlsl
