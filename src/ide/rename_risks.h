// What knows a name without being among the code that an analysis binds.
#pragma once

#include "ide/usage.h"

namespace shadery::ide {

/// Where the library may use the name in a variant that was not analysed, going by its text. Empty if nowhere.
Span findLibraryUse(Files& files, const Usage& usage, std::string_view name);

/// The passes of other shaders that the roots borrow and that use the name, and the shaders that borrow from the roots.
std::vector<std::string> findBorrowers(Programs& programs, const Usage& usage, std::string_view name);

struct Holders {
    std::vector<Span> materials;
    std::vector<Span> clips;
    std::vector<Span> scripts;
};

/// Of the project of `near`: the materials of those shaders, and the clips and scripts, that hold one of the names.
Holders findHolders(Files& files, FileId near, const std::set<FileId>& shaders, std::span<const std::string> names);

} // namespace shadery::ide
