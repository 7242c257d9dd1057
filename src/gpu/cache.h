#pragma once

#include <memory>
#include <unordered_map>

namespace shadery::gpu {

/// What was made from shared, unchanging sources. It does not keep a source alive.
template <typename Source, typename Made>
class Cache {
public:
    template <typename Make>
    Made& get(const std::shared_ptr<const Source>& source, const Make& make) {
        auto found = entries_.find(source.get());
        if (found == entries_.end())
            found = entries_.emplace(source.get(), Entry{source, make()}).first;
        return found->second.made;
    }

    /// Call it before each frame, since a new source may lie at a dead one's address.
    void dropOrphans() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const Source> source;
        Made made;
    };
    std::unordered_map<const Source*, Entry> entries_;
};

} // namespace shadery::gpu
