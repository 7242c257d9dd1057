#include "ide/completion/completion.h"

#include "base/text.h"
#include "ide/completion/directives.h"
#include "ide/completion/kept_known.h"
#include "ide/completion/lab_words.h"
#include "ide/completion/members.h"
#include "ide/completion/names.h"
#include "lang/ir/link/attributes.h"
#include "lang/shaderlab/vocabulary.h"

#include <algorithm>

namespace shadery::ide {
namespace completion {
namespace {

struct Question {
    Reader& reader;
    SourcePointer file;
    /// Where the typed word starts.
    std::size_t offset = 0;
    /// The character that made the editor ask, or 0.
    char trigger = 0;
};

// As in `[domain("tri")]`.
void offerAttributeStrings(const CodePlace& place, Offers& offers) {
    if (hlsl::spelling(place.before()) == "\"" && place.before(1) == "("_word && place.before(3) == "["_word)
        for (const std::string_view choice : ir::attributeChoices(hlsl::spelling(place.before(2))))
            offers.add(choice, CompletionKind::Value);
}

// # define NAME ( parameters )
void offerMacroParameters(const Tokens& directive, Offers& offers) {
    if (directive.size() < 4 || directive[3].symbol != "("_word || directive[3].followsSpace)
        return;
    for (std::size_t at = 4; at < directive.size() && directive[at].symbol != ")"_word; ++at)
        if (directive[at].kind == hlsl::TokenKind::Name)
            offers.add(directive[at].text(), CompletionKind::Variable, Rank::Local);
}

void offerBlockEnd(const CodeSite& site, Offers& offers) {
    for (const shaderlab::CodeWord& word : shaderlab::kCodeWords)
        if (site.block.begin > 0 && word.language == site.block.language)
            offers.add(word.closing, CompletionKind::Keyword);
}

Completions wordsInCode(const Question& question, const CodeSite& site, const CodePlace& place, Offers& offers) {
    if (place.before() == "."_word) {
        const std::span<const hlsl::Token> object = place.operandBefore(place.code.size() - 1);
        if (object.empty())
            return offers.finish();
        Known& known = knownAt(question.reader, site, place, question.offset, object);
        offerMembers(known, offers);
        return offers.finish();
    }
    if (question.trigger != 0 && question.trigger != ':' && !isAtAttribute(place))
        return offers.finish();
    Known& known = knownAt(question.reader, site, place, question.offset);
    if (question.trigger == ':' && place.before() != "::"_word && !isAtSemantic(known, place))
        return offers.finish();
    offerMacroParameters(place.directive, offers);
    offerNames(known, place, propertiesOf(question.reader, known.source().file->path), offers);
    if (place.startsLine && place.brackets.empty() && known.closing().site == Site::Global)
        offerBlockEnd(site, offers);
    return offers.finish();
}

Completions completeCode(const Question& question, const CodeSite& site, Offers& offers) {
    const CodePlace place = codePlaceAt(site.file, site.block.begin, question.offset);
    if (place.isInComment)
        return offers.finish();
    if (!place.directive.empty()) {
        if (auto paths = includePaths(question.reader, *site.file, question.offset + offers.typed().size()))
            return std::move(*paths);
        const bool isMacroBody = place.directive.size() > 2 && place.directive[1].symbol == "define"_word;
        const bool isWanted = question.trigger == 0 || place.directive.size() == 1;
        if (!isMacroBody && isWanted && !place.isInString)
            return directiveWords(question.reader, site, place, question.offset, offers);
        if (!isMacroBody)
            return offers.finish();
    }
    const bool followsNumber = !place.code.empty() && place.code.back().kind == hlsl::TokenKind::Number &&
                               site.file->text[question.offset - 1] == '.';
    if (place.isInString)
        offerAttributeStrings(place, offers);
    else if (!followsNumber && (offers.typed().empty() || !isDigit(offers.typed().front())))
        return wordsInCode(question, site, place, offers);
    return offers.finish();
}

Completions complete(const Question& question, Offers& offers) {
    std::optional<LabPlace> lab;
    if (extensionOf(question.file->path) == ".shader")
        lab = labPlaceAt(question.file->text, question.offset);
    if (const std::optional<CodeSite> site = codeSiteOf(question.file, lab ? &*lab : nullptr))
        return completeCode(question, *site, offers);
    const bool isWanted =
        question.trigger == 0 || question.trigger == '[' || (question.trigger == '"' && lab->isInString);
    if (isWanted && !lab->isInComment && lab->code.empty())
        offerShaderLab(*lab, propertiesOf(question.reader, question.file->path), offers);
    return offers.finish();
}

} // namespace
} // namespace completion

Completions completionsAt(Reader& reader, const Path& file, std::size_t offset, bool isTriggered) {
    const SourcePointer source = reader.textOf(file);
    if (source == nullptr)
        return {};
    offset = std::min(offset, source->text.size());
    const std::size_t start = completion::wordStart(source->text, offset);
    const char trigger = isTriggered && start == offset && offset > 0 ? source->text[offset - 1] : '\0';
    completion::Offers offers(source->text, start, offset);
    try {
        return completion::complete({reader, source, start, trigger}, offers);
    } catch (const InputError&) {
        return {.begin = start, .end = offset};
    }
}

} // namespace shadery::ide
