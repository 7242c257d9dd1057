#pragma once

#include "ide/files.h"

namespace shadery::ide {

/// Which places stand for the same thing: a union-find. A place that was never joined is a group of its own.
class WordGroups {
public:
    Place groupOf(const Place& place) {
        Place head = place;
        for (auto next = leaders_.find(head); next != leaders_.end(); next = leaders_.find(head))
            head = next->second;
        if (head != place)
            leaders_[place] = head;
        return head;
    }

    void join(const Place& a, const Place& b) {
        if (const Place first = groupOf(a), second = groupOf(b); first != second)
            leaders_[first] = second;
    }

    bool areJoined(const Place& a, const Place& b) { return groupOf(a) == groupOf(b); }

private:
    std::map<Place, Place> leaders_;
};

} // namespace shadery::ide
