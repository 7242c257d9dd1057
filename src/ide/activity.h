// Whether an analysis has read a place.
#pragma once

#include "ide/context.h"
#include "ide/files.h"

namespace shadery::ide {

using Range = std::pair<std::size_t, std::size_t>;

/// The ranges that conditionals left out, for each time that the stage read the file.
std::vector<std::vector<Range>> skippedIn(const compiler::AnalysedStage& stage, FileId file);

struct Activity {
    /// The first in which the place is active, else one that has its file. Null if none has.
    const compiler::AnalysedStage* stage = nullptr;
    /// Where the branch starts that leaves it out, if one does.
    std::optional<std::size_t> skippedFrom;

    bool isActive() const { return stage != nullptr && !skippedFrom; }
};

Activity activityOf(const Context& context, const Place& place);

} // namespace shadery::ide
