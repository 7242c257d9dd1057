#include "ide/completion/directives.h"

#include "base/text.h"
#include "ide/completion/kept_known.h"
#include "ide/completion/names.h"
#include "lang/shaderlab/vocabulary.h"
#include "stripping/urp_filters.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide::completion {
namespace {

bool namesEntryPoint(std::string_view pragma) {
    return pragma == "kernel" || std::ranges::contains(kStageNames, pragma);
}

bool looksLikeEntryPoint(const Declared& function, std::string_view pragma) {
    if (pragma == "kernel")
        return !function.function->attributes.empty();
    return toLower(function.name).contains(pragma.substr(0, 4));
}

// The functions come after the pragma, so all of the block is read. Of a library's, only those named for the stage.
Completions entryPoints(Reader& reader, const CodeSite& site, std::string_view pragma, Offers& offers) {
    const CodePlace end = codePlaceAt(site.file, site.block.begin, site.block.end);
    const Known& known = knownAt(reader, site, end, site.block.end);
    for (const Declared& declared : known.globals()) {
        if (declared.kind != hlsl::Outline::Kind::Function || declared.name.contains("::"))
            continue;
        const bool isOwn = known.rankOf(declared) <= Rank::Own;
        if (looksLikeEntryPoint(declared, pragma))
            known.offer(declared.name, declared, isOwn ? Rank::Local : Rank::Library, offers);
        else if (isOwn)
            known.offer(declared.name, declared, Rank::Own, offers);
    }
    return offers.finish();
}

void offerPropertyKeywords(std::span<const shaderlab::Property> properties, Offers& offers) {
    for (const shaderlab::Property& property : properties)
        for (const shaderlab::KeywordSwitch& each : property.keywordsFor(0))
            offers.addDescribed(each.keyword, CompletionKind::Value, Rank::OwnFile, "set by " + property.name);
}

/// Those that the file's other pragmas declare, or its conditions test.
void offerKeywordsInText(const SourcePointer& file, std::size_t typedAt, Offers& offers) {
    const hlsl::LexedText text = hlsl::lex(file, 0, file->text.size());
    for (const std::uint32_t hash : text.directives) {
        std::size_t at = hash + 1;
        const hlsl::Symbol word = text.tokens[at].symbol;
        if (word == "pragma"_word && shaderlab::declaresKeywords(text.tokens[at + 1].text()))
            ++at;
        else if (word != "if"_word && word != "ifdef"_word && word != "ifndef"_word && word != "elif"_word)
            continue;
        for (++at; !text.tokens[at].startsLine; ++at)
            if (const hlsl::Token& token = text.tokens[at]; token.kind == hlsl::TokenKind::Name &&
                                                            token.symbol != "defined"_word &&
                                                            token.location.offset != typedAt)
                offers.add(token.text(), CompletionKind::Value, Rank::Own);
    }
}

void offerEngineKeywords(const project::Project& project, const CodePlace& place, Offers& offers) {
    for (const stripping::Names& family : stripping::keywordFamilies(project.unityVersion())) {
        const auto isWritten = [&](const std::string& keyword) {
            return std::ranges::contains(place.directive, keyword, &hlsl::Token::text);
        };
        const Rank rank = std::ranges::any_of(family, isWritten) ? Rank::Local : Rank::Library;
        for (const std::string& keyword : family)
            if (!isWritten(keyword))
                offers.addDescribed(keyword, CompletionKind::Value, rank, "set by URP");
    }
    for (const std::string& keyword : shaderlab::shortcutKeywords())
        offers.addDescribed(keyword, CompletionKind::Value, Rank::Rare, "set by Unity");
}

/// Those of this platform and of the others.
void offerPlatformMacros(Offers& offers) {
    for (const urp::PlatformFacts& platform : urp::platformTable())
        offers.addAll(split(platform.macros, ' '), CompletionKind::Macro, Rank::Library);
    for (const std::string_view stage : kStageNames)
        offers.add("SHADER_STAGE_" + toUpper(stage), CompletionKind::Macro, Rank::Library);
}

/// For a word that may hold dots or dashes.
std::size_t startAfter(std::string_view separators, std::string_view text, std::size_t offset) {
    return text.substr(0, offset).find_last_of(separators) + 1;
}

} // namespace

