#pragma once

#include "base/arena.h"
#include "lang/hlsl/preprocess/symbol.h"

#include <span>
#include <utility>
#include <vector>

namespace shadery::hlsl {

/// A map that needs no hashing, as symbols are small numbers. Its values never move.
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
        if (place == nullptr) {
            place = values_.make(Value());
            names_.push_back(name);
        }
        return *place;
    }

    /// In the order of arrival.
    std::span<const Symbol> names() const { return names_; }

private:
    std::vector<Value*> places_;
    std::vector<Symbol> names_;
    Arena values_;
};

} // namespace shadery::hlsl
