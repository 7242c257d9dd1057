#include "ide/rename_risks.h"

#include "base/text.h"
#include "ide/activity.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::ide {

using hlsl::operator""_word;

namespace {

bool followsTypeName(const FileText& text, const hlsl::Token& token) {
    const hlsl::Token& before = text.beside(token, -1);
    const bool isWord = before.kind == hlsl::TokenKind::Name && !token.startsLine;
    return isWord && text.beside(before, -1).symbol != "#"_word && before.symbol != "return"_word &&
           before.symbol != "else"_word && before.symbol != "defined"_word &&
           text.beside(before, -1).symbol != "define"_word;
}

/// Whether the user's code names the macro where the name is visible.
bool namesMacroInScope(Files& files, const Usage& usage, std::string_view macro) {
    const Span& first = usage.words.front().span;
    for (const FileId file : usage.filesRead) {
        const FileText* text = files.isLibrary(file) ? nullptr : files.textOf(file);
        for (const hlsl::Token* use : text ? text->mentionsOf(macro) : std::vector<const hlsl::Token*>())
            if (usage.role != Role::Local ||
                (file == first.file() && first.begin < use->location.offset && use->location.offset < usage.scopeEnd))
                return true;
    }
    return false;
}

/// The same, or through other macros.
bool usesMacroInScope(Files& files, const Usage& usage, std::string_view macro) {
    constexpr std::size_t kMostMacros = 32;
    std::vector<std::string_view> macros = {macro};
    for (std::size_t next = 0; next < std::min(macros.size(), kMostMacros); ++next) {
        if (namesMacroInScope(files, usage, macros[next]))
            return true;
        for (const FileId file : usage.filesRead)
            if (const FileText* text = files.textOf(file))
                for (const hlsl::Token* use : text->mentionsOf(macros[next]))
                    if (const auto outer = text->macroAround(*use);
                        outer && !std::ranges::contains(macros, outer->name->text()))
                        macros.push_back(outer->name->text());
    }
    return false;
}

Span libraryUseIn(Files& files, const FileText& text, const Usage& usage, std::string_view name) {
    const std::vector<const hlsl::Token*> mentions = text.mentionsOf(name);
    const auto isDeclaredBy = [&](const hlsl::Token* token) { return followsTypeName(text, *token); };
    // Then the file means a name of its own.
    const bool declaresIt = std::ranges::any_of(mentions, isDeclaredBy);
    for (const hlsl::Token* token : mentions) {
        if ((text.beside(*token, -1).symbol == "."_word) != (usage.role == Role::Field))
            continue;
        const std::optional<WrittenMacro> macro = text.macroAround(*token);
        if (!macro) {
            if (!declaresIt && (usage.role == Role::Global || usage.role == Role::FunctionOrType))
                return text.spanOf(*token);
            continue;
        }
        const bool isMacrosOwn =
            macro->parameterFor(*token) != nullptr || std::ranges::any_of(macro->body, [&](const hlsl::Token& each) {
                return each.symbol == token->symbol && isDeclaredBy(&each);
            });
        if (!isMacrosOwn && token != macro->name && usesMacroInScope(files, usage, macro->name->text()))
            return text.spanOf(*token);
    }
    return {};
}

bool passUses(compiler::Compiler& compiler, const compiler::Pass& pass, std::string_view name) {
    const compiler::Analysis analysis =
        compiler::analyse(compiler.surroundingsOf(pass), pass, shaderlab::selectVariant(pass.keywordSets, {}, {}));
    return std::ranges::any_of(analysis.stages, [&](const compiler::AnalysedStage& stage) {
        return std::ranges::contains(stage.globals, name, &ir::Variable::name);
    });
}

/// Where one of the names first stands between those texts as a whole word.
std::optional<Range> findHeld(std::string_view text, std::span<const std::string> names, std::string_view before,
                              std::string_view after) {
    for (const std::string& name : names) {
        const std::string wanted = fmt::format("{}{}{}", before, name, after);
        for (std::size_t at = text.find(wanted); at != text.npos; at = text.find(wanted, at + 1)) {
            const std::size_t begin = at + before.size();
            const std::size_t end = begin + name.size();
            if ((begin == 0 || !isNameCharacter(text[begin - 1])) &&
                (end == text.size() || !isNameCharacter(text[end])))
                return Range(begin, end);
        }
    }
    return std::nullopt;
}

} // namespace

Span findLibraryUse(Files& files, const Usage& usage, std::string_view name) {
    for (const FileId file : usage.filesRead) {
        if (usage.words.empty() || !files.isLibrary(file) || !files.bytesOf(file.path()).contains(name))
            continue;
        if (const FileText* text = files.textOf(file))
            if (const Span use = libraryUseIn(files, *text, usage, name))
                return use;
    }
    return {};
}

std::vector<std::string> findBorrowers(Programs& programs, const Usage& usage, std::string_view name) {
    Files& files = programs.files();
    std::set<std::string> found;
    for (const FileId root : usage.roots) {
        const FileText* text = files.textOf(root);
        if (text == nullptr || text->findProperty(name) == nullptr)
            continue;
        for (const FileId other : files.sourcesAround(root)) {
            const bool isOther = extensionOf(other.path()) == ".shader" && !usage.roots.contains(other);
            const std::string bytes = isOther ? files.bytesOf(other.path()) : "";
            const std::string quoted = "\"" + text->shaderLab->name;
            if ((bytes.contains(quoted + "/") || bytes.contains(quoted + "\"")) && bytes.contains(name))
                found.insert(other.displayName());
        }
        try {
            const compiler::ShaderPointer shader = programs.compiler().loadPartly(root.path());
            for (const compiler::Pass* pass : shader->allPasses())
                if (pass->source && !usage.roots.contains(pass->source->file->id) &&
                    passUses(programs.compiler(), *pass, name))
                    found.insert(pass->source->file->id.displayName());
        } catch (const InputError&) {
            continue; // It borrows nothing while it does not load.
        }
    }
    return {found.begin(), found.end()};
}

Holders findHolders(Files& files, FileId near, const std::set<FileId>& shaders, std::span<const std::string> names) {
    Holders holders;
    const project::Project* project = files.projectOf(near);
    if (project == nullptr)
        return holders;
    std::set<std::string> guids;
    for (const FileId shader : shaders)
        guids.insert(files.guidOf(shader));
    guids.erase("");
    for (const Path& path : project->ownFiles({".mat", ".anim", ".cs"})) {
        std::string bytes = files.bytesOf(path);
        const std::string extension = extensionOf(path);
        const bool isScript = extension == ".cs";
        const bool isMaterial = extension == ".mat";
        // A binary material does not spell its shader's GUID.
        if (isMaterial && bytes.starts_with("%YAML") &&
            std::ranges::none_of(guids, [&](const std::string& guid) { return bytes.contains(guid); }))
            continue;
        const auto held = findHeld(bytes, names, isScript ? "\"" : isMaterial ? "" : "material.", isScript ? "\"" : "");
        if (held)
            (isScript     ? holders.scripts
             : isMaterial ? holders.materials
                          : holders.clips)
                .push_back(std::make_shared<SourceFile>(path, std::move(bytes))
                               ->spanAt(held->first, held->second - held->first));
    }
    return holders;
}

} // namespace shadery::ide
