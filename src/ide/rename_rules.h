// Which names may change, to what, and which must change with them. Each `require` throws RenameRefusal.
#pragma once

#include "ide/usage.h"

#include <fmt/format.h>

namespace shadery::ide {

/// Thrown with the reason why a name cannot be changed.
struct RenameRefusal {
    std::string reason;
};

template <typename... Arguments>
[[noreturn]] void refuseRename(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw RenameRefusal{fmt::format(format, std::forward<Arguments>(arguments)...)};
}

/// One name that changes.
struct RenamePart {
    std::string from;
    std::string to;
    Usage usage;
};

/// Its file's name and its line.
std::string whereIs(const Span& span);

void requireUsableName(const std::string& name);
/// Refuses a name that the library or a graph declares or uses.
void requireOwn(Files& files, const Usage& usage, const std::string& name);
/// Refuses those, and what Unity knows by its name or names after a property.
void requireRenamable(Files& files, const Usage& usage, const std::string& name);
/// Refuses a new name that is taken. The first part is the name itself, and the others are its companions.
void requireFree(Files& files, std::span<const RenamePart> parts);

/// The names that Unity would tie to a property of those shaders, each with what it must become.
std::map<std::string, std::string> companionsOf(Files& files, const std::set<FileId>& roots, const std::string& name,
                                                const std::string& newName);

} // namespace shadery::ide
