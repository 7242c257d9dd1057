#include "ide/completion/names.h"

#include "base/text.h"
#include "ide/completion/builtins.h"
#include "ide/completion/lab_words.h"
#include "ide/completion/members.h"
#include "lang/hlsl/parse/builtin_types.h"
#include "lang/ir/link/attributes.h"
#include "lang/ir/link/semantics.h"

#include <algorithm>
#include <utility>

namespace shadery::ide::completion {
namespace {

using DeclaredKind = hlsl::Outline::Kind;

/// Of the hundreds, a shader mostly needs `float3` and `half4x4`, and hardly `min12int1x3`.
bool isUsualType(const std::string& name) {
    const hlsl::BuiltinType& builtin = *hlsl::findBuiltinType(hlsl::intern(name));
    if (builtin.object != nullptr)
        return name == builtin.object->name && !builtin.object->has(ir::ObjectClass::Ordered);
    const ir::Type& type = *builtin.type;
    if (name.starts_with("min") || name.starts_with('d') || name.contains('1'))
        return false;
    return type.kind != ir::TypeKind::Matrix || (type.rows == type.columns && ir::isFloating(type.scalar));
}

void offerBuiltinTypes(Offers& offers) {
    static const auto types = [] {
        std::vector<std::pair<std::string, Rank>> all;
        for (const std::string& name : hlsl::builtinTypeNames())
            all.emplace_back(name, isUsualType(name) ? Rank::Language : Rank::Rare);
        std::ranges::sort(all, {}, [](const auto& each) { return std::pair(each.first.size(), each.first); });
        return all;
    }();
    for (const auto& [name, rank] : types)
        offers.add(name, CompletionKind::Type, rank);
}

void offerLanguageWords(Site site, Offers& offers) {
    for (auto index = std::to_underlying("if"_word); index <= std::to_underlying("packoffset"_word); ++index) {
        const hlsl::Symbol word{index};
        if (site == Site::Function || word > "discard"_word)
            offers.add(hlsl::spelling(word), CompletionKind::Keyword,
                       hlsl::isReserved(word) ? Rank::Language : Rank::Rare);
    }
}

void offerBuiltinFunctions(Known& known, Offers& offers) {
    for (const std::string_view name : builtinFunctionNames()) {
        offers.add(name, CompletionKind::Function, Rank::Language, [&known](Completion& item) {
            const CallForm form = builtinForms(item.label, known.module()).front();
            item.detail = form.label;
            item.documentation = form.documentation;
        });
    }
}

/// `Outer::Inner::` if the place follows that. Otherwise empty.
std::string qualifierAt(const CodePlace& place) {
    std::string qualifier;
    for (std::size_t back = 0; place.before(back) == "::"_word; back += 2)
        qualifier.insert(0, std::string(hlsl::spelling(place.before(back + 1))) + "::");
    return qualifier;
}

/// What is left to write of a name with namespaces, within that function.
std::string_view nameWithin(std::string_view name, std::string_view scope) {
    for (std::size_t end = name.find("::"); end != name.npos && scope.starts_with(name.substr(0, end + 2));
         end = name.find("::")) {
        name.remove_prefix(end + 2);
        scope.remove_prefix(end + 2);
    }
    return name;
}

void offerGlobals(const Known& known, const std::string& qualifier, bool takesValues, Offers& offers) {
    for (const Declared& declared : known.globals()) {
        std::string_view name = declared.name.starts_with(qualifier) && !qualifier.empty()
                                    ? declared.name
                                    : nameWithin(declared.name, known.scope());
        const bool isValue = declared.kind == DeclaredKind::Function || declared.kind == DeclaredKind::Variable;
        if (!name.starts_with(qualifier) || (isValue && !takesValues))
            continue;
        name.remove_prefix(qualifier.size());
        if (const std::size_t end = name.find("::"); end != name.npos)
            offers.add(name.substr(0, end), CompletionKind::Type, Rank::Rare);
        else
            known.offer(name, declared, known.rankOf(declared), offers);
    }
}

/// Whether a type has just been written, so that a name of the author's own comes next.
bool isAtNewName(const Known& known, const CodePlace& place) {
    const Tokens& unfinished = known.closing().unfinished;
    if (place.startsLine || place.code.empty() || place.code.back().kind != hlsl::TokenKind::Name)
        return false;
    const bool isExpanded = place.brackets.empty() && place.directive.empty() && !unfinished.empty();
    const hlsl::Token& last = isExpanded ? unfinished.back() : place.code.back();
    return last.symbol == "struct"_word || hlsl::findBuiltinType(last.symbol) != nullptr ||
           std::ranges::any_of(known.globals(), [&](const Declared& each) {
               return each.kind == DeclaredKind::Type && each.name == last.text();
           });
}

void offerUndeclaredProperties(const Known& known, std::span<const shaderlab::Property> properties, Offers& offers) {
    for (const shaderlab::Property& property : properties) {
        const bool isDeclared = std::ranges::contains(known.globals(), property.name, &Declared::name);
        offerProperty(property, isDeclared ? Rank::Rare : Rank::Local, offers);
        for (const std::string& name : {property.name + "_ST", property.name + "_TexelSize", "sampler" + property.name})
            if (property.isTexture())
                offers.add(name, CompletionKind::Property, Rank::Own);
    }
}

} // namespace

bool isAtSemantic(const Known& known, const CodePlace& place) {
    const auto has = [&](hlsl::Symbol symbol) {
        return std::ranges::contains(known.closing().unfinished, symbol, &hlsl::Token::symbol);
    };
    return place.before() == ":"_word && known.closing().site != Site::Function && !has("?"_word) &&
           !has("struct"_word);
}

bool isAtAttribute(const CodePlace& place) {
    return place.before() == "["_word && !place.brackets.empty() && place.brackets.back().isAttribute;
}

void offerKeywords(const shaderlab::ProgramPragmas& pragmas, Rank rank, Offers& offers) {
    for (const auto& [keyword, pragma] : pragmas.declarations)
        offers.addDescribed(keyword, CompletionKind::Value, rank, "#pragma " + join(pragma.words, " "));
}

void offerNames(Known& known, const CodePlace& place, std::span<const shaderlab::Property> properties, Offers& offers) {
    const Site site = place.directive.empty() ? known.closing().site : Site::Function;
    if (isAtAttribute(place))
        return offers.addAll(split(site == Site::Function ? ir::kStatementAttributes : ir::kFunctionAttributes, ' '),
                             CompletionKind::Keyword);
    if (isAtSemantic(known, place)) {
        offers.addAll(ir::semanticNames(), CompletionKind::Value);
        offers.addAll(split("register packoffset", ' '), CompletionKind::Keyword, Rank::Library);
        for (const Declared& declared : known.globals())
            if (declared.kind == DeclaredKind::Macro && declared.name.contains("SEMANTIC"))
                known.offer(declared.name, declared, Rank::Rare, offers);
        return;
    }
    if (const std::string qualifier = qualifierAt(place); !qualifier.empty())
        return offerGlobals(known, qualifier, true, offers);
    if (place.before() == "cbuffer"_word || hlsl::spelling(place.before(1)) == "CBUFFER_START")
        return offers.add("UnityPerMaterial", CompletionKind::Value);
    const bool isNew = isAtNewName(known, place);
    const bool isInBrackets = !place.brackets.empty();
    if (site == Site::Global && isNew != isInBrackets)
        offerUndeclaredProperties(known, properties, offers);
    if (isNew)
        return;
    for (const Declared& local : known.locals()) {
        known.offer(local.name, local, Rank::Local, offers);
        if (local.name == "this")
            offerFields(known, *local.type, offers);
    }
    const bool takesValues = site == Site::Function || isInBrackets ||
                             std::ranges::contains(known.closing().unfinished, "="_word, &hlsl::Token::symbol);
    offerGlobals(known, "", takesValues, offers);
    offerBuiltinTypes(offers);
    offerLanguageWords(site, offers);
    if (takesValues) {
        offerBuiltinFunctions(known, offers);
        offerKeywords(known.source().pragmas, Rank::Rare, offers);
    }
}

} // namespace shadery::ide::completion
