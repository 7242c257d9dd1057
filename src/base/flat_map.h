#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace shadery {

/// Unlike std::hash, it keeps all 64 bits where `size_t` has 32.
struct WideHash {
    std::uint64_t operator()(std::uint64_t key) const { return key; }
};

/// A hash table in one block, for the inner loops of the compiler, where std::unordered_map spends its time on
/// allocating nodes and following them. Nothing is ever removed. `Key()` is no key, and a new key moves all values.
template <typename Key, typename Value, typename Hash = std::hash<Key>>
class FlatMap {
public:
    /// Null if it has none.
    Value* find(const Key& key) {
        Entry& entry = entryFor(key);
        return entry.first == key ? &entry.second : nullptr;
    }

    /// Its value, and whether that has just been made.
    std::pair<Value&, bool> insert(const Key& key) {
        if (Value* known = find(key))
            return {*known, false};
        if (++size_ * 2 > entries_.size())
            grow();
        Entry& entry = entryFor(key);
        entry.first = key;
        return {entry.second, true};
    }

    Value& operator[](const Key& key) { return insert(key).first; }
    std::size_t size() const { return size_; }

private:
    using Entry = std::pair<Key, Value>;

    Entry& entryFor(const Key& key) {
        const std::uint64_t mixed = std::uint64_t{Hash()(key)} * 0x9E3779B97F4A7C15;
        auto index = static_cast<std::size_t>(mixed >> (64 - std::countr_zero(entries_.size())));
        while (entries_[index].first != key && entries_[index].first != Key())
            index = (index + 1) & (entries_.size() - 1);
        return entries_[index];
    }

    void grow() {
        for (Entry& entry : std::exchange(entries_, std::vector<Entry>(entries_.size() * 2)))
            if (entry.first != Key())
                entryFor(entry.first) = std::move(entry);
    }

    std::vector<Entry> entries_ = std::vector<Entry>(128);
    std::size_t size_ = 0;
};

} // namespace shadery
