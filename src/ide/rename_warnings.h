// What the user must be told of a rename.
#pragma once

#include "ide/rename.h"
#include "ide/rename_rules.h"

namespace shadery::ide {

/// Fills in the holders and the warning. The first part is the name itself, which was asked for in `file`.
void addWarnings(Programs& programs, FileId file, std::span<const RenamePart> parts, Renaming& renaming);

} // namespace shadery::ide
