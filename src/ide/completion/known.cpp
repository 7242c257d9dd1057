#include "ide/completion/known.h"

#include "base/text.h"
#include "ide/describe.h"
#include "lang/hlsl/parse/builtin_types.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide::completion {
namespace {

using Kind = hlsl::Outline::Kind;

/// Stands between the code and the object while the preprocessor runs. No text lexes to it.
hlsl::Symbol placeMark() {
    static const hlsl::Symbol mark = hlsl::intern("<place>");
    return mark;
}

hlsl::LexedText cutAt(const SourcePointer& file, const CodePlace& place, std::size_t offset,
                      std::span<const hlsl::Token> object) {
    hlsl::LexedText text{file, place.kept};
    for (std::uint32_t at = 0; at < text.tokens.size(); ++at) {
        if (text.tokens[at].startsLine && text.tokens[at].symbol == "#"_word) {
            text.directives.push_back(at);
            text.skips.push_back(static_cast<std::uint32_t>(text.directives.size()));
        }
    }
    const Location end{static_cast<std::uint32_t>(offset)};
    text.tokens.push_back({placeMark(), end, hlsl::TokenKind::Invalid, true});
    for (const hlsl::Token& token : object)
        if (token.symbol != "#"_word)
            text.tokens.push_back(token);
    text.tokens.push_back({.location = end, .startsLine = true});
    return text;
}

/// Another header is chosen by these, or left out, so they cannot simply be defined.
bool steersIncludes(std::string_view macro) {
    return macro.starts_with("SHADER_API_") || macro.starts_with("UNITY_") || macro.contains("INCLUDED");
}

/// The chosen one, but with the keywords that make the place active.
shaderlab::Keywords variantFor(const CodePlace& place, const shaderlab::ProgramPragmas& pragmas,
                               shaderlab::Keywords chosen) {
    for (const Assumption& assumption : place.assumptions) {
        for (const shaderlab::KeywordSet& set : pragmas.keywordSets)
            if (assumption.isOn && std::ranges::contains(set.entries, assumption.name))
                std::erase_if(chosen, [&](const auto& each) { return std::ranges::contains(set.entries, each); });
        if (assumption.isOn)
            chosen.insert(assumption.name);
        else
            chosen.erase(assumption.name);
    }
    return shaderlab::selectVariant(pragmas.keywordSets, chosen, chosen);
}

/// The cut text has lost its include guard, so it must not be what a circle of includes leads back to.
bool isReadFrom(const Origin& includer, const SourceFile& file, const SourceMap& sources) {
    const Origin* origin = &includer;
    while (origin->file != &file && origin->parent.origin != 0)
        origin = &sources.originOf(origin->parent);
    return origin->file == &file;
}

CompletionKind completionKindOf(Kind kind) {
    switch (kind) {
    case Kind::Macro: return CompletionKind::Macro;
    case Kind::Type: return CompletionKind::Type;
    case Kind::Field: return CompletionKind::Field;
    case Kind::Function: return CompletionKind::Function;
    case Kind::Variable: break;
    }
    return CompletionKind::Variable;
}

} // namespace

Known::Known(Reader& reader, const CodeSite& site, const CodePlace& place, std::size_t offset,
             std::span<const hlsl::Token> object)
    : pass_(passAt(reader, site)), cutText_(cutAt(site.file, place, offset, object)), latestText_(site.file) {
    text_ = hlsl::preprocess(inputFor(reader, site, place), sources_, reporter_);
    Tokens& tokens = text_.tokens;
    tokens.pop_back();
    const auto mark = std::ranges::find_last(tokens, placeMark(), &hlsl::Token::symbol).begin();
    hlsl::Token end{.startsLine = place.startsLine && place.brackets.empty()};
    Tokens expanded;
    if (mark != tokens.end()) {
        end.location = mark->location;
        expanded.assign(mark + 1, tokens.end());
        tokens.erase(mark, tokens.end());
    }
    closing_ = closeProgram(tokens, expanded, end);
    check();
    gather(end.location);
    if (objectType_->isError())
        objectType_ = resultOfCall(expanded);
}

hlsl::PreprocessorInput Known::inputFor(Reader& reader, const CodeSite& site, const CodePlace& place) {
    const std::vector<shaderlab::EntryPragma>& entries = source().pragmas.entries;
    const bool isKernel = !entries.empty() && entries.front().stage == Stage::Compute;
    hlsl::PreprocessorInput input =
        compiler::stageInput(reader.snapshot().compiler().surroundingsOf(pass_), source(),
                             variantFor(place, source().pragmas, reader.choice().keywords),
                             isKernel ? entries.front() : shaderlab::EntryPragma{Stage::Fragment});
    for (const Assumption& assumption : place.assumptions)
        if (assumption.isOn && assumption.isFlag && !steersIncludes(assumption.name))
            input.definitions.insert(input.definitions.begin(), assumption.name + " 1");
    // Unity gives a surface shader these without an include.
    for (const char* name : {"Lighting.cginc", "UnityPBSLighting.cginc"})
        if (source().isCg && source().pragmas.foreignKind)
            if (const hlsl::IncludedText found = input.findInclude(name, {}); found.text != nullptr)
                input.texts.insert(input.texts.end() - std::ssize(source().blocks), found);
    input.rivalMacros.clear();
    input.outline = &outline_;
    input.lastText = &cutText_;
    const hlsl::IncludedText cut{&cutText_};
    const auto isWhole = [file = site.file->id](const hlsl::IncludedText& each) {
        return each.text != nullptr && each.text->file != nullptr && each.text->file->id == file;
    };
    // It takes the place of the last block, or else of the include. One that nothing includes comes after all.
    if (!input.texts.empty() && isWhole(input.texts.back()))
        input.texts.pop_back();
    input.texts.push_back(cut);
    input.findInclude = [this, cut, isWhole, find = input.findInclude](std::string_view path, const Origin& includer) {
        const hlsl::IncludedText found = find(path, includer);
        const bool isCircle = isWhole(found) && isReadFrom(includer, *cutText_.file, sources_);
        readsPastPlace_ |= isCircle;
        return isWhole(found) && !isCircle ? cut : found;
    };
    return input;
}

