// Each word so spelt is analysed in a variant where it is active. A use joins its declaration, so declarations in
// different branches, passes or shaders become one thing as soon as one word names them both.
#include "ide/usage.h"

#include "ide/activity.h"
#include "ide/bindings.h"
#include "ide/word_groups.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::ide {

using hlsl::operator""_word;

namespace {

Place placeOfSpan(const Span& span) {
    return {span.file(), span.begin};
}

/// Stands for the name as a global of that shader.
Place globalOf(FileId root) {
    return {root, std::string::npos};
}

Role roleOf(const Declaration& declaration) {
    using enum hlsl::Outline::Kind;
    if (declaration.kind == Macro)
        return Role::Global;
    if (declaration.kind == Field)
        return Role::Field;
    return isLocal(declaration) ? Role::Local : declaration.kind == Variable ? Role::Global : Role::FunctionOrType;
}

/// Whether the analysis has checked all the functions at the place.
bool isReadWhole(const Context& context, const Place& place) {
    const Activity activity = activityOf(context, place);
    return activity.isActive() && (context.pass->source->focus == place.file ||
                                   std::ranges::none_of(activity.stage->sources->origins(), [&](const Origin& origin) {
                                       return origin.library && origin.file != nullptr && origin.file->id == place.file;
                                   }));
}

class UsageSearch {
public:
    UsageSearch(Programs& programs, const UsageQuery& query)
        : programs_(programs), files_(programs.files()), query_(query), start_(query.start) {}

    Usage run() {
        if (const Program* host = start_.file ? programs_.hostOf(start_.file) : nullptr)
            visitRoot(host->root);
        else if (start_.file)
            visitRoot(start_.file);
        for (const FileId root : query_.roots) {
            if (!start_.file)
                start_ = globalOf(root);
            groups_.join(globalOf(root), start_);
            visitRoot(root);
        }
        while (!isConfined() && widen())
            continue;
        return result();
    }

private:
    struct Word : Reference {
        /// Whether an analysis has said what it stands for.
        bool isBound = false;
        std::optional<Role> role;
        bool isUniform = false;
        std::size_t scopeEnd = 0;
    };

    struct Mention {
        const FileText* text = nullptr;
        const hlsl::Token* token = nullptr;
        /// The declarations that it could name, in the passes of the root being visited.
        std::set<Place> guesses;
    };

    Word& wordAt(const Span& span) {
        Word& word = words_[placeOfSpan(span)];
        word.span = span;
        return word;
    }

    std::vector<const Word*> foundSoFar() {
        std::vector<const Word*> found;
        for (const auto& [place, word] : words_)
            if (groups_.areJoined(place, start_))
                found.push_back(&word);
        return found;
    }

    /// Whether it is a local that no macro carries to another function.
    bool isConfined() {
        const std::vector<const Word*> found = foundSoFar();
        const auto isInMacro = [&](const Word* word) {
            const FileText* text = files_.textOf(word->span.file());
            const hlsl::Token* token = text != nullptr ? text->nameAt(word->span.begin) : nullptr;
            return token == nullptr || word->span.file() != start_.file || text->macroAround(*token).has_value();
        };
        return std::ranges::contains(found, Role::Local, &Word::role) && std::ranges::none_of(found, isInMacro);
    }

    /// Visits whatever includes a file in which it has been found. False if there was nothing new.
    bool widen() {
        std::set<FileId> holders;
        bool isLibrarys = false;
        for (const Word* word : foundSoFar()) {
            if (word->span && files_.isLibrary(word->span.file()))
                isLibrarys = true;
            else if (word->span)
                holders.insert(word->span.file());
        }
        if (isLibrarys && query_.stopsAtLibrary)
            return false;
        if (isLibrarys && !std::exchange(hasSearchedProject_, true) && !visited_.empty())
            for (const FileId source : files_.sourcesAround(*visited_.begin()))
                if (!files_.isLibrary(source) && files_.bytesOf(source.path()).contains(query_.name))
                    holders.insert(source);
        const std::size_t before = widened_.size();
        for (const FileId file : holders)
            if (widened_.insert(file).second)
                visitUsersOf(file, !isLibrarys);
        return widened_.size() > before;
    }

    void visitUsersOf(FileId file, bool isOwn) {
        if (isRootFile(file))
            return visitRoot(file);
        for (const FileId root : files_.shadersAbove(file))
            if ((isOwn || !usage_.filesRead.contains(file)) && includes(root, file))
                visitRoot(root);
        for (const FileId graph :
             isOwn || !usage_.filesRead.contains(file) ? files_.graphsAbove(file) : std::vector<FileId>())
            visitRoot(graph);
        for (const FileId source : files_.sourcesAbove(file))
            if (!isRootFile(source) && !usage_.filesRead.contains(source) && (source == file || includes(source, file)))
                visitRoot(source);
    }

    bool includes(FileId root, FileId file) {
        return std::ranges::any_of(programs_.programsOf(root), [&](const Program& program) {
            return files_.includedBy(root, program.blocks).contains(file);
        });
    }

