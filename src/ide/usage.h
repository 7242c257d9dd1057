// All the words that stand for one thing, in every pass, variant and shader that shares it.
#pragma once

#include "ide/programs.h"
#include "ide/references.h"

namespace shadery::ide {

enum class Role : std::uint8_t {
    /// Known by its name throughout a shader: a global variable, a macro, a property or a keyword.
    Global,
    Local,
    Field,
    FunctionOrType,
    MacroParameter,
};

/// How much of a Usage must be complete.
enum class Extent : std::uint8_t {
    /// Only the shaders up to the first that declares it.
    Declaration,
    /// Its words. Passes that have no others are not analysed.
    Words,
    Whole,
};

struct UsageQuery {
    std::string name;
    /// Where a word that stands for it starts. Without a file, it is the global of that name in `roots`.
    Place start;
    std::set<FileId> roots;
    /// Whether to give up once it proves to be the library's. Otherwise all of the project is then searched.
    bool stopsAtLibrary = false;
    /// Another name, whose declaration is to be looked out for.
    std::string rival;
    Extent extent = Extent::Whole;
};

struct Usage {
    Role role = Role::Global;
    /// By file and offset. Where `##` makes the name, the word is only a piece of it.
    std::vector<Reference> words;
    /// Words that may stand for it or for something else.
    std::vector<Span> doubtful;
    /// The shaders of which it is a global.
    std::set<FileId> roots;
    bool isUniform = false;
    /// For a local.
    std::size_t scopeEnd = 0;
    /// The rival's declaration, if it would clash. It is empty for a predefined macro.
    std::optional<Span> clash;

    /// All that the analyses read, and all the errors that they found, by file, line and rule.
    std::set<FileId> filesRead;
    std::map<std::tuple<FileId, int, RuleId>, Diagnostic> errors;
};

Usage findUsage(Programs& programs, const UsageQuery& query);

} // namespace shadery::ide
