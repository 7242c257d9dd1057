// Visits the shaders that may share a name, and analyses each word so spelt in a variant where it is active.
#include "ide/usage.h"

#include "ide/activity.h"
#include "ide/word_meanings.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::ide {

namespace {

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
        : programs_(programs), files_(programs.files()), query_(query), meanings_(query) {}

    Usage run() {
        const FileId file = query_.start.file;
        if (const Program* host = file ? programs_.hostOf(file) : nullptr)
            visitRoot(host->root);
        else if (file)
            visitRoot(file);
        for (const FileId root : query_.roots)
            visitRoot(root);
        while (!isConfined() && !hasEnough() && widen())
            continue;
        return meanings_.takeUsage(visited_);
    }

private:
    using Word = WordMeanings::Word;

    /// Whether it is a local that no macro carries to another function.
    bool isConfined() {
        const std::vector<const Word*> found = meanings_.foundSoFar();
        const auto isInMacro = [&](const Word* word) {
            const FileText* text = files_.textOf(word->span.file());
            const hlsl::Token* token = text != nullptr ? text->nameAt(word->span.begin) : nullptr;
            return token == nullptr || word->span.file() != meanings_.start().file ||
                   text->macroAround(*token).has_value();
        };
        return std::ranges::contains(found, Role::Local, &Word::role) && std::ranges::none_of(found, isInMacro);
    }

    bool hasEnough() {
        return query_.extent == Extent::Declaration &&
               std::ranges::any_of(meanings_.foundSoFar(), &Word::isDeclaration);
    }

    /// Whether those words have all been decided in other passes, and so has the root's property, if it has one.
    bool holdsNoNews(FileId root, std::span<Mention* const> mentions, bool isInShaderLab) {
        return query_.extent != Extent::Whole && !mentions.empty() && (!isInShaderLab || meanings_.isGlobalOf(root)) &&
               std::ranges::all_of(mentions, [&](const Mention* each) { return meanings_.isDecided(*each); });
    }

    /// Visits whatever includes a file in which it has been found. False if there was nothing new.
    bool widen() {
        std::set<FileId> holders;
        bool isLibrarys = false;
        for (const Word* word : meanings_.foundSoFar()) {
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
            if ((isOwn || !meanings_.hasRead(file)) && includes(root, file))
                visitRoot(root);
        for (const FileId graph : isOwn || !meanings_.hasRead(file) ? files_.graphsAbove(file) : std::vector<FileId>())
            visitRoot(graph);
        for (const FileId source : files_.sourcesAbove(file))
            if (!isRootFile(source) && !meanings_.hasRead(source) && (source == file || includes(source, file)))
                visitRoot(source);
    }

    bool includes(FileId root, FileId file) {
        return std::ranges::any_of(programs_.programsOf(root), [&](const Program& program) {
            return files_.includedBy(root, program.blocks).contains(file);
        });
    }

    void visitRoot(FileId root) {
        if (hasEnough() || !visited_.insert(root).second)
            return;
        mentions_.clear();
        const FileText* text = files_.textOf(root);
        const bool isInShaderLab = text != nullptr && meanings_.learnFromShaderLab(*text);
        std::vector<const Program*> order;
        // A graph's first pass has all its nodes.
        for (const Program& program : programs_.programsOf(root))
            if (order.empty() || !order.front()->blocks.empty())
                order.push_back(&program);
        // Those that hold the place come first.
        std::ranges::stable_sort(order, {}, [&](const Program* each) { return !each->mayHold(meanings_.start()); });
        for (const Program* program : order) {
            visitProgram(*program, isInShaderLab);
            if (isConfined() || hasEnough())
                break;
        }
        for (const auto& [place, mention] : mentions_)
            meanings_.settle(root, place, mention);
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

    void visitProgram(const Program& program, bool isInShaderLab) {
        std::set<FileId> files(std::from_range, files_.includedBy(program.root, program.blocks) | std::views::keys);
        files.insert(program.root);
        const Program* host = query_.start.file ? programs_.hostOf(meanings_.start().file) : nullptr;
        if (host == &program)
            files.insert(meanings_.start().file);
        if (!program.blocks.empty()) {
            const std::vector<Mention*> written = mentionsIn(program, files);
            if ((written.empty() && !isInShaderLab) || holdsNoNews(program.root, written, isInShaderLab))
                return;
        }
        contexts_.clear();
        const Context chosen = harvest(programs_.analyse(program, program.root));
        if (chosen)
            for (const Origin& origin : chosen.stage->sources->origins())
                if (origin.file != nullptr && !files.contains(origin.file->id) && !origin.library &&
                    !files_.isLibrary(origin.file->id))
                    files.insert(origin.file->id);
        std::set<std::string_view> macros;
        const std::vector<Mention*> mentions = mentionsIn(program, files);
        if (holdsNoNews(program.root, mentions, isInShaderLab))
            return;
        for (Mention* mention : mentions) {
            const Place place{mention->text->source->id, mention->token->location.offset};
            if (const Context context = contextFor(program, place))
                meanings_.guess(*context.stage, *mention);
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
        meanings_.learnFrom(context);
        return context;
    }

    Programs& programs_;
    Files& files_;
    const UsageQuery& query_;
    WordMeanings meanings_;
    std::set<FileId> visited_;
    std::set<FileId> widened_;
    bool hasSearchedProject_ = false;
    /// Of the root being visited, and of the program being visited.
    std::map<Place, Mention> mentions_;
    std::vector<Context> contexts_;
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