    void visitRoot(FileId root) {
        if (!visited_.insert(root).second)
            return;
        mentions_.clear();
        const bool isInShaderLab = visitShaderLab(root);
        std::vector<const Program*> order;
        for (const Program& program : programs_.programsOf(root))
            order.push_back(&program);
        // A graph's first pass has all its nodes.
        if (!order.empty() && order.front()->blocks.empty())
            order.resize(1);
        std::ranges::stable_partition(order, [&](const Program* program) { return program->mayHold(start_); });
        for (const Program* program : order) {
            visitProgram(*program, isInShaderLab);
            if (isConfined())
                break;
        }
        for (const auto& [place, mention] : mentions_)
            settle(root, place, mention);
    }

    bool visitShaderLab(FileId root) {
        const FileText* text = files_.textOf(root);
        if (text == nullptr)
            return false;
        bool isFound = false;
        const shaderlab::Property* property = text->findProperty(query_.name);
        for (const hlsl::Token* token : text->mentionsOf(query_.name)) {
            if (text->blockAt(token->location.offset) != nullptr || !text->isShaderLabName(*token))
                continue;
            Word& word = wordAt(text->spanOf(*token));
            word.isDeclaration = property != nullptr && property->offset == token->location.offset;
            groups_.join(placeOfSpan(word.span), globalOf(root));
            isFound = true;
        }
        return isFound;
    }

    std::vector<Mention*> mentionsIn(const Program& program, const std::set<FileId>& files) {
        std::vector<Mention*> found;
        for (const FileId file : files) {
            const FileText* text = files_.textOf(file);
            for (const hlsl::Token* token : text ? text->mentionsOf(query_.name) : std::vector<const hlsl::Token*>()) {
                const std::optional<WrittenMacro> macro = text->macroAround(*token);
                const Place place{file, wordOffsetOf(*token)};
                if (program.mayHold(place) && !(macro && macro->parameterFor(*token) != nullptr))
                    found.push_back(&mentions_.try_emplace(place, text, token).first->second);
            }
        }
        return found;
    }

    void visitProgram(const Program& program, bool isNeeded) {
        std::set<FileId> files(std::from_range, files_.includedBy(program.root, program.blocks) | std::views::keys);
        files.insert(program.root);
        const Program* host = query_.start.file ? programs_.hostOf(start_.file) : nullptr;
        if (host == &program)
            files.insert(start_.file);
        if (!isNeeded && !program.blocks.empty() && mentionsIn(program, files).empty())
            return;
        contexts_.clear();
        const Context chosen = harvest(programs_.analyse(program, program.root));
        if (chosen)
            for (const Origin& origin : chosen.stage->sources->origins())
                if (origin.file != nullptr && !files.contains(origin.file->id) && !origin.library &&
                    !files_.isLibrary(origin.file->id))
                    files.insert(origin.file->id);
        std::set<std::string_view> macros;
        for (Mention* mention : mentionsIn(program, files)) {
            const Place place{mention->text->source->id, mention->token->location.offset};
            const Context context = contextFor(program, place);
            if (context && !words_[{place.file, wordOffsetOf(*mention->token)}].isBound)
                for (const Declaration* guess : guessAt(*context.stage, *mention->text, *mention->token))
                    mention->guesses.insert(placeOfSpan(wordFor(*context.stage, guess->location, guess->name)));
            if (const std::optional<WrittenMacro> macro = mention->text->macroAround(*mention->token))
                macros.insert(macro->name->text());
        }
        // What a word in a macro's body means shows only where the macro is used.
        for (const std::string_view macro : macros)
            for (const FileId file : files)
                if (const FileText* text = files_.textOf(file))
                    for (const hlsl::Token* use : text->mentionsOf(macro))
                        if (const Place place{file, use->location.offset}; program.mayHold(place))
                            contextFor(program, place);
    }

    Context contextFor(const Program& program, const Place& place) {
        for (Context context : contexts_) {
            if (isReadWhole(context, place)) {
                context.stage = activityOf(context, place).stage;
                return context;
            }
        }
        return harvest(programs_.reach(program, place));
    }

    Context harvest(const Context& context) {
        const auto isSame = [&](const Context& other) { return other.analysis == context.analysis; };
        if (!context || std::ranges::any_of(contexts_, isSame))
            return context;
        constexpr std::size_t kMostKept = 8;
        if (contexts_.size() == kMostKept)
            contexts_.erase(contexts_.begin() + 1);
        contexts_.push_back(context);
        for (const Diagnostic& each : context.analysis->diagnostics)
            if (each.severity == Severity::Error)
                usage_.errors.try_emplace({each.span.file(), each.span.line(), each.rule}, each);
        std::set<const hlsl::Outline*> done;
        for (const compiler::AnalysedStage& stage : context.analysis->stages)
            if (done.insert(stage.outline).second)
                harvestStage(stage, context.pass->source->file->id);
        return context;
    }

