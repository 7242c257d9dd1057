#include "ide/rename.h"

#include "base/text.h"
#include "ide/rename_risks.h"
#include "lang/hlsl/parse/builtin_types.h"
#include "lang/ir/intrinsics.h"
#include "source/overlay.h"
#include "urp/keywords.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::ide {
namespace {

/// Thrown with the reason why a name cannot be changed.
struct RenameRefusal {
    std::string reason;
};

template <typename... Arguments>
[[noreturn]] void refuseRename(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw RenameRefusal{fmt::format(format, std::forward<Arguments>(arguments)...)};
}

/// What goes before and after a property's name in those that Unity ties to it.
constexpr std::pair<std::string_view, std::string_view> kCompanions[] = {
    {"", "_ST"},     {"", "_TexelSize"}, {"", "_HDR"},      {"", "_MipInfo"},
    {"sampler", ""}, {"Metadata", ""},   {"Metadata_", ""},
};

/// How the names start of the uniforms that Unity fills, and that shaders declare for themselves.
constexpr std::string_view kEngineUniforms[] = {
    "unity_",          "_CameraDepthTexture", "_CameraOpaqueTexture", "_CameraNormalsTexture",
    "_LightDirection", "_LightPosition",      "_BlitTexture",         "_BlitScaleBias",
};

std::string whereIs(const Span& span) {
    return fmt::format("{}:{}", span.file().path().filename().string(), span.line());
}

std::string listOfSome(std::vector<std::string> names) {
    constexpr std::size_t kMostNamed = 8;
    const std::size_t count = names.size();
    names.resize(std::min(count, kMostNamed));
    return join(names, ", ") + (count > kMostNamed ? fmt::format(" and {} more", count - kMostNamed) : "");
}

bool isBuiltinFunction(std::string_view name) {
    return std::ranges::contains(ir::intrinsics(), name, &ir::Intrinsic::name);
}

void requireUsableName(const std::string& name) {
    if (name.empty() || !isNameStart(name.front()) || !std::ranges::all_of(name, isNameCharacter))
        refuseRename("'{}' is not a name: use letters, digits and '_', and do not start with a digit", name);
    const hlsl::Symbol symbol = hlsl::intern(name);
    if (hlsl::isReserved(symbol) || hlsl::isReservedName(symbol) || hlsl::findBuiltinType(symbol) != nullptr)
        refuseRename("'{}' is a word of HLSL", name);
}

bool isEngineKeyword(std::string_view name) {
    return urp::keyword::isForLighting(name) || urp::keyword::isOtherEngineKeyword(name);
}

/// The keywords of its `[Toggle]` or `[KeywordEnum]`, if it had that name.
std::vector<std::string> keywordsIfNamed(shaderlab::Property property, const std::string& name) {
    property.name = name;
    return {std::from_range, property.keywordsFor(0) | std::views::transform(&shaderlab::KeywordSwitch::keyword)};
}

/// Refuses a name that is made from a property's.
void requireIndependent(const FileText& shader, const std::string& name) {
    for (const shaderlab::Property& property : shader.shaderLab->properties) {
        const bool isCompanion = property.isTexture() && std::ranges::any_of(kCompanions, [&](const auto& affixes) {
                                     return name == fmt::format("{}{}{}", affixes.first, property.name, affixes.second);
                                 });
        if (isCompanion || (std::ranges::contains(keywordsIfNamed(property, property.name), name) &&
                            !std::ranges::contains(keywordsIfNamed(property, "?"), name)))
            refuseRename("Unity makes the name '{}' from that of the property '{}'; rename that", name, property.name);
    }
}

void requireOwn(Files& files, const Usage& usage, const std::string& name) {
    for (const bool wantsDeclaration : {true, false}) {
        for (const auto& [span, isDeclaration] : usage.words) {
            if (isDeclaration != wantsDeclaration)
                continue;
            if (files.isLibrary(span.file()))
                refuseRename("'{}' is {} by the library, in {}", name, isDeclaration ? "declared" : "used",
                             whereIs(span));
            if (graph::isGraphFile(span.file().path()))
                refuseRename("the graph {} uses '{}', and only Unity can edit it", span.fileName(), name);
        }
    }
    if (const Span use = usage.role != Role::Field ? findLibraryUse(files, usage, name) : Span())
        refuseRename("'{}' is used by the library, in {}", name, whereIs(use));
}

/// One name that changes.
struct RenamePart {
    std::string from;
    std::string to;
    Usage usage;
};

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
        requireFree(newName);
        Renaming renaming{.edits = gatherEdits()};
        verify(renaming.edits, newName);
        addWarnings(renaming);
        return renaming;
    }

