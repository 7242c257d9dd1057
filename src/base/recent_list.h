#pragma once

#include <cstddef>

namespace shadery {

/// The few entries that were added or found last. They live elsewhere, such as in an arena, and have a member `next`.
template <typename Entry>
class RecentList {
public:
    /// Null if none fits.
    template <typename Fits>
    Entry* find(const Fits& fits) {
        constexpr std::size_t kLongest = 8;
        std::size_t passed = 0;
        for (Entry** link = &first_; *link != nullptr; link = &(*link)->next) {
            Entry* entry = *link;
            if (fits(*entry)) {
                *link = entry->next;
                return add(entry);
            }
            if (++passed == kLongest)
                entry->next = nullptr;
        }
        return nullptr;
    }

    Entry* add(Entry* entry) {
        entry->next = first_;
        return first_ = entry;
    }

private:
    Entry* first_ = nullptr;
};

} // namespace shadery
