#pragma once

#include "lang/hlsl/preprocess/symbol.h"

#include <deque>
#include <utility>
#include <vector>

namespace shadery::hlsl {

/// A map that needs no hashing, as symbols are small numbers. Its values never move, and come in the order of arrival.
template <typename Value>
class SymbolMap {
public:
    /// Null if it has none.
    Value* find(Symbol name) const {
        return std::to_underlying(name) < places_.size() ? places_[std::to_underlying(name)] : nullptr;
    }

    Value& operator[](Symbol name) {
        if (std::to_underlying(name) >= places_.size())
            places_.resize(symbolCount());
        Value*& place = places_[std::to_underlying(name)];
        if (place == nullptr)
            place = &entries_.emplace_back(name, Value()).second;
        return *place;
    }

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    SymbolMap() = default;
    SymbolMap(const SymbolMap&) = delete;
    SymbolMap(SymbolMap&&) = default;
    SymbolMap& operator=(const SymbolMap&) = delete;

private:
    std::vector<Value*> places_;
    std::deque<std::pair<Symbol, Value>> entries_;
};

} // namespace shadery::hlsl
