#include "ide/rename.h"

#include "ide/rename_risks.h"
#include "ide/rename_warnings.h"
#include "lang/hlsl/parse/builtin_types.h"
#include "source/overlay.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide {
namespace {

class Renamer {
public:
    Renamer(Reader& reader, const Path& file, std::size_t offset)
        : reader_(reader), programs_(reader.programs()), files_(programs_.files()) {
        const FileText* text = files_.textOf(FileId(file));
        const hlsl::Token* token = text != nullptr ? text->nameAt(offset) : nullptr;
        if (token == nullptr)
            refuseRename("there is no name here");
        query_ = {
            .name = std::string(wordOf(*token)), .start = {FileId(file), wordOffsetOf(*token)}, .stopsAtLibrary = true};
        word_ = text->source->spanAt(query_.start.offset, query_.name.size());
        if (files_.isLibrary(FileId(file)))
            refuseRename("this file belongs to the library");
        if (hlsl::isReserved(token->symbol) || hlsl::findBuiltinType(token->symbol) != nullptr)
            refuseRename("'{}' is a word of HLSL", query_.name);
    }

    Span prepare() {
        query_.extent = Extent::Declaration;
        findMain();
        return word_;
    }

    Renaming rename(const std::string& newName) {
        requireUsableName(newName);
        if (newName == query_.name)
            return {};
        query_.rival = newName;
        // An include may tie another shader to a companion alone, and so to its own property.
        for (std::size_t known = 0; parts_.empty() || known < query_.roots.size();) {
            parts_ = {{query_.name, newName, findMain()}};
            query_.roots = main().roots;
            known = query_.roots.size();
            addCompanions(newName);
        }
        requireFree(files_, parts_);
        Renaming renaming{.edits = gatherEdits()};
        verify(renaming.edits, newName);
        addWarnings(programs_, query_.start.file, parts_, renaming);
        return renaming;
    }

private:
    const Usage& main() const { return parts_.front().usage; }

    Usage findMain() {
        Usage usage = findUsage(programs_, query_);
        requireRenamable(files_, usage, query_.name);
        return usage;
    }

    bool isMentioned(const std::string& name) {
        return std::ranges::any_of(main().filesRead, [&](FileId file) {
            const FileText* text = files_.isLibrary(file) ? nullptr : files_.textOf(file);
            return text != nullptr && !text->mentionsOf(name).empty();
        });
    }

    void addCompanions(const std::string& newName) {
        for (const auto& [from, to] : companionsOf(files_, main().roots, query_.name, newName)) {
            if (main().roots.empty() || from == to || !isMentioned(from))
                continue;
            Usage usage =
                findUsage(programs_, {.name = from, .roots = main().roots, .stopsAtLibrary = true, .rival = to});
            requireOwn(files_, usage, from);
            query_.roots.insert_range(usage.roots);
            parts_.push_back({from, to, std::move(usage)});
        }
    }

    std::vector<Edit> gatherEdits() const {
        std::map<Place, Edit> edits;
        for (const RenamePart& part : parts_)
            for (const Reference& word : part.usage.words)
                if (textIn(word.span) == part.from)
                    edits[{word.span.file(), word.span.begin}] = {word.span, part.to};
        for (const RenamePart& part : parts_)
            for (const Reference& word : part.usage.words)
                if (!edits.contains({word.span.file(), word.span.begin}))
                    refuseRename("a macro puts '{}' together from '{}', in {}", part.from, textIn(word.span),
                                 whereIs(word.span));
        return {std::from_range, edits | std::views::values};
    }

    /// Makes the edits in a snapshot of its own, and looks for the new name there.
    void verify(std::span<const Edit> edits, const std::string& newName) {
        std::map<FileId, std::string> edited;
        UsageQuery query{.name = newName, .start = query_.start, .roots = query_.roots, .stopsAtLibrary = true};
        for (const auto& [span, text] : edits | std::views::reverse) {
            edited.try_emplace(span.file(), span.source->text)
                .first->second.replace(span.begin, span.end - span.begin, text);
            if (span.file() == query_.start.file && span.begin < query_.start.offset)
                query.start.offset += text.size() - (span.end - span.begin);
        }
        Overlay::Texts texts;
        for (auto& [file, text] : edited)
            texts[file.path()] = std::make_shared<const std::string>(std::move(text));
        Host host = reader_.snapshot().compiler().host();
        host.files = std::make_shared<Overlay>(host.files, std::move(texts));
        Reader after(
            std::make_shared<workspace::Snapshot>(host, workspace::Settings(), reader_.snapshot(),
                                                  std::set<FileId>(std::from_range, edited | std::views::keys)),
            reader_.choice(), &reader_);
        const Usage usage = findUsage(after.programs(), query);
        for (const auto& [key, error] : usage.errors)
            if (!main().errors.contains(key) && main().filesRead.contains(error.span.file()))
                refuseRename("with that name, {} would have an error: {}", whereIs(error.span), error.message);
        if (usage.words.size() != main().words.size())
            refuseRename("'{}' is already used for something else, which it would hide or be hidden by", newName);
        if (const Span use =
                usage.role != Role::Field ? findLibraryUse(after.programs().files(), usage, newName) : Span())
            refuseRename("'{}' is used by the library, in {}", newName, whereIs(use));
    }

    Reader& reader_;
    Programs& programs_;
    Files& files_;
    UsageQuery query_;
    Span word_;
    /// The name itself, then its companions.
    std::vector<RenamePart> parts_;
};

} // namespace

std::expected<Span, std::string> prepareRename(Reader& reader, const Path& file, std::size_t offset) {
    try {
        return Renamer(reader, file, offset).prepare();
    } catch (const RenameRefusal& refusal) {
        return std::unexpected(refusal.reason);
    }
}

std::expected<Renaming, std::string> renameAt(Reader& reader, const Path& file, std::size_t offset,
                                              const std::string& newName) {
    try {
        return Renamer(reader, file, offset).rename(newName);
    } catch (const RenameRefusal& refusal) {
        return std::unexpected(refusal.reason);
    }
}

} // namespace shadery::ide