private:
    const Usage& main() const { return parts_.front().usage; }

    Usage findMain() {
        const std::string& name = query_.name;
        Usage usage = findUsage(programs_, query_);
        if (std::ranges::none_of(usage.words, &Reference::isDeclaration))
            refuseRename("'{}' is not a variable, function, type, macro, property or keyword that your code declares",
                         name);
        requireOwn(files_, usage, name);
        const auto startsName = [&](std::string_view start) { return name.starts_with(start); };
        if (usage.role == Role::Global &&
            (isEngineKeyword(name) || (usage.isUniform && std::ranges::any_of(kEngineUniforms, startsName))))
            refuseRename("Unity sets '{}' by that name", name);
        for (const FileId root : usage.roots)
            if (const FileText* text = files_.textOf(root); text != nullptr && text->shaderLab)
                requireIndependent(*text, name);
        return usage;
    }

    bool isMentioned(const std::string& name) {
        return std::ranges::any_of(main().filesRead, [&](FileId file) {
            const FileText* text = files_.isLibrary(file) ? nullptr : files_.textOf(file);
            return text != nullptr && !text->mentionsOf(name).empty();
        });
    }

    void addCompanions(const std::string& newName) {
        std::map<std::string, std::string> names;
        for (const auto& [before, after] : kCompanions)
            names[fmt::format("{}{}{}", before, query_.name, after)] = fmt::format("{}{}{}", before, newName, after);
        for (const FileId root : main().roots) {
            const FileText* text = files_.textOf(root);
            if (const shaderlab::Property* property = text != nullptr ? text->findProperty(query_.name) : nullptr)
                for (const auto& [from, to] :
                     std::views::zip(keywordsIfNamed(*property, query_.name), keywordsIfNamed(*property, newName)))
                    names[from] = to;
        }
        for (const auto& [from, to] : names) {
            if (main().roots.empty() || from == to || !isMentioned(from))
                continue;
            Usage usage =
                findUsage(programs_, {.name = from, .roots = main().roots, .stopsAtLibrary = true, .rival = to});
            requireOwn(files_, usage, from);
            query_.roots.insert_range(usage.roots);
            parts_.push_back({from, to, std::move(usage)});
        }
    }

    void requireFree(const std::string& newName) {
        const bool isOuter = main().role == Role::Global || main().role == Role::FunctionOrType;
        if (isOuter && (isBuiltinFunction(newName) || isEngineKeyword(newName)))
            refuseRename("'{}' already has a meaning in {}", newName, isBuiltinFunction(newName) ? "HLSL" : "Unity");
        for (const auto& [from, to, usage] : parts_) {
            if (usage.clash)
                refuseRename("'{}' is already declared {}", to,
                             *usage.clash ? "in " + whereIs(*usage.clash) : "as a macro or keyword");
            for (const FileId root : usage.roots)
                if (const FileText* text = files_.textOf(root); text != nullptr && text->findProperty(to) != nullptr)
                    refuseRename("{} already has a property '{}'", root.displayName(), to);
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

    /// Whether Unity, an asset or a script can know it by its name.
    bool isKnownOutside() {
        return main().isUniform || std::ranges::any_of(main().words, [&](const Reference& word) {
                   const FileText& text = *files_.textOf(word.span.file());
                   const hlsl::Token& token = *text.nameAt(word.span.begin);
                   return text.blockAt(word.span.begin) == nullptr || text.declaresKeyword(token) ||
                          (text.namesEntryPoint(token) && text.beside(token, -1).text() == "kernel");
               });
    }

    void warnOfHolders(Renaming& renaming, std::vector<std::string>& sentences) {
        const std::vector<std::string> names(std::from_range, parts_ | std::views::transform(&RenamePart::from));
        const Holders holders = findHolders(files_, query_.start.file, main().roots, names);
        std::vector<std::string> groups;
        for (const auto& [spans, noun] :
             {std::pair(&holders.materials, "material"), std::pair(&holders.clips, "animation clip"),
              std::pair(&holders.scripts, "script")}) {
            std::vector<std::string> files;
            for (const Span& span : *spans)
                files.push_back(span.file().path().filename().string());
            if (!files.empty())
                groups.push_back(fmt::format("{} ({})", counted(files.size(), noun), listOfSome(files)));
            renaming.holders.append_range(*spans);
        }
        if (!groups.empty())
            sentences.push_back(fmt::format("The old name '{}' is held by {}. Their values will not reach '{}'.",
                                            query_.name, join(groups, ", "), parts_.front().to));
        const bool isProperty = std::ranges::any_of(main().roots, [&](FileId root) {
            return files_.textOf(root) != nullptr && files_.textOf(root)->findProperty(query_.name) != nullptr;
        });
        if (query_.name == "_MainTex" || query_.name == "_Color")
            sentences.push_back(
                fmt::format("Unity itself sets '{}' for sprites, UI, blits and Material's own members.", query_.name));
        else if (main().isUniform && !isProperty && holders.scripts.empty())
            sentences.push_back(
                fmt::format("'{}' is no property, so whatever sets it knows it by the old name.", query_.name));
    }

    void addWarnings(Renaming& renaming) {
        std::vector<std::string> sentences;
        if (isKnownOutside())
            warnOfHolders(renaming, sentences);
        // One that a graph's output depends on is refused. This is for nodes that are not connected yet.
        if (main().role == Role::FunctionOrType && (query_.name.ends_with("_float") || query_.name.ends_with("_half")))
            sentences.emplace_back("A Custom Function node that names it must be changed in Unity.");
        if (const auto borrowers = findBorrowers(programs_, main(), query_.name); !borrowers.empty())
            sentences.push_back(
                fmt::format("Through UsePass or Fallback it is shared with {}, where it keeps the old name.",
                            listOfSome(borrowers)));
        std::vector<std::string> doubtful(std::from_range, main().doubtful | std::views::transform(whereIs));
        if (const Span use = main().role == Role::Field ? findLibraryUse(files_, main(), query_.name) : Span())
            doubtful.push_back(whereIs(use));
        if (!doubtful.empty())
            sentences.push_back(fmt::format("'{}' may mean the same in {}, and was left as it is there.", query_.name,
                                            listOfSome(doubtful)));
        renaming.warning = join(sentences, " ");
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