// Only the last function's body matters. The others become prototypes, so that their errors cost nothing.
void Known::check() {
    try {
        std::vector<const hlsl::syntax::Declaration*> declarations(std::from_range,
                                                                   parser_.emplace(text_, reporter_).parseGlobals());
        const auto hasBody = [](const hlsl::syntax::Declaration* each) { return each->body != 0; };
        const auto last = std::ranges::find_last_if(declarations, hasBody).begin();
        for (const hlsl::syntax::Declaration*& declaration : std::ranges::subrange(declarations.begin(), last)) {
            if (!hasBody(declaration))
                continue;
            hlsl::syntax::Declaration* prototype = module_.arena.make(*declaration);
            prototype->body = 0;
            declaration = prototype;
        }
        hlsl::Checker(*parser_, module_, reporter_, {}, &outline_).checkProgram(declarations);
    } catch (const InputError&) {
        return; // What was declared before the limit is in the outline.
    }
}

void Known::gather(Location end) {
    for (const Declared& declared : outline_.declarations | std::views::reverse) {
        const bool isGlobal = declared.kind == Kind::Type || declared.scopeEnd.origin == 0;
        if (isGlobal && declared.kind != Kind::Field && !isPrivate(declared.name, declared.location))
            globals_.push_back(declared);
    }
    for (const hlsl::Outline::UnfinishedMember& member : outline_.unfinishedMembers) {
        if (member.dot.offset != end.offset || member.dot.origin != end.origin)
            continue;
        objectType_ = member.object;
        scope_ = member.scope;
        for (const ir::Variable* local : member.locals | std::views::reverse)
            if (!isPrivate(local->name, local->location))
                locals_.push_back(
                    {.name = local->name, .location = local->location, .type = local->type, .variable = local});
    }
}

// A call whose arguments are wrong or unfinished still has the type that its function is declared with.
const ir::Type* Known::resultOfCall(std::span<const hlsl::Token> object) const {
    const auto named = [&](Kind kind, std::string_view name) {
        return std::ranges::find_if(globals_, [&](const auto& each) { return each.kind == kind && each.name == name; });
    };
    int depth = 0;
    const auto closes = [&](const hlsl::Token& token) {
        depth += static_cast<int>(token.symbol == "("_word) - static_cast<int>(token.symbol == ")"_word);
        return depth == 0;
    };
    if (object.size() < 3 || std::ranges::find_if(object.subspan(1), closes) != object.end() - 1)
        return ir::errorType();
    const auto function = named(Kind::Function, object.front().text());
    const hlsl::Token& name = function != globals_.end() ? function->function->type->name : object.front();
    if (const auto type = named(Kind::Type, name.text()); type != globals_.end())
        return type->type;
    const hlsl::BuiltinType* builtin = hlsl::findBuiltinType(name.symbol);
    return builtin != nullptr && builtin->object == nullptr ? builtin->type : ir::errorType();
}

// The names that a release lacks are spelt in this way too, and so is the function that closeProgram makes up.
bool Known::isPrivate(std::string_view name, Location location) const {
    if (!name.contains("hadery") && !name.contains("SHADERY"))
        return false;
    return location.origin == 0 || sources_.originOf(location).library || location.length == 0;
}

Rank Known::rankOf(const Declared& declared) const {
    const Origin& origin = sources_.originOf(sources_.outsideMacros(declared.location));
    if (origin.file == nullptr || (declared.kind == Kind::Macro && declared.name.ends_with("_INCLUDED")))
        return Rank::Rare;
    return origin.file->id == cutText_.file->id ? Rank::OwnFile : origin.library ? Rank::Library : Rank::Own;
}

std::string Known::declarationOf(const Declared& declared) const {
    return declarationText(declared, {.sources = &sources_, .text = &text_, .outline = &outline_});
}

std::string Known::commentOf(const Declared& declared) const {
    const Span span = sources_.spanOf(sources_.outsideMacros(declared.location));
    const bool isOwn = span && span.file() == latestText_->id && span.begin <= latestText_->text.size();
    return commentAt(isOwn ? latestText_->spanAt(span.begin, 0) : span);
}

void Known::offer(std::string_view label, const Declared& declared, Rank rank, Offers& offers) const {
    offers.add(label, completionKindOf(declared.kind), rank, [this, &declared](Completion& item) {
        const std::string text = declarationOf(declared);
        item.detail = text.substr(0, text.find('\n'));
        item.documentation = commentOf(declared);
    });
}

} // namespace shadery::ide::completion
