#pragma once

#include <map>
#include <mutex>
#include <utility>

namespace shadery {

/// Values that are worked out when first asked for. Safe to share between threads: two may do the same work, and then
/// the first result is kept. A value lives as long as the memo.
template <typename Key, typename Value>
class Memo {
public:
    template <typename Make>
    const Value& get(const Key& key, const Make& make) const {
        std::unique_lock lock(mutex_);
        if (const auto known = values_.find(key); known != values_.end())
            return known->second;
        lock.unlock();
        Value value = make();
        lock.lock();
        return values_.try_emplace(key, std::move(value)).first->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<Key, Value> values_;
};

} // namespace shadery