    void harvestStage(const compiler::AnalysedStage& stage, FileId root) {
        const auto isWanted = [&](std::string_view name) {
            return name.ends_with(query_.name) && lastPartOf(name) == query_.name;
        };
        for (const Origin& origin : stage.sources->origins())
            if (origin.file != nullptr && origin.macro.empty())
                usage_.filesRead.insert(origin.file->id);
        for (const Declaration& declaration : stage.outline->declarations) {
            if (!query_.rival.empty() && declaration.name == query_.rival)
                noteRival(stage, declaration);
            if (!isWanted(declaration.name))
                continue;
            Word& word = wordAt(wordFor(stage, declaration.location, declaration.name));
            word.isDeclaration = word.isBound = true;
            word.role = roleOf(declaration);
            word.isUniform |= isUniform(declaration);
            word.scopeEnd = stage.sources->outsideMacros(declaration.scopeEnd).offset;
            if (word.role == Role::Global)
                groups_.join(placeOfSpan(word.span), globalOf(root));
        }
        for (const auto& [use, declaration, name] : stage.outline->references) {
            if (!isWanted(name))
                continue;
            Word& word = wordAt(wordFor(stage, use, name));
            word.isBound = true;
            // A `dynamic_branch` keyword is declared by its first use.
            const Place declared = placeOfSpan(wordFor(stage, declaration, name));
            groups_.join(placeOfSpan(word.span),
                         declared == placeOfSpan(word.span) && !word.role ? globalOf(root) : declared);
        }
    }

    void noteRival(const compiler::AnalysedStage& stage, const Declaration& rival) {
        const Span span = wordFor(stage, rival.location, rival.name);
        if (rival.kind == hlsl::Outline::Kind::Macro)
            usage_.clash = span;
        else if (roleOf(rival) == Role::Global || roleOf(rival) == Role::FunctionOrType)
            globalRival_ = span;
    }

    /// For a word that no analysis of the root has bound.
    void settle(FileId root, const Place& place, const Mention& mention) {
        const FileText& text = *mention.text;
        const hlsl::Token& token = *mention.token;
        Word& word = wordAt(text.source->spanAt(place.offset, query_.name.size()));
        word.isDeclaration |= text.declaresKeyword(token);
        // An instanced property is a field in some variants, and the property's uniform in the others.
        const bool isMember = text.beside(token, -1).symbol == "."_word;
        if (!isMember && text.calleeAround(token).contains("INSTANCED_PROP"))
            return groups_.join(place, globalOf(root));
        if (word.isBound)
            return;
        std::set<Place> groups;
        for (const Place& guess : mention.guesses)
            groups.insert(groups_.groupOf(guess));
        if (groups.size() > 1 && !text.namesEntryPoint(token))
            return doubts_[place].insert_range(groups);
        for (const Place& group : groups)
            groups_.join(place, group);
        if (groups.empty() && !isMember && !text.namesEntryPoint(token) && !looksDeclaredAt(text, token))
            groups_.join(place, globalOf(root));
    }

    Usage result() {
        for (const Word* word : foundSoFar()) {
            usage_.isUniform |= word->isUniform;
            usage_.role = word->role.value_or(usage_.role);
            usage_.scopeEnd = std::max(usage_.scopeEnd, word->scopeEnd);
            if (word->span)
                usage_.words.push_back(*word);
        }
        for (const FileId root : visited_)
            if (groups_.areJoined(globalOf(root), start_))
                usage_.roots.insert(root);
        if (!usage_.roots.empty())
            usage_.role = Role::Global;
        const auto isFound = [&](const Place& place) { return groups_.areJoined(place, start_); };
        for (const auto& [place, candidates] : doubts_)
            if (!isFound(place) && !words_[place].isBound && std::ranges::any_of(candidates, isFound))
                usage_.doubtful.push_back(words_[place].span);
        if (!usage_.clash && (usage_.role == Role::Global || usage_.role == Role::FunctionOrType))
            usage_.clash = globalRival_;
        return std::move(usage_);
    }

    Programs& programs_;
    Files& files_;
    const UsageQuery& query_;
    Place start_;
    WordGroups groups_;
    std::map<Place, Word> words_;
    std::map<Place, std::set<Place>> doubts_;
    std::set<FileId> visited_;
    std::set<FileId> widened_;
    bool hasSearchedProject_ = false;
    std::optional<Span> globalRival_;
    /// Of the root being visited, and of the program being visited.
    std::map<Place, Mention> mentions_;
    std::vector<Context> contexts_;
    Usage usage_;
};

} // namespace

Usage findUsage(Programs& programs, const UsageQuery& query) {
    const FileText* text = programs.files().textOf(query.start.file);
    const hlsl::Token* token = text != nullptr ? text->nameAt(query.start.offset) : nullptr;
    const std::optional<WrittenMacro> macro = token != nullptr ? text->macroAround(*token) : std::nullopt;
    const hlsl::Token* parameter = macro ? macro->parameterFor(*token) : nullptr;
    if (parameter == nullptr)
        return UsageSearch(programs, query).run();
    Usage usage{.role = Role::MacroParameter};
    for (const hlsl::Token& each : restOfLine(*macro->name).subspan(1)) {
        if (each.symbol == token->symbol)
            usage.words.push_back({text->spanOf(each), &each == parameter});
        else if (each.text() == query.rival)
            usage.clash = text->spanOf(each);
    }
    return usage;
}

} // namespace shadery::ide