std::optional<Completions> includePaths(Reader& reader, const SourceFile& file, std::size_t offset) {
    const std::string_view text = file.text;
    const std::size_t lineStart = startAfter("\n", text, offset);
    const std::string_view line = trim(text.substr(lineStart, offset - lineStart));
    const std::size_t quote = text.find_first_of("\"<", lineStart);
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include") || quote >= offset ||
        text.find_first_of("\">", quote + 1) < offset)
        return std::nullopt;
    const std::size_t nameStart = std::max(startAfter("/\\", text, offset), quote + 1);
    std::string folder(text.substr(quote + 1, nameStart - quote - 1));
    std::ranges::replace(folder, '\\', '/');
    Offers offers(text, nameStart, offset);
    const project::Project& project = reader.snapshot().compiler().projectOf(file.path);
    for (const std::string& name : project.includeChoices(folder, {file.path.parent_path()}))
        if (!folder.empty() || name != file.path.filename().string())
            offers.add(name, name.ends_with('/') ? CompletionKind::Folder : CompletionKind::File,
                       name.ends_with(".cginc") ? Rank::Library : Rank::Own);
    return offers.finish();
}

Completions directiveWords(Reader& reader, const CodeSite& site, const CodePlace& place, std::size_t offset,
                           Offers offers) {
    const Tokens& line = place.directive;
    if (line.size() == 1) {
        offers.addAll(split(hlsl::kDirectiveNames, ' '), CompletionKind::Keyword);
        return offers.finish();
    }
    const hlsl::Symbol word = line[1].symbol;
    const bool isPragma = word == "pragma"_word;
    const std::string_view pragma = isPragma && line.size() > 2 ? line[2].text() : "";
    const project::Project& project = reader.snapshot().compiler().projectOf(site.file->path);
    const bool isCondition = word == "if"_word || word == "elif"_word;
    const bool takesMacro = line.size() == 2 && (word == "ifdef"_word || word == "ifndef"_word ||
                                                 word == "undef"_word || word == "define"_word);
    if (isCondition || takesMacro) {
        const Known& known = knownAt(reader, site, place, offset);
        offerKeywords(known.source().pragmas, Rank::Local, offers);
        offerPropertyKeywords(propertiesOf(reader, known.source().file->path), offers);
        if (isCondition && line.back().symbol != "defined"_word && line[line.size() - 2].symbol != "defined"_word)
            offers.add("defined", CompletionKind::Keyword, Rank::OwnFile);
        for (const Declared& declared : known.globals())
            if (declared.kind == hlsl::Outline::Kind::Macro)
                known.offer(declared.name, declared, known.rankOf(declared), offers);
        offerKeywordsInText(site.file, offset, offers);
        offerEngineKeywords(project, place, offers);
        offerPlatformMacros(offers);
        return offers.finish();
    }
    if (namesEntryPoint(pragma) && line.size() == 3)
        return entryPoints(reader, site, pragma, offers);
    if (isPragma && line.size() == 2) {
        offers.addAll(shaderlab::pragmaNames(), CompletionKind::Keyword);
        offers.add("once", CompletionKind::Keyword);
    } else if (shaderlab::declaresKeywords(pragma) || pragma == "skip_variants") {
        offerPropertyKeywords(propertiesOf(reader, site.file->path), offers);
        offerEngineKeywords(project, place, offers);
        offerKeywordsInText(site.file, offset, offers);
    } else if (isPragma) {
        offers.startAt(startAfter(" \t,", site.file->text, offset));
        offers.addAll(shaderlab::pragmaChoices(pragma), CompletionKind::Value);
    }
    return offers.finish();
}

} // namespace shadery::ide::completion
