#include "lang/hlsl/preprocess/macro_table.h"

#include <algorithm>
#include <utility>

namespace shadery::hlsl {

void MacroTable::grow() {
    constexpr std::size_t kRoomForNewNames = 1024;
    slots_.resize(symbolCount() + kRoomForNewNames);
    isTraced_.resize(slots_.size());
}

void MacroTable::addToTrace(Symbol name) {
    isTraced_[std::to_underlying(name)] = 1;
    traced_.emplace_back(name, slots_[std::to_underlying(name)]);
}

MacroTrace MacroTable::endTrace() {
    MacroTrace trace;
    trace.blanks.reserve(traced_.size());
    for (const auto& [name, before] : traced_) {
        isTraced_[std::to_underlying(name)] = 0;
        if (before == MacroSlot())
            trace.blanks.push_back(name);
        else
            trace.found.emplace_back(name, before);
        if (const MacroSlot& after = slots_[std::to_underlying(name)]; after != before)
            trace.changed.emplace_back(name, after);
    }
    traced_.clear();
    isTracing_ = false;
    return trace;
}

// A trace is older than this table, so the table has room for its names.
bool MacroTable::repeat(const MacroTrace& trace) {
    for (const auto& [name, slot] : trace.found)
        if (slots_[std::to_underlying(name)] != slot)
            return false;
    for (const Symbol name : trace.blanks)
        if (slots_[std::to_underlying(name)] != MacroSlot())
            return false;
    for (const auto& [name, slot] : trace.changed)
        slots_[std::to_underlying(name)] = slot;
    return true;
}

} // namespace shadery::hlsl
