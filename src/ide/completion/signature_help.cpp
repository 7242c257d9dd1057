#include "ide/completion/signature_help.h"

#include "base/text.h"
#include "ide/completion/builtins.h"
#include "ide/completion/kept_known.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide {
namespace completion {
namespace {

/// From a function's declaration, whose parameters may hold brackets and commas of their own.
CallForm formOfDeclaration(std::string_view text) {
    const std::size_t open = std::min(text.find('('), text.size());
    std::vector<std::string> parameters;
    std::size_t start = open + 1;
    int depth = 0;
    bool isInDefault = false;
    for (std::size_t at = start; at < text.size() && depth >= 0; ++at) {
        const char c = text[at];
        isInDefault |= c == '=';
        depth += static_cast<int>(c == '(' || c == '{' || (c == '<' && !isInDefault));
        depth -= static_cast<int>(c == ')' || c == '}' || (c == '>' && !isInDefault));
        if (depth > 0 || (depth == 0 && c != ','))
            continue;
        if (const std::string_view parameter = trim(text.substr(start, at - start)); !parameter.empty())
            parameters.emplace_back(parameter);
        start = at + 1;
        isInDefault = false;
    }
    return formOf(std::string(text.substr(0, open)), parameters);
}

/// Empty if it takes no arguments.
std::optional<CallForm> formOfMacro(const Declared& macro) {
    const std::span<const hlsl::Token> line = macro.definition;
    if (line.size() < 2 || line[1].symbol != "("_word || line[1].followsSpace)
        return std::nullopt;
    std::vector<std::string> parameters;
    for (std::size_t at = 2; at < line.size() && line[at].symbol != ")"_word; ++at)
        if (line[at].symbol != ","_word)
            parameters.emplace_back(line[at].text());
    CallForm form = formOf(std::string(macro.name), parameters);
    form.isVariadic = !parameters.empty() && parameters.back() == "...";
    return form;
}

/// In the order of declaration. A prototype and its definition are one.
std::vector<CallForm> functionForms(const Known& known, const std::function<bool(std::string_view)>& isNamed) {
    std::vector<CallForm> forms;
    for (const Declared& declared : known.globals() | std::views::reverse) {
        if (declared.kind != hlsl::Outline::Kind::Function || !isNamed(declared.name))
            continue;
        CallForm form = formOfDeclaration(known.declarationOf(declared));
        form.documentation = known.commentOf(declared);
        if (!std::ranges::contains(forms, form.label, &CallForm::label))
            forms.push_back(std::move(form));
    }
    return forms;
}

std::vector<CallForm> methodForms(Known& known, std::string_view name) {
    const ir::Type& object = known.objectType();
    const std::string whole = std::string(object.structName) + "::" + std::string(name);
    std::vector<CallForm> forms = functionForms(known, [&](std::string_view each) { return each == whole; });
    for (const hlsl::MethodForm& method : hlsl::methodFormsOf(object, known.module()))
        if (method.row->name == name)
            forms.push_back(formOf(method));
    return forms;
}

std::vector<CallForm> formsNamed(Known& known, std::string name) {
    // A macro may be another name for a function, a type or a macro.
    constexpr int kMostAliases = 8;
    for (int step = 0; step < kMostAliases; ++step) {
        const auto macro = std::ranges::find_if(known.globals(), [&](const Declared& each) {
            return each.kind == hlsl::Outline::Kind::Macro && each.name == name;
        });
        if (macro == known.globals().end())
            break;
        if (std::optional<CallForm> form = formOfMacro(*macro)) {
            form->documentation = known.commentOf(*macro);
            return {*form};
        }
        if (macro->definition.size() == 2)
            name = macro->definition[1].text();
    }
    std::vector<CallForm> forms = functionForms(known, [&](std::string_view each) {
        return each == name ||
               (each.ends_with("::" + name) && known.scope().starts_with(each.substr(0, each.size() - name.size())));
    });
    forms.append_range(builtinForms(name, known.module()));
    return forms;
}

std::vector<CallForm> formsOfCall(Reader& reader, const CodeSite& site, const CodePlace& place, std::size_t offset,
                                  std::size_t bracket) {
    const std::span<const hlsl::Token> callee = place.operandBefore(bracket);
    if (callee.size() > 2 && callee[callee.size() - 2].symbol == "."_word) {
        Known& known = knownAt(reader, site, place, offset, callee.first(callee.size() - 2));
        return methodForms(known, callee.back().text());
    }
    std::string name;
    for (const hlsl::Token& token : callee)
        name += token.text();
    Known& known = knownAt(reader, site, place, offset);
    return formsNamed(known, name);
}

/// How many arguments the call has, with those after the place. 0 if it is not closed.
std::size_t argumentsInAll(const CodeSite& site, std::size_t bracketOffset) {
    constexpr std::size_t kLongestCall = 4096;
    const hlsl::LexedText rest =
        hlsl::lex(site.file, bracketOffset, std::min(site.block.end, bracketOffset + kLongestCall));
    std::size_t count = 1;
    int depth = 0;
    for (const hlsl::Token& token : rest.tokens) {
        depth += static_cast<int>(token.symbol == "("_word) - static_cast<int>(token.symbol == ")"_word);
        count += depth == 1 && token.symbol == ","_word ? 1 : 0;
        if (depth == 0 || token.symbol == ";"_word)
            break;
    }
    return depth == 0 ? count : 0;
}

/// The shortest that has room for all arguments, or else the longest.
std::size_t likeliestForm(std::span<const CallForm> forms, std::size_t arguments) {
    const auto distance = [&](const CallForm& form) {
        const std::size_t size = form.parameters.size();
        return size >= arguments ? std::pair(0, size - arguments) : std::pair(1, arguments - size);
    };
    return static_cast<std::size_t>(std::ranges::min_element(forms, {}, distance) - forms.begin());
}

std::optional<SignatureHelp> helpInCode(Reader& reader, const CodeSite& site, std::size_t offset) {
    const CodePlace place = codePlaceAt(site.file, site.block.begin, offset);
    if (place.isInComment || (place.directive.size() > 1 && place.directive[1].symbol != "define"_word))
        return std::nullopt;
    const auto isName = [&](std::size_t index) {
        return place.code[index].kind == hlsl::TokenKind::Name && endsValue(place.code[index]);
    };
    const auto call = std::ranges::find_last_if(place.brackets, [&](const OpenBracket& each) {
                          return place.code[each.index].symbol == "("_word && each.index > 0 && isName(each.index - 1);
                      }).begin();
    if (call == place.brackets.end())
        return std::nullopt;
    SignatureHelp help{formsOfCall(reader, site, place, offset, call->index)};
    if (help.forms.empty())
        return std::nullopt;
    const std::size_t arguments = argumentsInAll(site, place.code[call->index].location.offset);
    help.activeForm = likeliestForm(help.forms, std::max(arguments, call->commas + 1));
    const CallForm& form = help.forms[help.activeForm];
    help.activeParameter = form.isVariadic ? std::min(call->commas, form.parameters.size() - 1) : call->commas;
    return help;
}

} // namespace
} // namespace completion

std::optional<SignatureHelp> signatureHelpAt(Reader& reader, const Path& file, std::size_t offset) {
    const SourcePointer source = reader.textOf(file);
    if (source == nullptr)
        return std::nullopt;
    offset = completion::wordStart(source->text, std::min(offset, source->text.size()));
    std::optional<completion::LabPlace> lab;
    if (extensionOf(file) == ".shader")
        lab = completion::labPlaceAt(source->text, offset);
    const std::optional<completion::CodeSite> site = completion::codeSiteOf(source, lab ? &*lab : nullptr);
    try {
        return site ? completion::helpInCode(reader, *site, offset) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace shadery::ide
