#include "ide/activity.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide {

std::vector<std::vector<Range>> skippedIn(const compiler::AnalysedStage& stage, FileId file) {
    const auto originAt = [&](std::uint32_t number) { return stage.sources->originOf({.origin = number}); };
    // A shader's blocks are one reading of it.
    const auto readingOf = [&](std::uint32_t origin) { return originAt(origin).parent.origin == 0 ? 0 : origin; };
    const auto isOfFile = [&](const Origin& origin) {
        return origin.macro.empty() && origin.file != nullptr && origin.file->id == file;
    };
    std::map<std::size_t, std::vector<Range>> readings;
    for (const std::uint32_t origin : stage.sources->numbers())
        if (isOfFile(originAt(origin)))
            readings.try_emplace(readingOf(origin));
    for (const auto& [begin, end] : stage.outline->skipped)
        if (isOfFile(originAt(begin.origin)) && isOfFile(originAt(end.origin)) && begin.offset < end.offset)
            readings[readingOf(begin.origin)].emplace_back(begin.offset, end.offset);
    return {std::from_range, readings | std::views::values};
}

Activity activityOf(const Context& context, const Place& place) {
    Activity nearest;
    if (!context)
        return nearest;
    for (const compiler::AnalysedStage& stage : context.analysis->stages) {
        for (const std::vector<Range>& skipped : skippedIn(stage, place.file)) {
            const auto range = std::ranges::find_if(
                skipped, [&](const Range& each) { return each.first < place.offset && place.offset < each.second; });
            if (range == skipped.end())
                return {&stage};
            if (nearest.skippedFrom < range->first)
                nearest = {&stage, range->first};
        }
    }
    return nearest;
}

} // namespace shadery::ide
