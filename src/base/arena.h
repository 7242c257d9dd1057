#pragma once

#include <memory>
#include <memory_resource>
#include <span>
#include <type_traits>

namespace shadery {

/// Holds many small nodes and frees them all at once, without running destructors.
class Arena {
public:
    template <typename Node>
    Node* make(const Node& node) {
        return copy(std::span<const Node>(&node, 1)).data();
    }

    template <typename Range, typename Node = std::remove_const_t<typename Range::value_type>>
    std::span<Node> copy(const Range& nodes) {
        static_assert(std::is_trivially_destructible_v<Node>);
        Node* first = std::pmr::polymorphic_allocator<Node>(&memory_).allocate(nodes.size());
        std::uninitialized_copy(nodes.begin(), nodes.end(), first);
        return {first, nodes.size()};
    }

private:
    std::pmr::monotonic_buffer_resource memory_{std::size_t{64} << 10};
};

} // namespace shadery
