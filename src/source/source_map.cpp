#include "source/source_map.h"

namespace shadery {

std::uint32_t SourceMap::add(const Origin& origin) {
    origins_.push_back(origin);
    return met_.emplace_back(origins_.size() - 1);
}

void SourceMap::meetAgain(std::uint32_t number, Location parent) {
    origins_[number].parent = parent;
    met_.push_back(number);
}

Location SourceMap::outsideMacros(Location location) const {
    while (!originOf(location).macro.empty())
        location = originOf(location).parent;
    return location;
}

Span SourceMap::spanOf(Location location) const {
    const SourceFile* file = originOf(location).file;
    return file != nullptr ? file->spanAt(location.offset, location.length) : Span();
}

} // namespace shadery
